#pragma once

#include "core/slicing/islands.h"

#include <optional>

namespace peg {

struct GridOptions {
    /// A side of 0 is worked out from `columns` or `rows`.
    QSize cell{0, 0};
    /// 0 for as many as fit, or for one if the cell's side is 0 too.
    int columns = 0;
    int rows = 0;
    int margin = 0;  ///< Around the grid.
    int spacing = 0; ///< Between cells.
    QPoint offset;   ///< Moves the first cell, on top of the margin.
    bool skipEmpty = true;
    bool keepPartial = false; ///< Also gives the cells that the area's edge cuts short.

    bool operator==(const GridOptions &) const = default;
};

/// The size of the cells that `grid` gives to an area of this size.
QSize cellSize(const GridOptions &grid, QSize area);

/// The cells in `area` of an ARGB32 image. Rows with no cell are left out.
RectRows gridCells(const QImage &image, const QRect &area, const GridOptions &grid,
                   Progress &progress);

/// How many cells hold art, but are left out because the edge of `area` cuts them short.
qsizetype countPartialCells(const QImage &image, const QRect &area, GridOptions grid,
                            Progress &progress);

} // namespace peg
