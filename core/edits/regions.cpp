#include "core/edits/regions.h"

#include "core/base/limits.h"
#include "core/edits/frames.h"
#include "core/edits/rename.h"
#include "core/playback/placement.h"

#include <cmath>

namespace peg {

QString regionStem(const Atlas &atlas)
{
    const QString stem = atlas.texture.section(u'/', -1).trimmed();
    return stem.isEmpty() ? "sprite" : stem;
}

RegionId addRegion(Atlas &atlas, const QRect &area, const QString &stem, int page)
{
    limits::requireRegions(atlas.regions.size() + 1);
    Region region;
    region.name = namesLike(atlas.regions, stem).takeNumbered(stem);
    region.area = area;
    region.page = page;
    const RegionId id = atlas.add(region);
    relinkFrames(atlas);
    return id;
}

QList<RegionId> duplicateRegions(Atlas &atlas, const QList<RegionId> &ids)
{
    limits::requireRegions(atlas.regions.size() + ids.size());
    UniqueNames names = namesLike(atlas.regions, {});
    QList<RegionId> copies;
    for (const RegionId id : ids) {
        Region copy = *atlas.regions.find(id);
        copy.name = names.take(copy.name.isEmpty() ? "region" : copy.name);
        copies.append(atlas.add(copy));
    }
    relinkFrames(atlas);
    return copies;
}

void removeRegions(Atlas &atlas, const QList<RegionId> &ids)
{
    const QSet<RegionId> doomed(ids.begin(), ids.end());
    const QList<ClipId> users = clipsUsing(atlas, ids);
    const Atlas before = atlas;
    atlas.regions.removeIf([&](const Region &region) { return doomed.contains(region.id); });

    QHash<QString, RegionId> heirs;
    for (const RegionId id : users.isEmpty() ? QList<RegionId>() : ids)
        heirs.insert(before.regions.find(id)->name, {});
    for (const Region &region : atlas.regions) {
        if (const auto heir = heirs.find(region.name); heir != heirs.end() && !*heir)
            *heir = region.id;
    }
    for (const ClipId id : users) {
        Animation &clip = *atlas.clips.edit(id);
        QList<FrameId> orphans;
        for (Frame &frame : clip.frames) {
            if (!doomed.contains(frame.region))
                continue;
            frame.region = heirs.value(before.regionName(frame));
            if (!frame.region)
                orphans.append(frame.id);
        }
        removeFrames(clip, orphans);
    }
}

void moveRegions(Atlas &atlas, const QList<RegionId> &ids, QPoint by)
{
    for (const RegionId id : ids)
        atlas.regions.edit(id)->area.translate(by);
}

void resizeRegion(Atlas &atlas, RegionId id, const QRect &area)
{
    Region &region = *atlas.regions.edit(id);
    const QRect art = placeOnCanvas(region).sheetToActor.mapRect(QRectF(area)).toRect();
    QRect canvas = art;
    if (region.isTrimmed())
        canvas |= QRect(QPoint(), region.canvasSize());
    if (region.isTrimmed() || !region.sourceSize.isNull())
        region.sourceSize = canvas.size().boundedTo({limits::sheetSide, limits::sheetSide});
    region.area = area;
    region.trim = art.topLeft() - canvas.topLeft();

    const QPointF shift = -canvas.topLeft();
    if (region.origin)
        *region.origin += shift;
    if (shift.isNull())
        return;
    const auto moveAll = [&](Shapes &shapes) {
        for (Shape &shape : shapes)
            shape.translate(shift);
    };
    moveAll(region.shapes);
    changeFramesWhere(
        atlas, [&](const Frame &frame) { return frame.region == id && !frame.shapes.isEmpty(); },
        [&](Frame &frame) { moveAll(frame.shapes); });
}

void setOriginAt(Region &region, QPointF fraction)
{
    // Whole pixels, because art drawn from half a pixel blurs or shimmers in a game.
    const QSize canvas = region.canvasSize();
    region.origin = QPointF(std::floor(canvas.width() * fraction.x()),
                            std::floor(canvas.height() * fraction.y()));
}

QSet<RegionId> usedRegions(const Atlas &atlas)
{
    QSet<RegionId> used;
    for (const Animation &clip : atlas.clips) {
        for (const Frame &frame : clip.frames)
            used.insert(frame.region);
    }
    return used;
}

QList<ClipId> clipsUsing(const Atlas &atlas, const QList<RegionId> &ids)
{
    const QSet<RegionId> wanted(ids.begin(), ids.end());
    QList<ClipId> users;
    for (const Animation &clip : atlas.clips) {
        if (std::ranges::any_of(clip.frames,
                                [&](const Frame &f) { return wanted.contains(f.region); }))
            users.append(clip.id);
    }
    return users;
}

void relinkFrames(Atlas &atlas)
{
    std::optional<QHash<QString, RegionId>> ids;
    const auto named = [&](const Frame &frame) {
        if (!ids)
            ids = atlas.regionIds();
        return ids->value(frame.region.name);
    };
    changeFramesWhere(
        atlas, [&](const Frame &frame) { return !frame.region && named(frame); },
        [&](Frame &frame) { frame.region = named(frame); });
}

} // namespace peg
