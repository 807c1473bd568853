#include "core/document/clipboard.h"

#include "core/document/scope.h"
#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/moves.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"
#include "core/edits/shapes.h"
#include "core/model/loan.h"
#include "core/playback/timing.h"

#include <cmath>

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

/// The selected clips, or a clip that holds the selected frames.
QList<Animation> clipsToCopy(const Snapshot &snapshot)
{
    const Selection &selection = snapshot.selection;
    QList<Animation> clips;
    if (selection.focus == Selection::Frames) {
        const Animation &clip = *snapshot.clip();
        Animation holder;
        holder.name = clip.name;
        holder.delay = clip.delay;
        holder.tickRate = clip.tickRate;
        holder.loop = clip.loop;
        holder.frames = framesOf(clip, selection.frames);
        clips.append(holder);
    } else if (selection.focus == Selection::Clips) {
        for (const ClipId id : selection.clips)
            clips.append(*snapshot.atlas.clips.find(id));
    }
    return clips;
}

Table<Animation> tableOf(const QList<Animation> &clips)
{
    Atlas holder;
    for (const Animation &clip : clips)
        holder.add(clip);
    return holder.clips;
}

Clipping clippingOfParts(const Snapshot &snapshot, Progress &progress)
{
    const Atlas &atlas = snapshot.atlas;
    Clipping clipping;
    clipping.atlas.facing = atlas.facing;
    QList<RegionId> &regions = clipping.homeIds;
    if (snapshot.selection.focus == Selection::Regions) {
        clipping.kind = Clipping::Regions;
        regions = snapshot.selection.regions;
    } else if (snapshot.selection.focus == Selection::Clips) {
        clipping.kind = Clipping::Clips;
        bringCharacters(clipping.atlas, {atlas.root(), {}, tableOf(clipsToCopy(snapshot))});
    }
    for (Animation &clip : clipsToCopy(snapshot)) {
        for (Frame &frame : clip.frames) {
            if (frame.region)
                regions.append(frame.region);
            frame.region = RegionRef::named(atlas.regionName(frame));
        }
        clipping.atlas.add(borrowed(clip, atlas));
    }
    std::ranges::sort(regions);
    regions.erase(std::unique(regions.begin(), regions.end()), regions.end());
    for (const RegionId id : std::as_const(regions))
        clipping.atlas.add(borrowed(*atlas.regions.find(id), atlas));
    if (snapshot.hasArt() && !regions.isEmpty()) {
        for (const Skin &skin : distinctSkins(atlas)) {
            if (snapshot.hasArt(skin.name))
                clipping.atlas.skins.append(
                    {.name = skin.name, .layer = skin.layer, .textures = {skin.name}});
        }
        clipping.art = packRegions({{clipping.atlas, snapshot.sheet, snapshot.others}},
                                   {.trim = true}, progress, clipping.atlas.skins);
        // No picture would mean that the sheet was missing.
        if (clipping.art.sheet.isNull()) {
            clipping.art.sheet = blankImage({1, 1});
            clipping.art.planes.fill({clipping.art.sheet}, 1 + clipping.atlas.skins.size());
        }
    }
    return clipping;
}

/// The shape's frame and region come too, bare, since they say where it is from the origin.
Clipping clippingOfShape(const Snapshot &snapshot, const ShownShape &shown)
{
    const Footing on = footingOf(snapshot.atlas, shown.site);
    const Region &region = on.region;
    const Frame &frame = on.frame;
    Clipping clipping{Clipping::OneShape};
    clipping.atlas.facing = snapshot.atlas.facing;
    Region holder;
    holder.area.setSize(region.canvasSize());
    holder.origin = region.origin;
    holder.shapes = {*shapeAt(snapshot.atlas, shown.ref)};
    if (shown.ref.level() >= Level::Clip)
        holder.shapes[0] =
            carried(holder.shapes[0], footingOf(snapshot.atlas, shown.site, Level::Clip), on);
    clipping.atlas.add(borrowed(holder, snapshot.atlas));
    Animation flips;
    flips.frames.resize(1);
    flips.frames[0].flipX = frame.flipX;
    flips.frames[0].flipY = frame.flipY;
    clipping.atlas.add(flips);
    return clipping;
}

