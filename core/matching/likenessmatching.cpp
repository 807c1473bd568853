#include "core/base/parallel.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/artmatcher.h"
#include "core/matching/patchsearch.h"
#include "core/slicing/islands.h"

namespace peg {

namespace {

// Shares of a sprite's pixels.
constexpr double repainted = 0.5;  ///< May differ in one that stayed put, or is only suggested.
constexpr double recoloured = 0.1; ///< May differ in the outline of art with all new colours.
constexpr double mostGrowth = 0.5;

bool resembles(const PixelDifference &difference)
{
    return difference.share() <= repainted || difference.outlineShare() <= recoloured;
}

} // namespace

ArtMatcher::Candidate ArtMatcher::candidateAt(int index, QPoint shift) const
{
    const QRect &box = m_arts[index].box;
    const QRect there = box.translated(shift);
    // Art that another region has claimed counts only if that region moved along with this one.
    const bool shared = std::ranges::any_of(
        m_claims.meeting(there), [&](int other) { return m_arts[other].shift == shift; });
    return {index, shift,
            differenceOf({m_old, box, shift}, {shared ? m_fresh : m_unclaimed, there}, there)};
}

std::vector<ArtMatcher::Candidate> ArtMatcher::findLikenesses(const QList<int> &lost,
                                                              bool byPatches) const
{
    if (lost.isEmpty())
        return {};
    QList<QRect> boxes;
    for (const int i : lost)
        boxes.append(m_arts[i].box);
    std::vector<QList<QPoint>> shifts =
        byPatches ? likelyShifts(m_old, boxes, m_unclaimed, Patches::Rarest, m_progress)
                  : std::vector<QList<QPoint>>(lost.size());
    // Art with new colours, or very little of it, has no patch in common but keeps its size.
    QHash<std::pair<int, int>, QList<QPoint>> cornersBySize;
    for (const QRect &island : findIslands(m_unclaimed, m_unclaimed.rect(), {}, m_progress))
        cornersBySize[{island.width(), island.height()}].append(island.topLeft());

    std::vector<std::vector<Candidate>> found(lost.size());
    parallelFor(lost.size(), m_progress, [&](qsizetype i) {
        const QRect &box = boxes.at(i);
        QList<QPoint> &tries = shifts[i] << m_usualShift;
        if (const std::optional<QPoint> &copy = m_arts[lost[i]].embedded)
            tries.prepend(*copy);
        for (const QPoint corner : cornersBySize.value({box.width(), box.height()}).mid(0, 16))
            tries.append(corner - box.topLeft());
        for (qsizetype n = 0; n < tries.size(); ++n) {
            if (tries.indexOf(tries[n]) < n)
                continue;
            const Candidate candidate = candidateAt(lost[i], tries[n]);
            if (resembles(candidate.difference))
                found[i].push_back(candidate);
        }
    });
    std::vector<Candidate> candidates;
    for (const std::vector<Candidate> &ofArt : found)
        candidates.insert(candidates.end(), ofArt.begin(), ofArt.end());
    // What explains the most pixels goes first, so that a sprite comes before a copy of its part.
    std::ranges::stable_sort(candidates, {}, [&](const Candidate &c) {
        const PixelDifference &d = c.difference;
        return std::tuple(d.share() <= retouched ? double(3 * d.changed - d.art) : d.share(),
                          d.outlineShare(), c.shift != m_usualShift);
    });
    return candidates;
}

void ArtMatcher::claimLikenesses(const std::vector<Candidate> &candidates)
{
    for (const Candidate &c : candidates) {
        const Art &art = m_arts[c.art];
        const QRect there = art.box.translated(c.shift);
        // Which of two identical sprites was retouched can be told only from where it lies.
        const bool hasTwin =
            art.twin && c.shift != art.embedded && (c.shift != m_usualShift || m_rearranged);
        if (!art.claim.isNull() || c.difference.share() > retouched || hasTwin ||
            holderOf(there, c.shift, boxOverlap) >= 0)
            continue;
        // Pixels that were claimed meanwhile no longer count for it.
        if (holderOf(there, c.shift, 0) >= 0 &&
            candidateAt(c.art, c.shift).difference.share() > retouched)
            continue;
        claim(c.art, c.shift, c.difference.changed ? ArtMatch::Changed : ArtMatch::Moved,
              1 - c.difference.share());
    }
}

// In a sheet that kept its layout, whatever is painted in a region's place is probably its art.
void ArtMatcher::settleInPlace(int index)
{
    Art &art = m_arts[index];
    const QRect there = art.area.translated(m_usualShift);
    if (art.box.isNull()) {
        const bool painted = !opaqueBounds(m_fresh, there).isNull();
        const bool foreign = m_rearranged || holderOf(there, m_usualShift, 0) >= 0;
        art.status = !painted ? ArtMatch::Moved : foreign ? ArtMatch::Doubtful : ArtMatch::Changed;
        art.shift = m_usualShift;
        art.likeness = painted ? 0 : 1;
        if (art.status == ArtMatch::Changed) {
            art.box = art.area;
            claim(index, m_usualShift, art.status, 0);
        }
    } else if (!m_rearranged && !opaqueBounds(m_unclaimed, there).isNull() &&
               holderOf(art.box.translated(m_usualShift), m_usualShift, boxOverlap) < 0) {
        const PixelDifference difference = candidateAt(index, m_usualShift).difference;
        if (resembles(difference))
            claim(index, m_usualShift, ArtMatch::Changed, 1 - difference.share());
    }
}

void ArtMatcher::suggest(const std::vector<Candidate> &candidates)
{
    for (const int index : artsWhere([](const Art &a) { return a.claim.isNull() && a.twin; })) {
        const Art &art = m_arts[index];
        const bool replaced =
            !m_rearranged && !opaqueBounds(m_unclaimed, art.box.translated(m_usualShift)).isNull();
        // The region whose copy it is may have been doubted, or have given the place up.
        const QRect there = art.box.translated(*art.twin);
        const int holder = holderOf(there, *art.twin, 0);
        if (replaced || (holder >= 0 && m_arts[holder].claim != there))
            continue;
        const bool sure = holder >= 0 ? m_arts[holder].status < ArtMatch::Doubtful : !m_rearranged;
        claim(index, *art.twin, sure ? ArtMatch::Moved : ArtMatch::Doubtful, 1);
    }
    for (const Candidate &c : candidates) {
        const Art &art = m_arts[c.art];
        if (art.claim.isNull() && holderOf(art.box.translated(c.shift), c.shift, boxOverlap) < 0)
            claim(c.art, c.shift, ArtMatch::Doubtful, 1 - c.difference.share());
    }
    for (const int index : artsWhere([](const Art &a) { return a.status == ArtMatch::Gone; })) {
        const QRect there = m_arts[index].box.translated(m_usualShift);
        if (!m_rearranged && !opaqueBounds(m_unclaimed, there).isNull() &&
            holderOf(there, m_usualShift, boxOverlap) < 0) {
            claim(index, m_usualShift, ArtMatch::Doubtful,
                  1 - candidateAt(index, m_usualShift).difference.share());
        }
    }
}

int ArtMatcher::ownerOf(const QRect &part) const
{
    // Something painted in the empty part of a cell belongs to the cell.
    const auto isCellOf = [&](int index) {
        const Art &art = m_arts[index];
        const QRect cell = art.area.translated(art.shift);
        return cell.contains(part) && holderOf(cell, art.shift, 0) < 0;
    };
    const QList<int> cells = m_cells.meeting(part);
    if (const auto cell = std::ranges::find_if(cells, isCellOf); cell != cells.end())
        return *cell;

    int owner = -1;
    for (const int index : m_claims.meeting(part.adjusted(-1, -1, 1, 1))) {
        const Art &art = m_arts[index];
        if (!touchesArt(m_fresh, art.claim, m_unclaimed, part))
            continue;
        if (owner >= 0 && m_arts[owner].claim != art.claim)
            return -1;
        owner = index;
    }
    return owner;
}

void ArtMatcher::shareOutLeftovers()
{
    for (const int index : artsWhere([](const Art &art) { return !art.claim.isNull(); }))
        m_cells.insert(m_arts[index].area.translated(m_arts[index].shift), index);
    const QList<QRect> parts = findIslands(m_unclaimed, m_unclaimed.rect(), {}, m_progress);
    if (parts.isEmpty())
        return;
    // Art that was on the old sheet without a region is not new.
    QSet<quint64> known;
    for (const QRect &island : findIslands(m_old, m_old.rect(), {}, m_progress))
        known.insert(hashOfLooks(viewOf(m_old, island)));

    for (const QRect &part : parts) {
        m_progress.throwIfCancelled();
        const int owner = ownerOf(part);
        const QPoint shift = owner < 0 ? m_usualShift : m_arts[owner].shift;
        const qint64 pixels = countArt(m_unclaimed, part);
        const auto isNew = [&] {
            const PixelDifference d =
                differenceOf({m_old, m_old.rect(), shift}, {m_unclaimed, part}, part);
            return d.changed > d.art - pixels;
        };
        if (owner >= 0 && isNew()) {
            Art &art = m_arts[owner];
            const double growth =
                double(pixels) / double(std::max<qint64>(1, countArt(m_old, art.box)));
            const bool stayed = hasStayed(art);
            const QRect cell = art.area.translated(shift);
            if (growth <= mostGrowth || stayed || cell.intersects(part)) {
                art.grown |= part;
                art.likeness /= 1 + growth;
                const bool fits = growth <= mostGrowth || (stayed && cell.contains(part));
                art.status = std::max(art.status, fits ? ArtMatch::Changed : ArtMatch::Doubtful);
                continue;
            }
        }
        if (isNew() && !known.contains(hashOfLooks(viewOf(m_unclaimed, part))))
            m_newArt.append(part);
    }
}

} // namespace peg
