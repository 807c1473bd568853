#pragma once

#include "core/imaging/sheet.h"

namespace peg {

/// A MonoGame content project with the entries that an atlas needs.
struct MgcbUpdate {
    QString path;     ///< The `.mgcb` file.
    QString text;     ///< A sentence on what it lacks now.
    QByteArray bytes; ///< The whole file, with the rest of it as it was.
};

/// Nothing when the content root has no `.mgcb` file, or has one that builds the sheet, with its
/// colour key and at its own size, and copies the atlas. Looks at the disk, and passes over files
/// it cannot read.
std::optional<MgcbUpdate> missingMgcbEntries(const QString &atlasPath, const Asset &asset);

} // namespace peg
