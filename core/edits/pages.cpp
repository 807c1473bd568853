#include "core/edits/pages.h"

#include "core/base/tr.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/packing/boxlayout.h"

#include <cmath>

namespace peg {

namespace {

/// What hangs over a page's edge would show the next page.
void cutAtEdges(Region &region, const QRect &page)
{
    const QRect inside = region.area & page;
    if (inside == region.area || region.area.isEmpty())
        return;
    const QRect art = pixelRect(placeOnCanvas(region).sheetToActor.mapRect(QRectF(inside)));
    region.sourceSize = region.canvasSize();
    region.trim = inside.isEmpty() ? QPoint() : art.topLeft();
    region.area = inside.isEmpty() ? QRect(0, 0, 0, 0) : inside;
}

Sheet joinedSheet(const QList<Sheet> &pages, const BoxLayout &layout)
{
    QImage sheet = blankImage(layout.size);
    for (qsizetype page = 0; page < pages.size(); ++page)
        copyPixels(sheet, layout.boxes[page].topLeft(),
                   pages[page].original().copy({{}, layout.boxes[page].size()}));
    return Sheet(sheet);
}

QList<Sheet> pagesIn(const Asset &asset, const QString &skin)
{
    QList<Sheet> pages;
    for (int page = 0; page < asset.atlas.pageCount(); ++page)
        pages.append(asset.sheetAt({skin, page}));
    return pages;
}

Asset joinedAt(const Asset &asset, const BoxLayout &layout)
{
    Asset joined{asset.atlas};
    joined.atlas.setPageCount(1);
    for (const QString &skin : asset.atlas.planes())
        joined.setSheet({skin}, joinedSheet(pagesIn(asset, skin), layout));
    for (int row = 0; row < asset.atlas.regions.size(); ++row) {
        Region &region = joined.atlas.regions.editAt(row);
        cutAtEdges(region, asset.sheetOf(region).rect());
        region.area.translate(layout.boxes.value(std::exchange(region.page, 0)).topLeft());
    }
    return joined;
}

/// Cells that have room for any of the pages, with a gap so that art does not seem to cross it.
BoxLayout gridFor(const QList<Sheet> &sheets, int count)
{
    constexpr int gap = 16;
    QSize cell(1, 1);
    for (const Sheet &sheet : sheets)
        cell = cell.expandedTo(sheet.size());
    const int columns = int(std::ceil(std::sqrt(count)));
    BoxLayout grid{cell};
    for (int i = 0; i < count; ++i) {
        grid.boxes.append(
            {{i % columns * (cell.width() + gap), i / columns * (cell.height() + gap)}, cell});
        grid.size =
            grid.size.expandedTo({grid.boxes.last().right() + 1, grid.boxes.last().bottom() + 1});
    }
    return grid;
}

qint64 pixelsApart(const QImage &a, const QImage &b, bool byOutline)
{
    qint64 count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb first = visiblePixel(pixelRow(a, y)[x]);
            const QRgb second = visiblePixel(pixelRow(b, y)[x]);
            count += byOutline ? (first == 0) != (second == 0) : first != second;
        }
    }
    return count;
}

/// Whether a skin of `old` has its art where `next` has the regions.
bool isLaidOutLike(const Asset &next, const Asset &old, const QString &skin, const Asset &earlier)
{
    const auto isSizedLike = [&](const Asset &asset) {
        return std::ranges::equal(pagesIn(old, skin), pagesIn(asset, {}), {}, &Sheet::size,
                                  &Sheet::size);
    };
    if (isSizedLike(old) != isSizedLike(next))
        return isSizedLike(next);
    const bool isKnown = earlier.hasArt(skin);
    const Asset &model = isKnown ? earlier : old;
    qint64 apartAsBefore = 0;
    qint64 apartAsNow = 0;
    for (const Region &now : next.atlas.regions) {
        const Region *was = old.atlas.regions.find(now.id);
        const Region *known = model.atlas.regions.find(now.id);
        if (!was || !known || *was == now)
            continue;
        const QRect view(was->trim, was->artSize());
        const auto artOf = [&](const Asset &asset, const Region &region, const QString &plane) {
            return drawFrame(asset.sheetOf(region, plane), placeOnCanvas(region), view);
        };
        const QImage right = artOf(model, *known, isKnown ? skin : QString());
        apartAsBefore += pixelsApart(artOf(old, *was, skin), right, !isKnown);
        apartAsNow += pixelsApart(artOf(old, now, skin), right, !isKnown);
    }
    // The outline of a layer is too unlike the base art's for a small lead to mean anything.
    return apartAsNow * (isKnown ? 1 : 2) < apartAsBefore;
}

