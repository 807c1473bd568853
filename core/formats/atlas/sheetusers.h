#pragma once

#include <QStringList>

namespace peg {

/// The sheets that the atlas file at `path` now names. One that is missing is empty.
QStringList sheetsNamedBy(const QString &path);
inline QString sheetNamedBy(const QString &path)
{
    return sheetsNamedBy(path).value(0);
}

/// The files other than `atlasPath` that show `sheet`: atlases in its content root, and other
/// tools' files beside it.
QStringList otherUsersOf(const QString &sheet, const QString &atlasPath);

} // namespace peg
