#include "core/packing/boxlayout.h"

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <optional>
#include <set>

namespace peg {

namespace {

constexpr int endless = std::numeric_limits<int>::max() / 2;

/// A box in one of its orientations.
struct Piece {
    int width = 0;
    int height = 0;
    int box = 0;
};

/// Pieces in falling order of one side, under a tree that holds the least of the other side.
class PieceIndex
{
public:
    PieceIndex(std::vector<Piece> pieces, int Piece::*major, int Piece::*minor)
        : m_major(major), m_leaves(std::bit_ceil(pieces.size() + 1)),
          m_least(2 * m_leaves, std::numeric_limits<int>::max()), m_slots(pieces.size(), {-1, -1})
    {
        std::ranges::sort(pieces, {}, [&](const Piece &p) {
            return std::tuple(-(p.*major), -(p.*minor), p.box);
        });
        for (size_t i = 0; i < pieces.size(); ++i) {
            m_least[m_leaves + i] = pieces[i].*minor;
            std::array<int, 2> &places = m_slots[pieces[i].box];
            places[places[0] >= 0] = int(i);
        }
        for (size_t node = m_leaves - 1; node > 0; --node)
            refresh(node);
        m_pieces = std::move(pieces);
    }

    /// The first remaining piece within both bounds, or null.
    const Piece *largest(int major, int minor) const
    {
        const auto first = std::ranges::lower_bound(m_pieces, major, std::greater(), m_major);
        size_t node = m_leaves + (first - m_pieces.begin());
        while (m_least[node] > minor) {
            node >>= std::countr_one(node);
            if (node++ == 0)
                return nullptr;
        }
        while (node < m_leaves)
            node = 2 * node + (m_least[2 * node] > minor);
        return &m_pieces[node - m_leaves];
    }

    void remove(int box)
    {
        for (const int slot : m_slots[box]) {
            if (slot < 0)
                continue;
            m_least[m_leaves + slot] = std::numeric_limits<int>::max();
            for (size_t node = (m_leaves + slot) / 2; node > 0; node /= 2)
                refresh(node);
        }
    }

private:
    void refresh(size_t node)
    {
        m_least[node] = std::min(m_least[2 * node], m_least[2 * node + 1]);
    }

    int Piece::*m_major;
    size_t m_leaves;
    std::vector<int> m_least;
    std::vector<std::array<int, 2>> m_slots;
    std::vector<Piece> m_pieces;
};

/// The boxes that are still to be placed.
class Remaining
{
public:
    Remaining(const std::vector<Piece> &pieces, qsizetype count)
        : count(count), m_byHeight(pieces, &Piece::height, &Piece::width),
          m_byWidth(pieces, &Piece::width, &Piece::height)
    {}

    /// The piece that best fills a gap: `wall` and `lowWall` are the heights of its two sides.
    const Piece *bestFor(int width, int headroom, int wall, int lowWall) const
    {
        for (const int height : {wall, lowWall}) {
            if (const Piece *piece = ofWidth(width, height); piece && piece->height == height)
                return piece;
        }
        if (const Piece *piece = ofWidth(width, headroom))
            return piece;
        const Piece *tallest = m_byHeight.largest(headroom, width);
        if (!tallest)
            return nullptr;
        const auto leavesUse = [&](const Piece *piece) {
            return piece && m_byWidth.largest(width - piece->width, headroom);
        };
        if (const Piece *level = m_byHeight.largest(wall, width);
            leavesUse(level) && level->height == wall)
            return level;
        if (leavesUse(tallest))
            return tallest;
        return m_byWidth.largest(width, headroom);
    }

    void remove(int box)
    {
        m_byHeight.remove(box);
        m_byWidth.remove(box);
        --count;
    }

    qsizetype count;

private:
    const Piece *ofWidth(int width, int headroom) const
    {
        const Piece *piece = m_byWidth.largest(width, headroom);
        return piece && piece->width == width ? piece : nullptr;
    }

    PieceIndex m_byHeight;
    PieceIndex m_byWidth;
};

/// The outline of what has been placed, as level stretches from left to right.
class Skyline
{
public:
    struct Gap {
        int x, y, width, left, right;
    };

    explicit Skyline(QSize room) : m_levels{{-1, room.height()}, {room.width(), room.height()}}
    {
        m_levels[0] = 0;
        m_lowest.insert({0, 0});
    }

    Gap lowest() const
    {
        const auto [y, x] = *m_lowest.begin();
        const auto at = m_levels.find(x);
        const auto next = std::next(at);
        return {x, y, next->first - x, std::prev(at)->second - y, next->second - y};
    }

