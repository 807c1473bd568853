#pragma once

#include <QStringList>

namespace peg {

/// The sheet that the atlas file at `path` now names; empty if there is none.
QString sheetNamedBy(const QString &path);

/// The files other than `atlasPath` that show `sheet`: atlases in its content root, and other
/// tools' files beside it.
QStringList otherUsersOf(const QString &sheet, const QString &atlasPath);

} // namespace peg
