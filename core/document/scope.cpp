#include "core/document/scope.h"

#include "core/edits/shapes.h"
#include "core/edits/sides.h"
#include "core/playback/actions.h"

#include <QSet>

namespace peg {

namespace {

/// Lets each region, clip and character through once, and every frame.
class OwnerSieve
{
public:
    bool passes(const ShapeRef &owner)
    {
        if (owner.frame)
            return true;
        const std::pair key(owner.region.value + owner.clip.value,
                            owner.character.value_or(QString()));
        if ((!key.first && !owner.character) || m_seen.contains(key))
            return false;
        m_seen.insert(key);
        return true;
    }

private:
    QSet<std::pair<quint32, QString>> m_seen;
};

/// The frames of any clip that show the selected regions.
QList<Site> framesShowingRegions(const Snapshot &snapshot)
{
    const QList<RegionId> &ids = snapshot.selection.regions;
    const QSet<RegionId> picked(ids.begin(), ids.end());
    QList<Site> sites;
    for (const Animation &clip : snapshot.atlas.clips) {
        for (const Frame &frame : clip.frames) {
            if (picked.contains(frame.region))
                sites.append(Site::of(clip.id, frame));
        }
    }
    return sites;
}

QList<FrameSpan> runsOf(const Atlas &atlas, const Animation &clip, const QString &kind)
{
    for (const Lane &lane : lanesOf(atlas, clip)) {
        if (lane.kind == kind && !lane.cancel)
            return lane.spans;
    }
    return {};
}

/// The frames of another side that answer to some of a clip's. A whole run of shapes answers to the
/// run in the same place in order, since one side may strike a frame before another.
QSet<int> answeringFrames(const QSet<int> &picked, const QList<FrameSpan> &runs,
                          const QList<FrameSpan> &others)
{
    QSet<int> frames = picked;
    for (qsizetype i = 0; i < std::min(runs.size(), others.size()); ++i) {
        bool isWhole = true;
        for (int frame = runs[i].first; frame <= runs[i].last; ++frame)
            isWhole = isWhole && picked.contains(frame);
        for (int frame = others[i].first; isWhole && frame <= others[i].last; ++frame)
            frames.insert(frame);
    }
    return frames;
}

/// Those of the selected shape's kind on the other sides of its action.
QList<ShapeRef> shapesOnOtherSides(const Snapshot &snapshot)
{
    const Atlas &atlas = snapshot.atlas;
    const Animation *clip = snapshot.clip();
    if (!snapshot.linksSides || !clip || clip->action.isEmpty() || !snapshot.selection.shape ||
        snapshot.selection.focus == Selection::Regions || snapshot.selection.hasWholeClips())
        return {};
    const QString kind = shapeAt(atlas, *snapshot.selection.shape)->name;
    QSet<int> picked;
    for (const ShownShape &twin : twinsInScope(snapshot))
        picked.insert(clip->indexOf(twin.site.frame));
    const QList<FrameSpan> runs = runsOf(atlas, *clip, kind);
    QList<ShapeRef> shapes;
    for (const Animation *side : sidesOf(atlas, clip->action)) {
        const QSet<int> frames = answeringFrames(picked, runs, runsOf(atlas, *side, kind));
        for (int i = 0; side != clip && i < side->frames.size(); ++i) {
            if (frames.contains(i))
                shapes += shapesShown(atlas, Site::of(side->id, side->frames[i]), kind);
        }
    }
    return shapes;
}

} // namespace

QList<ClipId> clipsInScope(const Snapshot &snapshot)
{
    if (snapshot.selection.focus == Selection::Clips)
        return snapshot.selection.clips;
    return snapshot.clip() ? QList{snapshot.selection.clip} : QList<ClipId>();
}

QList<Site> framesInScope(const Snapshot &snapshot)
{
    const QList<FrameId> &ids = snapshot.selection.frames;
    const QSet<FrameId> picked(ids.begin(), ids.end());
    QList<Site> sites;
    for (const ClipId clip : clipsInScope(snapshot)) {
        for (const Frame &frame : snapshot.atlas.clips.find(clip)->frames) {
            if (picked.isEmpty() || picked.contains(frame.id))
                sites.append(Site::of(clip, frame));
        }
    }
    return sites;
}

QList<Site> sitesInScope(const Snapshot &snapshot)
{
    if (snapshot.selection.focus != Selection::Regions)
        return framesInScope(snapshot);
    QList<Site> sites;
    for (const RegionId id : snapshot.selection.regions)
        sites.append({.region = id});
    return sites;
}

QList<RegionId> regionsInScope(const Snapshot &snapshot)
{
    if (snapshot.selection.focus == Selection::Regions)
        return snapshot.selection.regions;
    OwnerSieve sieve;
    QList<RegionId> regions;
    for (const Site &site : framesInScope(snapshot)) {
        if (sieve.passes(site.onRegion()))
            regions.append(site.region);
    }
    return regions;
}

QList<ShownShape> twinsInScope(const Snapshot &snapshot)
{
    const Selection &selection = snapshot.selection;
    if (!selection.shape)
        return {};
    const Atlas &atlas = snapshot.atlas;
    const ShapeRef shape = *selection.shape;
    const QList<Site> sites =
        selection.focus == Selection::Regions && shape.level() != Level::Region
            ? framesShowingRegions(snapshot)
            : sitesInScope(snapshot);
    const auto found = std::ranges::find_if(sites, [&](const Site &site) {
        return shape.frame ? site.frame == shape.frame
                           : (!shape.region || site.region == shape.region) &&
                                 shapesShown(atlas, site).contains(shape);
    });
    const Site home = found != sites.end() ? *found : Site{shape.region, shape.clip, shape.frame};
    QList<ShownShape> twins{{home, shape}};
    for (const Site &site : sites) {
        if (const auto twin = site == home ? std::nullopt : twinOf(atlas, shape, home, site))
            twins.append({site, *twin});
    }
    return twins;
}

QList<ShownShape> shapesInScope(const Snapshot &snapshot)
{
    OwnerSieve sieve;
    QList<ShownShape> shapes;
    for (const ShownShape &twin : twinsInScope(snapshot)) {
        if (sieve.passes(twin.ref))
            shapes.append(twin);
    }
    return shapes;
}

void changeClips(Snapshot &snapshot, const std::function<void(Animation &)> &change)
{
    const Atlas before = snapshot.atlas;
    const QList<ClipId> clips = clipsInScope(snapshot);
    for (const ClipId id : clips)
        change(*snapshot.atlas.clips.edit(id));
    if (snapshot.linksSides)
        matchOtherSides(snapshot.atlas, before, clips);
}

void changeFrames(Snapshot &snapshot, const std::function<void(const Animation &, Frame &)> &change)
{
    const QList<FrameId> &ids = snapshot.selection.frames;
    const QSet<FrameId> picked(ids.begin(), ids.end());
    changeClips(snapshot, [&](Animation &clip) {
        for (Frame &frame : clip.frames) {
            if (picked.isEmpty() || picked.contains(frame.id))
                change(clip, frame);
        }
    });
}

void changeRegions(Snapshot &snapshot, const std::function<void(Region &)> &change)
{
    for (const RegionId id : regionsInScope(snapshot))
        change(*snapshot.atlas.regions.edit(id));
}

void changeShapes(Snapshot &snapshot, const std::function<void(Shape &, const Footing &)> &change)
{
    const Atlas before = snapshot.atlas;
    for (const auto &[site, ref] : shapesInScope(snapshot))
        change((*editShapesAt(snapshot.atlas, ref))[ref.index],
               footingOf(before, site, ref.level()));
}

void changeShapesOnAllSides(Snapshot &snapshot, const std::function<void(Shape &)> &change)
{
    const Atlas before = snapshot.atlas;
    const QList<ShapeRef> others = shapesOnOtherSides(snapshot);
    changeShapes(snapshot, [&](Shape &shape, const Footing &) { change(shape); });
    for (const ShapeRef &ref : others) {
        Shape changed = *shapeAt(before, ref);
        change(changed);
        if (changed.properties != shapeAt(before, ref)->properties)
            (*editShapesAt(snapshot.atlas, ref))[ref.index].properties = changed.properties;
    }
}

void addShapes(Snapshot &snapshot, const Shape &shape, const Site &home, Level level)
{
    const Atlas before = snapshot.atlas;
    QList<Site> sites = level == Level::Region ? sitesInScope(snapshot) : framesInScope(snapshot);
    sites.removeAll(home);
    sites.prepend(home);
    OwnerSieve sieve;
    for (const Site &site : std::as_const(sites)) {
        const std::optional<ShapeRef> owner = site.ownerAt(before, level);
        if (!owner || !sieve.passes(*owner))
            continue;
        const Footing target = footingOf(before, level < Level::Clip ? site : home, level);
        const ShapeRef added =
            addShape(snapshot.atlas, *owner, carried(shape, footingOf(before, home), target));
        if (site == home)
            snapshot.selection.shape = added;
    }
}

void changeOwners(Snapshot &snapshot, Level level)
{
    // Backwards, so that where frames share an owner, the selected shape is the one that stays.
    const Atlas before = snapshot.atlas;
    const QList<ShownShape> twins = twinsInScope(snapshot);
    for (qsizetype i = twins.size() - 1; i >= 0; --i) {
        const auto &[site, ref] = twins[i];
        if (ref.level() == level || !site.ownerAt(before, level))
            continue;
        // Another frame's turn may have moved it already.
        *editShapesAt(snapshot.atlas, ref) = *shapesAt(before, ref);
        const ShapeRef moved = changeOwner(snapshot.atlas, ref, site, level);
        if (i == 0)
            snapshot.selection.shape = moved;
    }
}

} // namespace peg
