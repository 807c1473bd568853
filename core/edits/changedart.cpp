#include "core/edits/changedart.h"

#include "core/edits/newart.h"
#include "core/edits/numberedclips.h"
#include "core/imaging/pixels.h"
#include "core/matching/regionart.h"

namespace peg {

namespace {

/// From their ids in the edited atlas, to what the source gave.
QHash<RegionId, const Region *> droppedRegions(const SourceChange &change)
{
    QHash<RegionId, const Region *> dropped;
    for (const auto &[was, own] : change.inEdited.asKeyValueRange()) {
        if (!change.inFresh.contains(was))
            dropped.insert(own, change.last.atlas.regions.find(was));
    }
    return dropped;
}

/// How far the art of each resized region has moved on its canvas, by its id in the edited atlas.
QHash<RegionId, QPointF> canvasShifts(const SourceChange &change)
{
    struct Run {
        QList<RegionId> regions;
        QList<QPoint> shifts; ///< Of those whose pixels are as they were.
    };
    QHash<QString, Run> runs;
    QHash<RegionId, QPointF> shifts;
    for (const Region &was : change.last.atlas.regions) {
        const Region *own = change.edited.atlas.regions.find(change.inEdited.value(was.id));
        const Region *now = change.fresh.atlas.regions.find(change.inFresh.value(was.id));
        if (!own || !now || own->canvasSize() != was.canvasSize() ||
            now->canvasSize() == was.canvasSize())
            continue;
        if (was.origin && now->origin && was.origin != now->origin)
            shifts.insert(own->id, *now->origin - *was.origin);
        Run &run = runs[numberedStem(was.name).value_or(was.name)];
        run.regions.append(own->id);
        const RegionArt before(change.last.sheetOf(was), was);
        const RegionArt after(change.fresh.sheetOf(*now), *now);
        if (!before.box.isEmpty() && haveSameLooks(before.pixels, after.pixels))
            run.shifts.append(after.box.topLeft() - before.box.topLeft());
    }
    // A frame that has moved further than the others was moved by the animator.
    for (Run &run : runs) {
        std::ranges::sort(run.shifts, {}, [](QPoint by) { return std::pair(by.x(), by.y()); });
        const QPoint usual = run.shifts.value(run.shifts.size() / 2);
        if (2 * run.shifts.count(usual) <= run.shifts.size())
            continue;
        for (const RegionId id : std::as_const(run.regions))
            shifts.insert(id, usual);
    }
    return shifts;
}

} // namespace

Atlas withoutClipWideWork(const SourceChange &change)
{
    const Atlas &edited = change.edited.atlas;
    const QHash<RegionId, const Region *> dropped = droppedRegions(change);
    Atlas bare = edited;
    if (dropped.isEmpty())
        return bare;
    const QSet<QString> stated = kindsStatedIn(change.last.atlas);
    for (const Animation &clip : edited.clips) {
        Habits habits;
        for (const Frame &frame : clip.frames) {
            if (edited.regionOf(frame) && !dropped.contains(frame.region))
                habits.add(edited, frame);
        }
        const auto isClipWide = [&](const Shape &shape) {
            return habits.kinds.contains(shape.name) && !stated.contains(shape.name);
        };
        for (qsizetype i = 0; habits.model && i < clip.frames.size(); ++i) {
            const Region *gave = dropped.value(clip.frames[i].region);
            if (!gave)
                continue;
            Region &region = *bare.regions.edit(clip.frames[i].region);
            if (habits.hasOrigin)
                region.origin = gave->origin;
            region.shapes.removeIf(isClipWide);
            bare.clips.edit(clip.id)->frames[i].shapes.removeIf(isClipWide);
        }
    }
    return bare;
}

void restoreClipWideWork(Atlas &merged, const SourceChange &change)
{
    const Atlas &edited = change.edited.atlas;
    const QHash<RegionId, const Region *> dropped = droppedRegions(change);
    for (const RegionId id : dropped.keys()) {
        if (Region *region = merged.regions.edit(id)) {
            region->origin = edited.regions.find(id)->origin;
            region->shapes = edited.regions.find(id)->shapes;
        }
    }
    for (const Animation &clip : edited.clips) {
        for (const Frame &frame : clip.frames) {
            Animation *now = dropped.contains(frame.region) ? merged.clips.edit(clip.id) : nullptr;
            if (const int index = now ? now->indexOf(frame.id) : -1; index >= 0)
                now->frames[index].shapes = frame.shapes;
        }
    }
}

void followCanvases(Atlas &merged, const SourceChange &change)
{
    const QHash<RegionId, QPointF> shifts = canvasShifts(change);
    if (shifts.isEmpty())
        return;
    const QSet<QString> stated = kindsStatedIn(change.fresh.atlas);
    const auto move = [&](Shapes &shapes, QPointF by) {
        for (Shape &shape : shapes) {
            if (!stated.contains(shape.name))
                shape.translate(by);
        }
    };
    for (const auto &[was, id] : change.inEdited.asKeyValueRange()) {
        Region *region = shifts.contains(id) ? merged.regions.edit(id) : nullptr;
        if (!region)
            continue;
        const std::optional<QPointF> own = change.edited.atlas.regions.find(id)->origin;
        if (own && own != change.last.atlas.regions.find(was)->origin)
            region->origin = *own + shifts[id];
        move(region->shapes, shifts[id]);
    }
    for (int row = 0; row < merged.clips.size(); ++row) {
        for (Frame &frame : merged.clips.editAt(row).frames)
            move(frame.shapes, shifts.value(frame.region));
    }
}

} // namespace peg
