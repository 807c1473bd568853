#pragma once

#include "core/model/atlas.h"

namespace peg {

enum class Language { CSharp, TypeScript, Lua, Cpp };

struct NamesFile {
    QString name; ///< `HeroNames.cs` for `hero`.
    QByteArray source;
};

/// A constant for each of an atlas's region, clip, action, event and skin names.
NamesFile namesFile(const Atlas &atlas, const QString &atlasName, Language language);

} // namespace peg
