#pragma once

#include "core/base/diagnostic.h"

namespace peg {

/// A whole data file. Throws an Error when it cannot be read or is past the size limit.
QByteArray readFile(const QString &path);

/// Whether two paths lead to one existing file.
bool isSameFile(const QString &a, const QString &b);

struct OutputFile {
    QString path;
    QByteArray bytes;
};
using OutputFiles = QList<OutputFile>;

/// Writes all of the files or none, making folders as needed. Throws an Error. If the process dies
/// half way, each file is whole, and finishInterruptedWrite() on the last one settles the rest.
void writeFiles(const OutputFiles &files);

/// Completes or rolls back a write that was cut off, and returns a note if there was one.
Diagnostics finishInterruptedWrite(const QString &lastPath);

} // namespace peg
