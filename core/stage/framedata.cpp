#include "core/stage/framedata.h"

#include "core/playback/collision.h"

namespace peg {

namespace {

/// Ticks from `first` up to, not including, `end`.
struct TickSpan {
    qint64 first = 0;
    qint64 end = 0;
};

/// The ticks of each step that has a `hit` shape. A step that lies between two ticks has none.
QList<TickSpan> hitSpans(const Atlas &atlas, const Animation &clip, const Timing &timing, int rate)
{
    QList<TickSpan> spans;
    for (int index = 0; index < timing.stepCount(); ++index) {
        const Timing::Step step = timing.step(index);
        const Frame &frame = clip.frames[step.frame];
        const Region *region = atlas.regionOf(frame);
        const TickSpan span{firstTickFrom(step.start, rate), firstTickFrom(step.end, rate)};
        if (region && span.first < span.end && hasHit(*region, frame))
            spans.append(span);
    }
    return spans;
}

bool landsHit(const Shapes &attacker, const Shapes &defender)
{
    for (const Shape &hit : attacker) {
        if (hit.name == hitKind && std::ranges::any_of(defender, [&](const Shape &hurt) {
                return hurt.name == hurtKind && overlaps(hit, hurt);
            }))
            return true;
    }
    return false;
}

} // namespace

FrameData frameData(const Atlas &atlas, const Animation &clip)
{
    const Timing timing(clip);
    FrameData data{clip.tickRate ? clip.tickRate : defaultRate};
    const qint64 total = firstTickFrom(timing.length(), data.rate);
    const QList<TickSpan> spans = hitSpans(atlas, clip, timing, data.rate);
    data.startup = spans.isEmpty() ? total : spans.first().first;
    if (spans.isEmpty())
        return data;
    data.active = spans.last().end - data.startup;
    data.recovery = total - spans.last().end;
    for (const TickSpan &span : spans) {
        // Motion within a frame is steady, so it is furthest at one end.
        for (const qint64 tick : {span.first, span.end - 1}) {
            const ActorPose pose =
                poseAt(atlas, clip, timing, timeOfTick(tick, data.rate), Facing::Right);
            for (const Shape &shape : pose.shapes) {
                if (shape.name == hitKind)
                    data.reach = std::max(data.reach, std::optional(shape.bounds().right()));
            }
        }
    }
    return data;
}

Sparring spar(const Atlas &atlas, const Animation &attacker, const Animation &defender,
              double distance)
{
    Sparring result{frameData(atlas, attacker)};
    const int rate = result.attack.rate;
    const Timing attack(attacker);
    const Timing defence(defender);
    for (const TickSpan &span : hitSpans(atlas, attacker, attack, rate)) {
        for (qint64 tick = span.first; tick < span.end; ++tick) {
            const Flicks time = timeOfTick(tick, rate);
            if (landsHit(
                    poseAt(atlas, attacker, attack, time, Facing::Right).shapes,
                    poseAt(atlas, defender, defence, time, Facing::Left, {distance, 0}).shapes)) {
                result.contact = tick;
                return result;
            }
        }
    }
    return result;
}

} // namespace peg
