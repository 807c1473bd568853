#include "core/stage/controller.h"

#include <cmath>

namespace peg {

namespace {

QPointF directionOfKey(int key)
{
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A: return {-1, 0};
    case Qt::Key_Right:
    case Qt::Key_D: return {1, 0};
    case Qt::Key_Up:
    case Qt::Key_W: return {0, -1};
    case Qt::Key_Down:
    case Qt::Key_S: return {0, 1};
    default: return {};
    }
}

QPointF noLongerThan(QPointF vector, double length)
{
    const double own = std::hypot(vector.x(), vector.y());
    return own > length ? vector * (length / own) : vector;
}

QPointF velocityTowards(QPointF target, const Body &body, int rate)
{
    const QPointF way = target - body.position - body.centre;
    // Root motion comes in strides, which would overshoot to and fro.
    const double enough = std::max(Body::negligible, 2 * std::abs(body.moved.x()));
    return QPointF(std::abs(way.x()) > enough ? way.x() : 0,
                   std::abs(way.y()) > Body::negligible ? way.y() : 0) *
           rate;
}

} // namespace

void Controller::takeAtlas(const Scene &scene)
{
    atlas = setup.atlas.isEmpty() ? scene.atlas : scene.guests.value(setup.atlas);
    const auto moveOf = [this](const ClipRef &ref) {
        return clip(ref) ? clip(ref)->move() : QString();
    };
    QSet<QString> once{moveOf(setup.bindings.hurt)};
    for (const KeyBinding &binding : std::as_const(setup.bindings.keys)) {
        if (binding.mode != KeyBinding::Held)
            once.insert(moveOf(binding.clip));
    }
    once -= {moveOf(setup.bindings.idle), moveOf(setup.bindings.move), QString()};
    for (int row = 0; !once.isEmpty() && row < atlas.clips.size(); ++row) {
        if (atlas.clips.at(row).loop && once.contains(atlas.clips.at(row).move()))
            atlas.clips.editAt(row).loop = false;
    }
}

Intent Controller::intentOf(const StageSetup &stage, const StageInput &input,
                            const QSet<int> &pressed) const
{
    const bool isFirst = setup.role == ActorSetup::Controlled;
    const bool isAlone =
        std::ranges::count(stage.actors, ActorSetup::SecondPlayer, &ActorSetup::role) == 0;
    const auto steers = [&](int key) {
        const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
        return (isAlone || isArrow != isFirst) &&
               std::ranges::count(setup.bindings.keys, key, &KeyBinding::key) == 0;
    };
    QPointF way = isFirst ? input.direction : QPointF();
    for (const int key : input.keys)
        way += steers(key) ? directionOfKey(key) : QPointF();
    way = {std::clamp(way.x(), -1.0, 1.0), std::clamp(way.y(), -1.0, 1.0)};
    return {.direction = way,
            .target = isFirst ? input.target : std::nullopt,
            .jumps = way.y() < -0.5 ||
                     (input.keys.contains(StageSetup::jumpKey) && steers(StageSetup::jumpKey)),
            .held = input.keys,
            .pressed = pressed};
}

void Controller::steer(const StageSetup &stage, const Intent &intent, Body &body) const
{
    if (intent.jumps)
        body.jump(stage, setup.jumpHeight);
    QPointF velocity = intent.direction * setup.speed;
    if (intent.direction.isNull() && intent.target)
        velocity = velocityTowards(*intent.target, body, stage.rate);
    if (body.falls)
        velocity.ry() = 0;
    body.velocity = noLongerThan(velocity, setup.speed);
}

Controller::Choice Controller::chooseClip(const Body &body, Facing side) const
{
    const Bindings &clips = setup.bindings;
    const QPointF heading = body.velocity;
    const bool facesLeft = side == Facing::Left;
    Choice choice;
    const auto offer = [&](const ClipRef &ref, std::optional<bool> turn = {}) {
        if (!choice.clip)
            choice = {clip(ref), turn};
    };
    if (body.falls && !body.grounded) {
        offer(body.fallSpeed > 0 ? clips.fall : clips.jump);
        offer(clips.jump);
    }
    if (heading.isNull())
        offer(clips.idle);
    if (std::abs(heading.y()) > std::abs(heading.x()))
        offer(heading.y() < 0 ? clips.up : clips.down, false);
    offer(facesLeft ? clips.left : clips.right, false);
    offer(clips.move);
    offer(facesLeft ? clips.right : clips.left, true);
    offer(clips.idle);
    return choice;
}

} // namespace peg
