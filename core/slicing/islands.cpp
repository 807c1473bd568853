#include "core/slicing/islands.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/imaging/pixels.h"

#include <map>

namespace peg {

namespace {

bool startsHigher(const QRect &a, const QRect &b)
{
    return std::pair(a.top(), a.left()) < std::pair(b.top(), b.left());
}

/// The end of the stretch from `x` whose pixels are all art, or all not. Alpha is a pixel's top
/// byte, so whole pixels compare as their alphas do.
template <bool art>
int endOfStretch(const QRgb *row, int x, int end, QRgb least)
{
    constexpr int block = 8;
    for (; x + block <= end; x += block) {
        int matches = 0;
        for (int i = 0; i < block; ++i)
            matches += row[x + i] >= least;
        if (matches != (art ? block : 0))
            break;
    }
    while (x < end && (row[x] >= least) == art)
        ++x;
    return x;
}

/// Connected pieces, grown a row at a time.
class Pieces
{
public:
    void addRow(const QRgb *row, int y, int left, int end, QRgb least)
    {
        std::swap(m_above, m_runs);
        m_runs.clear();
        auto above = m_above.cbegin();
        for (int x = endOfStretch<false>(row, left, end, least); x < end;) {
            const int stop = endOfStretch<true>(row, x, end, least);
            while (above != m_above.cend() && above->end < x)
                ++above;
            int piece = -1;
            for (auto run = above; run != m_above.cend() && run->begin <= stop; ++run)
                piece = unite(piece, rootOf(run->piece));
            if (piece < 0) {
                piece = int(m_pieces.size());
                m_pieces.push_back({piece, x, y, x, y});
            }
            m_pieces[piece].cover({piece, x, y, stop - 1, y});
            m_runs.push_back({x, stop, piece});
            x = endOfStretch<false>(row, stop, end, least);
        }
    }

    QList<QRect> boxes() const
    {
        QList<QRect> boxes;
        for (int i = 0; const Part &part : m_pieces) {
            if (part.parent == i++)
                boxes.append(QRect(QPoint(part.left, part.top), QPoint(part.right, part.bottom)));
        }
        return boxes;
    }

private:
    struct Run {
        int begin, end, piece;
    };
    struct Part {
        int parent, left, top, right, bottom;

        void cover(const Part &other)
        {
            left = std::min(left, other.left);
            top = std::min(top, other.top);
            right = std::max(right, other.right);
            bottom = std::max(bottom, other.bottom);
        }
    };

    int rootOf(int piece)
    {
        while (m_pieces[piece].parent != piece)
            piece = m_pieces[piece].parent = m_pieces[m_pieces[piece].parent].parent;
        return piece;
    }

    int unite(int piece, int other)
    {
        if (piece >= 0 && piece != other) {
            m_pieces[piece].parent = other;
            m_pieces[other].cover(m_pieces[piece]);
        }
        return other;
    }

    std::vector<Run> m_above;
    std::vector<Run> m_runs;
    std::vector<Part> m_pieces;
};

/// One sweep from the top. A box that grows may reach one that the sweep has already left behind.
QList<QRect> joinedOnce(const QList<QRect> &sorted)
{
    QList<QRect> done;
    std::map<int, QRect> open; // By right edge; no two share a column.
    for (QRect box : sorted) {
        const int line = box.top();
        for (auto other = open.lower_bound(box.left());
             other != open.end() && other->second.left() <= box.right();) {
            if (other->second.bottom() < line)
                done.append(other->second);
            else
                box |= other->second;
            other = open.erase(other);
        }
        open[box.right()] = box;
    }
    for (const auto &[right, box] : open)
        done.append(box);
    return done;
}

QList<QRect> joinedBoxes(QList<QRect> boxes, int distance, const Progress &progress)
{
    const int reach = distance > 0 ? distance + 1 : 0;
    for (QRect &box : boxes)
        box.adjust(0, 0, reach, reach);
    std::ranges::sort(boxes, startsHigher);
    for (qsizetype before = -1; before != boxes.size();) {
        progress.throwIfCancelled();
        before = boxes.size();
        boxes = joinedOnce(boxes);
        std::ranges::sort(boxes, startsHigher);
    }
    for (QRect &box : boxes)
        box.adjust(0, 0, -reach, -reach);
    return boxes;
}

} // namespace

QList<QRect> findIslands(const QImage &image, const QRect &area, const IslandOptions &options,
                         Progress &progress)
{
    constexpr int bandHeight = 128;
    const QRect inside = area & image.rect();
    const QRgb least = QRgb(std::clamp(options.minAlpha, 1, 255)) << 24;
    std::vector<QList<QRect>> bands((inside.height() + bandHeight - 1) / bandHeight);
    std::atomic<qint64> count = 0;
    parallelFor(qsizetype(bands.size()), progress, [&](qsizetype band) {
        // Bands share a row, so the halves of a piece overlap and are joined like any other parts.
        const int top = inside.top() + int(band) * bandHeight;
        Pieces pieces;
        for (int y = top; y <= std::min(top + bandHeight, inside.bottom()); ++y)
            pieces.addRow(pixelRow(image, y), y, inside.left(), inside.right() + 1, least);
        bands[band] = joinedBoxes(pieces.boxes(), options.joinDistance, progress);
        // Specks and halves are still among them, so there is room for more than the limit.
        limits::requireRegions((count += bands[band].size()) / 4);
    });
    QList<QRect> boxes;
    for (const QList<QRect> &band : bands)
        boxes += band;
    boxes = joinedBoxes(std::move(boxes), options.joinDistance, progress);
    boxes.removeIf(
        [&](const QRect &box) { return std::max(box.width(), box.height()) < options.minSize; });
    limits::requireRegions(boxes.size());
    return boxes;
}

RectRows inReadingOrder(QList<QRect> rects)
{
    std::ranges::stable_sort(rects, startsHigher);
    RectRows rows;
    std::multimap<int, QRect> row; // By left edge.
    QRect extent;
    const auto finishRow = [&] {
        rows.emplace_back();
        for (const auto &[left, rect] : row)
            rows.last().append(rect);
        row.clear();
        extent = {};
    };
    const auto continuesRow = [&](const QRect &rect) {
        const int shared = std::min(rect.bottom(), extent.bottom()) - rect.top() + 1;
        const auto after = row.upper_bound(rect.right());
        const bool stacked =
            after != row.begin() && std::prev(after)->second.right() >= rect.left();
        return 2 * shared >= std::min(rect.height(), extent.height()) && !stacked;
    };
    for (const QRect &rect : std::as_const(rects)) {
        if (!row.empty() && !continuesRow(rect))
            finishRow();
        row.emplace(rect.left(), rect);
        extent |= rect;
    }
    if (!row.empty())
        finishRow();
    return rows;
}

} // namespace peg
