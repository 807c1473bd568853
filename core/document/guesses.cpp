#include "core/document/guesses.h"

#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/tracks.h"

#include <QSet>

namespace peg {

namespace {

Shapes shapesOfKind(const Atlas &atlas, const Site &site, const QString &kind)
{
    Shapes shapes;
    for (const ShapeRef &ref : shapesShown(atlas, site, kind))
        shapes.append(*shapeAt(atlas, ref));
    return shapes;
}

Guesses guessesOf(const Snapshot &snapshot)
{
    return snapshot.guesses ? *snapshot.guesses : Guesses();
}

/// Works out the marked frames of a run from the others, and marks them anew.
void workOut(Snapshot &snapshot, ClipId id, const QString &kind, Guesses::Run &run,
             Progress &progress)
{
    Animation clip = *snapshot.atlas.clips.find(id);
    // A key of another clip stands before this one's frames.
    const bool borrows = run.way == Guesses::ByPixels && run.source.clip != id &&
                         !shapesOfKind(snapshot.atlas, run.source, kind).isEmpty();
    QList<int> keys;
    QList<int> wanted;
    if (borrows)
        keys.append(0);
    for (int i = 0; i < clip.frames.size(); ++i) {
        if (run.marks.contains(clip.frames[i].id))
            wanted.append(i + borrows);
        else if (!shapesOfKind(snapshot.atlas, Site::of(id, clip.frames[i]), kind).isEmpty())
            keys.append(i + borrows);
    }
    if (keys.isEmpty() || wanted.isEmpty())
        return;
    if (borrows)
        clip.frames.prepend(footingOf(snapshot.atlas, run.source).frame);
    QList<TrackedFrame> frames = run.way == Guesses::ByPixels
                                     ? trackShapes(snapshot, clip, kind, keys, wanted, progress)
                                     : inBetweens(snapshot.atlas, clip, kind, keys);
    frames.removeIf([&](const TrackedFrame &frame) {
        return !run.marks.contains(clip.frames[frame.index].id);
    });
    run.marks.clear();
    for (TrackedFrame &frame : frames) {
        run.marks[clip.frames[frame.index].id] = frame.sure ? Guesses::Sure : Guesses::Unsure;
        frame.index -= borrows;
    }
    applyTrack(snapshot.atlas, id, kind, frames);
}

/// Works out `wanted`, along with what was worked out in their clips before.
int startRuns(Snapshot &snapshot, const QString &kind, const Guesses::Run &model,
              const QList<Site> &wanted, Progress &progress)
{
    QMap<ClipId, QList<FrameId>> byClip;
    for (const Site &site : wanted)
        byClip[site.clip].append(site.frame);
    Guesses guesses = guessesOf(snapshot);
    int count = 0;
    for (const auto &[clip, frames] : byClip.asKeyValueRange()) {
        Guesses::Run &run = guesses.runs[{clip, kind}];
        const bool continues = run.way == model.way;
        run = {model.way, model.source, continues ? run.marks : decltype(run.marks)()};
        run.marks.remove(model.source.frame);
        for (const FrameId frame : std::as_const(frames))
            run.marks[frame] = Guesses::Sure;
        workOut(snapshot, clip, kind, run, progress);
        count += int(std::ranges::count_if(frames, [&](FrameId frame) {
            return run.marks.contains(frame) &&
                   !shapesShown(snapshot.atlas, {{}, clip, frame}, kind).isEmpty();
        }));
    }
    snapshot.guesses = std::make_shared<Guesses>(guesses);
    return count;
}

/// One selected frame stands for its clip.
QList<Site> framesToFill(Snapshot snapshot)
{
    if (snapshot.selection.frames.size() == 1)
        snapshot.selection.frames.clear();
    return framesInScope(snapshot);
}

bool isGuessed(const Snapshot &snapshot, const Site &site, const QString &kind)
{
    const Guesses::Run *run = guessesIn(snapshot, site.clip, kind);
    return run && run->marks.contains(site.frame);
}

/// Whether a frame's shapes were placed for it, and are not merely those of `key` spread over it.
bool isPlacedByHand(const Snapshot &snapshot, const Site &site, const Site &key,
                    const QString &kind)
{
    const Atlas &atlas = snapshot.atlas;
    const QList<ShapeRef> shown = shapesShown(atlas, site, kind);
    if (shown.isEmpty() || isGuessed(snapshot, site, kind))
        return false;
    if (!shown.first().frame && shapesShown(atlas, key, kind).first().frame)
        return false;
    const auto isCopy = [&](const Shape &own, const Shape &model) {
        return own.properties == model.properties &&
               own.bounds() ==
                   carried(model, footingOf(atlas, key), footingOf(atlas, site)).bounds();
    };
    return !std::ranges::equal(shapesOfKind(atlas, site, kind), shapesOfKind(atlas, key, kind),
                               isCopy);
}

/// The frames of a clip whose shapes of a kind an edit changed.
QList<FrameId> framesChanged(const Atlas &now, const Atlas &before, ClipId clip,
                             const QString &kind)
{
    QList<FrameId> changed;
    for (const Frame &frame : now.clips.find(clip)->frames) {
        const Site site = Site::of(clip, frame);
        if (shapesOfKind(now, site, kind) != shapesOfKind(before, site, kind))
            changed.append(frame.id);
    }
    return changed;
}

/// Of `changed`, the frames that lacked the kind, and were given the shapes of a neighbour.
QList<FrameId> framesSpreadOver(const Snapshot &now, const Atlas &before, ClipId clip,
                                const QString &kind, const QList<FrameId> &changed)
{
    const QList<Frame> &frames = now.atlas.clips.find(clip)->frames;
    const auto has = [&](const Atlas &atlas, const Frame &frame) {
        const Site site = Site::of(clip, frame);
        return footingOf(atlas, site).frame.id && !shapesShown(atlas, site, kind).isEmpty();
    };
    QList<FrameId> spread;
    const auto offer = [&](const Frame &from, const Frame &to) {
        if (changed.contains(to.id) && !has(before, to) && has(now.atlas, to) &&
            has(now.atlas, from) && (has(before, from) || spread.contains(from.id)) &&
            !isPlacedByHand(now, Site::of(clip, to), Site::of(clip, from), kind))
            spread.append(to.id);
    };
    for (qsizetype i = 1; i < frames.size(); ++i)
        offer(frames[i - 1], frames[i]);
    for (qsizetype i = frames.size() - 1; i > 0; --i)
        offer(frames[i], frames[i - 1]);
    return spread;
}

} // namespace

const Guesses::Run *guessesIn(const Snapshot &snapshot, ClipId clip, const QString &kind)
{
    if (!snapshot.guesses)
        return nullptr;
    const auto run = snapshot.guesses->runs.constFind({clip, kind});
    return run == snapshot.guesses->runs.cend() ? nullptr : &*run;
}

QList<UnsureShape> unsureShapes(const Snapshot &snapshot)
{
    QList<UnsureShape> unsure;
    const Guesses guesses = guessesOf(snapshot);
    for (const auto &[key, run] : guesses.runs.asKeyValueRange()) {
        const Animation *clip = snapshot.atlas.clips.find(key.first);
        for (const Frame &frame : clip ? clip->frames : QList<Frame>()) {
            if (run.marks.value(frame.id) == Guesses::Unsure)
                unsure.append({Site::of(key.first, frame), key.second});
        }
    }
    return unsure;
}

int trackSelection(Snapshot &snapshot, const QString &kind, const Site &shown, Progress &progress)
{
    if (!shown.frame || shapesShown(snapshot.atlas, shown, kind).isEmpty())
        throw Error(Tr::tr("Draw a shape on one frame first, and Track carries it to the others."));
    if (snapshot.sheetOf(footingOf(snapshot.atlas, shown).region).isNull())
        throw Error(Tr::tr("The sheet is missing."));
    QList<Site> wanted = framesToFill(snapshot);
    wanted.removeIf([&](const Site &site) {
        return site == shown || isPlacedByHand(snapshot, site, shown, kind);
    });
    if (wanted.isEmpty() && !isGuessed(snapshot, shown, kind)) {
        throw Error(Tr::tr("Every other frame has its own “%1”. Delete those that should follow "
                           "this one.")
                        .arg(kind));
    }
    // The frame that shows is a key from now on, even if it was a guess.
    if (isGuessed(snapshot, shown, kind)) {
        Guesses guesses = guessesOf(snapshot);
        guesses.runs[{shown.clip, kind}].marks.remove(shown.frame);
        snapshot.guesses = std::make_shared<Guesses>(guesses);
    }
    const Guesses::Run *earlier = guessesIn(snapshot, shown.clip, kind);
    const bool staysInClip = earlier && !snapshot.selection.hasWholeClips();
    return startRuns(snapshot, kind, {Guesses::ByPixels, staysInClip ? earlier->source : shown},
                     wanted, progress);
}

int fillBetweenKeys(Snapshot &snapshot, const QString &kind)
{
    QList<Site> wanted = framesToFill(snapshot);
    const auto has = [&](const Site &site) {
        return !shapesShown(snapshot.atlas, site, kind).isEmpty();
    };
    Guesses guesses = guessesOf(snapshot);
    if (snapshot.selection.frames.size() > 1 && has(wanted.first()) && has(wanted.last())) {
        for (const Site &end : {wanted.takeFirst(), wanted.takeLast()})
            guesses.runs[{end.clip, kind}].marks.remove(end.frame);
        snapshot.guesses = std::make_shared<Guesses>(guesses);
    } else {
        wanted.removeIf(
            [&](const Site &site) { return has(site) && !isGuessed(snapshot, site, kind); });
    }
    Progress progress;
    const int count = startRuns(snapshot, kind, {Guesses::BetweenKeys}, wanted, progress);
    if (count == 0) {
        throw Error(Tr::tr("In-betweens need “%1” on two frames, with other frames between them.")
                        .arg(kind));
    }
    return count;
}

void guessAgain(Snapshot &snapshot, const Snapshot &before)
{
    if (!before.guesses || snapshot.guesses != before.guesses)
        return;
    const Selection &selection = snapshot.selection;
    const Shape *selected = selection.shape ? shapeAt(snapshot.atlas, *selection.shape) : nullptr;
    const std::optional<QString> atWorkOn = selected ? selected->name : selection.lostShape;
    Guesses guesses = *before.guesses;
    bool touched = false;
    for (auto &&[key, run] : guesses.runs.asKeyValueRange()) {
        const ClipId clip = key.first;
        const QString &kind = key.second;
        if (!snapshot.atlas.clips.find(clip))
            continue;
        const QList<FrameId> changed = framesChanged(snapshot.atlas, before.atlas, clip, kind);
        const qsizetype corrected = std::ranges::count_if(
            changed, [&marks = run.marks](FrameId frame) { return marks.contains(frame); });
        // Guesses that were moved along with their keys are guesses still.
        const bool together = corrected == run.marks.size() && changed.size() > 1;
        if (changed.isEmpty() || (together && selected && atWorkOn == kind))
            continue;
        touched = true;
        for (const FrameId frame : changed)
            run.marks.remove(frame);
        // As keys, mere copies would pull the guesses around them off the art.
        const QList<FrameId> spread = framesSpreadOver(snapshot, before.atlas, clip, kind, changed);
        for (const FrameId frame : spread)
            run.marks[frame] = Guesses::Sure;
        Progress progress;
        if (atWorkOn == kind || !spread.isEmpty())
            workOut(snapshot, clip, kind, run, progress);
    }
    if (touched)
        snapshot.guesses = std::make_shared<Guesses>(guesses);
}

} // namespace peg
