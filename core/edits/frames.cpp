#include "core/edits/frames.h"

#include "core/base/limits.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"

#include <cmath>

namespace peg {

namespace {

auto isOneOf(const QList<FrameId> &ids)
{
    return [set = QSet<FrameId>(ids.begin(), ids.end())](const Frame &frame) {
        return set.contains(frame.id);
    };
}

} // namespace

QList<Frame> framesFor(Atlas &atlas, const QList<RegionId> &regions)
{
    QHash<QString, RegionId> firsts;
    for (const RegionId id : regions)
        firsts.insert(atlas.regions.find(id)->name, {});
    for (const Region &region : atlas.regions) {
        if (const auto first = firsts.find(region.name); first != firsts.end() && !*first)
            *first = region.id;
    }
    std::optional<UniqueNames> names;
    QList<Frame> frames;
    for (const RegionId id : regions) {
        const QString name = atlas.regions.find(id)->name;
        if (name.isEmpty() || firsts.value(name, id) != id) {
            if (!names)
                names = namesLike(atlas.regions, {});
            atlas.regions.edit(id)->name = names->take(name.isEmpty() ? "region" : name);
        }
        frames.append(frameOf(id));
    }
    if (names)
        relinkFrames(atlas);
    return frames;
}

QList<Frame> framesOf(const Animation &clip, const QList<FrameId> &ids)
{
    QList<Frame> frames;
    std::ranges::copy_if(clip.frames, std::back_inserter(frames), isOneOf(ids));
    return frames;
}

void requireRoomForFrames(const Atlas &atlas, qint64 count)
{
    for (const Animation &clip : atlas.clips)
        count += clip.frames.size();
    limits::requireFrames(count);
}

QList<FrameId> insertFrames(Atlas &atlas, ClipId id, int index, const QList<Frame> &frames)
{
    requireRoomForFrames(atlas, frames.size());
    QList<Frame> copies = frames;
    QList<FrameId> ids;
    for (Frame &frame : copies)
        ids.append(frame.id = atlas.newFrameId());
    Animation &clip = *atlas.clips.edit(id);
    if (clip.effectiveLoopStart() > 0 && index <= clip.loopStart)
        clip.loopStart += int(copies.size());
    clip.frames = clip.frames.first(index) + copies + clip.frames.sliced(index);
    return ids;
}

void removeFrames(Animation &clip, const QList<FrameId> &ids)
{
    const auto doomed = isOneOf(ids);
    const int start = clip.effectiveLoopStart();
    const auto intro = std::count_if(clip.frames.cbegin(), clip.frames.cbegin() + start, doomed);
    clip.frames.removeIf(doomed);
    if (start > 0)
        clip.loopStart = start - intro < clip.frames.size() ? start - int(intro) : 0;
}

void moveFrames(Animation &clip, const QList<FrameId> &ids, int index)
{
    const int start = clip.effectiveLoopStart();
    const FrameId first = start > 0 ? clip.frames.at(start).id : FrameId();
    const auto moved = isOneOf(ids);
    const auto gap = clip.frames.begin() + index;
    std::stable_partition(clip.frames.begin(), gap, std::not_fn(moved));
    std::stable_partition(gap, clip.frames.end(), moved);
    if (first)
        clip.loopStart = clip.indexOf(first);
}

void reverseFrames(Animation &clip, const QList<FrameId> &ids)
{
    QList<Frame> chosen = framesOf(clip, ids);
    const auto isChosen = isOneOf(ids);
    for (Frame &frame : clip.frames) {
        if (isChosen(frame))
            frame = chosen.takeLast();
    }
}

void turnRound(Frame &frame)
{
    frame.flipX = !frame.flipX;
    frame.offset.rx() *= -1;
    frame.move.rx() *= -1;
}

void setFrameDelay(const Animation &clip, Frame &frame, double delay)
{
    if (delay != clip.delay)
        delay = std::round(std::max(delay, 0.0));
    frame.delay = delay == clip.delay ? std::nullopt : std::optional(delay);
    frame.unusable.removeIf([](const Property &kept) { return kept.name == u"delay"; });
}

void setEventNames(Frame &frame, const QStringList &names)
{
    QList<Event> old = std::exchange(frame.events, {});
    for (const QString &name : names) {
        auto kept = std::ranges::find(old, name, &Event::name);
        if (kept == old.end()) // A renamed event keeps its properties too.
            kept =
                std::ranges::find_if(old, [&](const Event &e) { return !names.contains(e.name); });
        frame.events.append(kept == old.end() ? Event() : old.takeAt(kept - old.begin()));
        frame.events.last().name = name;
    }
}

} // namespace peg
