#pragma once

#include <QString>

namespace peg {

/// Whether `typed` is `meant` but for case, `_` and `-`, or for one letter that is missing, added
/// or swapped with the next. A wrong letter often makes another word, as `loot` for `loop`, so it
/// counts only where `meant` is expected.
bool isMisspelling(const QString &typed, const QString &meant, bool isExpected);

} // namespace peg
