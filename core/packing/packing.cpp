#include "core/packing/packing.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/packing/boxlayout.h"
#include "core/packing/clearpixels.h"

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

Packed packSprites(const QList<Sprite> &sprites, const PackOptions &options, Progress &progress)
{
    // Each sprite is cut down to what is stored: a canvas, and the visible art on it.
    QList<Sprite> stored(sprites.size());
    QList<PackedImage> places(sprites.size());
    parallelFor(sprites.size(), progress, [&](qsizetype i) {
        const Sprite &sprite = sprites[i];
        const QRect bounds = opaqueBounds(sprite.art, sprite.art.rect());
        const QPoint at = bounds.isNull() ? QPoint() : sprite.at + bounds.topLeft();
        stored[i] = {viewOf(sprite.art, bounds), at, sprite.canvas};
        if (options.trim && !sprite.canvas.isEmpty()) {
            // A blank frame keeps one pixel, because some engines refuse an empty rectangle.
            stored[i].canvas = bounds.size().expandedTo({1, 1});
            places[i].trim = std::exchange(stored[i].at, QPoint());
            if (stored[i].canvas != sprite.canvas)
                places[i].sourceSize = sprite.canvas;
        }
    });

    // Without trimming, the clear border is drawn too, for its colour.
    const QList<Sprite> &drawn = options.trim ? stored : sprites;
    std::vector<qsizetype> firsts = firstLookalikes(stored, progress);
    if (!options.bleed)
        separateByFringe(firsts, drawn, stored, progress);
    const int reach = options.extrude;
    const QMargins rim(reach, reach, reach, reach);
    QList<QSize> sizes;
    for (qsizetype i = 0; i < stored.size(); ++i) {
        if (firsts[i] == i && !stored[i].canvas.isEmpty()) {
            limits::requireImage(stored[i].canvas.width(), stored[i].canvas.height());
            sizes.append(stored[i].canvas.grownBy(rim));
        }
    }
    const BoxLayout layout = layOutBoxes(
        sizes, {options.padding, options.rotate, options.maxSize, options.powerOfTwo}, progress);

    QImage sheet = blankImage(layout.size);
    auto box = layout.boxes.begin();
    for (qsizetype i = 0; i < stored.size(); ++i) {
        progress.report(i, stored.size());
        QRect &area = places[i].area;
        if (stored[i].canvas.isEmpty()) {
            area = QRect(QPoint(), stored[i].canvas);
        } else if (firsts[i] != i) {
            area = places[firsts[i]].area;
        } else {
            area = box++->marginsRemoved(rim);
            drawSprite(sheet, drawn[i], area);
            extrudeEdges(sheet, area, reach);
        }
        places[i].rotation = area.size() == stored[i].canvas ? 0 : 90;
    }
    if (options.bleed)
        bleedColors(sheet, progress);
    return {sheet, places};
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
    // A mistyped value would be saved again wherever the new one is the default.
    static const QStringList replaced{"x",     "y",     "width",       "height",      "rotation",
                                      "trimX", "trimY", "sourceWidth", "sourceHeight"};
    region.unusable.removeIf([](const Property &old) { return replaced.contains(old.name); });
}

Packed packImages(const QList<QImage> &images, const PackOptions &options, Progress &progress)
{
    QList<Sprite> sprites;
    for (const QImage &image : images)
        sprites.append({image.convertToFormat(QImage::Format_ARGB32), {}, image.size()});
    return packSprites(sprites, options, progress);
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
    return packSprites(sprites, options, progress);
}

Packed packRegions(const QList<Asset> &assets, const PackOptions &options, Progress &progress)
{
    QList<Sprite> sprites;
    std::vector<qsizetype> spriteOfRegion;
    qint64 pixels = 0;
    for (const Asset &asset : assets) {
        std::map<std::pair<const Sheet *, std::array<int, 9>>, qsizetype> known;
        for (const Region &region : asset.atlas.regions) {
            progress.throwIfCancelled();
            const Sheet &sheet = asset.sheetOf(region);
            if (sheet.isNull())
                throw Error(Tr::tr("The sheet is missing."));
            const QRect &area = region.area;
            const auto [entry, isNew] = known.try_emplace(
                {&sheet,
                 {area.x(), area.y(), area.width(), area.height(), region.rotation, region.trim.x(),
                  region.trim.y(), region.canvasSize().width(), region.canvasSize().height()}},
                sprites.size());
            spriteOfRegion.push_back(entry->second);
            if (!isNew)
                continue;
            // Overlapping regions can hold far more pixels than their sheet.
            const QRect onSheet = area & sheet.rect();
            requireRoomFor(pixels += qint64(onSheet.width()) * onSheet.height());
            sprites.append(spriteOf(sheet, region));
        }
    }
    const Packed distinct = packSprites(sprites, options, progress);
    Packed packed{distinct.sheet};
    for (const qsizetype sprite : spriteOfRegion)
        packed.places.append(distinct.places[sprite]);
    return packed;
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
    const Packed packed = packRegions({{atlas, asset.sheet}}, options, progress);
    for (int row = 0; row < atlas.regions.size(); ++row)
        packed.places[row].applyTo(atlas.regions.editAt(row));
    return {atlas, Sheet(packed.sheet)};
}

} // namespace peg
