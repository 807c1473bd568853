#pragma once

#include <QImage>
#include <QPolygonF>

namespace peg {

/// At most `most` convex polygons around the visible pixels of `area` of an ARGB32 image. Another
/// is used only where it leaves out much that is clear.
QList<QPolygonF> tracedPieces(const QImage &image, const QRect &area, int most);

} // namespace peg
