#include "core/playback/placement.h"

namespace peg {

namespace {

QTransform sheetToCanvas(const Region &region)
{
    QTransform upright;
    if (region.rotation == 90)
        upright = QTransform(0, -1, 1, 0, 0, region.area.width());
    else if (region.rotation == 270)
        upright = QTransform(0, 1, -1, 0, region.area.height(), 0);
    return QTransform::fromTranslate(-region.area.x(), -region.area.y()) * upright *
           QTransform::fromTranslate(region.trim.x(), region.trim.y());
}

QTransform mirror(bool x, bool y, QPointF about)
{
    return {x ? -1.0 : 1.0, 0, 0, y ? -1.0 : 1.0, x ? 2 * about.x() : 0, y ? 2 * about.y() : 0};
}

bool hasKind(const Shapes &shapes, const QString &kind)
{
    return std::ranges::find(shapes, kind, &Shape::name) != shapes.end();
}

Placement placeAbout(std::optional<QPointF> pivot, const Region &region, const Frame &frame,
                     bool turned)
{
    const QRectF canvas(QPointF(), region.canvasSize().expandedTo({0, 0}));
    const QPointF origin = pivot.value_or(QPointF());
    const QPointF axis = pivot ? QPointF() : canvas.center();

    Placement placement;
    placement.canvasToActor = QTransform::fromTranslate(-origin.x(), -origin.y()) *
                              mirror(frame.flipX, frame.flipY, axis) *
                              QTransform::fromTranslate(frame.offset.x(), frame.offset.y()) *
                              mirror(turned, false, axis);
    placement.canvas = placement.canvasToActor.mapRect(canvas);
    const QTransform toCanvas = sheetToCanvas(region);
    placement.sheetToActor = toCanvas * placement.canvasToActor;
    if (!region.area.isEmpty())
        placement.sheetArea = region.area & toCanvas.inverted().mapRect(canvas).toRect();
    return placement;
}

} // namespace

Shape Placement::map(Shape shape) const
{
    shape.position = shape.type == Shape::Box ? canvasToActor.mapRect(shape.bounds()).topLeft()
                                              : canvasToActor.map(shape.position);
    return shape;
}

Placement place(const Region &region, const Frame &frame, bool turned)
{
    return placeAbout(region.origin, region, frame, turned);
}

Placement placeOnCanvas(const Region &region, const Frame &frame)
{
    return placeAbout(std::nullopt, region, frame, false);
}

Shapes statedShapes(const Region &region, const Frame &frame)
{
    Shapes shapes;
    for (const Shape &shape : region.shapes) {
        if (!frame.without.contains(shape.name) && !hasKind(frame.shapes, shape.name))
            shapes.append(shape);
    }
    return shapes + frame.shapes;
}

void addImpliedShapes(Shapes &shapes, const Region &region, const Frame &frame)
{
    if (!hasKind(shapes, bodyKind) && !frame.without.contains(bodyKind))
        shapes.append(
            Shape::box(bodyKind, QRectF(QPointF(), region.canvasSize().expandedTo({0, 0}))));
    if (!hasKind(shapes, hurtKind) && !frame.without.contains(hurtKind)) {
        for (Shape shape : Shapes(shapes)) {
            if (std::exchange(shape.name, hurtKind) == bodyKind)
                shapes.append(shape);
        }
    }
}

Shapes effectiveShapes(const Region &region, const Frame &frame)
{
    Shapes shapes = statedShapes(region, frame);
    addImpliedShapes(shapes, region, frame);
    return shapes;
}

QRectF clipBounds(const Atlas &atlas, const Animation &clip)
{
    QRectF bounds;
    for (const Frame &frame : clip.frames) {
        if (const Region *region = atlas.regionOf(frame))
            bounds |= place(*region, frame).canvas;
    }
    return bounds;
}

} // namespace peg
