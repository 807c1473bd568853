#include "core/stage/actor.h"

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

QRectF bodyBounds(const Shapes &shapes, const QRectF &otherwise)
{
    QRectF bounds;
    for (const Shape &shape : shapes) {
        if (shape.name == bodyKind)
            bounds |= shape.bounds();
    }
    return bounds.isEmpty() ? otherwise : bounds;
}

bool travelsSideways(const Animation &clip)
{
    return std::ranges::any_of(clip.frames, [](const Frame &f) { return f.move.x() != 0; });
}

} // namespace

void Scene::setAtlas(const Atlas &value)
{
    atlas = value;
    clipIds.clear();
    for (const Animation &each : atlas.clips) {
        if (!each.name.isEmpty() && !clipIds.contains(each.name))
            clipIds.insert(each.name, each.id);
    }
}

const Animation *Scene::clip(const QString &name) const
{
    const Animation *found = atlas.clips.find(clipIds.value(name));
    return found && !found->frames.isEmpty() ? found : nullptr;
}

Actor::Actor(const Scene &scene, ActorSetup setup)
    : m_setup(std::move(setup)), m_position(m_setup.position),
      m_velocity(isControlled() ? QPointF() : m_setup.velocity), m_facing(m_setup.facing)
{
    refresh(scene);
}

bool Actor::falls(const Scene &scene) const
{
    return scene.setup.hasFloor && (isControlled() || m_setup.velocity.y() == 0);
}

QRectF Actor::bounds() const
{
    Shapes shapes;
    for (const StageShape &each : m_shapes)
        shapes.append(each.shape);
    return bodyBounds(shapes, canvas());
}

void Actor::refresh(const Scene &scene)
{
    m_scale = scene.setup.scale;
    const Animation *edited = scene.atlas.clips.find(m_player.clip().id);
    if (edited && !edited->frames.isEmpty()) {
        Animation clip = *edited;
        clip.loop &= !m_action || m_action->mode == KeyBinding::Held;
        m_player.replace(clip);
    } else {
        m_action.reset();
        m_player = {};
    }
    chooseClip(scene, m_velocity);
    noteHitFrames(scene);
    updateGeometry(scene);

    const Animation *idle = scene.clip(m_setup.bindings.idle);
    const Animation &rest = idle ? *idle : m_player.clip();
    if (const Region *region =
            rest.frames.isEmpty() ? nullptr : scene.atlas.regionOf(rest.frames[0])) {
        const QRectF canvas = place(*region, rest.frames[0]).canvas;
        const QRectF body = bodyBounds(worldShapes(*region, rest.frames[0], false, {}), canvas);
        m_centre = QPointF(region->origin ? 0 : canvas.width() / 2, body.center().y()) * m_scale;
        m_feet = body.bottom() * m_scale;
    }
    if (isControlled() || m_setup.edge != ActorSetup::Wrap)
        keepInside(scene);
}

void Actor::putAt(const Scene &scene, QPointF position)
{
    shift(position - m_position);
    m_fallSpeed = 0;
    keepInside(scene);
    m_setup.position = m_position;
}

void Actor::step(const Scene &scene, Flicks elapsed, const StageInput &input,
                 const QSet<int> &pressed)
{
    const StageSetup &stage = scene.setup;
    const double seconds = 1.0 / stage.rate;
    // The clip runs on first, so that one that starts in this step shows its first tick.
    const AnimationPlayer::Update update = m_player.advance(elapsed);
    m_passed.clear();
    enter(scene, update.entered);
    m_moved = worldMotion(update.moved, m_turned) * m_scale;
    updateAction(scene, input.keys, pressed);
    if (isControlled())
        m_velocity = steer(scene, input);
    chooseClip(scene, m_velocity);

    QPointF velocity = m_action && (m_grounded || !isControlled()) ? QPointF() : m_velocity;
    if (isControlled() && !m_action && !velocity.isNull() && m_grounded &&
        travelsSideways(m_player.clip())) {
        // A walk with root motion sets its own pace.
        m_moved.rx() *= velocity.x() != 0;
        velocity.rx() = 0;
    }
    m_moved += velocity * seconds;
    if (falls(scene)) {
        m_moved.ry() += (m_fallSpeed + stage.gravity * seconds / 2) * seconds;
        m_fallSpeed += stage.gravity * seconds;
    }
    m_grounded = !falls(scene);
    m_position += m_moved;
    updateGeometry(scene);
    meetEdges(scene);
}

void Actor::enter(const Scene &scene, const QList<int> &frames)
{
    const Animation &clip = m_player.clip();
    for (qsizetype i = 0; i < frames.size(); ++i) {
        const Frame &frame = clip.frames[frames[i]];
        m_fired += frame.events;
        if (!m_hasHit.at(frames[i])) {
            ++m_run;
        } else if (i + 1 < frames.size() || m_player.isFinished()) {
            m_passed.append(
                {m_run, clip.name, worldShapes(*scene.atlas.regionOf(frame), frame, m_turned, {})});
        }
    }
}

QList<Actor::HitFrame> Actor::hitFrames() const
{
    QList<HitFrame> frames = m_passed;
    for (HitFrame &frame : frames) {
        for (Shape &shape : frame.shapes)
            shape = onStage(shape);
    }
    Shapes showing;
    for (const StageShape &each : m_shapes) {
        if (each.shape.name == hitKind)
            showing.append(each.shape);
    }
    if (!showing.isEmpty())
        frames.append({m_run, m_player.clip().name, showing});
    return frames;
}

