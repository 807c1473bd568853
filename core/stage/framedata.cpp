#include "core/stage/framedata.h"

#include "core/playback/collision.h"

namespace peg {

namespace {

/// Ticks from `first` up to, not including, `end`.
struct TickSpan {
    qint64 first = 0;
    qint64 end = 0;
};

/// The ticks of each step that has a `hit` shape. A step that lies between two ticks has the later.
/// No tick is given twice.
QList<TickSpan> hitSpans(const Atlas &atlas, const Animation &clip, const Timing &timing, int rate)
{
    QList<TickSpan> spans;
    for (int index = 0; index < timing.stepCount(); ++index) {
        const Timing::Step step = timing.step(index);
        if (!hasHit(atlas, clip.frames[step.frame]))
            continue;
        const qint64 first = firstTickFrom(step.start, rate);
        const TickSpan span{spans.isEmpty() ? first : std::max(first, spans.last().end),
                            std::max(first + 1, firstTickFrom(step.end, rate))};
        if (span.first < span.end)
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

Fighter fighterOf(const Atlas &atlas, const SpritePlayer &player, QPointF position)
{
    Fighter fighter{position, player.pose(atlas)};
    fighter.shapes = fighter.pose.shapes + player.passedHits();
    for (Shape &shape : fighter.shapes)
        shape.position += position;
    return fighter;
}

} // namespace

Fighter attackerAt(const Atlas &atlas, SpritePlayer player, qint64 tick, int rate)
{
    // It stops short of the end, where a loop would start its second pass.
    const Flicks length = player.timing().length();
    const Flicks time = std::min(timeOfTick(tick, rate), length);
    player.setTurned(isTurned(atlas, Facing::Right));
    player.seek(timeOfTick(std::max<qint64>(0, tick - 1), rate));
    player.advance(atlas, std::min(time, length - Flicks(1)) - player.time());
    return fighterOf(atlas, player, player.travel(time));
}

Fighter defenderAt(const Atlas &atlas, SpritePlayer player, qint64 tick, int rate, double distance)
{
    player.setTurned(isTurned(atlas, Facing::Left));
    player.seek(timeOfTick(tick, rate));
    return fighterOf(atlas, player, QPointF(distance, 0) + player.travel(player.time()));
}

FrameData frameData(const Atlas &atlas, const Animation &clip)
{
    const SpritePlayer player(clip);
    const Timing &timing = player.timing();
    FrameData data{clip.tickRate ? clip.tickRate : defaultRate};
    const qint64 total = firstTickFrom(timing.length(), data.rate);
    const QList<TickSpan> spans = hitSpans(atlas, clip, timing, data.rate);
    data.startup = spans.isEmpty() ? total : spans.first().first;
    if (spans.isEmpty())
        return data;
    data.active = spans.last().end - data.startup;
    data.recovery = std::max<qint64>(0, total - spans.last().end);
    for (const TickSpan &span : spans) {
        // Motion within a frame is steady, so it is furthest at one end.
        for (const qint64 tick : {span.first, span.end - 1}) {
            const Fighter fighter = attackerAt(atlas, player, tick, data.rate);
            for (const Shape &shape : fighter.shapes) {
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
    const SpritePlayer attack(attacker);
    const SpritePlayer defence(defender);
    for (const TickSpan &span : hitSpans(atlas, attacker, attack.timing(), rate)) {
        for (qint64 tick = span.first; tick < span.end; ++tick) {
            if (landsHit(attackerAt(atlas, attack, tick, rate).shapes,
                         defenderAt(atlas, defence, tick, rate, distance).shapes)) {
                result.contact = tick;
                return result;
            }
        }
    }
    return result;
}

} // namespace peg
