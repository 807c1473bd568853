#include "core/packing/packing.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/packing/clearpixels.h"
#include "core/packing/pagelayout.h"

#include <QSet>

#include <cmath>
#include <map>

namespace peg {

namespace {

/// Art on a canvas that is otherwise clear black, and is not allocated.
struct Sprite {
    QImage art;
    QPoint at;
    QSize canvas;
};

/// Finds, for each sprite, the first that looks the same.
std::vector<qsizetype> firstLookalikes(const QList<Sprite> &sprites, Progress &progress)
{
    std::vector<quint64> hashes(sprites.size());
    parallelFor(sprites.size(), progress,
                [&](qsizetype i) { hashes[i] = hashOfLooks(sprites[i].art); });
    std::vector<qsizetype> firsts(sprites.size());
    QMultiHash<size_t, qsizetype> seen;
    for (qsizetype i = 0; i < sprites.size(); ++i) {
        const Sprite &sprite = sprites[i];
        const size_t key = qHashMulti(0, hashes[i], sprite.at.x(), sprite.at.y(),
                                      sprite.canvas.width(), sprite.canvas.height());
        const auto [begin, end] = std::as_const(seen).equal_range(key);
        const auto same = std::find_if(begin, end, [&](qsizetype other) {
            return sprites[other].at == sprite.at && sprites[other].canvas == sprite.canvas &&
                   haveSameLooks(sprites[other].art, sprite.art);
        });
        firsts[i] = same == end ? i : *same;
        if (firsts[i] == i)
            seen.insert(key, i);
    }
    return firsts;
}

/// The clear pixels around `visible`, which is the part of `whole` that shows.
QList<QRgb> fringeOfSprite(const Sprite &whole, const Sprite &visible)
{
    if (visible.art.isNull())
        return {};
    const QRect around =
        QRect(visible.at, visible.art.size()).adjusted(-1, -1, 1, 1) & QRect({}, whole.canvas);
    return fringeOf(whole.art.copy(around.translated(-whole.at)));
}

/// Parts lookalikes whose clear pixels differ next to the art, where filtering shows them.
void separateByFringe(std::vector<qsizetype> &firsts, const QList<Sprite> &whole,
                      const QList<Sprite> &visible, Progress &progress)
{
    std::vector<bool> isShared(firsts.size());
    for (qsizetype i = 0; i < whole.size(); ++i) {
        if (firsts[i] != i)
            isShared[i] = isShared[firsts[i]] = true;
    }
    std::vector<QList<QRgb>> fringes(firsts.size());
    parallelFor(whole.size(), progress, [&](qsizetype i) {
        if (isShared[i])
            fringes[i] = fringeOfSprite(whole[i], visible[i]);
    });
    std::map<std::pair<qsizetype, QList<QRgb>>, qsizetype> seen;
    for (qsizetype i = 0; i < whole.size(); ++i) {
        if (isShared[i])
            firsts[i] = seen.try_emplace({firsts[i], fringes[i]}, i).first->second;
    }
}

void drawSprite(QImage &sheet, const Sprite &sprite, const QRect &area)
{
    if (area.size() == sprite.canvas) {
        copyPixels(sheet, area.topLeft() + sprite.at, sprite.art);
    } else if (!sprite.art.isNull()) {
        const QPoint at(area.width() - sprite.at.y() - sprite.art.height(), sprite.at.x());
        copyPixels(sheet, area.topLeft() + at, sprite.art.transformed(QTransform().rotate(90)));
    }
}

/// The same sprites in the base art, and then in each skin.
using Planes = QList<QList<Sprite>>;

/// Cuts each sprite down to what is stored: a canvas, and the visible art on it.
Planes storedParts(const Planes &planes, bool trims, QList<PackedImage> &places, Progress &progress)
{
    std::vector<std::vector<Sprite>> stored(planes.size(), std::vector<Sprite>(places.size()));
    PackedImage *place = places.data();
    parallelFor(places.size(), progress, [&](qsizetype i) {
        const QSize canvas = planes.first()[i].canvas;
        QRect all;
        for (qsizetype plane = 0; plane < planes.size(); ++plane) {
            const Sprite &sprite = planes[plane][i];
            const QRect bounds = opaqueBounds(sprite.art, sprite.art.rect());
            stored[plane][i] = {viewOf(sprite.art, bounds),
                                bounds.isNull() ? QPoint() : sprite.at + bounds.topLeft(), canvas};
            all |= bounds.translated(sprite.at);
        }
        if (!trims || canvas.isEmpty())
            return;
        // A blank frame keeps one pixel, because some engines refuse an empty rectangle.
        all = all.isEmpty() ? QRect(0, 0, 1, 1) : all;
        place[i].trim = all.topLeft();
        place[i].sourceSize = all.size() == canvas ? QSize(0, 0) : canvas;
        for (std::vector<Sprite> &plane : stored) {
            plane[i].canvas = all.size();
            plane[i].at -= plane[i].art.isNull() ? QPoint() : all.topLeft();
        }
    });
    Planes parts;
    for (const std::vector<Sprite> &plane : stored)
        parts.emplaceBack(plane.begin(), plane.end());
    return parts;
}

/// For each sprite, the first that is alike in every plane.
std::vector<qsizetype> firstsInAll(const Planes &stored, const Planes &drawn, bool mindsFringe,
                                   Progress &progress)
{
    std::vector<qsizetype> firsts;
    for (qsizetype plane = 0; plane < stored.size(); ++plane) {
        std::vector<qsizetype> own = firstLookalikes(stored[plane], progress);
        if (mindsFringe)
            separateByFringe(own, drawn[plane], stored[plane], progress);
        std::map<std::pair<qsizetype, qsizetype>, qsizetype> seen;
        for (size_t i = 0; i < firsts.size(); ++i)
            own[i] = seen.try_emplace({firsts[i], own[i]}, i).first->second;
        firsts = std::move(own);
    }
    return firsts;
}

PageLayout layOutSprites(const QList<QSize> &sizes, const QList<int> &groups,
                         const PackOptions &options, Progress &progress)
{
    const LayoutOptions layout{options.padding, options.rotate, options.maxSize,
                               options.powerOfTwo};
    if (options.pages && options.maxSize)
        return layOutPages(sizes, groups, layout, progress);
    const BoxLayout one = layOutBoxes(sizes, layout, progress);
    return {{one.size}, one.boxes, QList<int>(sizes.size())};
}

Packed packSprites(const Planes &planes, const QList<int> &groups, const PackOptions &options,
                   Progress &progress)
{
    QList<PackedImage> places(planes.first().size());
    const Planes stored = storedParts(planes, options.trim, places, progress);
    // Without trimming, the clear border is drawn too, for its colour.
    const Planes &drawn = options.trim ? stored : planes;
    const std::vector<qsizetype> firsts = firstsInAll(stored, drawn, !options.bleed, progress);
    const QMargins rim = QMargins() + options.extrude;
    QList<qsizetype> distinct;
    QList<QSize> sizes;
    QList<int> distinctGroups;
    for (qsizetype i = 0; i < places.size(); ++i) {
        const QSize size = stored.first()[i].canvas;
        places[i].area = {{}, size};
        if (firsts[i] == i && !size.isEmpty()) {
            limits::requireImage(size.width(), size.height());
            distinct.append(i);
            sizes.append(size.grownBy(rim));
            distinctGroups.append(groups.value(i, -1));
        }
    }
    const PageLayout layout = layOutSprites(sizes, distinctGroups, options, progress);
    for (qsizetype box = 0; box < distinct.size(); ++box) {
        PackedImage &place = places[distinct[box]];
        place.rotation = layout.boxes[box].size() == sizes[box] ? 0 : 90;
        place.area = layout.boxes[box] - rim;
        place.page = layout.pages[box];
    }
    for (qsizetype i = 0; i < places.size(); ++i) {
        const PackedImage first = places[firsts[i]];
        places[i] = {first.area, first.rotation, places[i].sourceSize, places[i].trim, first.page};
    }

    Packed packed{{}, places, blankPlanes(planes.size(), layout.sizes)};
    QList<QImage> *sheets = packed.planes.data();
    parallelFor(planes.size(), progress, [&](qsizetype plane) {
        for (const qsizetype i : std::as_const(distinct)) {
            progress.throwIfCancelled();
            const PackedImage &place = places.at(i);
            drawSprite(sheets[plane][place.page], drawn[plane][i], place.area);
            extrudeEdges(sheets[plane][place.page], place.area, options.extrude);
        }
        for (qsizetype page = 0; options.bleed && page < layout.sizes.size(); ++page)
            bleedColors(sheets[plane][page], progress);
    });
    packed.sheet = packed.planes.first().first();
    return packed;
}

/// For each region, the first clip that shows it.
QHash<RegionId, int> firstClipsOf(const Atlas &atlas, int firstNumber)
{
    QHash<RegionId, int> clips;
    for (int row = atlas.clips.size() - 1; row >= 0; --row) {
        for (const Frame &frame : atlas.clips.at(row).frames)
            clips.insert(frame.region, firstNumber + row);
    }
    return clips;
}

/// A skin that the asset lacks is clear if it is a layer, and otherwise the base art.
const Sheet &sheetInSkin(const Asset &asset, const Region &region, const Skin &skin, bool needsAll)
{
    const bool isBase = skin.layer.isEmpty() && !asset.atlas.skinNamed(skin.name);
    const Sheet &sheet = asset.sheetOf(region, isBase ? QString() : skin.name);
    if (needsAll && sheet.isNull() && (isBase || asset.atlas.skinNamed(skin.name)))
        throw Error(isBase ? Tr::tr("The sheet is missing.")
                           : Tr::tr("A sheet of the skin “%1” is missing.").arg(skin.name));
    return sheet;
}

void requireRoomFor(qint64 pixels)
{
    const auto side = qint64(std::sqrt(pixels));
    limits::requireImage(side, side);
}

Sprite spriteOf(const Sheet &sheet, const Region &region)
{
    const Placement placement = placeOnCanvas(region);
    const QRect area = placement.sheetArea & sheet.rect();
    if (area.isEmpty())
        return {{}, {}, region.canvasSize()};
    const QRect art = pixelRect(placement.sheetToActor.mapRect(QRectF(area)));
    return {region.rotation ? drawFrame(sheet, placement, art) : viewOf(sheet.pixels(), area),
            art.topLeft(), region.canvasSize()};
}

} // namespace

void PackedImage::applyTo(Region &region) const
{
    region.area = area;
    region.rotation = rotation;
    region.sourceSize = sourceSize;
    region.trim = trim;
    region.page = page;
    // A mistyped value would be saved again wherever the new one is the default.
    static const QStringList replaced{"x",     "y",     "width",       "height",       "rotation",
                                      "trimX", "trimY", "sourceWidth", "sourceHeight", "peg-page"};
    region.unusable.removeIf([](const Property &old) { return replaced.contains(old.name); });
}

Packed packImages(const QList<QImage> &images, const PackOptions &options, Progress &progress)
{
    QList<Sprite> sprites;
    for (const QImage &image : images)
        sprites.append({image.convertToFormat(QImage::Format_ARGB32), {}, image.size()});
    return packSprites({sprites}, {}, options, progress);
}

Packed packImages(qsizetype count, const std::function<QImage(qsizetype)> &load,
                  const PackOptions &options, Progress &progress)
{
    QList<Sprite> sprites(count);
    std::atomic<qint64> pixels = 0;
    parallelFor(count, progress, [&](qsizetype i) {
        const QImage image = load(i).convertToFormat(QImage::Format_ARGB32);
        const QRect art = options.trim ? opaqueBounds(image, image.rect()) : paintedBounds(image);
        requireRoomFor(pixels += qint64(art.width()) * art.height());
        sprites[i] = {viewOf(image, art).copy(), art.topLeft(), image.size()};
    });
    return packSprites({sprites}, {}, options, progress);
}

Packed packRegions(const QList<Asset> &assets, const PackOptions &options, Progress &progress,
                   const QList<Skin> &skins)
{
    const QList<Skin> all = QList{Skin()} + skins;
    Planes planes(all.size());
    QList<int> groups;
    std::vector<qsizetype> spriteOfRegion;
    qint64 pixels = 0;
    int clips = 0;
    for (const Asset &asset : assets) {
        const QHash<RegionId, int> clipOf =
            options.pages ? firstClipsOf(asset.atlas, clips) : QHash<RegionId, int>();
        clips += asset.atlas.clips.size();
        std::map<std::array<int, 10>, qsizetype> known;
        for (const Region &region : asset.atlas.regions) {
            progress.throwIfCancelled();
            const QRect &area = region.area;
            const auto [entry, isNew] =
                known.try_emplace({region.page, area.x(), area.y(), area.width(), area.height(),
                                   region.rotation, region.trim.x(), region.trim.y(),
                                   region.canvasSize().width(), region.canvasSize().height()},
                                  groups.size());
            spriteOfRegion.push_back(entry->second);
            if (!isNew)
                continue;
            // Overlapping regions can hold far more pixels than their sheet.
            const QRect onSheet = area & asset.sheetOf(region).rect();
            requireRoomFor(pixels += qint64(onSheet.width()) * onSheet.height());
            groups.append(clipOf.value(region.id, -1));
            for (qsizetype plane = 0; plane < all.size(); ++plane)
                planes[plane].append(
                    spriteOf(sheetInSkin(asset, region, all[plane], true), region));
        }
    }
    Packed packed = packSprites(planes, groups, options, progress);
    const QList<PackedImage> distinct = std::exchange(packed.places, {});
    for (const qsizetype sprite : spriteOfRegion)
        packed.places.append(distinct[sprite]);
    return packed;
}

QList<ArtToPlace> artsOf(const Asset &asset, bool needsAll)
{
    const QHash<RegionId, int> clipOf = firstClipsOf(asset.atlas, 0);
    const QList<Skin> all = QList{Skin()} + distinctSkins(asset.atlas);
    QList<ArtToPlace> arts;
    for (const Region &region : asset.atlas.regions) {
        ArtToPlace art{.home = PackedImage::of(region), .group = clipOf.value(region.id, -1)};
        for (const Skin &skin : all)
            art.planes.append({sheetInSkin(asset, region, skin, needsAll), region});
        arts.append(art);
    }
    return arts;
}

Packed packArts(const QList<ArtToPlace> &arts, const PackOptions &options, Progress &progress)
{
    Planes planes(arts.isEmpty() ? 1 : arts.first().planes.size());
    QList<int> groups;
    for (const ArtToPlace &art : arts) {
        groups.append(art.group);
        for (qsizetype plane = 0; plane < planes.size(); ++plane) {
            planes[plane].append(spriteOf(art.planes[plane].sheet, art.planes[plane].region));
            planes[plane].last().canvas = art.planes.first().region.canvasSize();
        }
    }
    return packSprites(planes, groups, options, progress);
}

PackOptions likelyPacking(const Asset &asset)
{
    PackOptions options{.trim = std::ranges::any_of(asset.atlas.regions, &Region::isTrimmed),
                        .pages = asset.atlas.pageCount() > 1};
    for (int page = 0; options.pages && page < asset.atlas.pageCount(); ++page) {
        const QSize size = asset.sheetAt({{}, page}).size();
        options.maxSize = std::max({options.maxSize, size.width(), size.height()});
    }
    return options;
}

QList<QList<QImage>> blankPlanes(qsizetype count, const QList<QSize> &pages)
{
    limits::requireSheets(pages.size(), count - 1);
    qint64 pixels = 0;
    for (const QSize size : pages)
        limits::requireAllSheetPixels(pixels += count * size.width() * size.height());
    QList<QList<QImage>> planes(count);
    for (QList<QImage> &plane : planes) {
        for (const QSize size : pages)
            plane.append(blankImage(size));
    }
    return planes;
}

void Packed::putSheets(Asset &asset) const
{
    const QStringList names = asset.atlas.planes();
    asset.atlas.setPageCount(int(planes.first().size()));
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        // With no regions, there is nothing to tell the planes apart.
        const QImage &pixels =
            planes[std::min(names.indexOf(key.skin), planes.size() - 1)][key.page];
        if (const Sheet old = asset.sheetAt(key); pixels != old.original())
            asset.setSheet(key, Sheet(pixels).madeFrom(old.basis()));
    }
    asset.fitSheets();
}

void Packed::applyTo(Asset &asset) const
{
    for (int row = 0; row < asset.atlas.regions.size(); ++row)
        places[row].applyTo(asset.atlas.regions.editAt(row));
    putSheets(asset);
}

void dropUnusedRegions(Atlas &atlas)
{
    QSet<RegionId> used;
    for (const Animation &clip : atlas.clips) {
        for (const Frame &frame : clip.frames)
            used.insert(frame.region);
    }
    atlas.regions.removeIf([&](const Region &region) { return !used.contains(region.id); });
}

Asset repack(const Asset &asset, const PackOptions &options, Progress &progress)
{
    Atlas atlas = asset.atlas;
    atlas.colorKey.reset();
    if (options.dropUnused)
        dropUnusedRegions(atlas);
    Asset packed{atlas};
    packRegions({{atlas, asset.sheet, asset.others}}, options, progress, distinctSkins(atlas))
        .applyTo(packed);
    return packed;
}

} // namespace peg
