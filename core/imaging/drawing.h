#pragma once

#include "core/imaging/sheet.h"
#include "core/playback/pose.h"

namespace peg {

/// Copies `source` over `target` with its top-left at `at`, clipped, and exactly: QPainter would
/// round semi-transparent colours. Both are ARGB32.
void copyPixels(QImage &target, QPoint at, const QImage &source);

/// A placed frame's exact pixels, on a picture that covers `view` of actor space. A fractional
/// position is rounded to the nearest pixel, halves up.
QImage drawFrame(const Sheet &sheet, const Placement &placement, const QRect &view);
/// Likewise for each quad of a pose, over those before it.
QImage drawPose(const Asset &asset, const Pose &pose, const QRect &view);
/// The whole pixels that drawFrame() gives to a rectangle of actor space.
QRect pixelRect(const QRectF &area);

/// A region's upright, untrimmed canvas.
QImage drawCanvas(const Sheet &sheet, const Region &region);

/// The box around the pixels of `area` with at least `minAlpha`; null when there are none.
QRect opaqueBounds(const QImage &image, const QRect &area, int minAlpha = 1);
/// The box around a region's visible pixels, on its canvas; null when there are none.
QRect opaqueBounds(const Sheet &sheet, const Region &region);

} // namespace peg
