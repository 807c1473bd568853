#include "core/document/clipboard.h"

#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/regions.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"

namespace peg {

namespace {

void insertAfterSelection(Snapshot &snapshot, const QList<Frame> &frames)
{
    const Animation &clip = *snapshot.clip();
    const QList<Frame> selected = framesOf(clip, snapshot.selection.frames);
    const int index =
        selected.isEmpty() ? int(clip.frames.size()) : clip.indexOf(selected.last().id) + 1;
    const QList<FrameId> ids = insertFrames(snapshot.atlas, clip.id, index, frames);
    relinkFrames(snapshot.atlas);
    snapshot.selection.pickFrames(snapshot.atlas, ids);
}

} // namespace

QByteArray copySelection(const Snapshot &snapshot)
{
    const Selection &selection = snapshot.selection;
    Atlas copied;
    if (selection.shape) {
        Region holder;
        holder.shapes = {*shapeAt(snapshot.atlas, *selection.shape)};
        copied.add(holder);
    } else if (!selection.frames.isEmpty()) {
        Animation holder;
        holder.delay = snapshot.clip()->delay;
        holder.frames = framesOf(*snapshot.clip(), selection.frames);
        for (Frame &frame : holder.frames) {
            frame.region = RegionRef::named(snapshot.atlas.regionName(frame));
        }
        copied.add(holder);
    } else {
        return {};
    }
    return writeAtlas(copied);
}

bool holdsShape(const QByteArray &copied)
{
    return !readAtlas(copied).regions.isEmpty();
}

void paste(Snapshot &snapshot, const QByteArray &copied)
{
    const Atlas holder = readAtlas(copied);
    if (!holder.regions.isEmpty() && !holder.regions.at(0).shapes.isEmpty()) {
        const Shape shape = holder.regions.at(0).shapes.first();
        for (const auto &[owner, region] : selectedOwners(snapshot)) {
            const bool there =
                std::ranges::any_of(*shapesAt(snapshot.atlas, owner), [&](const Shape &s) {
                    return s.name == shape.name && s.type == shape.type &&
                           s.bounds() == shape.bounds();
                });
            if (!there)
                addShape(snapshot.atlas, owner, shape);
        }
    } else if (!holder.clips.isEmpty() && snapshot.clip()) {
        const Animation &from = holder.clips.at(0);
        QList<Frame> frames = from.frames;
        for (Frame &frame : frames) {
            if (!frame.delay)
                setFrameDelay(*snapshot.clip(), frame, from.delay);
        }
        insertAfterSelection(snapshot, frames);
    }
}

void deleteSelection(Snapshot &snapshot)
{
    Selection &selection = snapshot.selection;
    if (const auto shape = std::exchange(selection.shape, std::nullopt)) {
        selection.lostShape = editShapesAt(snapshot.atlas, *shape)->takeAt(shape->index).name;
    } else if (selection.focus == Selection::Regions) {
        removeRegions(snapshot.atlas, selection.regions);
    } else if (selection.focus == Selection::Clips) {
        removeClips(snapshot.atlas, selection.clips);
    } else if (selection.focus == Selection::Frames) {
        Animation &clip = *snapshot.editClip();
        const int first = clip.indexOf(framesOf(clip, selection.frames).first().id);
        removeFrames(clip, selection.frames);
        QList<FrameId> next;
        if (!clip.frames.isEmpty())
            next.append(clip.frames.at(std::min<qsizetype>(first, clip.frames.size() - 1)).id);
        selection.pickFrames(snapshot.atlas, next);
        if (next.isEmpty())
            selection.focus = Selection::Nothing; // One more Delete must not take the clip.
    }
}

void duplicateSelection(Snapshot &snapshot)
{
    Selection &selection = snapshot.selection;
    Atlas &atlas = snapshot.atlas;
    if (selection.shape) {
        Shape copy = *shapeAt(atlas, *selection.shape);
        copy.position += QPointF(2, 2);
        selection.shape = addShape(atlas, *selection.shape, copy);
    } else if (selection.focus == Selection::Regions) {
        selection.pickRegions(atlas, duplicateRegions(atlas, selection.regions));
    } else if (selection.focus == Selection::Clips) {
        selection.pickClips(duplicateClips(atlas, selection.clips));
    } else if (selection.focus == Selection::Frames) {
        insertAfterSelection(snapshot, framesOf(*snapshot.clip(), selection.frames));
    }
}

QList<std::pair<ShapeRef, RegionId>> selectedOwners(const Snapshot &snapshot)
{
    const Selection &selection = snapshot.selection;
    QList<std::pair<ShapeRef, RegionId>> owners;
    if (selection.focus == Selection::Regions) {
        for (const RegionId id : selection.regions)
            owners.append({{.region = id}, id});
    } else if (const Animation *clip = snapshot.clip()) {
        const bool some = selection.focus == Selection::Frames;
        for (const Frame &frame : some ? framesOf(*clip, selection.frames) : clip->frames)
            owners.append({{.clip = clip->id, .frame = frame.id}, frame.region});
    }
    return owners;
}

} // namespace peg
