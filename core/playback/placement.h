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
    Shape map(const Shape &shape) const { return shape.mapped(canvasToActor); }
};

/// The one function that applies trim, rotation, origin, flips and offset. `turned` is whether
/// the actor faces the other way from its art.
Placement place(const Region &region, const Frame &frame = {}, bool turned = false);

/// Likewise in canvas space, where the canvas's top-left is at 0, 0 whatever the origin.
Placement placeOnCanvas(const Region &region, const Frame &frame = {});

/// For the shapes of a clip or a character while `region` shows: it only mirrors them.
Placement placeShared(const Region &region, bool turned);

/// Where a shape is stated. For each kind, the first level that has it wins.
enum class Level { Frame, Region, Clip, Character };
/// The shapes that show on a frame, by their level and their index there. The furthest come first.
struct ShapeSource {
    Level level;
    int index;
    const Shape *shape;
};
QList<ShapeSource> shapeSources(const Region &region, const Frame &frame,
                                const Animation *clip = nullptr,
                                const Character *character = nullptr);
QList<ShapeSource> shapeSources(const Atlas &atlas, const Animation &clip, const Frame &frame);
bool showsKind(const Atlas &atlas, const Animation &clip, const Frame &frame, const QString &kind);

/// The shapes that a frame states or has from its region, on the canvas.
Shapes statedShapes(const Region &region, const Frame &frame);
/// Appends the `body`, which is `canvas`, and the `hurt` that some shapes imply.
void addImpliedShapes(Shapes &shapes, const QRectF &canvas, const Frame &frame);
/// The stated and the implied, on the canvas.
Shapes effectiveShapes(const Region &region, const Frame &frame);

/// The smallest rectangle in actor space that holds every frame's untrimmed canvas.
QRectF clipBounds(const Atlas &atlas, const Animation &clip);

} // namespace peg
