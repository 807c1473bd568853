// How an actor meets the floor, the edges and other bodies.

#include "core/stage/actor.h"

#include <cmath>

namespace peg {

namespace {

/// How far the span from `low` to `high` sticks out of 0 to `limit`: negative before it.
double overshoot(double low, double high, double limit)
{
    if (high - low > limit)
        return (low + high - limit) / 2;
    return low < 0 ? low : std::max(0.0, high - limit);
}

double roomHeight(const StageSetup &stage)
{
    return stage.hasFloor ? stage.floorY() : stage.size.height();
}

} // namespace

void Actor::shift(QPointF by)
{
    m_position += by;
    for (StageShape &each : m_shapes)
        each.shape.position += by;
}

void Actor::land(const Scene &scene)
{
    const double depth = m_position.y() + m_feet - scene.setup.floorY();
    if (!falls(scene) || depth < -negligible)
        return;
    shift({0, -depth});
    m_moved.ry() = std::max(0.0, m_moved.y() - depth);
    m_grounded = m_fallSpeed >= 0;
    m_fallSpeed = std::min(0.0, m_fallSpeed);
}

QPointF Actor::outside(const Scene &scene) const
{
    const QRectF box = bounds();
    const double y = overshoot(box.top(), box.bottom(), roomHeight(scene.setup));
    // The floor has its own rule, and a stage that is too low for the actor has no ceiling.
    const double headroom = scene.setup.floorY() - m_position.y() - m_feet;
    return {overshoot(box.left(), box.right(), scene.setup.size.width()),
            falls(scene) ? std::min(0.0, std::max(box.top(), -headroom)) : y};
}

void Actor::keepInside(const Scene &scene)
{
    land(scene);
    const QPointF out = outside(scene);
    shift(-out);
    if (out.y() < 0)
        m_fallSpeed = std::max(0.0, m_fallSpeed);
}

void Actor::meetEdges(const Scene &scene)
{
    land(scene);
    if (!isControlled() && m_setup.edge == ActorSetup::Wrap) {
        const QRectF box = bounds();
        const auto around = [](double low, double high, double limit, double moved) {
            const double lap = limit + high - low;
            if (moved > 0 && low >= limit - negligible)
                return -lap;
            return moved < 0 && high <= negligible ? lap : 0;
        };
        shift({around(box.left(), box.right(), scene.setup.size.width(), m_moved.x()),
               falls(scene)
                   ? 0
                   : around(box.top(), box.bottom(), roomHeight(scene.setup), m_moved.y())});
        return;
    }
    const QPointF out = outside(scene);
    const bool atSide = out.x() * m_moved.x() > negligible;
    const bool atEnd = out.y() * m_moved.y() > negligible && !falls(scene);
    if (!isControlled() && (atSide || atEnd)) {
        if (m_setup.edge == ActorSetup::Stop) {
            m_velocity = {};
        } else if (!m_action) {
            // What it overshot by is travelled back, so that the update rate changes nothing.
            const auto back = [](double over, double moved) {
                return -over - std::clamp(over, -std::abs(moved), std::abs(moved));
            };
            shift(
                {atSide ? back(out.x(), m_moved.x()) : 0, atEnd ? back(out.y(), m_moved.y()) : 0});
            rebound(scene, {atSide ? -out.x() : 0, atEnd ? -out.y() : 0});
        }
    }
    keepInside(scene);
}

void Actor::rebound(const Scene &scene, QPointF away)
{
    if (away.x() != 0) {
        m_velocity.rx() = std::copysign(m_velocity.x(), away.x());
        m_facing = away.x() < 0 ? Facing::Left : Facing::Right;
    }
    if (away.y() != 0)
        m_velocity.ry() = std::copysign(m_velocity.y(), away.y());
    setVelocity(scene, m_velocity);
}

void Actor::setVelocity(const Scene &scene, QPointF velocity)
{
    m_velocity = {velocity.x(), falls(scene) ? 0 : velocity.y()};
    chooseClip(scene, m_velocity);
    updateGeometry(scene);
}

void Actor::giveWay(const Scene &scene, QPointF push)
{
    shift(push);
    if (falls(scene) && std::abs(push.y()) > std::abs(push.x()) && push.y() * m_fallSpeed < 0) {
        m_grounded = push.y() < 0;
        m_fallSpeed = 0;
    }
    if (!isControlled() && !m_action && m_setup.edge == ActorSetup::Bounce &&
        QPointF::dotProduct(push, m_moved) < -negligible) {
        rebound(scene, std::abs(push.x()) >= std::abs(push.y()) ? QPointF(push.x(), 0)
                                                                : QPointF(0, push.y()));
    }
    if (isControlled() || m_setup.edge != ActorSetup::Wrap)
        keepInside(scene);
    else
        land(scene);
}

} // namespace peg
