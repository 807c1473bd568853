#include "core/playback/placement.h"

#include <array>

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

Placement place(const Region &region, const Frame &frame, bool turned)
{
    return placeAbout(region.origin, region, frame, turned);
}

Placement placeOnCanvas(const Region &region, const Frame &frame)
{
    return placeAbout(std::nullopt, region, frame, false);
}

Placement placeShared(const Region &region, bool turned)
{
    return placeAbout(region.origin ? std::optional(QPointF()) : std::nullopt, region, {}, turned);
}

QList<ShapeSource> shapeSources(const Region &region, const Frame &frame, const Animation *clip,
                                const Character *character)
{
    static const Shapes none;
    const std::array levels{&frame.shapes, &region.shapes, clip ? &clip->shapes : &none,
                            character ? &character->shapes : &none};
    QList<ShapeSource> sources;
    for (int level = int(levels.size()) - 1; level >= 0; --level) {
        for (int index = 0; index < levels[level]->size(); ++index) {
            const Shape &shape = levels[level]->at(index);
            const auto hides = [&](const Shapes *nearer) { return hasKind(*nearer, shape.name); };
            if (level == 0 || (!frame.without.contains(shape.name) &&
                               std::none_of(levels.begin(), levels.begin() + level, hides)))
                sources.append({Level(level), index, &shape});
        }
    }
    return sources;
}

QList<ShapeSource> shapeSources(const Atlas &atlas, const Animation &clip, const Frame &frame)
{
    static const Region unknown;
    const Region *region = atlas.regionOf(frame);
    return shapeSources(region ? *region : unknown, frame, &clip, atlas.characterOf(clip));
}

bool showsKind(const Atlas &atlas, const Animation &clip, const Frame &frame, const QString &kind)
{
    return std::ranges::any_of(shapeSources(atlas, clip, frame), [&](const ShapeSource &source) {
        return source.shape->name == kind;
    });
}

Shapes statedShapes(const Region &region, const Frame &frame)
{
    Shapes shapes;
    for (const ShapeSource &source : shapeSources(region, frame))
        shapes.append(*source.shape);
    return shapes;
}

void addImpliedShapes(Shapes &shapes, const QRectF &canvas, const Frame &frame)
{
    if (!hasKind(shapes, bodyKind) && !frame.without.contains(bodyKind))
        shapes.append(Shape::box(bodyKind, canvas));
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
    addImpliedShapes(shapes, {QPointF(), region.canvasSize().expandedTo({0, 0})}, frame);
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
