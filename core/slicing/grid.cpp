#include "core/slicing/grid.h"

#include "core/base/limits.h"
#include "core/imaging/pixels.h"
#include "core/slicing/background.h"

namespace peg {

namespace {

bool holdsArt(const QImage &image, const QRect &cell, int haze)
{
    for (int y = cell.top(); y <= cell.bottom(); ++y) {
        const QRgb *row = pixelRow(image, y) + cell.x();
        if (std::any_of(row, row + cell.width(), [&](QRgb pixel) { return qAlpha(pixel) > haze; }))
            return true;
    }
    return false;
}

/// Where the cells that lie in `length` start: wholly, or with `partial` in part.
QList<int> cellStarts(int length, int first, int cell, int spacing, int count, bool partial)
{
    const int least = partial ? 1 : cell;
    QList<int> starts;
    for (int i = 0, at = first; cell > 0 && at + least <= length && (count == 0 || i < count);
         ++i, at += cell + spacing) {
        if (at + cell >= least)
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
    const QList<int> lefts = cellStarts(inside.width(), first.x(), size.width(), grid.spacing,
                                        grid.columns, grid.keepPartial);
    const int haze = detectHaze(image);
    RectRows rows;
    qint64 count = 0;
    for (const int top : cellStarts(inside.height(), first.y(), size.height(), grid.spacing,
                                    grid.rows, grid.keepPartial)) {
        progress.report(top, inside.height());
        QList<QRect> row;
        for (const int left : lefts) {
            const QRect cell = QRect(inside.topLeft() + QPoint(left, top), size) & inside;
            const bool partial = cell.size() != size;
            // A border that was drawn around the grid is no part of a cell.
            if (partial &&
                (left >= inside.width() - grid.margin || top >= inside.height() - grid.margin))
                continue;
            if ((!grid.skipEmpty && !partial) || holdsArt(image, cell, haze))
                row.append(cell);
        }
        limits::requireRegions(count += row.size());
        if (!row.isEmpty())
            rows.append(row);
    }
    return rows;
}

qsizetype countPartialCells(const QImage &image, const QRect &area, GridOptions grid,
                            Progress &progress)
{
    if (std::exchange(grid.keepPartial, true))
        return 0;
    const QSize whole = cellSize(grid, (area & image.rect()).size());
    qsizetype count = 0;
    for (const QList<QRect> &row : gridCells(image, area, grid, progress))
        count +=
            std::ranges::count_if(row, [&](const QRect &cell) { return cell.size() != whole; });
    return count;
}

} // namespace peg
