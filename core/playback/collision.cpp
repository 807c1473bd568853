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

QPolygonF cornersOf(const Shape &shape)
{
    if (shape.type == Shape::Box)
        return QPolygonF(shape.bounds()).first(4);
    return shape.type == Shape::Polygon ? shape.points : QPolygonF{shape.position};
}

/// The shortest move that takes `a` out of a polygon. None if some axis already parts them.
std::optional<QPointF> wayOut(const Shape &a, const Shape &polygon)
{
    const QPolygonF own = cornersOf(a);
    if (polygon.points.isEmpty() || (a.bounds().isEmpty() && a.type != Shape::Point))
        return std::nullopt;
    QList<QPointF> axes;
    for (const QPolygonF *corners : {&own, &polygon.points}) {
        for (qsizetype i = 0; i < corners->size(); ++i) {
            const QPointF edge = corners->at((i + 1) % corners->size()) - corners->at(i);
            axes.append({edge.y(), -edge.x()});
        }
    }
    for (const QPointF corner : a.type == Shape::Circle ? polygon.points : QPolygonF())
        axes.append(corner - a.position);
    std::optional<QPointF> shortest;
    double least = std::numeric_limits<double>::max();
    for (QPointF axis : std::as_const(axes)) {
        if (axis.isNull())
            continue;
        axis /= std::hypot(axis.x(), axis.y());
        const auto along = [axis](QPointF point) { return QPointF::dotProduct(point, axis); };
        const auto [low, high] = std::ranges::minmax(own, {}, along);
        const auto [start, end] = std::ranges::minmax(polygon.points, {}, along);
        const double back = along(high) + a.radius - along(start);
        const double on = along(end) - along(low) + a.radius;
        if (std::min(back, on) <= touchTolerance)
            return std::nullopt;
        if (std::min(back, on) < least) {
            least = std::min(back, on);
            shortest = axis * (back <= on ? -back : on);
        }
    }
    return shortest;
}

} // namespace

bool overlaps(const Shape &a, const Shape &b)
{
    if (a.type > b.type)
        return overlaps(b, a);
    if (b.type == Shape::Polygon)
        return wayOut(a, b).has_value();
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
    if (b.type == Shape::Polygon)
        return wayOut(a, b).value_or(QPointF());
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

bool hasHit(const Atlas &atlas, const Animation &clip, const Frame &frame)
{
    return atlas.regionOf(frame) && showsKind(atlas, clip, frame, hitKind);
}

bool hasHit(const Atlas &atlas, const Animation &clip)
{
    return std::ranges::any_of(clip.frames,
                               [&](const Frame &frame) { return hasHit(atlas, clip, frame); });
}

} // namespace peg
