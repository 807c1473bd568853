#pragma once

#include "core/base/diagnostic.h"

#include <QJsonObject>

namespace peg::cli {

/// To standard output.
void print(const QString &line);
void print(const QJsonObject &object);
/// Throws an Error if what was printed could not be written, as on a full disk.
void flushOutput();

/// To standard error.
void report(const QString &line);
void warn(const Diagnostics &notes);
/// If standard error is a terminal, shows a line there until the next status or other output.
/// Another thread may be printing.
void showStatus(const QString &status);

} // namespace peg::cli
