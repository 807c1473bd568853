#include "core/base/convex.h"

#include <QLineF>

#include <cmath>
#include <numbers>

namespace peg {

namespace {

/// Positive where the way from `a` through `b` to `c` turns clockwise.
double turnAt(QPointF a, QPointF b, QPointF c)
{
    return (b.x() - a.x()) * (c.y() - b.y()) - (b.y() - a.y()) * (c.x() - b.x());
}

QPointF cornerOf(const QPolygonF &polygon, qsizetype index)
{
    return polygon[(index + polygon.size()) % polygon.size()];
}

double turnAt(const QPolygonF &polygon, qsizetype index)
{
    return turnAt(cornerOf(polygon, index - 1), polygon[index], cornerOf(polygon, index + 1));
}

bool crossesItself(const QPolygonF &outline)
{
    for (qsizetype i = 0; i < outline.size(); ++i) {
        const QLineF edge(outline[i], cornerOf(outline, i + 1));
        for (qsizetype j = i + 2; j < outline.size() - (i == 0); ++j) {
            if (edge.intersects({outline[j], cornerOf(outline, j + 1)}) ==
                QLineF::BoundedIntersection)
                return true;
        }
    }
    return false;
}

/// Of a clockwise outline: whether a convex piece of it has no other corner inside.
bool holdsNoOther(const QPolygonF &piece, const QPolygonF &outline)
{
    return std::ranges::none_of(outline, [&](QPointF point) {
        for (qsizetype i = 0; i < piece.size(); ++i) {
            if (piece.contains(point) || turnAt(piece[i], cornerOf(piece, i + 1), point) < 0)
                return false;
        }
        return true;
    });
}

/// The first corner and the count of the largest convex piece that one cut takes off.
std::pair<qsizetype, qsizetype> bestCut(const QPolygonF &outline, int corners)
{
    std::pair<qsizetype, qsizetype> best;
    double largest = 0;
    for (qsizetype first = 0; first < outline.size(); ++first) {
        QPolygonF piece{outline[first], cornerOf(outline, first + 1)};
        while (piece.size() < std::min<qsizetype>(corners, outline.size() - 1)) {
            piece.append(cornerOf(outline, first + piece.size()));
            const double area = signedArea(piece);
            if (area > largest && isConvex(piece) && holdsNoOther(piece, outline)) {
                largest = area;
                best = {first, piece.size()};
            }
        }
    }
    return best;
}

} // namespace

double signedArea(const QPolygonF &polygon)
{
    double twice = 0;
    for (qsizetype i = 1; i + 1 < polygon.size(); ++i)
        twice += turnAt(polygon[0], polygon[i], polygon[i + 1]);
    return twice / 2;
}

bool isConvex(const QPolygonF &polygon)
{
    const double area = signedArea(polygon);
    double turned = 0;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const double turn = area < 0 ? -turnAt(polygon, i) : turnAt(polygon, i);
        if (turn < -1e-9)
            return false;
        turned +=
            std::atan2(std::abs(turn), QPointF::dotProduct(polygon[i] - cornerOf(polygon, i - 1),
                                                           cornerOf(polygon, i + 1) - polygon[i]));
    }
    // A star turns one way too, but goes round twice.
    return area != 0 && turned < 2.5 * std::numbers::pi;
}

QPolygonF convexHull(QPolygonF points)
{
    std::ranges::sort(points, {}, [](QPointF point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2 && !points.isEmpty(); ++half) {
        const qsizetype start = hull.size();
        for (const QPointF point : std::as_const(points)) {
            while (hull.size() >= start + 2 &&
                   turnAt(hull[hull.size() - 2], hull.last(), point) <= 0)
                hull.removeLast();
            hull.append(point);
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

QPolygonF withFewerCorners(QPolygonF polygon, int most)
{
    while (polygon.size() > most) {
        qsizetype least = 0;
        for (qsizetype i = 1; i < polygon.size(); ++i) {
            if (std::abs(turnAt(polygon, i)) < std::abs(turnAt(polygon, least)))
                least = i;
        }
        polygon.removeAt(least);
    }
    return polygon;
}

QList<QPolygonF> convexPieces(QPolygonF outline, int corners)
{
    if (crossesItself(outline))
        outline = convexHull(outline);
    if (signedArea(outline) < 0)
        std::ranges::reverse(outline);
    QList<QPolygonF> pieces;
    while (outline.size() > 3 && (outline.size() > corners || !isConvex(outline))) {
        const auto [first, count] = bestCut(outline, corners);
        if (count == 0)
            return pieces;
        std::rotate(outline.begin(), outline.begin() + first, outline.end());
        pieces.append(outline.first(count));
        outline.remove(1, count - 2);
    }
    return isConvex(outline) ? pieces << outline : pieces;
}

} // namespace peg
