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

/// Writes each file whole or not at all, making folders as needed. Throws an Error.
void writeFiles(const OutputFiles &files);

} // namespace peg
