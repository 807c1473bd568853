#include "core/stage/opponent.h"

#include "core/stage/framedata.h"

#include <cmath>

namespace peg {

namespace {

QList<KeyBinding> attackKeysOf(const Actor &actor)
{
    QList<KeyBinding> keys = actor.setup().bindings.keys;
    keys.removeIf([&](const KeyBinding &binding) {
        return binding.mode != KeyBinding::Once || !playableClip(actor.atlas(), binding.clip);
    });
    QList<KeyBinding> hitting = keys;
    hitting.removeIf([&](const KeyBinding &binding) {
        return !hasHit(actor.atlas(), *playableClip(actor.atlas(), binding.clip));
    });
    return hitting.isEmpty() ? keys.mid(0, 1) : hitting;
}

/// It walks up, and attacks twice in every two seconds: with one move, and soon with the next.
Intent fightersIntent(const Actor &actor, const Actor &foe, const StageSetup &stage, qint64 tick)
{
    const QPointF way = foe.centre() - actor.centre();
    const QList<KeyBinding> keys = attackKeysOf(actor);
    const Animation *attack = playableClip(actor.atlas(), keys.value(0).clip);
    const double reach = attack ? frameData(actor.atlas(), *attack).reach.value_or(0) : 0;
    const double near =
        std::max(reach * stage.scale, (actor.bounds().width() + foe.bounds().width()) / 2 + 2);
    // It comes level first, since few attacks reach along a diagonal.
    const double aside = stage.hasFloor ? 0 : std::min(std::abs(way.x()), std::abs(way.y()));
    const bool isAcross = stage.hasFloor || std::abs(way.x()) >= std::abs(way.y());
    const QPointF ahead = isAcross ? QPointF(way.x(), 0) : QPointF(0, way.y());
    Intent intent;
    if (ahead.isNull())
        return intent;
    if (ahead.manhattanLength() > near || aside > near / 4) {
        const QPointF step = ahead.manhattanLength() > near ? ahead : way - ahead;
        intent.direction = step / step.manhattanLength() / 2;
        return intent;
    }
    intent.heading = headingAlong(ahead);
    const qint64 beat = tick % (2LL * stage.rate);
    const qsizetype followUp =
        keys.size() > 1 ? 1 + tick / (4LL * stage.rate) % (keys.size() - 1) : 0;
    if (!keys.isEmpty() && (beat == 0 || beat == stage.rate / 4))
        intent.pressed = {keys[beat == 0 ? 0 : followUp].key};
    return intent;
}

} // namespace

Intent opponentsIntent(const Actor &actor, const QList<Actor> &all, const StageSetup &stage,
                       qint64 tick)
{
    const Actor *foe = nullptr;
    const auto distanceTo = [&](const Actor &other) {
        return (other.centre() - actor.centre()).manhattanLength();
    };
    for (const Actor &other : all) {
        if (other.setup().isPlayer() && (!foe || distanceTo(other) < distanceTo(*foe)))
            foe = &other;
    }
    if (actor.setup().role == ActorSetup::Fighter)
        return foe ? fightersIntent(actor, *foe, stage, tick) : Intent();
    Intent intent;
    const QList<KeyBinding> &keys = actor.setup().bindings.keys;
    if (const auto guard = std::ranges::find(keys, KeyBinding::Held, &KeyBinding::mode);
        guard != keys.end())
        intent.held = {guard->key};
    if (const QPointF way = foe ? foe->centre() - actor.centre() : QPointF(); !way.isNull())
        intent.heading = headingAlong(stage.hasFloor && way.x() != 0 ? QPointF(way.x(), 0) : way);
    return intent;
}

} // namespace peg
