#include "core/imaging/pixels.h"
#include "core/slicing/grid.h"
#include "core/slicing/gridaxis.h"

#include <QHash>

#include <cmath>

namespace peg {

namespace {

constexpr int smallestCell = 4;
constexpr int widestMargin = 64;
constexpr int widestSpacing = 32;
constexpr double squareBonus = 2;

struct Side {
    int cell = 0;
    int filled = 0;
    double score = GridAxis::impossible;
};

struct GridGuess {
    GridOptions grid;
    int cuts = 0;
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
        return {cell, lanes.filled, m_axis.score(lanes, m_margin, cell, spacing)};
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

/// Most sheets have no margin or spacing, and those that do have little.
double costOfGaps(int margin, int spacing)
{
    const auto cost = [](int gap) { return gap > 0 ? 1.5 + 0.6 * std::log(gap) : 0; };
    return cost(spacing) + (margin == spacing ? 0.5 : 1) * cost(margin);
}

GridGuess likeliestGrid(const QImage &image, Progress &progress)
{
    const auto [across, down] = GridAxis::of(image, progress);
    GridGuess best;
    if (across.firstInk() == across.length())
        return best;
    for (int margin = 0; margin <= std::min({across.firstInk(), down.firstInk(), widestMargin});
         ++margin) {
        progress.throwIfCancelled();
        const Sides widths(across, margin);
        const Sides heights(down, margin);
        for (int spacing = 0; spacing <= widestSpacing; ++spacing) {
            const double cost = costOfGaps(margin, spacing);
            const auto consider = [&](const Side &x, const Side &y) {
                const double score =
                    x.score + y.score - cost + (x.cell == y.cell ? squareBonus : 0);
                if (score > best.score) {
                    best = {{.cell = {x.cell, y.cell}, .margin = margin, .spacing = spacing},
                            x.filled + y.filled - 2,
                            score};
                }
            };
            const Side x = widths.best(spacing);
            const Side y = heights.best(spacing);
            consider(x, y);
            if (x.score + y.score - cost + squareBonus <= best.score)
                continue;
            for (int cell = smallestCell; cell <= std::min(widths.largest(), heights.largest());
                 ++cell)
                consider(widths.at(cell, spacing), heights.at(cell, spacing));
        }
    }
    return best;
}

/// How many sprites of like size share a cell, as a mean of logarithms. Small detached parts do
/// not count.
double crowding(const QList<QRect> &islands, const GridOptions &grid)
{
    struct Content {
        double total = 0;
        double largest = 0;
    };
    QHash<std::pair<int, int>, Content> cells;
    for (const QRect &island : islands) {
        const QPoint at = island.center() - QPoint(grid.margin, grid.margin);
        Content &content = cells[{at.x() / (grid.cell.width() + grid.spacing),
                                  at.y() / (grid.cell.height() + grid.spacing)}];
        const double area = double(island.width()) * island.height();
        content = {content.total + area, std::max(content.largest, area)};
    }
    double sum = 0;
    for (const Content &content : std::as_const(cells))
        sum += std::log(std::max(1.0, content.total / content.largest - 0.5));
    return sum / double(cells.size());
}

/// How many islands lie across a cell's edge although they are too small to be two sprites.
qsizetype straddlers(const QList<QRect> &islands, const GridOptions &grid)
{
    const auto straddles = [&](int first, int last, int cell) {
        const int pitch = cell + grid.spacing;
        const int length = last - first + 1;
        return length > cell / 4 && length <= cell * 5 / 4 &&
               (first - grid.margin) / pitch != (last - grid.margin) / pitch;
    };
    return std::ranges::count_if(islands, [&](const QRect &island) {
        return straddles(island.left(), island.right(), grid.cell.width()) ||
               straddles(island.top(), island.bottom(), grid.cell.height());
    });
}

} // namespace

std::optional<GridOptions> detectGrid(const QImage &image, const QRect &area, Progress &progress)
{
    const QImage view = viewOf(image, area & image.rect());
    const GridGuess guess = likeliestGrid(view, progress);
    if (guess.cuts == 0 || guess.score <= 0)
        return std::nullopt;
    // Rows of unevenly spaced sprites cut as cleanly as a grid does, but leave many in a cell.
    const bool square = guess.grid.cell.width() == guess.grid.cell.height();
    const QList<QRect> islands = findIslands(view, view.rect(), {}, progress);
    const double doubt = (square ? 1 : 6) * crowding(islands, guess.grid) +
                         10.0 * double(straddlers(islands, guess.grid)) / double(islands.size());
    if (guess.score <= guess.cuts * doubt)
        return std::nullopt;
    return guess.grid;
}

} // namespace peg
