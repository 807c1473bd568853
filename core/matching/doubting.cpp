#include "core/base/parallel.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/artmatcher.h"
#include "core/matching/patchsearch.h"

namespace peg {

namespace {

/// The colours that an image shows, whatever their alpha.
class UsedColors
{
public:
    explicit UsedColors(const QImage &image)
    {
        for (int y = 0; y < image.height(); ++y) {
            const QRgb *row = pixelRow(image, y);
            for (int x = 0; x < image.width(); ++x) {
                if (qAlpha(row[x]))
                    m_used[row[x] & RGB_MASK] = true;
            }
        }
    }

    /// Whether `art` differs from `source` by a pixel in one of these colours.
    bool areInChange(const Cutout &art, const Cutout &source, const QRect &area) const
    {
        std::vector<QRgb> now(area.width());
        std::vector<QRgb> before(area.width());
        for (int y = area.top(); y <= area.bottom(); ++y) {
            art.read({area.x(), y}, now);
            source.read({area.x(), y}, before);
            for (size_t x = 0; x < now.size(); ++x) {
                if (now[x] != before[x] && now[x] != 0 && m_used[now[x] & RGB_MASK])
                    return true;
            }
        }
        return false;
    }

private:
    std::vector<bool> m_used = std::vector<bool>(RGB_MASK + 1);
};

bool isSliverAlong(const QRect &part, const QRect &box)
{
    return (part.top() == box.top() && part.height() == box.height() &&
            4 * part.width() < box.width()) ||
           (part.left() == box.left() && part.width() == box.width() &&
            4 * part.height() < box.height());
}

/// How much worse than a match another place may fit, and still be as good.
constexpr double aboutAsWell = 1.25;

} // namespace

bool ArtMatcher::hasStayed(const Art &art) const
{
    return !m_rearranged && art.shift == m_usualShift;
}

QList<int> ArtMatcher::surelyMoved() const
{
    return artsWhere([&](const Art &art) {
        return !art.claim.isNull() && art.status < ArtMatch::Doubtful && !hasStayed(art);
    });
}

// A pose that was removed, and another of its family that was added, can look like one retouched.
std::vector<char> ArtMatcher::haveRivalSources(const std::vector<Place> &places) const
{
    std::vector<char> rivalled(places.size());
    if (places.empty())
        return rivalled;
    RectIndex oldArts;
    for (int i = 0; i < int(m_arts.size()); ++i)
        oldArts.insert(m_arts[i].box, i);
    QList<QRect> boxes;
    for (const Place &place : places)
        boxes.append(place.box & m_fresh.rect());
    const auto shifts = likelyShifts(m_fresh, boxes, m_old, Patches::Spread, m_progress);
    parallelFor(boxes.size(), m_progress, [&](qsizetype i) {
        const QRect &source = m_arts[places[i].art].box;
        const QRect &box = boxes.at(i);
        for (const QPoint back : shifts[i]) {
            for (const int other : oldArts.meeting({box.center() + back, QSize(1, 1)})) {
                const QRect &rival = m_arts[other].box;
                if (!rival.intersects(source) &&
                    isRivalSource({m_fresh, box}, {m_old, source, places[i].shift},
                                  {m_old, rival, -back}, box))
                    rivalled[i] = true;
            }
        }
    });
    return rivalled;
}

void ArtMatcher::doubtRivalled()
{
    std::vector<Place> places;
    for (const int index : surelyMoved()) {
        if (const Art &art = m_arts[index]; art.status == ArtMatch::Changed)
            places.push_back({index, art.shift, art.claim | art.grown});
    }
    const std::vector<char> rivalled = haveRivalSources(places);
    for (size_t i = 0; i < places.size(); ++i) {
        if (rivalled[i])
            m_arts[places[i].art].status = ArtMatch::Doubtful;
    }
}

// Of two retouched versions, the closer need not be the heir: the other may be a new sibling.
void ArtMatcher::doubtWhereAnotherFits()
{
    QList<int> unsettled = surelyMoved();
    unsettled.removeIf([&](int index) {
        const Art &art = m_arts[index];
        return art.status != ArtMatch::Changed &&
               countArt(m_unclaimed, art.area.translated(art.shift)) == 0 &&
               !touchesArt(m_fresh, art.claim, m_unclaimed, m_unclaimed.rect());
    });
    std::vector<Place> places;
    for (const Candidate &c : findLikenesses(unsettled, true)) {
        Art &art = m_arts[c.art];
        const QRect there = art.box.translated(c.shift);
        if (c.difference.share() > retouched || there.intersects(art.claim) ||
            holderOf(there, c.shift, boxOverlap) >= 0)
            continue;
        if (art.status == ArtMatch::Changed &&
            c.difference.share() <= aboutAsWell * (1 - art.likeness))
            art.status = ArtMatch::Doubtful;
        else
            places.push_back({c.art, c.shift, there});
    }
    const std::vector<char> rivalled = haveRivalSources(places);
    for (size_t i = 0; i < places.size(); ++i) {
        if (!rivalled[i])
            m_arts[places[i].art].status = ArtMatch::Doubtful;
    }
}

// A tile that repeats into what lies beside it fits in more than one position.
void ArtMatcher::doubtSliding()
{
    constexpr int farthest = 32;
    const QList<int> moved = surelyMoved();
    parallelFor(moved.size(), m_progress, [&](qsizetype i) {
        Art &art = m_arts[moved[i]];
        for (const QPoint way : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            for (int step = 1; step <= farthest; ++step) {
                const QPoint shift = art.shift + way * step;
                const QRect there = art.box.translated(shift);
                // The row or column that this step adds.
                const QRect edge = there & there.translated(way.x() * (there.width() - 1),
                                                            way.y() * (there.height() - 1));
                if (!there.intersects(art.claim) || countArt(m_unclaimed, edge) == 0)
                    break;
                const double share =
                    differenceOf({m_old, art.box, shift}, {m_fresh, there}, there).share();
                if (share <= aboutAsWell * (1 - art.likeness))
                    art.status = ArtMatch::Doubtful;
            }
        }
    });
}

// What was taken for one sprite may be a part of another, which is then left without a place.
void ArtMatcher::doubtDisputed()
{
    const QList<int> lost =
        artsWhere([](const Art &art) { return !art.box.isNull() && art.claim.isNull(); });
    if (surelyMoved().isEmpty())
        return;
    QList<QRect> boxes;
    for (const int index : lost)
        boxes.append(m_arts[index].box);
    const auto shifts = likelyShifts(m_old, boxes, m_unclaimed, Patches::Rarest, m_progress);
    std::vector<QList<int>> disputed(lost.size());
    parallelFor(lost.size(), m_progress, [&](qsizetype i) {
        for (const QPoint shift : shifts[i]) {
            const QRect there = boxes.at(i).translated(shift);
            const PixelDifference difference =
                differenceOf({m_old, boxes.at(i), shift}, {m_fresh, there}, there);
            if (difference.share() > retouched ||
                double(countArt(m_unclaimed, there)) <= retouched * double(difference.art))
                continue;
            for (const int holder : m_claims.meeting(there)) {
                if (there.contains(m_arts[holder].claim))
                    disputed[i].append(holder);
            }
        }
    });
    for (const QList<int> &holders : disputed) {
        for (const int holder : holders) {
            if (!hasStayed(m_arts[holder]))
                m_arts[holder].status = ArtMatch::Doubtful;
        }
    }
}

// A sprite that runs into new art may be only a part of it, unless sprites touch anyway. Where they
// do, a sliver that is left between them shows that one was cut in the wrong place.
void ArtMatcher::doubtJoinedToNewArt()
{
    if (m_newArt.isEmpty())
        return;
    const bool spaced = std::ranges::none_of(surelyMoved(), [&](int index) {
        const QRect &claim = m_arts[index].claim;
        return touchesArt(m_fresh, claim, m_fresh, m_fresh.rect()) &&
               !touchesArt(m_fresh, claim, m_unclaimed, m_unclaimed.rect());
    });
    for (const QRect &part : std::as_const(m_newArt)) {
        for (const int index : m_claims.meeting(part.adjusted(-1, -1, 1, 1))) {
            Art &art = m_arts[index];
            if (!hasStayed(art) && (spaced || isSliverAlong(part, art.claim)) &&
                touchesArt(m_fresh, art.claim, m_unclaimed, part))
                art.status = ArtMatch::Doubtful;
        }
    }
}

// A tile has no outline to be known by, and tile sets are full of variants in the same colours.
// Where art came or went, such a variant cannot be told from the tile retouched.
void ArtMatcher::doubtTileVariants()
{
    const auto isGone = [](const Art &art) { return art.status == ArtMatch::Gone; };
    if (m_newArt.isEmpty() && std::ranges::none_of(m_arts, isGone))
        return;
    QList<int> tiles = surelyMoved();
    tiles.removeIf([&](int index) {
        constexpr double tileCover = 0.85;
        const QRect &box = m_arts[index].box;
        return m_arts[index].status != ArtMatch::Changed ||
               double(countArt(m_old, box)) < tileCover * box.width() * box.height();
    });
    if (tiles.isEmpty())
        return;
    const UsedColors colors(m_old);
    parallelFor(tiles.size(), m_progress, [&](qsizetype i) {
        Art &art = m_arts[tiles.at(i)];
        // What runs on into the empty part of its cell, and is nobody else's, is a change too.
        const QRect cell = art.area.translated(art.shift);
        const Cutout source{m_old, art.box, art.shift};
        if (colors.areInChange({m_fresh, art.claim}, source, art.claim) ||
            (touchesArt(m_fresh, art.claim, m_unclaimed, cell) &&
             colors.areInChange({m_unclaimed, cell}, source, cell)))
            art.status = ArtMatch::Doubtful;
    });
}

} // namespace peg
