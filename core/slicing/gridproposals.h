#pragma once

#include "core/slicing/grid.h"
#include "core/slicing/gridaxis.h"

namespace peg {

/// The grids that are worth a closer look: all that divide the sheet evenly, and those with a
/// remainder or gaps that a quick score favours. Some may come twice.
QList<GridOptions> proposeGrids(const GridAxis &across, const GridAxis &down, Progress &progress);

} // namespace peg
