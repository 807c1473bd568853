#include "core/matching/patchsearch.h"

#include "core/base/parallel.h"
#include "core/imaging/pixels.h"

#include <bit>
#include <unordered_map>

namespace peg {

namespace {

/// A patch that occurs more often says little about where its art is.
constexpr int mostOccurrences = 255;
constexpr int mostShifts = 12;

/// Calls `visit(x, y, hash)` for each square of `side` pixels in `area` that is not transparent.
template <int side, class Visit>
void forEachPatch(const QImage &image, const QRect &area, const Visit &visit)
{
    // Shifting drops the oldest pixel, or row, from a sum of well-mixed values.
    constexpr int step = 64 / side;
    const auto pushed = [](quint64 sum, quint64 value) {
        value *= 0x9e3779b97f4a7c15;
        return (sum << (step - 1) << 1) + (value ^ value >> 29);
    };
    const int width = area.width();
    std::vector<quint64> columns(width);
    std::vector<int> shown(width);
    for (int y = 0; y < area.height(); ++y) {
        const QRgb *row = pixelRow(image, area.y() + y) + area.x();
        quint64 across = 0;
        size_t count = 0;
        for (int x = 0; x < width; ++x) {
            across = pushed(across, visiblePixel(row[x]));
            columns[x] = pushed(columns[x], across);
            shown[count] = x;
            count += columns[x] != 0 && x >= side - 1;
        }
        // A loop of its own, with no branch, lets the visits' cache misses overlap.
        for (size_t i = 0; y >= side - 1 && i < count; ++i) {
            const int x = shown[i];
            visit(area.x() + x - side + 1, area.y() + y - side + 1,
                  columns[x] * 0xd6e8feb86659fd93);
        }
    }
}

struct Anchor {
    quint64 hash = 0;
    QPoint at;
    int rank = std::numeric_limits<int>::max();
};

template <int side>
class PatchSearch
{
public:
    PatchSearch(const QImage &target, Progress &progress)
        : m_target(target), m_progress(progress),
          m_bits(std::clamp(int(std::bit_width(size_t(target.sizeInBytes() / 4 - 1))), 12, 26)),
          m_counts(size_t(1) << m_bits)
    {
        scanTarget([&](int, int, quint64 hash) {
            quint8 &count = m_counts[slotOf(hash)];
            count += count < mostOccurrences;
        });
    }

    /// The best patch of each zone of a box, so that a retouched corner does not lose them all.
    std::vector<Anchor> anchorsOf(const QImage &source, const QRect &box, Patches patches) const
    {
        const int zones = patches == Patches::Rarest ? 4 : 8;
        const int width = (box.width() - side) / zones + 1;
        const int height = (box.height() - side) / zones + 1;
        std::vector<Anchor> anchors(size_t(zones) * zones);
        forEachPatch<side>(source, box, [&](int x, int y, quint64 hash) {
            Anchor &best = anchors[(y - box.y()) / height * zones + (x - box.x()) / width];
            if (best.rank == 1)
                return;
            const int count = m_counts[slotOf(hash)];
            const int rank = patches == Patches::Spread && count < mostOccurrences ? 1 : count;
            if (count > 0 && rank < best.rank)
                best = {hash, {x, y}, rank};
        });
        const int rarest = std::ranges::min(anchors, {}, &Anchor::rank).rank;
        std::erase_if(anchors, [&](const Anchor &anchor) {
            return anchor.rank > mostOccurrences ||
                   (anchor.rank == mostOccurrences && rarest < anchor.rank);
        });
        return anchors;
    }

    void locate(const std::vector<std::vector<Anchor>> &anchors)
    {
        std::vector<bool> wanted(m_counts.size());
        for (const std::vector<Anchor> &ofBox : anchors) {
            for (const Anchor &anchor : ofBox) {
                wanted[slotOf(anchor.hash)] = true;
                m_places[anchor.hash];
            }
        }
        scanTarget([&](int x, int y, quint64 hash) {
            if (!wanted[slotOf(hash)])
                return;
            const auto places = m_places.find(hash);
            if (places != m_places.end() && places->second.size() < mostOccurrences)
                places->second.emplace_back(x, y);
        });
    }

    QList<QPoint> shiftsOf(const std::vector<Anchor> &anchors) const
    {
        std::vector<std::pair<int, int>> votes;
        for (const Anchor &anchor : anchors) {
            for (const QPoint place : m_places.at(anchor.hash))
                votes.emplace_back(place.y() - anchor.at.y(), place.x() - anchor.at.x());
        }
        std::ranges::sort(votes);
        std::vector<std::pair<qsizetype, QPoint>> tally;
        for (auto vote = votes.begin(); vote != votes.end();) {
            const auto next = std::find_if(vote, votes.end(), [&](auto v) { return v != *vote; });
            tally.emplace_back(next - vote, QPoint(vote->second, vote->first));
            vote = next;
        }
        std::ranges::stable_sort(tally, std::greater(), &std::pair<qsizetype, QPoint>::first);
        QList<QPoint> shifts;
        for (const auto &[count, shift] : tally) {
            if (shifts.size() == mostShifts || 8 * count < tally.front().first)
                break;
            shifts.append(shift);
        }
        return shifts;
    }

private:
    size_t slotOf(quint64 hash) const { return hash >> (64 - m_bits); }

    template <class Visit>
    void scanTarget(const Visit &visit) const
    {
        constexpr int band = 256;
        for (int top = 0; top < m_target.height(); top += band) {
            m_progress.report(top, m_target.height());
            forEachPatch<side>(m_target,
                               QRect(0, top, m_target.width(), band + side - 1) & m_target.rect(),
                               visit);
        }
    }

    const QImage &m_target;
    Progress &m_progress;
    int m_bits;
    std::vector<quint8> m_counts; ///< By hash; colliding patches only seem commoner than they are.
    std::unordered_map<quint64, std::vector<QPoint>> m_places;
};

template <int side>
void searchBoxes(const QImage &source, const QList<QRect> &boxes, const QList<qsizetype> &chosen,
                 const QImage &target, Patches patches, Progress &progress,
                 std::vector<QList<QPoint>> &shifts)
{
    if (chosen.isEmpty())
        return;
    PatchSearch<side> search(target, progress);
    std::vector<std::vector<Anchor>> anchors(chosen.size());
    parallelFor(chosen.size(), progress, [&](qsizetype i) {
        anchors[i] = search.anchorsOf(source, boxes[chosen[i]], patches);
    });
    search.locate(anchors);
    parallelFor(chosen.size(), progress,
                [&](qsizetype i) { shifts[chosen[i]] = search.shiftsOf(anchors[i]); });
}

} // namespace

std::vector<QList<QPoint>> likelyShifts(const QImage &source, const QList<QRect> &boxes,
                                        const QImage &target, Patches patches, Progress &progress)
{
    constexpr int side = 4;
    QList<qsizetype> large;
    QList<qsizetype> thin;
    for (qsizetype i = 0; i < boxes.size(); ++i)
        (std::min(boxes[i].width(), boxes[i].height()) < side ? thin : large).append(i);
    std::vector<QList<QPoint>> shifts(boxes.size());
    searchBoxes<side>(source, boxes, large, target, patches, progress, shifts);
    searchBoxes<1>(source, boxes, thin, target, patches, progress, shifts);
    return shifts;
}

} // namespace peg
