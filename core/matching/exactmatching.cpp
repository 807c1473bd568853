#include "core/base/parallel.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/artmatcher.h"
#include "core/matching/patchsearch.h"
#include "core/slicing/islands.h"

#include <map>

namespace peg {

namespace {

qint64 pixelsIn(const QRect &rect)
{
    return qint64(rect.width()) * rect.height();
}

} // namespace

QList<int> ArtMatcher::artsWhere(const std::function<bool(const Art &)> &matches) const
{
    QList<int> indexes;
    for (int i = 0; i < int(m_arts.size()); ++i) {
        if (matches(m_arts[i]))
            indexes.append(i);
    }
    return indexes;
}

void ArtMatcher::findCopies()
{
    // Most sprites are one island, and a hash finds those however many look alike.
    const QList<QRect> islands = findIslands(m_fresh, m_fresh.rect(), {}, m_progress);
    std::vector<quint64> hashes(islands.size());
    parallelFor(islands.size(), m_progress,
                [&](qsizetype i) { hashes[i] = hashOfLooks(viewOf(m_fresh, islands[i])); });
    QHash<quint64, int> looks;
    for (qsizetype i = 0; i < islands.size(); ++i) {
        if (!looks.contains(hashes[i])) {
            looks.insert(hashes[i], int(m_islandsByLook.size()));
            m_islandsByLook.emplace_back();
        }
        m_islandsByLook[looks[hashes[i]]].corners.append(islands[i].topLeft());
    }
    parallelFor(qsizetype(m_arts.size()), m_progress, [&](qsizetype i) {
        Art &art = m_arts[i];
        art.box = opaqueBounds(m_old, art.area);
        if (art.box.isNull())
            return;
        art.look = looks.value(hashOfLooks(viewOf(m_old, art.box)), -1);
        if (showsSame(m_old, art.area, m_fresh, {}))
            art.copies.append(QPoint());
    });

    const QList<int> rest = artsWhere(
        [](const Art &art) { return !art.box.isNull() && art.look < 0 && art.copies.isEmpty(); });
    QList<QRect> boxes;
    for (const int i : rest)
        boxes.append(m_arts[i].box);
    const auto shifts = likelyShifts(m_old, boxes, m_fresh, Patches::Rarest, m_progress);
    parallelFor(rest.size(), m_progress, [&](qsizetype i) {
        for (const QPoint shift : shifts[i]) {
            if (showsSame(m_old, boxes.at(i), m_fresh, shift))
                m_arts[rest[i]].copies.append(shift);
        }
    });
}

void ArtMatcher::findUsualShift()
{
    std::map<std::pair<int, int>, int> votes;
    int total = 0;
    for (const Art &art : m_arts) {
        const bool lone = art.look >= 0 && m_islandsByLook[art.look].corners.size() == 1;
        if (art.copies.size() != 1 && !lone)
            continue;
        const QPoint shift = art.copies.size() == 1
                                 ? art.copies.first()
                                 : m_islandsByLook[art.look].corners.first() - art.box.topLeft();
        ++votes[{shift.x(), shift.y()}];
        ++total;
    }
    const auto usual = std::ranges::max_element(votes, {}, [](const auto &v) { return v.second; });
    m_rearranged = total > 0 && 2 * usual->second < total;
    if (total > 0 && 2 * usual->second > total && usual->second > 1)
        m_usualShift = {usual->first.first, usual->first.second};
}

void ArtMatcher::claimCopies()
{
    // Larger art goes first, because a small sprite may be a part of it pixel for pixel.
    QList<int> order = artsWhere([](const Art &art) { return !art.box.isNull(); });
    std::ranges::stable_sort(order, std::greater(), [&](int i) { return pixelsIn(m_arts[i].box); });
    for (auto first = order.cbegin(); first != order.cend();) {
        m_progress.report(first - order.cbegin(), order.size());
        const qint64 size = pixelsIn(m_arts[*first].box);
        const auto last = std::find_if(first, order.cend(),
                                       [&](int i) { return pixelsIn(m_arts[i].box) != size; });
        // Of identical sprites, those that kept their place choose first.
        for (auto i = first; i != last; ++i) {
            const Art &art = m_arts[*i];
            const QRect there = art.box.translated(m_usualShift);
            const bool joined = art.look >= 0 &&
                                touchesArt(m_fresh, there, m_fresh, m_fresh.rect()) &&
                                !touchesArt(m_old, art.box, m_old, m_old.rect());
            if (!(joined && m_rearranged) && showsSame(m_old, art.area, m_fresh, m_usualShift) &&
                holderOf(there, m_usualShift, 0) < 0)
                claim(*i, m_usualShift, ArtMatch::Moved, 1);
        }
        for (const bool withItsBorder : {true, false}) {
            for (auto i = first; i != last; ++i) {
                if (m_arts[*i].claim.isNull())
                    claimBestCopy(*i, withItsBorder);
            }
        }
        first = last;
    }
}

void ArtMatcher::claimBestCopy(int index, bool withItsBorder)
{
    Art &art = m_arts[index];
    QList<QPoint> shifts;
    if (art.look >= 0) {
        Lookalikes &islands = m_islandsByLook[art.look];
        const auto isTaken = [&](QPoint corner) {
            return !m_claims.meeting({corner, art.box.size()}).isEmpty();
        };
        while (islands.firstFree < islands.corners.size() &&
               isTaken(islands.corners[islands.firstFree]))
            ++islands.firstFree;
        for (const QPoint corner : islands.corners.mid(islands.firstFree, 8))
            shifts.append(corner - art.box.topLeft());
        shifts.append(islands.corners[0] - art.box.topLeft());
    }
    shifts += art.copies;

    std::optional<QPoint> best;
    for (const QPoint shift : std::as_const(shifts)) {
        const QRect there = art.box.translated(shift);
        if (!showsSame(m_old, art.box, m_fresh, shift))
            continue;
        const int holder = holderOf(there, shift, 0);
        // A copy that was already there is no sign that this one moved.
        const bool stale = !m_rearranged && shift != m_usualShift &&
                           showsSame(m_old, art.box, m_old, shift - m_usualShift);
        if (holder >= 0 || stale) {
            if (!art.twin && (holder < 0 || m_arts[holder].claim == there))
                art.twin = shift;
        } else if (showsSame(m_old, art.area, m_fresh, shift)) {
            best = shift;
            break;
        } else if (!best && !withItsBorder) {
            best = shift;
        }
    }
    if (best)
        claim(index, *best, ArtMatch::Moved, 1);
}

void ArtMatcher::releaseEmbedded()
{
    const QList<int> claimed = artsWhere([](const Art &art) { return !art.claim.isNull(); });
    std::atomic<bool> any = false;
    parallelFor(claimed.size(), m_progress, [&](qsizetype i) {
        Art &art = m_arts[claimed[i]];
        if ((m_rearranged || art.shift != m_usualShift) &&
            touchesArt(m_fresh, art.claim, m_unclaimed, m_unclaimed.rect())) {
            art.embedded = art.shift;
            any = true;
        }
    });
    if (!any)
        return;
    m_claims = {};
    copyPixels(m_unclaimed, {}, m_fresh);
    for (const int index : claimed) {
        Art &art = m_arts[index];
        if (art.embedded)
            art = {art.area, art.box, art.copies, art.look, art.twin, art.embedded};
        else
            claim(index, art.shift, art.status, art.likeness);
    }
}

void ArtMatcher::claim(int index, QPoint shift, ArtMatch::Status status, double likeness)
{
    Art &art = m_arts[index];
    art.shift = shift;
    art.status = status;
    art.likeness = likeness;
    art.claim = art.box.translated(shift);
    m_claims.insert(art.claim, index);
    const QRect inside = art.claim & m_unclaimed.rect();
    for (int y = inside.top(); y <= inside.bottom(); ++y)
        std::fill_n(reinterpret_cast<QRgb *>(m_unclaimed.scanLine(y)) + inside.x(), inside.width(),
                    0);
}

int ArtMatcher::holderOf(const QRect &box, QPoint shift, double tolerance) const
{
    for (const int index : m_claims.meeting(box)) {
        // Regions that overlapped, and moved together, still overlap.
        const Art &other = m_arts[index];
        if (other.shift != shift &&
            double(pixelsIn(other.claim & box)) >
                tolerance * double(std::min(pixelsIn(other.claim), pixelsIn(box))))
            return index;
    }
    return -1;
}

} // namespace peg
