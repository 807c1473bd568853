#pragma once

#include "core/formats/format.h"

/// Tells an atlas that a command may make afresh from one that somebody has worked on.
namespace peg {

/// Whether the atlas's generated sheet says that a command made it so from its inputs alone.
bool isUntouched(const Imported &file);

/// Whether an atlas holds nothing but what `slice` makes. A delay or origins count as somebody's
/// work unless the new run states its own.
bool isBareSlicing(const Atlas &atlas, bool statesDelay, bool statesOrigins);

/// Whether `old` has the cells of the grid `made`, but for a few that were moved or resized.
bool hasTunedCells(const Atlas &old, const Atlas &made);

/// Whether an atlas holds nothing but what the stock export writes.
bool isBareStock(const Atlas &atlas);

/// Whether `copy` lacks a clip of `old`, or some of its shapes, events, origins, delays or the
/// like.
bool lacksWorkOf(const Atlas &copy, const Atlas &old, Progress &progress);

} // namespace peg
