#include "core/document/selection.h"

#include "core/edits/frames.h"
#include "core/matching/atlasmatch.h"

#include <QSet>

namespace peg {

void Selection::pickRegions(const Atlas &atlas, const QList<RegionId> &ids)
{
    focus = ids.isEmpty() ? Nothing : Regions;
    regions = ids;
    dropShape();
    frames.clear();
    if (const Animation *current = atlas.clips.find(clip)) {
        const QSet<RegionId> picked(ids.begin(), ids.end());
        for (const Frame &frame : current->frames) {
            if (picked.contains(frame.region))
                frames.append(frame.id);
        }
    }
}

void Selection::pickClips(const QList<ClipId> &ids)
{
    *this = {.focus = ids.isEmpty() ? Nothing : Clips,
             .clips = ids,
             .clip = ids.isEmpty() ? clip : ids.last()};
}

void Selection::pickFrames(const Atlas &atlas, const QList<FrameId> &ids)
{
    const Animation *current = atlas.clips.find(clip);
    if (!current)
        return;
    *this = {.focus = ids.isEmpty() ? Clips : Frames, .clips = {clip}, .clip = clip, .frames = ids};
    QSet<RegionId> seen;
    for (const Frame &frame : framesOf(*current, ids)) {
        if (frame.region && !seen.contains(frame.region))
            regions.append(*seen.insert(frame.region));
    }
}

void Selection::stepTo(const Atlas &atlas, const Frame &frame)
{
    const std::optional<ShapeRef> old = shape;
    const std::optional<QString> kind = old ? shapeAt(atlas, *old)->name : lostShape;
    pickFrames(atlas, {frame.id});
    if (!kind)
        return;
    const QList<ShapeRef> alike = shapesShown(atlas, Site::of(clip, frame), *kind);
    if (alike.isEmpty()) {
        lostShape = kind;
        return;
    }
    const auto samePlace = std::ranges::find_if(alike, [&](const ShapeRef &ref) {
        return old && ref.index == old->index && ref.level() == old->level();
    });
    shape = samePlace == alike.end() ? alike.last() : *samePlace;
}

void Selection::include(const Atlas &atlas, FrameId frame)
{
    if (frame && !hasWholeClips() && !frames.contains(frame))
        pickFrames(atlas, {frame});
}

void Selection::dropShape()
{
    shape.reset();
    lostShape.reset();
    cancel.reset();
}

void Selection::prune(const Atlas &atlas)
{
    regions.removeIf([&](RegionId id) { return !atlas.regions.find(id); });
    clips.removeIf([&](ClipId id) { return !atlas.clips.find(id); });
    if (!atlas.clips.find(clip)) {
        clip = atlas.clips.isEmpty() ? ClipId() : atlas.clips.at(0).id;
        frames.clear();
    }
    if (!frames.isEmpty()) {
        QSet<FrameId> present;
        for (const Frame &frame : atlas.clips.find(clip)->frames)
            present.insert(frame.id);
        frames.removeIf([&](FrameId id) { return !present.contains(id); });
    }
    if (shape && !shapeAt(atlas, *shape))
        shape.reset();
    if ((focus == Regions && regions.isEmpty()) || (focus == Clips && clips.isEmpty()) ||
        (focus == Frames && frames.isEmpty()))
        focus = Nothing;
}

Selection Selection::carriedOver(const Atlas &from, const Atlas &to) const
{
    Refinder refind(from, to);
    Selection carried = *this;
    carried.clip = refind(ClipRef(clip));
    for (ClipId &id : carried.clips)
        id = refind(ClipRef(id));
    for (RegionId &id : carried.regions)
        id = refind(RegionRef(id));
    if (carried.shape && carried.shape->clip)
        carried.shape->clip = carried.clip;
    carried.prune(to);
    return carried;
}

} // namespace peg
