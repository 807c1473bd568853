#include "core/matching/follow.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/imaging/drawing.h"
#include "core/matching/artmatcher.h"
#include "core/slicing/islands.h"

#include <cmath>
#include <map>

namespace peg {

ArtMatcher::ArtMatcher(QImage old, const QList<QRect> &areas, QImage fresh, Progress &progress)
    : m_old(std::move(old)), m_fresh(std::move(fresh)), m_unclaimed(m_fresh.copy()),
      m_progress(progress)
{
    if (m_unclaimed.isNull())
        throw std::bad_alloc();
    for (const QRect &area : areas)
        m_arts.push_back({area});
    findCopies();
    findUsualShift();
    claimCopies();
    releaseEmbedded();

    std::vector<Candidate> candidates;
    // Plain tiles have no patch of their own, and stand out only once their neighbours are claimed.
    for (const bool byPatches : {true, false}) {
        const std::vector<Candidate> more = findLikenesses(
            artsWhere([](const Art &art) { return !art.box.isNull() && art.claim.isNull(); }),
            byPatches);
        claimLikenesses(more);
        candidates.insert(candidates.end(), more.begin(), more.end());
    }
    // Where no sprite was left as it was, the retouched ones show whether the layout changed.
    const auto found = artsWhere([](const Art &art) { return !art.claim.isNull(); });
    const auto strayed = [&](int index) { return m_arts[index].shift != m_usualShift; };
    m_rearranged = m_rearranged || 2 * std::ranges::count_if(found, strayed) > found.size();
    for (const int index : artsWhere([](const Art &art) { return art.claim.isNull(); }))
        settleInPlace(index);
    doubtWhereAnotherFits();
    doubtSliding();
    doubtDisputed();
    suggest(candidates);
    shareOutLeftovers();
    doubtRivalled();
    doubtJoinedToNewArt();
    doubtTileVariants();
}

ArtMatch ArtMatcher::matchOf(int area) const
{
    const Art &art = m_arts[area];
    ArtMatch match{{},        art.status,  art.area, art.area.translated(art.shift),
                   art.shift, art.likeness};
    if (art.claim.isNull())
        return match;
    // A cell keeps its empty border unless that would now show other art, or leave the sheet.
    const QRect shown = opaqueBounds(m_fresh, match.to);
    const bool repainted =
        !m_rearranged && art.shift == m_usualShift && holderOf(match.to, art.shift, 0) < 0;
    const bool crowded = !repainted && !shown.isNull() && !(art.claim | art.grown).contains(shown);
    match.to = ((crowded ? art.claim : match.to) | art.grown) & m_fresh.rect();
    return match;
}

qsizetype FollowResult::count(ArtMatch::Status status) const
{
    return std::ranges::count(matches, status, &ArtMatch::status);
}

bool FollowResult::needsReview() const
{
    return !newArt.isEmpty() || std::ranges::any_of(matches, [](const ArtMatch &match) {
        return !match.isSure() || match.to != match.from;
    });
}

FollowResult followArt(const Asset &old, const Sheet &fresh, Progress &progress)
{
    if (old.sheet.isNull() || fresh.isNull())
        throw Error(Tr::tr("The sheet is missing."));
    QList<QRect> areas;
    std::vector<int> areaOfRegion;
    std::map<std::array<int, 4>, int> known;
    qint64 pixels = 0;
    for (const Region &region : old.atlas.regions) {
        const QRect area = region.area.isEmpty() ? QRect() : region.area & old.sheet.rect();
        const auto [entry, isNew] =
            known.try_emplace({area.x(), area.y(), area.width(), area.height()}, int(areas.size()));
        areaOfRegion.push_back(entry->second);
        if (isNew) {
            areas.append(area);
            // Overlapping regions can hold far more pixels than their sheet.
            const auto side = qint64(std::sqrt(pixels += qint64(area.width()) * area.height()) / 2);
            limits::requireImage(side, side);
        }
    }

    const ArtMatcher matcher(old.sheet.pixels(), areas, fresh.withKey(old.atlas.colorKey).pixels(),
                             progress);
    FollowResult result;
    for (auto area = areaOfRegion.begin(); const Region &region : old.atlas.regions) {
        ArtMatch match = matcher.matchOf(*area++);
        // A region that lay partly off the sheet, or had no size, is left so unless it moved.
        if (match.from.isEmpty())
            match = {};
        if (match.to == match.from)
            match.to = region.area;
        match.region = region.id;
        match.from = region.area;
        if (match.status == ArtMatch::Moved && match.to == match.from)
            match.status = ArtMatch::Unchanged;
        result.matches.append(match);
    }
    for (const QList<QRect> &row : inReadingOrder(matcher.newArt()))
        result.newArt += row;
    return result;
}

} // namespace peg
