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

QPointF nearestIn(const QRectF &box, QPointF point)
{
    return {std::clamp(point.x(), box.left(), box.right()),
            std::clamp(point.y(), box.top(), box.bottom())};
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
    if (b.type == Shape::Circle)
        return isWithin(nearestIn(first, point), point, b.radius);
    if (!liesBefore(second.left(), first.right()) || !liesBefore(second.top(), first.bottom()))
        return false;
    if (b.type == Shape::Point)
        return !liesBefore(point.x(), first.left()) && !liesBefore(point.y(), first.top());
    return liesBefore(first.left(), second.right()) && liesBefore(first.top(), second.bottom());
}

QPointF separation(const Shape &a, const Shape &b)
{
    if (a.type > b.type)
        return -separation(b, a);
    const QRectF first = a.bounds();
    const QRectF second = b.bounds();
    if (b.type == Shape::Circle) {
        const bool isBox = a.type == Shape::Box;
        const QPointF apart = (isBox ? nearestIn(first, b.position) : a.position) - b.position;
        if (const double distance = std::hypot(apart.x(), apart.y()); distance > touchTolerance)
            return apart * ((b.radius + (isBox ? 0 : a.radius)) / distance - 1);
    }
    const auto shorter = [](double back, double on) { return -back <= on ? back : on; };
    const double x = shorter(second.left() - first.right(), second.right() - first.left());
    const double y = shorter(second.top() - first.bottom(), second.bottom() - first.top());
    return std::abs(x) <= std::abs(y) ? QPointF(x, 0) : QPointF(0, y);
}

bool hasHit(const Atlas &atlas, const Frame &frame)
{
    const Region *region = atlas.regionOf(frame);
    return region && std::ranges::count(statedShapes(*region, frame), hitKind, &Shape::name) > 0;
}

} // namespace peg
