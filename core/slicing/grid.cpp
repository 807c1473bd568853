#include "core/slicing/grid.h"

#include "core/base/limits.h"
#include "core/imaging/pixels.h"

namespace peg {

namespace {

bool holdsArt(const QImage &image, const QRect &cell)
{
    for (int y = cell.top(); y <= cell.bottom(); ++y) {
        const QRgb *row = pixelRow(image, y) + cell.x();
        if (std::any_of(row, row + cell.width(), [](QRgb pixel) { return qAlpha(pixel) > 0; }))
            return true;
    }
    return false;
}

/// Where the cells that lie wholly in `length` start.
QList<int> cellStarts(int length, int first, int cell, int spacing, int count)
{
    QList<int> starts;
    for (int i = 0, at = first; cell > 0 && at + cell <= length && (count == 0 || i < count);
         ++i, at += cell + spacing) {
        if (at >= 0)
            starts.append(at);
    }
    return starts;
}

} // namespace

QSize cellSize(const GridOptions &grid, QSize area)
{
    const auto side = [&](int given, int length, int count) {
        const int room = length - 2 * grid.margin + grid.spacing;
        return given > 0 ? given : std::max(0, room / std::max(count, 1) - grid.spacing);
    };
    return {side(grid.cell.width(), area.width() - grid.offset.x(), grid.columns),
            side(grid.cell.height(), area.height() - grid.offset.y(), grid.rows)};
}

RectRows gridCells(const QImage &image, const QRect &area, const GridOptions &grid,
                   Progress &progress)
{
    const QRect inside = area & image.rect();
    const QSize size = cellSize(grid, inside.size());
    const QPoint first = grid.offset + QPoint(grid.margin, grid.margin);
    const QList<int> lefts =
        cellStarts(inside.width(), first.x(), size.width(), grid.spacing, grid.columns);
    RectRows rows;
    qint64 count = 0;
    for (const int top :
         cellStarts(inside.height(), first.y(), size.height(), grid.spacing, grid.rows)) {
        progress.report(top, inside.height());
        QList<QRect> row;
        for (const int left : lefts) {
            const QRect cell(inside.topLeft() + QPoint(left, top), size);
            if (!grid.skipEmpty || holdsArt(image, cell))
                row.append(cell);
        }
        limits::requireRegions(count += row.size());
        if (!row.isEmpty())
            rows.append(row);
    }
    return rows;
}

} // namespace peg
