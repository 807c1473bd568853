#pragma once

#include "core/base/diagnostic.h"

#include <QStringList>

namespace peg {

/// A whole data file. Throws an Error when it cannot be read or is past the size limit.
QByteArray readFile(const QString &path);

/// Whether two paths lead to one existing file.
bool isSameFile(const QString &a, const QString &b);
/// The one absolute path of a file, through any links. It need not exist yet.
QString realPath(const QString &path);

/// Replaces each path that has `*` or `?` in its last part with its matches, if it has any.
QStringList withWildcardsExpanded(const QStringList &paths);

/// A digest of a file's contents, since dates and sizes are no evidence. Empty for no file.
using Version = QByteArray;
Version versionOf(QByteArrayView bytes);
Version versionOnDisk(const QString &path);

} // namespace peg
