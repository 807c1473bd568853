#pragma once

#include "core/base/diagnostic.h"

/// What the readers of other formats say about a damaged file.
namespace peg {

Error missingValue(const QString &key, int line = 0);
Error badValue(const QString &key, QStringView value, int line = 0);
Error unexpectedText(QStringView text, int line);
Error endsTooSoon(int line = 0);
Error damagedFile(const QString &cause);

/// Throws an Error for pictures that together hold more pixels than one sheet may.
void requireTotalPixels(qint64 pixels);
/// Throws an Error for a list that is longer than any atlas may be.
void requireEntries(qint64 count);
/// Throws an Error for names that, repeated for each frame, would not fit a data file.
void requireNameBytes(qint64 count);

} // namespace peg
