#pragma once

#include "core/edits/slicing.h"
#include "core/formats/format.h"

/// Tells an atlas that a command may make afresh from one that somebody has worked on.
namespace peg::cli {

bool hasShapesOrEvents(const Atlas &atlas);

/// Whether the atlas's generated sheet says that a command made it so from its inputs alone.
bool isUntouched(const Imported &file);

/// Whether an atlas holds nothing but what `slice` makes. A delay or origins count as somebody's
/// work unless the new run states its own.
bool isBareSlicing(const Atlas &atlas, bool statesDelay, bool statesOrigins);

} // namespace peg::cli
