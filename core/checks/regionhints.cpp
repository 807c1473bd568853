#include "core/base/tr.h"
#include "core/checks/checks.h"
#include "core/imaging/drawing.h"

#include <QBitArray>

#include <array>

namespace peg::checks {

namespace {

/// Fainter pixels are glow or dust, which a region may cut without harm.
constexpr int solidAlpha = 64;

QRgb seenAt(const QImage &image, int x, int y)
{
    const QRgb pixel = reinterpret_cast<const QRgb *>(image.constScanLine(y))[x];
    return qAlpha(pixel) ? pixel : 0;
}

/// `walk-` of `walk-03`; nothing for a name that does not end in a number.
std::optional<QString> seriesOf(QString name)
{
    if (name.isEmpty() || !name.back().isDigit())
        return std::nullopt;
    while (!name.isEmpty() && name.back().isDigit())
        name.chop(1);
    return name;
}

/// Looks at the regions that no clip shows. Most are still sprites, and a pose that clips repeat is
/// how animators work, so neither is remarked on.
void findSpares(const Atlas &atlas, Problems &problems, Progress &progress)
{
    const QSet<RegionId> used = usedRegions(atlas);
    QSet<QString> animated;
    QList<const Region *> spares;
    for (const Region &region : atlas.regions) {
        progress.throwIfCancelled();
        if (!used.contains(region.id) && !region.name.isEmpty())
            spares.append(&region);
        else if (const std::optional<QString> series = seriesOf(region.name))
            animated.insert(*series);
    }
    const bool isOnlySpare = spares.size() == 1 && !used.isEmpty();
    QHash<size_t, const Region *> firsts;
    for (const Region *region : std::as_const(spares)) {
        progress.throwIfCancelled();
        const QRect &area = region->area;
        const Region *&first =
            firsts[qHashMulti(0, region->page, area.x(), area.y(), area.width(), area.height())];
        if (!first)
            first = region;
        const std::optional<QString> series = seriesOf(region->name);
        const Culprit culprit(atlas, *region);
        if (isOnlySpare || (series && animated.contains(*series))) {
            problems.append(culprit.has(Severity::Hint, "unused-region",
                                        Tr::tr("No clip uses the region “%1”. Unless the game asks "
                                               "for it by name, it is not needed.")
                                            .arg(region->name)));
            offerDeletion(problems.last());
        } else if (first->name != region->name && first->area == area &&
                   first->page == region->page && !area.isEmpty() &&
                   sameButForPlace(*first, *region)) {
            problems.append(culprit.has(Severity::Hint, "same-art",
                                        Tr::tr("The region “%1” is a duplicate of “%2”, so a "
                                               "change to one has to be made twice.")
                                            .arg(region->name, first->name)));
            offerDeletion(problems.last());
        }
    }
}

/// One side of a region, compared with the pixels just beyond it.
struct Border {
    int length = 0;
    int inside = 0;       ///< Solid pixels on the side itself.
    int either = 0;       ///< Places with a solid pixel on the side or beyond it.
    int crossing = 0;     ///< Places with both.
    int lost = 0;         ///< Crossings into pixels that no region holds.
    bool repeated = true; ///< What lies beyond is a copy of the side, as extrusion makes it.
};

class CutFinder
{
public:
    CutFinder(const Sheet &sheet, const QList<const Region *> &regions, Progress &progress)
        : m_image(sheet.pixels()), m_budget(sheet),
          m_held(qsizetype(m_image.width()) * m_image.height())
    {
        PixelBudget budget(sheet);
        for (const Region *region : regions) {
            progress.throwIfCancelled();
            const QRect &area = region->area;
            if (area.isEmpty() || !m_image.rect().intersects(area))
                continue;
            const QRect inside = area & m_image.rect();
            if (!budget.allows(inside))
                return;
            for (int y = inside.top(); y <= inside.bottom(); ++y)
                m_held.fill(true, bitOf({inside.left(), y}), bitOf({inside.right(), y}) + 1);
            if (inside == area)
                m_regions.append(region);
        }
    }

