#pragma once

#include "core/slicing/grid.h"
#include "core/slicing/gridaxis.h"

/// Gaps between cells that were filled in, and so look like art.
namespace peg {

/// The grid that lines of one colour mark out on an ARGB32 image, if any do.
std::optional<GridOptions> ruledGrid(const QImage &image);

/// `grid` without the copies of its edge pixels that surround each tile, if it has them.
std::optional<GridOptions> withoutExtrusion(const GridOptions &grid, const GridAxis &across,
                                            const GridAxis &down);

} // namespace peg
