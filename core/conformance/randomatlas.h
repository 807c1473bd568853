#pragma once

#include "core/model/atlas.h"

namespace peg {

struct AtlasMix {
    int clips = 30;
    int version = 2;
    /// Whole pixels, and in each clip delays that share a whole divisor of 17 ms or more.
    bool whole = false;
};

/// Clips that use every feature of a format version, in random mixes, on sheets of 32 by 32 pixels.
Atlas randomAtlas(quint32 seed, const AtlasMix &mix);

} // namespace peg