    QList<const Region *> find(Progress &progress)
    {
        QList<const Region *> cut;
        QList<const Region *> maybeExtruded;
        for (const Region *region : std::as_const(m_regions)) {
            progress.throwIfCancelled();
            const QRect &a = region->area;
            const std::array<Border, 4> sides{border(a.topLeft(), {0, 1}, a.height(), {-1, 0}),
                                              border(a.topRight(), {0, 1}, a.height(), {1, 0}),
                                              border(a.topLeft(), {1, 0}, a.width(), {0, -1}),
                                              border(a.bottomLeft(), {1, 0}, a.width(), {0, 1})};
            const auto all = [&](auto test) { return std::ranges::all_of(sides, test); };
            // A tile, or art on a solid background, has no outline to judge by.
            if (all([](const Border &side) { return side.inside == side.length; }))
                continue;
            if (all([](const Border &side) { return side.lost == 0; })) {
                if (splitsSprite(a, sides[0], sides[1], true) ||
                    splitsSprite(a, sides[2], sides[3], false))
                    cut.append(region);
            } else if (!all([](const Border &side) { return side.repeated; })) {
                cut.append(region);
            } else if (!all([](const Border &side) { return side.inside > 0; })) {
                maybeExtruded.append(region);
            }
        }
        // Extrusion is applied to a whole sheet, so a lone case is flat art that was cut.
        return maybeExtruded.size() == 1 || maybeExtruded.size() < cut.size() ? cut + maybeExtruded
                                                                              : cut;
    }

private:
    qsizetype bitOf(QPoint point) const
    {
        return qsizetype(point.y()) * m_image.width() + point.x();
    }

    Border border(QPoint point, QPoint along, int length, QPoint outward) const
    {
        Border side{length};
        const bool hasBeyond = m_image.rect().contains(point + outward);
        for (int i = 0; i < length; ++i, point += along) {
            const QPoint next = point + outward;
            const QRgb here = seenAt(m_image, point.x(), point.y());
            const QRgb beyond = hasBeyond ? seenAt(m_image, next.x(), next.y()) : 0;
            const bool crosses = std::min(qAlpha(here), qAlpha(beyond)) >= solidAlpha;
            side.inside += qAlpha(here) >= solidAlpha;
            side.either += std::max(qAlpha(here), qAlpha(beyond)) >= solidAlpha;
            side.crossing += crosses;
            side.lost += crosses && !m_held.testBit(bitOf(next));
            side.repeated &= !hasBeyond || here == beyond;
        }
        // Art that is mostly unattached is a neighbour that happens to touch.
        if (side.either - side.inside > side.crossing)
            side.lost = 0;
        return side;
    }

    /// Art that runs on into the next region is told from tightly packed neighbours by an outline
    /// that carries on across the side, in a region that has room to spare elsewhere.
    bool splitsSprite(const QRect &area, const Border &first, const Border &second, bool upright)
    {
        const auto carriesOn = [](const Border &side) {
            return side.crossing >= 3 && side.crossing < side.length &&
                   side.crossing * 4 >= side.either * 3;
        };
        if ((!carriesOn(first) && !carriesOn(second)) || !m_budget.allows(area))
            return false;
        for (int i = 0; i < (upright ? area.width() : area.height()); ++i) {
            const QRect line = upright ? QRect(area.x() + i, area.y(), 1, area.height())
                                       : QRect(area.x(), area.y() + i, area.width(), 1);
            if (opaqueBounds(m_image, line).isNull())
                return true;
        }
        return false;
    }

    const QImage &m_image;
    PixelBudget m_budget;
    QBitArray m_held;
    QList<const Region *> m_regions;
};

} // namespace

void checkRegions(const Asset &asset, Problems &problems, Progress &progress)
{
    const Atlas &atlas = asset.atlas;
    findSpares(atlas, problems, progress);
    QMap<int, QList<const Region *>> pages;
    for (const Region &region : atlas.regions)
        pages[region.page].append(&region);
    QList<const Region *> cut;
    for (const QList<const Region *> &regions : std::as_const(pages))
        cut += CutFinder(asset.sheetOf(*regions.first()), regions, progress).find(progress);
    for (const Region *region : std::as_const(cut)) {
        problems.append(Culprit(atlas, *region)
                            .has(Severity::Hint, "cuts-art",
                                 Tr::tr("The edge of the region “%1” cuts through art, so the game "
                                        "shows only part of it.")
                                     .arg(region->name)));
    }
}

} // namespace peg::checks
