#pragma once

#include "core/formats/writing/bake.h"

namespace peg {

/// What an atlas has that a format can neither hold nor have baked in.
Diagnostics findLosses(const Atlas &atlas, const Abilities &abilities);

} // namespace peg
