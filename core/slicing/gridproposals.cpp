#include "core/slicing/gridproposals.h"

namespace peg {

namespace {

constexpr int smallestCell = 4;
constexpr int widestMargin = 64;
constexpr int widestSpacing = 32;
constexpr double squareBonus = 2;
constexpr qsizetype mostUnevenSides = 4;
constexpr qsizetype mostGridsWithGaps = 12;

struct Side {
    int cell = 0;
    double score = GridAxis::impossible;
};

struct GridGuess {
    GridOptions grid;
    double score = GridAxis::impossible;
};

/// Every cell size along one axis, at one margin.
class Sides
{
public:
    Sides(const GridAxis &axis, int margin)
        : m_axis(axis), m_margin(margin),
          m_lanes(std::min(axis.length(), GridAxis::longestPitch) + widestSpacing + 1)
    {
        for (int pitch = smallestCell; pitch < int(m_lanes.size()); ++pitch)
            m_lanes[pitch] = axis.lanes(margin, pitch);
    }

    int largest() const { return int(m_lanes.size()) - widestSpacing - 1; }

    Side at(int cell, int spacing) const
    {
        const GridAxis::Lanes lanes =
            cell <= largest() ? m_lanes[cell + spacing] : m_axis.lanes(m_margin, cell + spacing);
        return {cell, m_axis.score(lanes, m_margin, cell, spacing)};
    }

    Side best(int spacing) const
    {
        const int whole = m_axis.length() - 2 * m_margin;
        Side best = whole > largest() ? at(whole, spacing) : Side();
        for (int cell = smallestCell; cell <= largest(); ++cell)
            best = std::ranges::max(best, at(cell, spacing), {}, &Side::score);
        return best;
    }

private:
    const GridAxis &m_axis;
    int m_margin;
    std::vector<GridAxis::Lanes> m_lanes;
};

/// The best grids of each margin and spacing, best first.
QList<GridGuess> gridsWithGaps(const GridAxis &across, const GridAxis &down, Progress &progress)
{
    QList<GridGuess> best(mostGridsWithGaps);
    for (int margin = 0; margin <= std::min({across.firstInk(), down.firstInk(), widestMargin});
         ++margin) {
        progress.throwIfCancelled();
        const Sides widths(across, margin);
        const Sides heights(down, margin);
        for (int spacing = margin == 0 ? 1 : 0; spacing <= widestSpacing; ++spacing) {
            const double cost = costOfGaps(margin, spacing);
            const auto consider = [&](const Side &x, const Side &y) {
                const GridGuess guess{
                    {.cell = {x.cell, y.cell}, .margin = margin, .spacing = spacing},
                    x.score + y.score - cost + (x.cell == y.cell ? squareBonus : 0)};
                if (guess.score <= best.last().score)
                    return;
                best.insert(
                    std::ranges::upper_bound(best, guess.score, std::greater(), &GridGuess::score),
                    guess);
                best.removeLast();
            };
            const Side x = widths.best(spacing);
            const Side y = heights.best(spacing);
            if (x.cell != y.cell)
                consider(x, y);
            if (x.score + y.score - cost + squareBonus <= best.last().score)
                continue;
            for (int cell = smallestCell; cell <= std::min(widths.largest(), heights.largest());
                 ++cell)
                consider(widths.at(cell, spacing), heights.at(cell, spacing));
        }
    }
    best.removeIf([](const GridGuess &guess) { return guess.grid.cell.isEmpty(); });
    return best;
}

/// With no gaps: the sides that divide the axis, and the best of those that do not.
QList<int> plainSides(const GridAxis &axis)
{
    const Sides sides(axis, 0);
    QList<int> cells{axis.length()};
    QList<Side> uneven;
    for (int cell = smallestCell * axis.scale(); cell < axis.length(); ++cell) {
        if (axis.length() % cell == 0)
            cells.append(cell);
        else if (cell <= sides.largest())
            uneven.append(sides.at(cell, 0));
    }
    std::ranges::stable_sort(uneven, std::greater(), &Side::score);
    for (const Side &side : uneven.mid(0, mostUnevenSides)) {
        if (side.score > GridAxis::impossible)
            cells.append(side.cell);
    }
    return cells;
}

} // namespace

QList<GridOptions> proposeGrids(const GridAxis &across, const GridAxis &down, Progress &progress)
{
    if (across.isFlat() && down.isFlat() &&
        across.totalInk() == double(across.length()) * down.length())
        return {}; // One flat colour fits every grid, and so speaks for none.
    QList<GridOptions> grids;
    const QList<int> widths = plainSides(across);
    const QList<int> heights = plainSides(down);
    for (const int width : widths) {
        for (const int height : heights)
            grids.append({.cell = {width, height}});
    }
    const auto holdsAll = [](const GridAxis &axis, int side) {
        return axis.length() / side * side >= axis.inkEnd();
    };
    for (const int side : widths + heights) {
        if (holdsAll(across, side) && holdsAll(down, side))
            grids.append({.cell = {side, side}});
    }
    for (const GridGuess &guess : gridsWithGaps(across, down, progress))
        grids.append(guess.grid);
    return grids;
}

} // namespace peg
