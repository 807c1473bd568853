#include "core/playback/collision.h"

#include <cmath>

namespace peg {

namespace {

/// Root motion in thirds of a pixel must not turn touching into overlapping.
constexpr double touchTolerance = 1e-6;

bool liesBefore(double a, double b)
{
    return a < b - touchTolerance;
}

bool isWithin(QPointF a, QPointF b, double distance)
{
    const QPointF apart = a - b;
    return liesBefore(std::sqrt(QPointF::dotProduct(apart, apart)), distance);
}

} // namespace

bool overlaps(const Shape &a, const Shape &b)
{
    if (a.type > b.type)
        return overlaps(b, a);
    const QRectF first = a.bounds();
    const QRectF second = b.bounds();
    if (first.isEmpty() || (second.isEmpty() && b.type != Shape::Point))
        return false;
    const QPointF point = b.position;
    if (a.type == Shape::Circle)
        return isWithin(a.position, point, a.radius + (b.type == Shape::Circle ? b.radius : 0));
    if (b.type == Shape::Circle) {
        const QPointF nearest(std::clamp(point.x(), first.left(), first.right()),
                              std::clamp(point.y(), first.top(), first.bottom()));
        return isWithin(nearest, point, b.radius);
    }
    if (!liesBefore(second.left(), first.right()) || !liesBefore(second.top(), first.bottom()))
        return false;
    if (b.type == Shape::Point)
        return !liesBefore(point.x(), first.left()) && !liesBefore(point.y(), first.top());
    return liesBefore(first.left(), second.right()) && liesBefore(first.top(), second.bottom());
}

Shapes worldShapes(const Region &region, const Frame &frame, bool turned, QPointF position)
{
    const Placement placement = place(region, frame, turned);
    Shapes shapes = effectiveShapes(region, frame);
    for (Shape &shape : shapes) {
        shape = placement.map(shape);
        shape.position += position;
    }
    return shapes;
}

ActorPose poseAt(const Atlas &atlas, const Animation &clip, const Timing &timing, Flicks time,
                 Facing facing, QPointF start)
{
    const bool turned = isTurned(atlas, facing);
    ActorPose pose{timing.at(time).frame, start + worldMotion(timing.travel(time), turned)};
    if (pose.frame < 0)
        return pose;
    const Frame &frame = clip.frames[pose.frame];
    if (const Region *region = atlas.regionOf(frame)) {
        pose.placement = place(*region, frame, turned);
        pose.shapes = worldShapes(*region, frame, turned, pose.position);
    }
    return pose;
}

} // namespace peg