/// Draws a skin's art where `next` has the regions.
void carrySkin(Asset &next, const Asset &old, const QString &skin)
{
    QList<QImage> pages;
    for (const Sheet &base : pagesIn(next, {}))
        pages.append(blankImage(base.size()));
    // A region whose art was not found stays where it was, which may now be another's place.
    QList<Region> regions(next.atlas.regions.begin(), next.atlas.regions.end());
    std::stable_partition(regions.begin(), regions.end(), [&](const Region &region) {
        const Region *was = old.atlas.regions.find(region.id);
        return was && *was == region;
    });
    for (const Region &region : std::as_const(regions)) {
        const Region *was = old.atlas.regions.find(region.id);
        if (!was || region.page >= pages.size())
            continue;
        const QImage art = drawFrame(old.sheetOf(*was, skin), placeOnCanvas(*was),
                                     {region.trim, region.artSize()});
        copyPixels(pages[region.page], region.area.topLeft(),
                   art.transformed(QTransform().rotate(region.rotation)));
    }
    for (int page = 0; page < pages.size(); ++page)
        next.setSheet({skin, page}, Sheet(pages[page]).madeFrom(old.sheetAt({skin, page}).basis()));
}

} // namespace

Asset pageOf(const Asset &asset, const SheetKey &key)
{
    if (asset.atlas.hasOneSheet())
        return asset;
    Asset part{asset.atlas, asset.sheetAt(key)};
    part.atlas.texture = asset.atlas.textureOf(key);
    part.atlas.laterPages.clear();
    part.atlas.skins.clear();
    part.atlas.regions.removeIf([&](const Region &region) { return region.page != key.page; });
    for (int row = 0; key.page && row < part.atlas.regions.size(); ++row)
        part.atlas.regions.editAt(row).page = 0;
    return part;
}

void putPage(Asset &asset, int page, const Asset &edited)
{
    Atlas &atlas = asset.atlas;
    for (Region region : edited.atlas.regions) {
        region.page = page;
        if (const Region *old = atlas.regions.find(region.id); !old)
            atlas.regions.append(region);
        else if (*old != region)
            *atlas.regions.edit(region.id) = region;
    }
    atlas.clips = edited.atlas.clips;
    atlas.colorKey = edited.atlas.colorKey;
    atlas.lastId = edited.atlas.lastId;
    asset.fitSheets();
}

Asset joinPages(const Asset &asset, Progress &progress)
{
    if (asset.atlas.pageCount() == 1)
        return asset;
    if (!asset.hasArt())
        throw Error(Tr::tr("The sheet is missing."));
    QList<QSize> sizes;
    for (const Sheet &page : pagesIn(asset, {}))
        sizes.append(page.size());
    return joinedAt(asset, layOutBoxes(sizes, {.gap = 1}, progress));
}

Asset followPages(const Asset &old, const QList<Sheet> &fresh,
                  const std::function<Asset(const Asset &, const Sheet &)> &follow,
                  const Asset &earlier)
{
    if (old.atlas.hasOneSheet())
        return follow(old, fresh.first());
    const BoxLayout grid = gridFor(pagesIn(old, {}) + fresh, old.atlas.pageCount());
    Asset bare = old;
    bare.atlas.skins.clear();
    const Asset joined = joinedAt(bare, grid);
    const Atlas followed = follow(joined, joinedSheet(fresh, grid)).atlas;

    Asset next = old;
    next.atlas.clips = followed.clips;
    next.atlas.lastId = followed.lastId;
    bool hasMoved = false;
    for (Region region : followed.regions) {
        const Region *was = joined.atlas.regions.find(region.id);
        if (was && *was == region)
            continue;
        const auto cell = std::ranges::find_if(
            grid.boxes, [&](const QRect &box) { return box.intersects(region.area); });
        region.page = cell == grid.boxes.end() ? 0 : int(cell - grid.boxes.begin());
        region.area.translate(-grid.boxes[region.page].topLeft());
        if (was)
            *next.atlas.regions.edit(region.id) = region;
        else
            next.atlas.regions.append(region);
        hasMoved = hasMoved || was;
    }
    for (int page = 0; page < fresh.size(); ++page) {
        hasMoved = hasMoved || fresh[page].size() != old.sheetAt({{}, page}).size();
        next.setSheet({{}, page}, fresh[page]);
    }
    for (const QString &skin : hasMoved ? old.atlas.planes().mid(1) : QStringList()) {
        if (!isLaidOutLike(next, old, skin, earlier))
            carrySkin(next, old, skin);
    }
    return next;
}

} // namespace peg
