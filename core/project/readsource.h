#pragma once

#include "core/project/artsource.h"
#include "core/project/flags.h"

namespace peg {

/// Refuses a source's flags if they make no sense.
void checkSourceFlags(const Flags &flags);

/// What a source gives now, and notes in its items how it was cut. New files get no name that is
/// in `taken`. Throws an Error.
Imported readSource(ArtSource &source, const Atlas &taken, Progress &progress);

} // namespace peg
