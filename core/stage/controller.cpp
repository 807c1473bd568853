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

const Animation *Scene::clip(ClipId id) const
{
    const Animation *found = atlas.clips.find(id);
    return found && !found->frames.isEmpty() ? found : nullptr;
}

bool Controller::updateAction(const Scene &scene, bool clipFinished, const QSet<int> &held,
                              const QSet<int> &pressed)
{
    if (action && action->mode == KeyBinding::Stay) {
        if (pressed.contains(action->key))
            action.reset();
        return false;
    }
    if (action && (action->mode == KeyBinding::Once ? clipFinished : !held.contains(action->key)))
        action.reset();
    if (!obeysKeys())
        return false;
    bool started = false;
    for (const KeyBinding &binding : std::as_const(setup.bindings.keys)) {
        const bool asked =
            (binding.mode == KeyBinding::Held ? held : pressed).contains(binding.key);
        if (asked && (!action || binding.mode == KeyBinding::Stay) && scene.clip(binding.clip)) {
            action = binding;
            started = true;
        }
    }
    return started;
}

bool Controller::flinch(const Scene &scene)
{
    if ((action && action->mode != KeyBinding::Once) || !scene.clip(setup.bindings.hurt))
        return false;
    action = KeyBinding{0, setup.bindings.hurt};
    return true;
}

void Controller::steer(const StageSetup &stage, const StageInput &input, Body &body) const
{
    if (!obeysKeys())
        return;
    if (action && (body.grounded || action->mode == KeyBinding::Stay)) {
        body.velocity = {};
        return;
    }
    const auto isFree = [&](int key) {
        return std::ranges::count(setup.bindings.keys, key, &KeyBinding::key) == 0;
    };
    QPointF direction = input.direction;
    for (const int key : input.keys)
        direction += isFree(key) ? directionOfKey(key) : QPointF();
    direction = {std::clamp(direction.x(), -1.0, 1.0), std::clamp(direction.y(), -1.0, 1.0)};
    if (direction.y() < -0.5 ||
        (input.keys.contains(StageSetup::jumpKey) && isFree(StageSetup::jumpKey)))
        body.jump(stage, setup.jumpHeight);

    QPointF velocity = direction * setup.speed;
    if (direction.isNull() && input.target)
        velocity = velocityTowards(*input.target, body, stage.rate);
    if (body.falls)
        velocity.ry() = 0;
    body.velocity = noLongerThan(velocity, setup.speed);
}

Controller::Choice Controller::chooseClip(const Scene &scene, const Body &body) const
{
    const Bindings &clips = setup.bindings;
    const QPointF heading = body.velocity;
    const bool facesLeft = body.facing == Facing::Left;
    Choice choice;
    const auto offer = [&](ClipId clip, std::optional<bool> turn = {}) {
        if (!choice.clip)
            choice = {scene.clip(clip), turn};
    };
    if (body.falls && !body.grounded)
        offer(clips.jump);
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
