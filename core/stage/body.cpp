#include "core/stage/body.h"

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

/// The jump that brings a span back, once it has moved wholly out of 0 to `limit`.
double wayAround(double low, double high, double limit, double moved)
{
    const double lap = limit + high - low;
    if (moved > 0 && low >= limit - Body::negligible)
        return -lap;
    return moved < 0 && high <= Body::negligible ? lap : 0;
}

double roomHeight(const StageSetup &stage)
{
    return stage.hasFloor ? stage.floorY() : stage.size.height();
}

} // namespace

QPointF Body::outside(const StageSetup &stage) const
{
    const QRectF box = bounds();
    const double y = overshoot(box.top(), box.bottom(), roomHeight(stage));
    // The floor has its own rule, and a stage that is too low for the actor has no ceiling.
    const double headroom = stage.floorY() - position.y() - feet;
    return {overshoot(box.left(), box.right(), stage.size.width()),
            falls ? std::min(0.0, std::max(box.top(), -headroom)) : y};
}

void Body::setPose(Pose value)
{
    pose = std::move(value);
    shapes.clear();
    for (const Shape &shape : std::as_const(pose.shapes))
        shapes.append({onStage(shape)});
}

void Body::shift(QPointF by)
{
    position += by;
    for (StageShape &each : shapes)
        each.shape.translate(by);
}

void Body::move(const StageSetup &stage, QPointF pace)
{
    const double seconds = 1.0 / stage.rate;
    moved += pace * seconds;
    if (falls) {
        moved.ry() += (fallSpeed + stage.gravity * seconds / 2) * seconds;
        fallSpeed += stage.gravity * seconds;
    }
    grounded = !falls;
    shift(moved);
}

void Body::jump(const StageSetup &stage, double height)
{
    if (!falls || !grounded)
        return;
    grounded = false;
    fallSpeed = -std::sqrt(2 * stage.gravity * height);
}

void Body::land(const StageSetup &stage)
{
    const double depth = position.y() + feet - stage.floorY();
    if (!falls || depth < -negligible)
        return;
    shift({0, -depth});
    moved.ry() = std::max(0.0, moved.y() - depth);
    grounded = fallSpeed >= 0;
    fallSpeed = std::min(0.0, fallSpeed);
}

void Body::keepInside(const StageSetup &stage)
{
    land(stage);
    const QPointF out = outside(stage);
    shift(-out);
    if (out.y() < 0)
        fallSpeed = std::max(0.0, fallSpeed);
}

void Body::wrap(const StageSetup &stage)
{
    const QRectF box = bounds();
    shift({wayAround(box.left(), box.right(), stage.size.width(), moved.x()),
           falls ? 0 : wayAround(box.top(), box.bottom(), roomHeight(stage), moved.y())});
}

void Body::giveWay(QPointF push)
{
    shift(push);
    if (falls && std::abs(push.y()) > std::abs(push.x()) && push.y() * fallSpeed < 0) {
        grounded = push.y() < 0;
        fallSpeed = 0;
    }
}

} // namespace peg
