#include "core/stage/actor.h"

#include "core/stage/framedata.h"

#include <cmath>

namespace peg {

namespace {

bool travelsSideways(const Animation &clip)
{
    return std::ranges::any_of(clip.frames, [](const Frame &f) { return f.move.x() != 0; });
}

/// What a body overshot an edge by is travelled back, so that the update rate changes nothing.
double wayBack(double over, double moved)
{
    return -over - std::clamp(over, -std::abs(moved), std::abs(moved));
}

int stepsOf(const Shape &hit, QStringView property, const StageSetup &stage)
{
    constexpr double longest = 60'000;
    return qRound(std::clamp(numberOf(hit, property).value_or(0), 0.0, longest) * stage.rate /
                  1000);
}

} // namespace

Actor::Actor(const Scene &scene, const ActorSetup &setup) : m_controller{setup}
{
    m_body.position = setup.position;
    m_body.velocity = isControlled() ? QPointF() : setup.velocity;
    m_player.turn({}, headingOf(setup.facing));
    refresh(scene, {});
}

void Actor::carryOver(const Scene &scene, const RefindClip &refind)
{
    if (!setup().atlas.isEmpty()) {
        refresh(scene, ClipRef::named(m_player.clip().name));
        return;
    }
    m_controller.setup.bindings.carryOver(refind);
    if (m_hold)
        m_hold->clip = refind(m_hold->clip);
    const ClipId playing = m_player.clip().id;
    refresh(scene, playing ? refind(playing).id() : playing);
}

void Actor::refresh(const Scene &scene, const ClipRef &playing)
{
    m_controller.takeAtlas(scene);
    m_body.scale = scene.setup.scale;
    m_body.falls = scene.setup.hasFloor && !m_controller.flies();
    const bool wasMoving = m_player.playing() == m_movement;
    const Animation *clip = m_controller.clip(playing);
    if (clip && clip->action.isEmpty() == m_player.clip().action.isEmpty()) {
        m_player.replace(*clip);
        m_player.turn(atlas(), m_player.bearing().heading);
        m_movement = wasMoving ? m_player.playing() : m_movement;
    } else {
        m_hold.reset();
        m_player.stop();
        m_movement.clear();
    }
    m_props.clear();
    m_heldWith = {};
    playMovement();
    updatePose();
    measureAtRest();
    if (!m_controller.atEdge(ActorSetup::Wrap))
        m_body.keepInside(scene.setup);
    stepProps(scene, {});
}

void Actor::measureAtRest()
{
    const Animation *idle = m_controller.clip(setup().bindings.idle);
    const Animation &rest = idle ? *idle : m_player.clip();
    const Region *region = rest.frames.isEmpty() ? nullptr : atlas().regionOf(rest.frames[0]);
    if (!region)
        return;
    const Pose pose = poseOf(atlas(), rest, rest.frames[0]);
    const QRectF box = pose.bodyBounds();
    m_body.centre =
        QPointF(region->origin ? 0 : pose.canvas.width() / 2, box.center().y()) * m_body.scale;
    m_body.feet = box.bottom() * m_body.scale;
}

void Actor::putAt(const Scene &scene, QPointF position)
{
    m_body.shift(position - m_body.position);
    m_body.fallSpeed = 0;
    m_body.keepInside(scene.setup);
    m_controller.setup.position = m_body.position;
}

bool Actor::isBusy() const
{
    return m_hold || m_stun > 0 ||
           (m_player.frame() && !m_player.clip().loop && !m_player.isFinished() &&
            m_player.playing() != m_movement);
}

bool Actor::isReeling() const
{
    const Animation *hurt = m_controller.clip(setup().bindings.hurt);
    return m_stun > 0 || (hurt && isBusy() && m_player.playing() == hurt->move());
}

void Actor::take(const SpritePlayer::Update &update)
{
    m_fired += update.events;
    m_body.moved += update.moved * m_body.scale;
}

void Actor::step(const Scene &scene, Flicks elapsed, const Intent &intent)
{
    m_body.moved = {};
    if (m_stop > 0) {
        --m_stop;
        takeKeys(intent);
        updatePose();
        return;
    }
    // The clip runs on first, so that one that starts in this step shows its first tick.
    take(m_player.advance(atlas(), elapsed));
    if (m_stun == 1 && !m_hold)
        m_player.stop();
    m_stun -= m_stun > 0;
    m_combo = isReeling() ? m_combo : 0;
    if (intent.heading && (!isBusy() || isGuarding()))
        turn(*intent.heading);
    takeKeys(intent);
    const bool acts = isBusy();
    if (isControlled() && acts && (m_body.grounded || m_stun > 0 || (m_hold && !isGuarding())))
        m_body.velocity = {};
    else if (isControlled())
        m_controller.steer(scene.setup, intent, m_body);
    playMovement();

    QPointF pace = acts && (m_body.grounded || !isControlled()) ? QPointF() : m_body.velocity;
    if (isControlled() && !acts && !pace.isNull() && m_body.grounded &&
        travelsSideways(m_player.clip())) {
        // A walk with root motion sets its own pace.
        m_body.moved.rx() *= pace.x() != 0;
        pace.rx() = 0;
    }
    if (m_pushed > 0) {
        --m_pushed;
        m_body.moved += m_push;
    }
    m_body.move(scene.setup, pace);
    updatePose();
    meetEdges(scene);
    stepProps(scene, elapsed);
}

void Actor::takeKeys(const Intent &intent)
{
    if (m_hold && (isGuarding() ? !intent.held.contains(m_hold->key)
                                : intent.pressed.contains(m_hold->key))) {
        const bool hadStayed = !isGuarding();
        m_hold.reset();
        m_player.stop();
        if (hadStayed)
            return;
    }
    for (const KeyBinding &binding : setup().bindings.keys) {
        const bool isHeld = binding.mode == KeyBinding::Held;
        const Animation *clip = m_controller.clip(binding.clip);
        if (!clip || !(isHeld ? intent.held : intent.pressed).contains(binding.key) ||
            (m_hold && !isGuarding()))
            continue;
        if (binding.mode == KeyBinding::Stay) {
            take(m_player.restart(atlas(), clip->move()));
            m_hold = binding;
        } else if (!m_hold && m_stun == 0) {
            if (!isHeld || m_player.playing() != clip->move())
                take(m_player.request(atlas(), clip->move()));
            if (isHeld && m_player.playing() == clip->move())
                m_hold = binding;
        }
    }
}

void Actor::freeze(const Scene &scene, const Shape &hit)
{
    m_stop = std::max(m_stop, stepsOf(hit, u"hitStop", scene.setup));
}

void Actor::takeHit(const Scene &scene, const Shape &hit, QPointF from, QPointF push)
{
    const int stun = stepsOf(hit, u"hitStun", scene.setup);
    freeze(scene, hit);
    m_pushed = stun > 0 ? stun : std::max(1, scene.setup.rate / 10);
    m_push = push / m_pushed;
    if (m_hold)
        return;
    m_combo = isReeling() ? m_combo + 1 : 1;
    m_stun = stun;
    const Animation *hurt = m_controller.clip(setup().bindings.hurt);
    if (!hurt)
        return;
    // Facing the blow makes the clip's root motion a knock away from it.
    turn(headingFor(from - centre()));
    take(m_player.restart(atlas(), hurt->move()));
    updatePose();
    if (isControlled())
        m_body.keepInside(scene.setup);
}

Heading Actor::headingFor(QPointF way) const
{
    if (m_body.falls || m_player.clip().action.isEmpty())
        return way.x() == 0  ? m_player.bearing().heading
               : way.x() < 0 ? Heading::Left
                             : Heading::Right;
    return way.isNull() ? m_player.bearing().heading : headingAlong(way);
}

void Actor::turn(Heading heading)
{
    if (heading != m_player.bearing().heading)
        m_player.turn(atlas(), heading);
}

void Actor::playMovement()
{
    if (isBusy()) {
        m_movement.clear();
        return;
    }
    if (!velocity().isNull())
        turn(m_body.falls ? headingFor(velocity()) : headingAlong(velocity()));
    const auto [clip, fixedTurn] = m_controller.chooseClip(m_body, facing());
    if (!clip) {
        m_player.stop();
        return;
    }
    // What follows a movement's clip by its `next` plays on.
    const bool hasEnded =
        !m_player.frame() || (m_player.isFinished() && m_player.playing() != m_movement);
    if (clip->move() != m_movement || hasEnded) {
        m_movement = clip->move();
        take(m_player.play(atlas(), m_movement));
    }
    if (clip->id == m_player.clip().id && clip->action.isEmpty())
        m_player.setMirrored(
            fixedTurn.value_or(offerFor(atlas(), *clip, m_player.bearing()).mirrored));
}

void Actor::updatePose()
{
    m_body.setPose(m_player.pose(atlas()));
}

void Actor::addProp(const PropSetup &setup)
{
    constexpr qsizetype mostProps = 64;
    const Animation *clip = m_controller.clip(setup.clip);
    if (!clip || m_props.size() >= mostProps)
        return;
    Prop &prop = m_props.emplaceBack(Prop{setup});
    prop.player.turn(atlas(), Heading::Right);
    prop.player.play(atlas(), clip->move());
    prop.putOn(m_body, m_player.isMirrored());
}

void Actor::stepProps(const Scene &scene, Flicks elapsed)
{
    // What it holds starts again with each of its clips, so that each swing can land.
    const bool isOtherClip = std::exchange(m_heldWith, m_player.clip().id) != m_player.clip().id;
    QList<Prop> kept;
    for (Prop &prop : m_props) {
        prop.player.advance(atlas(), elapsed);
        if (prop.isHeld())
            prop.putOn(m_body, m_player.isMirrored());
        if (prop.isHeld() ? !isOtherClip : prop.fly(scene.setup))
            kept.append(prop);
    }
    m_props = kept;
    for (const PropSetup &prop : setup().bindings.props) {
        if (prop.event.isEmpty() ? isOtherClip
                                 : std::ranges::count(m_fired, prop.event, &Event::name) > 0)
            addProp(prop);
    }
}

void Actor::meetEdges(const Scene &scene)
{
    m_body.land(scene.setup);
    if (m_controller.atEdge(ActorSetup::Wrap)) {
        m_body.wrap(scene.setup);
        return;
    }
    const QPointF out = m_body.outside(scene.setup);
    const QPointF moved = m_body.moved;
    const bool atSide = out.x() * moved.x() > Body::negligible;
    const bool atEnd = out.y() * moved.y() > Body::negligible && !m_body.falls;
    if (atSide || atEnd) {
        if (m_controller.atEdge(ActorSetup::Stop)) {
            m_body.velocity = {};
        } else if (m_controller.atEdge(ActorSetup::Bounce) && !isBusy()) {
            m_body.shift({atSide ? wayBack(out.x(), moved.x()) : 0,
                          atEnd ? wayBack(out.y(), moved.y()) : 0});
            rebound({atSide ? -out.x() : 0, atEnd ? -out.y() : 0});
        }
    }
    m_body.keepInside(scene.setup);
}

void Actor::rebound(QPointF away)
{
    QPointF turned = velocity();
    if (away.x() != 0) {
        turned.rx() = std::copysign(turned.x(), away.x());
        turn(away.x() < 0 ? Heading::Left : Heading::Right);
    }
    if (away.y() != 0)
        turned.ry() = std::copysign(turned.y(), away.y());
    setVelocity(turned);
}

void Actor::setVelocity(QPointF velocity)
{
    m_body.velocity = {velocity.x(), m_body.falls ? 0 : velocity.y()};
    playMovement();
    updatePose();
}

void Actor::giveWay(const Scene &scene, QPointF push)
{
    m_body.giveWay(push);
    if (m_controller.atEdge(ActorSetup::Bounce) && !isBusy() &&
        QPointF::dotProduct(push, m_body.moved) < -Body::negligible) {
        rebound(std::abs(push.x()) >= std::abs(push.y()) ? QPointF(push.x(), 0)
                                                         : QPointF(0, push.y()));
    }
    if (m_controller.atEdge(ActorSetup::Wrap))
        m_body.land(scene.setup);
    else
        m_body.keepInside(scene.setup);
}

} // namespace peg