void Actor::updateAction(const Scene &scene, const QSet<int> &held, const QSet<int> &pressed)
{
    if (m_action && m_action->mode == KeyBinding::Stay) {
        if (pressed.contains(m_action->key))
            m_action.reset();
        return;
    }
    if (m_action && (m_action->mode == KeyBinding::Once ? m_player.isFinished()
                                                        : !held.contains(m_action->key)))
        m_action.reset();
    if (!isControlled())
        return;
    for (const KeyBinding &binding : std::as_const(m_setup.bindings.keys)) {
        const bool asked =
            (binding.mode == KeyBinding::Held ? held : pressed).contains(binding.key);
        if (asked && (!m_action || binding.mode == KeyBinding::Stay))
            startAction(scene, binding);
    }
}

void Actor::startAction(const Scene &scene, const KeyBinding &action)
{
    const Animation *found = scene.clip(action.clip);
    if (!found)
        return;
    Animation clip = *found;
    clip.loop &= action.mode == KeyBinding::Held;
    m_action = action;
    m_fixedTurn.reset();
    play(scene, clip);
}

void Actor::takeHit(const Scene &scene, const Actor &attacker)
{
    if ((m_action && m_action->mode != KeyBinding::Once) || !scene.clip(m_setup.bindings.hurt))
        return;
    // Facing the blow makes the clip's root motion a knock away from it.
    m_facing = attacker.m_position.x() + attacker.m_centre.x() < m_position.x() + m_centre.x()
                   ? Facing::Left
                   : Facing::Right;
    startAction(scene, {0, m_setup.bindings.hurt});
    updateGeometry(scene);
    if (isControlled())
        keepInside(scene);
}

QPointF Actor::steer(const Scene &scene, const StageInput &input)
{
    const auto isFree = [&](int key) {
        return std::ranges::count(std::as_const(m_setup.bindings.keys), key, &KeyBinding::key) == 0;
    };
    if (m_action && (m_grounded || m_action->mode == KeyBinding::Stay))
        return {};
    QPointF direction = input.direction;
    for (const int key : input.keys)
        direction += isFree(key) ? directionOfKey(key) : QPointF();
    direction = {std::clamp(direction.x(), -1.0, 1.0), std::clamp(direction.y(), -1.0, 1.0)};
    const bool jumps = direction.y() < -0.5 ||
                       (input.keys.contains(StageSetup::jumpKey) && isFree(StageSetup::jumpKey));
    if (falls(scene) && jumps && std::exchange(m_grounded, false))
        m_fallSpeed = -std::sqrt(2 * scene.setup.gravity * m_setup.jumpHeight);

    QPointF velocity = direction * m_setup.speed;
    if (direction.isNull() && input.target) {
        const QPointF way = *input.target - m_position - m_centre;
        // Root motion comes in strides, which would overshoot to and fro.
        const double enough = std::max(negligible, 2 * std::abs(m_moved.x()));
        velocity = QPointF(std::abs(way.x()) > enough ? way.x() : 0,
                           std::abs(way.y()) > negligible ? way.y() : 0) *
                   scene.setup.rate;
    }
    if (falls(scene))
        velocity.ry() = 0;
    return noLongerThan(velocity, m_setup.speed);
}

void Actor::chooseClip(const Scene &scene, QPointF heading)
{
    if (m_action)
        return;
    if (heading.x() != 0)
        m_facing = heading.x() < 0 ? Facing::Left : Facing::Right;
    const Bindings &names = m_setup.bindings;
    const Animation *chosen = nullptr;
    const auto offer = [&](const QString &name, std::optional<bool> turn = {}) {
        if (!chosen) {
            chosen = scene.clip(name);
            m_fixedTurn = turn;
        }
    };
    if (falls(scene) && !m_grounded)
        offer(names.jump);
    if (heading.isNull())
        offer(names.idle);
    if (std::abs(heading.y()) > std::abs(heading.x()))
        offer(heading.y() < 0 ? names.up : names.down, false);
    offer(m_facing == Facing::Left ? names.left : names.right, false);
    offer(names.move);
    offer(m_facing == Facing::Left ? names.right : names.left, true);
    offer(names.idle);
    if (!chosen)
        m_player = {};
    else if (chosen->id != m_player.clip().id || chosen->loop != m_player.clip().loop)
        play(scene, *chosen);
}

void Actor::play(const Scene &scene, const Animation &clip)
{
    m_player.play(clip);
    noteHitFrames(scene);
    ++m_run;
    enter(scene, m_player.advance({}).entered);
}

void Actor::noteHitFrames(const Scene &scene)
{
    m_hasHit.clear();
    for (const Frame &frame : m_player.clip().frames) {
        const Region *region = scene.atlas.regionOf(frame);
        m_hasHit.append(region && hasHit(*region, frame));
    }
}

void Actor::updateGeometry(const Scene &scene)
{
    m_turned = m_fixedTurn.value_or(isTurned(scene.atlas, m_facing));
    m_placement = {};
    m_shapes.clear();
    const Frame *frame = m_player.frame();
    const Region *region = frame ? scene.atlas.regionOf(*frame) : nullptr;
    if (!region)
        return;
    m_placement = place(*region, *frame, m_turned);
    for (const Shape &shape : worldShapes(*region, *frame, m_turned, {}))
        m_shapes.append({onStage(shape)});
}

Shape Actor::onStage(Shape shape) const
{
    shape.position = m_position + shape.position * m_scale;
    shape.size *= m_scale;
    shape.radius *= m_scale;
    return shape;
}

} // namespace peg