    void raise(const Gap &gap, int x, int width, int height)
    {
        const int end = gap.x + gap.width;
        erase(gap.x);
        if (x > gap.x)
            insert(gap.x, gap.y);
        if (x + width < end)
            insert(x + width, gap.y);
        else if (height == gap.right && end != m_levels.rbegin()->first)
            erase(end);
        if (x > gap.x || height != gap.left || x == 0)
            insert(x, gap.y + height);
    }

private:
    void insert(int x, int y)
    {
        m_levels[x] = y;
        m_lowest.insert({y, x});
    }
    void erase(int x) { m_lowest.erase({m_levels.extract(x).mapped(), x}); }

    std::map<int, int> m_levels;
    std::set<std::pair<int, int>> m_lowest;
};

/// Fills the lowest gap with the piece that suits it best, until none is left or none fits.
BoxLayout fillWithAny(Remaining &remaining, QSize room, const Progress &progress)
{
    BoxLayout layout{{0, 0}, QList<QRect>(remaining.count)};
    Skyline skyline(room);
    while (remaining.count > 0) {
        progress.throwIfCancelled();
        const Skyline::Gap gap = skyline.lowest();
        const auto [lowWall, wall] = std::minmax(gap.left, gap.right);
        const Piece *piece = remaining.bestFor(gap.width, room.height() - gap.y, wall, lowWall);
        if (!piece) {
            if (gap.width == room.width() || lowWall == 0)
                break;
            skyline.raise(gap, gap.x, gap.width, lowWall);
            continue;
        }
        const int x = gap.left >= gap.right ? gap.x : gap.x + gap.width - piece->width;
        skyline.raise(gap, x, piece->width, piece->height);
        layout.boxes[piece->box] = QRect(x, gap.y, piece->width, piece->height);
        layout.size = layout.size.expandedTo({x + piece->width, gap.y + piece->height});
        remaining.remove(piece->box);
    }
    return layout;
}

std::optional<BoxLayout> fillRoom(Remaining remaining, QSize room, const Progress &progress)
{
    const BoxLayout layout = fillWithAny(remaining, room, progress);
    return remaining.count == 0 ? std::optional(layout) : std::nullopt;
}

std::vector<Piece> piecesOf(const QList<QSize> &sizes, int gap, bool rotate)
{
    std::vector<Piece> pieces;
    for (int box = 0; box < sizes.size(); ++box) {
        const QSize size = sizes[box] + QSize(gap, gap);
        pieces.push_back({size.width(), size.height(), box});
        if (rotate && size.width() != size.height())
            pieces.push_back({size.height(), size.width(), box});
    }
    return pieces;
}

/// Tries rooms of many shapes. Sizes here include the gap on their right and below.
class RoomSearch
{
public:
    RoomSearch(const QList<QSize> &sizes, int gap, bool rotate, Progress &progress)
        : m_all(piecesOf(sizes, gap, rotate), sizes.size()), m_gap(gap), m_progress(progress)
    {
        for (const QSize size : sizes) {
            m_area += double(size.width() + gap) * (size.height() + gap);
            const int narrow = rotate ? std::min(size.width(), size.height()) : size.width();
            m_leastWidth = std::max(m_leastWidth, narrow + gap);
            m_leastHeight = std::max(m_leastHeight, (rotate ? narrow : size.height()) + gap);
        }
    }

