#pragma once

#include "core/base/progress.h"

#include <QImage>

/// The colours of clear pixels, which show at the edge of art that a game scales or turns smoothly.
/// Every image here is ARGB32.
namespace peg {

/// The box around the pixels that are not clear black; null when there are none.
QRect paintedBounds(const QImage &image);

/// The clear pixels that touch a visible one, at a side or a corner, in reading order.
QList<QRgb> fringeOf(const QImage &image);

/// Gives the clear pixels within 16 pixels of art the colour of that art. They stay clear.
void bleedColors(QImage &image, Progress &progress);

/// Repeats the edge pixels of `area` outward.
void extrudeEdges(QImage &sheet, const QRect &area, int reach);

} // namespace peg
