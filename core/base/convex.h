#pragma once

#include <QPolygonF>

namespace peg {

/// Positive for points that go clockwise on screen.
double signedArea(const QPolygonF &polygon);
/// Whether the points go once round an area, always turning the same way or not at all.
bool isConvex(const QPolygonF &polygon);
/// Clockwise on screen, with no point on an edge.
QPolygonF convexHull(QPolygonF points);
/// A convex polygon without the corners that matter least.
QPolygonF withFewerCorners(QPolygonF polygon, int most);
/// Few convex pieces of at most `corners` each that cover an outline. One that crosses itself gives
/// its hull.
QList<QPolygonF> convexPieces(QPolygonF outline, int corners);

} // namespace peg
