#include "core/stage/actor.h"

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

} // namespace

Actor::Actor(const Scene &scene, const ActorSetup &setup) : m_controller{setup}
{
    m_body.position = setup.position;
    m_body.velocity = isControlled() ? QPointF() : setup.velocity;
    m_body.facing = setup.facing;
    refresh(scene, {});
}

void Actor::carryOver(const Scene &scene, const RefindClip &refind)
{
    m_controller.setup.bindings.carryOver(refind);
    if (m_controller.action)
        m_controller.action->clip = refind(m_controller.action->clip);
    const ClipId playing = m_player.clip().id;
    refresh(scene, playing ? refind(playing).id() : playing);
}

void Actor::refresh(const Scene &scene, ClipId playing)
{
    m_body.scale = scene.setup.scale;
    m_body.falls = scene.setup.hasFloor && !m_controller.flies();
    if (const Animation *clip = scene.clip(playing)) {
        m_player.replace(asPlayed(*clip));
    } else {
        m_controller.action.reset();
        m_player.stop();
    }
    playMovement(scene);
    updatePose(scene);
    measureAtRest(scene);
    if (!m_controller.atEdge(ActorSetup::Wrap))
        m_body.keepInside(scene.setup);
}

void Actor::measureAtRest(const Scene &scene)
{
    const Animation *idle = scene.clip(setup().bindings.idle);
    const Animation &rest = idle ? *idle : m_player.clip();
    const Region *region = rest.frames.isEmpty() ? nullptr : scene.atlas.regionOf(rest.frames[0]);
    if (!region)
        return;
    const Pose pose = poseOf(*region, rest.frames[0]);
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

void Actor::step(const Scene &scene, Flicks elapsed, const StageInput &input,
                 const QSet<int> &pressed)
{
    // The clip runs on first, so that one that starts in this step shows its first tick.
    const SpritePlayer::Update update = m_player.advance(scene.atlas, elapsed);
    m_fired += update.events;
    m_body.moved = update.moved * m_body.scale;
    if (m_controller.updateAction(scene, m_player.isFinished(), input.keys, pressed))
        playAction(scene);
    m_controller.steer(scene.setup, input, m_body);
    playMovement(scene);

    const bool acts = m_controller.action.has_value();
    QPointF pace = acts && (m_body.grounded || !isControlled()) ? QPointF() : m_body.velocity;
    if (isControlled() && !acts && !pace.isNull() && m_body.grounded &&
        travelsSideways(m_player.clip())) {
        // A walk with root motion sets its own pace.
        m_body.moved.rx() *= pace.x() != 0;
        pace.rx() = 0;
    }
    m_body.move(scene.setup, pace);
    updatePose(scene);
    meetEdges(scene);
}

void Actor::takeHit(const Scene &scene, const Actor &attacker)
{
    if (!m_controller.flinch(scene))
        return;
    // Facing the blow makes the clip's root motion a knock away from it.
    const QPointF blow = attacker.position() + attacker.m_body.centre;
    m_body.facing = blow.x() < position().x() + m_body.centre.x() ? Facing::Left : Facing::Right;
    playAction(scene);
    updatePose(scene);
    if (isControlled())
        m_body.keepInside(scene.setup);
}

Animation Actor::asPlayed(Animation clip) const
{
    clip.loop &= !m_controller.action || m_controller.action->mode == KeyBinding::Held;
    return clip;
}

void Actor::playAction(const Scene &scene)
{
    const Animation *clip = m_controller.action ? scene.clip(m_controller.action->clip) : nullptr;
    if (!clip)
        return;
    m_fixedTurn.reset();
    m_fired += m_player.play(scene.atlas, asPlayed(*clip)).events;
}

void Actor::playMovement(const Scene &scene)
{
    if (m_controller.action)
        return;
    if (velocity().x() != 0)
        m_body.facing = velocity().x() < 0 ? Facing::Left : Facing::Right;
    const auto [clip, fixedTurn] = m_controller.chooseClip(scene, m_body);
    m_fixedTurn = fixedTurn;
    if (!clip)
        m_player.stop();
    else if (clip->id != m_player.clip().id || clip->loop != m_player.clip().loop)
        m_fired += m_player.play(scene.atlas, *clip).events;
}

void Actor::updatePose(const Scene &scene)
{
    m_player.setTurned(m_fixedTurn.value_or(isTurned(scene.atlas, facing())));
    m_body.setPose(m_player.pose(scene.atlas));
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
        } else if (m_controller.atEdge(ActorSetup::Bounce) && !m_controller.action) {
            m_body.shift({atSide ? wayBack(out.x(), moved.x()) : 0,
                          atEnd ? wayBack(out.y(), moved.y()) : 0});
            rebound(scene, {atSide ? -out.x() : 0, atEnd ? -out.y() : 0});
        }
    }
    m_body.keepInside(scene.setup);
}

void Actor::rebound(const Scene &scene, QPointF away)
{
    QPointF turned = velocity();
    if (away.x() != 0) {
        turned.rx() = std::copysign(turned.x(), away.x());
        m_body.facing = away.x() < 0 ? Facing::Left : Facing::Right;
    }
    if (away.y() != 0)
        turned.ry() = std::copysign(turned.y(), away.y());
    setVelocity(scene, turned);
}

void Actor::setVelocity(const Scene &scene, QPointF velocity)
{
    m_body.velocity = {velocity.x(), m_body.falls ? 0 : velocity.y()};
    playMovement(scene);
    updatePose(scene);
}

void Actor::giveWay(const Scene &scene, QPointF push)
{
    m_body.giveWay(push);
    if (m_controller.atEdge(ActorSetup::Bounce) && !m_controller.action &&
        QPointF::dotProduct(push, m_body.moved) < -Body::negligible) {
        rebound(scene, std::abs(push.x()) >= std::abs(push.y()) ? QPointF(push.x(), 0)
                                                                : QPointF(0, push.y()));
    }
    if (m_controller.atEdge(ActorSetup::Wrap))
        m_body.land(scene.setup);
    else
        m_body.keepInside(scene.setup);
}

} // namespace peg