void pasteShapes(Snapshot &snapshot, const Atlas &from)
{
    const Region &holder = from.regions.at(0);
    Frame flips = from.clips.isEmpty() ? Frame() : from.clips.at(0).frames.value(0);
    if (from.facing != snapshot.atlas.facing)
        turnRound(flips);
    const Atlas before = snapshot.atlas;
    for (const Shape &copied : holder.shapes) {
        const Shape shape = borrowed(copied, from);
        for (const Site &site : sitesInScope(snapshot))
            snapshot.selection.shape = pasteShape(
                snapshot.atlas, site, carried(shape, {holder, flips}, footingOf(before, site)));
    }
}

/// The clips of `from`, made to show `regions` of `into` in place of its own, facing the same way.
QList<Animation> clipsFittedTo(Atlas &into, const Atlas &from, const QList<RegionId> &regions)
{
    const QList<Frame> showing = framesFor(into, regions);
    QList<Animation> clips;
    for (const Animation &copied : from.clips) {
        clips.append(borrowed(copied, from));
        for (Frame &frame : clips.last().frames) {
            if (frame.region)
                frame.region = showing[from.regions.rowOf(frame.region)].region;
        }
        faceLike(clips.last(), from, into);
    }
    return clips;
}

void pasteClips(Snapshot &snapshot, QList<Animation> clips)
{
    UniqueNames names = namesLike(snapshot.atlas.clips, {});
    QList<Animation *> clashes;
    QStringList oldNames;
    for (Animation &clip : clips) {
        oldNames.append(clip.name);
        if (names.contains(clip.name))
            clashes.append(&clip);
        names.reserve(clip.name);
    }
    for (Animation *clip : std::as_const(clashes))
        clip->name = names.take(clip->name.isEmpty() ? "clip" : clip->name);
    QList<ClipId> ids;
    for (const Animation &clip : std::as_const(clips))
        ids.append(snapshot.atlas.add(clip));
    requireRoomForFrames(snapshot.atlas, 0);
    settleCopies(snapshot.atlas, ids, oldNames);
    relinkFrames(snapshot.atlas);
    snapshot.selection.pickClips(ids);
}

/// How long a delay lasts at a tick rate, in milliseconds.
double playedDelay(double delay, int tickRate)
{
    return tickRate ? double(ticksOf(delay, tickRate)) * 1000 / tickRate : delay;
}

/// Whether `clip` is timed in milliseconds, which cannot state the frames of `from` exactly, and
/// its own frames would last as long at their tick rate.
bool takesTickRate(const Animation &clip, const Animation &from)
{
    const auto isWhole = [&](const Frame &frame) {
        const double played = playedDelay(from.delayOf(frame), from.tickRate);
        return played == std::round(played);
    };
    const auto staysSame = [&](const Frame &frame) {
        return playedDelay(clip.delayOf(frame), from.tickRate) == clip.delayOf(frame);
    };
    return !clip.tickRate && !std::ranges::all_of(from.frames, isWhole) &&
           std::ranges::all_of(clip.frames, staysSame);
}

void pasteFrames(Snapshot &snapshot, const Animation &from)
{
    if (!snapshot.clip()) {
        Animation empty = from;
        empty.frames.clear();
        pasteClips(snapshot, asNew<Animation>({empty}));
    }
    Animation &clip = *snapshot.editClip();
    if (from.tickRate && takesTickRate(clip, from))
        clip.tickRate = from.tickRate;
    QList<Frame> frames = from.frames;
    for (Frame &frame : frames) {
        if (clip.tickRate != from.tickRate) {
            const double played = playedDelay(from.delayOf(frame), from.tickRate);
            setFrameDelay(clip, frame, playedDelay(played, clip.tickRate));
        } else if (!frame.delay && clip.delay != from.delay) {
            setFrameDelay(clip, frame, from.delay);
        }
    }
    insertAfterSelection(snapshot, frames);
}

