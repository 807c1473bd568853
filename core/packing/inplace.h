#pragma once

#include "core/packing/packing.h"

namespace peg {

/// Draws an asset's sheets again, with one of `arts` for each region. Art keeps its home for as
/// long as it fits there, and the rest goes in the gaps, beyond the edges or on a new page. Only if
/// that fails, or none has a home, is all of it packed afresh. Sheets that nothing changes are
/// kept.
void packInPlace(Asset &asset, const QList<ArtToPlace> &arts, const PackOptions &options,
                 Progress &progress);

} // namespace peg
