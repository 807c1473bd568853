#pragma once

#include "core/model/atlas.h"

#include <QTransform>

namespace peg {

inline const QString bodyKind = QStringLiteral("body");
inline const QString hurtKind = QStringLiteral("hurt");
inline const QString hitKind = QStringLiteral("hit");

/// Where a frame lies in actor space: pixels from the actor's position, y down.
struct Placement {
    QRect sheetArea; ///< The art on the sheet, less whatever overhangs the canvas.
    QTransform sheetToActor;
    QTransform canvasToActor;
    QRectF canvas; ///< The untrimmed canvas, in actor space.

    QRectF art() const { return sheetToActor.mapRect(QRectF(sheetArea)); }
    /// A shape given on the canvas, in actor space.
    Shape map(Shape shape) const;
};

/// The one function that applies trim, rotation, origin, flips and offset. `turned` is whether
/// the actor faces the other way from its art.
Placement place(const Region &region, const Frame &frame = {}, bool turned = false);

/// Likewise in canvas space, where the canvas's top-left is at 0, 0 whatever the origin.
Placement placeOnCanvas(const Region &region, const Frame &frame = {});

/// The shapes that a frame states or inherits, on the canvas.
Shapes statedShapes(const Region &region, const Frame &frame);
/// Appends the `body` and `hurt` that those imply.
void addImpliedShapes(Shapes &shapes, const Region &region, const Frame &frame);
/// The stated and the implied, on the canvas.
Shapes effectiveShapes(const Region &region, const Frame &frame);

/// The smallest rectangle in actor space that holds every frame's untrimmed canvas.
QRectF clipBounds(const Atlas &atlas, const Animation &clip);

} // namespace peg
