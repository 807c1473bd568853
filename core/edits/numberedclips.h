#pragma once

#include "core/model/atlas.h"

namespace peg {

/// `hero_walk` of `hero_walk_12`, `hero_walk12.png`, `hero_walk (12)` or `hero_walk/12`. Empty for
/// a name that is only a number, and nothing for one that does not end in a number.
std::optional<QString> numberedStem(const QString &name);

/// Makes a clip of the regions whose names differ only in a final number, in numeric order and at
/// 100 ms a frame. A stem that already names a clip is passed over. Regions whose names are only
/// numbers make a clip called `unnamed`. Returns the new clips.
QList<ClipId> clipsFromNumberedNames(Atlas &atlas, const QString &unnamed = QStringLiteral("clip"));

} // namespace peg
