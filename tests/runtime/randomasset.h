#pragma once

#include "core/imaging/sheet.h"

namespace peg::test {

enum class Values {
    Any,
    /// Whole pixels, and in each clip delays that share a whole divisor of 17 ms or more.
    Whole,
};

/// Clips that use every feature of the format, in random mixes.
Asset randomAsset(quint32 seed, int clips, Values values);

} // namespace peg::test