void pasteIntoEachClip(Snapshot &snapshot, const Animation &from)
{
    const Selection selection = snapshot.selection;
    for (const ClipId id : selection.clips) {
        snapshot.selection.pickClips({id});
        pasteFrames(snapshot, from);
    }
    snapshot.selection = selection;
}

} // namespace

QByteArray copySelection(const Snapshot &snapshot, const QString &home, Progress &progress)
{
    const Selection &selection = snapshot.selection;
    if (selection.shape)
        return clippingOfShape(snapshot, twinsInScope(snapshot).first()).toBytes();
    if (selection.focus == Selection::Nothing)
        return {};
    Clipping clipping = clippingOfParts(snapshot, progress);
    clipping.home = home;
    return clipping.toBytes();
}

void paste(Snapshot &snapshot, const QByteArray &copied, const QString &home, Progress &progress)
{
    const Clipping clipping = Clipping::fromBytes(copied);
    const Atlas &from = clipping.atlas;
    if (clipping.kind == Clipping::OneShape) {
        if (!from.regions.isEmpty())
            pasteShapes(snapshot, from);
        return;
    }
    const bool atHome = !home.isEmpty() && home == clipping.home;
    const QList<RegionId> regions = adoptRegions(snapshot, clipping, atHome, progress);
    if (clipping.kind == Clipping::Regions) {
        // Two that were copied may have found one and the same region.
        const QSet<RegionId> distinct(regions.begin(), regions.end());
        QList<RegionId> picked = distinct.values();
        std::ranges::sort(picked);
        relinkFrames(snapshot.atlas);
        snapshot.selection.pickRegions(snapshot.atlas, picked);
        return;
    }
    bringCharacters(snapshot.atlas, from);
    const QList<Animation> clips = clipsFittedTo(snapshot.atlas, from, regions);
    if (clipping.kind == Clipping::Clips)
        pasteClips(snapshot, clips);
    else if (!clips.isEmpty() && snapshot.selection.hasWholeClips())
        pasteIntoEachClip(snapshot, clips.first());
    else if (!clips.isEmpty())
        pasteFrames(snapshot, clips.first());
}

void deleteSelection(Snapshot &snapshot)
{
    Selection &selection = snapshot.selection;
    if (const std::optional<Cancel> cancel = selection.cancel) {
        changeFrames(snapshot,
                     [&](const Animation &, Frame &frame) { setCancel(frame, *cancel, false); });
        selection.cancel.reset();
        selection.lostShape = QString(); // One more Delete must not take the frames.
    } else if (selection.shape) {
        for (const auto &[site, ref] : shapesInScope(snapshot))
            selection.lostShape = editShapesAt(snapshot.atlas, ref)->takeAt(ref.index).name;
        selection.shape.reset();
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
        const QList<ShownShape> shapes = shapesInScope(snapshot);
        for (const auto &[site, ref] : shapes) {
            Shape copy = *shapeAt(atlas, ref);
            copy.translate({2, 2});
            const ShapeRef added = addShape(atlas, ref, copy);
            if (ref == shapes.first().ref)
                selection.shape = added;
        }
    } else if (selection.focus == Selection::Regions) {
        selection.pickRegions(atlas, duplicateRegions(atlas, selection.regions));
    } else if (selection.focus == Selection::Clips) {
        selection.pickClips(duplicateClips(atlas, selection.clips));
    } else if (selection.focus == Selection::Frames) {
        insertAfterSelection(snapshot, framesOf(*snapshot.clip(), selection.frames));
    }
}

} // namespace peg