    /// The smallest layout found with no side over `most`.
    std::optional<BoxLayout> smallest(int most) const
    {
        most += m_gap;
        if (m_leastWidth > most || m_area > double(most) * most)
            return std::nullopt;
        // Large jobs fill well at any width, and each try costs more.
        const int tries = int(std::clamp<qsizetype>(16'000 / m_all.count, 2, 12));
        const double wide = std::min(1.3 * std::sqrt(m_area), double(most));
        const double narrow = std::max(std::sqrt(m_area), m_area / most);
        std::vector<std::optional<BoxLayout>> found(tries);
        parallelFor(tries, m_progress, [&](qsizetype i) {
            const double width = std::lerp(narrow, wide, double(i) / (tries - 1));
            found[i] = lowest(std::clamp(int(std::ceil(width)), m_leastWidth, most), most);
        });
        return *std::ranges::min_element(found, {}, costOf);
    }

    std::optional<BoxLayout> smallestPowerOfTwo(int most) const
    {
        std::vector<QSize> rooms;
        for (int width = 1; width <= most; width *= 2) {
            for (int height = 1; height <= most; height *= 2) {
                if (double(width + m_gap) * (height + m_gap) >= m_area)
                    rooms.emplace_back(width, height);
            }
        }
        std::ranges::sort(rooms, {}, [](QSize room) {
            return std::tuple(qint64(room.width()) * room.height(),
                              std::max(room.width(), room.height()), room.height());
        });
        for (const QSize sheet : rooms) {
            const QSize room = sheet + QSize(m_gap, m_gap);
            if (room.width() < m_leastWidth || room.height() < m_leastHeight)
                continue;
            if (std::optional<BoxLayout> layout = fillRoom(m_all, room, m_progress)) {
                layout->size = room;
                return layout;
            }
        }
        return std::nullopt;
    }

    static std::pair<double, int> costOf(const std::optional<BoxLayout> &layout)
    {
        if (!layout)
            return {std::numeric_limits<double>::max(), 0};
        const QSize size = layout->size;
        return {double(size.width()) * size.height(), std::max(size.width(), size.height())};
    }

private:
    /// A low ceiling makes the last pieces end level, so it is lowered for as long as they fit.
    std::optional<BoxLayout> lowest(int width, int most) const
    {
        std::optional<BoxLayout> best = fillRoom(m_all, {width, most}, m_progress);
        int tooLow = int(m_area / width) - 1;
        for (int step = 0; best && step < 4 && best->size.height() - tooLow > 1; ++step) {
            const int ceiling = (tooLow + best->size.height()) / 2;
            if (std::optional<BoxLayout> lower = fillRoom(m_all, {width, ceiling}, m_progress))
                best = std::move(lower);
            else
                tooLow = ceiling;
        }
        return best;
    }

    Remaining m_all;
    int m_gap;
    Progress &m_progress;
    double m_area = 0;
    int m_leastWidth = 1;
    int m_leastHeight = 1;
};

std::optional<BoxLayout> layOutWithin(const QList<QSize> &sizes, const LayoutOptions &options,
                                      int most, Progress &progress)
{
    const auto search = [&](bool rotate) {
        const RoomSearch rooms(sizes, options.gap, rotate, progress);
        return options.powerOfTwo ? rooms.smallestPowerOfTwo(most) : rooms.smallest(most);
    };
    std::optional<BoxLayout> layout = search(false);
    if (options.rotate)
        layout = std::min({layout, search(true)}, [](const auto &a, const auto &b) {
            return RoomSearch::costOf(a) < RoomSearch::costOf(b);
        });
    if (layout) {
        layout->size -= QSize(options.gap, options.gap);
        for (QRect &box : layout->boxes)
            box.adjust(0, 0, -options.gap, -options.gap);
    }
    return layout;
}

} // namespace

BoxLayout layOutBoxes(const QList<QSize> &sizes, const LayoutOptions &options, Progress &progress)
{
    if (sizes.isEmpty())
        return {{1, 1}, {}};
    const int most =
        options.maxSize > 0 ? std::min(options.maxSize, limits::sheetSide) : limits::sheetSide;
    // The free layout comes first, so that the size in the message is one that is then accepted.
    const std::optional<BoxLayout> free = layOutWithin(sizes, options, endless, progress);
    const QSize needed = free ? free->size : QSize(endless, endless);
    if (std::max(needed.width(), needed.height()) <= most)
        return *free;
    if (std::optional<BoxLayout> squeezed = layOutWithin(sizes, options, most, progress))
        return *squeezed;
    limits::requireImage(needed.width(), needed.height());
    throw Error(Tr::tr("The art does not fit in %1×%1. It needs %2×%3.")
                    .arg(most)
                    .arg(needed.width())
                    .arg(needed.height()));
}

std::optional<BoxLayout> tightestPage(const QList<QSize> &sizes, const LayoutOptions &options,
                                      Progress &progress)
{
    return layOutWithin(sizes, options, options.maxSize, progress);
}

BoxLayout fillPage(const QList<QSize> &sizes, const LayoutOptions &options, Progress &progress)
{
    const int gap = options.gap;
    Remaining remaining(piecesOf(sizes, gap, options.rotate), sizes.size());
    BoxLayout layout =
        fillWithAny(remaining, {options.maxSize + gap, options.maxSize + gap}, progress);
    layout.size -= QSize(gap, gap);
    for (QRect &box : layout.boxes)
        box = box.isNull() ? box : box.adjusted(0, 0, -gap, -gap);
    if (options.powerOfTwo)
        layout.size = {int(std::bit_ceil(uint(layout.size.width()))),
                       int(std::bit_ceil(uint(layout.size.height())))};
    return layout;
}

} // namespace peg
