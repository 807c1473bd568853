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

/// A hash of every `stride`th row.
size_t hashArt(const QImage &image, const QRect &area, int stride)
{
    quint64 hash = 0;
    for (int y = area.top() + stride / 2; y <= area.bottom(); y += stride) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = area.left(); x <= area.right(); ++x) {
            hash = (hash ^ (qAlpha(row[x]) ? row[x] : 0)) * 0x9e3779b97f4a7c15 + 1;
            hash ^= hash >> 32;
        }
    }
    return size_t(hash);
}

bool samePixels(const QImage &image, const QRect &a, const QRect &b)
{
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (seenAt(image, a.x() + x, a.y() + y) != seenAt(image, b.x() + x, b.y() + y))
                return false;
        }
    }
    return true;
}

void findRepeats(const Asset &asset, Problems &problems, Progress &progress)
{
    PixelBudget budget(asset.sheet);
    // Two rows tell most regions apart, so that few are read whole.
    std::vector<std::pair<const Region *, size_t>> glances;
    QHash<size_t, int> counts;
    for (const Region &region : asset.atlas.regions) {
        progress.throwIfCancelled();
        const QRect &area = region.area;
        if (area.isEmpty() || region.name.isEmpty())
            continue;
        const QImage &image = asset.sheetOf(region).pixels();
        const QPointF origin = region.origin.value_or(QPointF());
        const size_t art = image.rect().contains(area)
                               ? hashArt(image, area, (area.height() + 1) / 2)
                               : qHashMulti(0, area.x(), area.y());
        const size_t key = qHashMulti(art, area.width(), area.height(), region.trim.x(),
                                      region.trim.y(), origin.x(), origin.y());
        glances.emplace_back(&region, key);
        ++counts[key];
    }
    QHash<size_t, const Region *> firsts;
    for (const auto &[region, glance] : glances) {
        progress.throwIfCancelled();
        const Sheet &sheet = asset.sheetOf(*region);
        const QImage &image = sheet.pixels();
        const bool onSheet = image.rect().contains(region->area);
        if (counts.value(glance) < 2 || (onSheet && !budget.allows(region->area)))
            continue;
        const Region *&first = firsts[glance + (onSheet ? hashArt(image, region->area, 1) : 0)];
        if (!first)
            first = region;
        if (first->name == region->name || &asset.sheetOf(*first) != &sheet ||
            !sameButForPlace(*first, *region))
            continue;
        if (first->area == region->area || (onSheet && image.rect().contains(first->area) &&
                                            samePixels(image, first->area, region->area))) {
            problems.append(Culprit(asset.atlas, *region)
                                .has(Severity::Hint, "same-art",
                                     Tr::tr("The region “%1” is a duplicate of “%2”, so a change "
                                            "to one has to be made twice.")
                                         .arg(region->name, first->name)));
            offerMerge(problems.last(), *first);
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
    CutFinder(const Asset &asset, Progress &progress)
        : m_image(asset.sheet.pixels()), m_budget(asset.sheet),
          m_held(qsizetype(m_image.width()) * m_image.height())
    {
        PixelBudget budget(asset.sheet);
        for (const Region &region : asset.atlas.regions) {
            progress.throwIfCancelled();
            const QRect &area = region.area;
            if (area.isEmpty() || !m_image.rect().intersects(area))
                continue;
            const QRect inside = area & m_image.rect();
            if (!budget.allows(inside))
                return;
            for (int y = inside.top(); y <= inside.bottom(); ++y)
                m_held.fill(true, bitOf({inside.left(), y}), bitOf({inside.right(), y}) + 1);
            if (inside == area)
                m_regions.append(&region);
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
    // An atlas with no frames at all is a set of still sprites.
    if (const QSet<RegionId> used = usedRegions(atlas); !used.isEmpty()) {
        const QString text = Tr::tr("No clip uses the region “%1”. Unless the game asks for it by "
                                    "name, it is not needed.");
        for (const Region &region : atlas.regions) {
            progress.throwIfCancelled();
            if (used.contains(region.id) || region.name.isEmpty())
                continue;
            problems.append(
                Culprit(atlas, region).has(Severity::Hint, "unused-region", text.arg(region.name)));
            offerDeletion(problems.last());
        }
    }
    findRepeats(asset, problems, progress);
    for (const Region *region : CutFinder(asset, progress).find(progress)) {
        problems.append(Culprit(atlas, *region)
                            .has(Severity::Hint, "cuts-art",
                                 Tr::tr("The edge of the region “%1” cuts through art, so the game "
                                        "shows only part of it.")
                                     .arg(region->name)));
    }
}

} // namespace peg::checks
