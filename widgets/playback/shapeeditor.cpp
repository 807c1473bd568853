#include "widgets/playback/shapeeditor.h"

#include "core/base/tr.h"
#include "core/playback/placement.h"

#include <cmath>

namespace peg {

namespace {

QPointF wholePixels(QPointF point)
{
    return {std::round(point.x()), std::round(point.y())};
}

} // namespace

Placement ShapeEditor::placement() const
{
    const Transport::Picture picture = m_transport.picture();
    return picture.region ? place(*picture.region, picture.frame, options.turned) : Placement();
}

QList<ShapeRef> ShapeEditor::shown() const
{
    const Transport::Picture picture = m_transport.picture();
    if (!picture.region || m_transport.isStock())
        return {};
    return shapesShown(*picture.region, picture.frame, m_document.selection().clip);
}

std::optional<Shape> ShapeEditor::selectedShape() const
{
    const std::optional<ShapeRef> &selected = m_document.selection().shape;
    if (!selected || !shown().contains(*selected))
        return std::nullopt;
    return placement().map(*shapeAt(m_document.atlas(), *selected));
}

ShapeEditor::Grab ShapeEditor::grabAt(QPointF point) const
{
    if (!m_transport.picture().region || m_transport.isStock())
        return {};
    if (options.drawing)
        return {New};
    if (const auto shape = selectedShape(); shape && shape->type != Shape::Point) {
        if (const Handle handle = handleAt(m_camera.toView(shape->bounds()), point))
            return {Edge, *m_document.selection().shape, handle};
    }
    const Placement placed = placement();
    const QPointF origin = m_transport.picture().region->origin.value_or(QPointF());
    if (QLineF(m_camera.toView(placed.canvasToActor.map(origin)), point).length() <= 8)
        return {Origin};

    // The smallest wins, so that a fist can be picked out of a body.
    Grab best;
    double least = std::numeric_limits<double>::max();
    for (const ShapeRef &ref : shown()) {
        const QRectF area = m_camera.toView(placed.map(*shapeAt(m_document.atlas(), ref)).bounds());
        const double size = area.width() * area.height() - (ref == m_document.selection().shape);
        if (area.adjusted(-5, -5, 5, 5).contains(point) && size <= least) {
            least = size;
            best = {Body, ref};
        }
    }
    return best;
}

Qt::CursorShape ShapeEditor::cursorAt(QPointF point) const
{
    const Grab grab = grabAt(point);
    if (grab.part == Edge)
        return cursorFor(grab.handle);
    return grab.part == New       ? Qt::CrossCursor
           : grab.part == Nothing ? Qt::ArrowCursor
                                  : Qt::SizeAllCursor;
}

/// The frame or region that shows, last, after any others that are selected with it.
QList<ShapeRef> ShapeEditor::ownersOfNew() const
{
    const Transport::Picture picture = m_transport.picture();
    const Selection &selection = m_document.selection();
    QList<ShapeRef> owners;
    ShapeRef own{.region = picture.region->id};
    if (options.onRegion || !picture.frame.id) {
        for (const RegionId id : selection.regions)
            owners.append({.region = id});
    } else {
        own = {.clip = selection.clip, .frame = picture.frame.id};
        for (const FrameId id : selection.frames)
            owners.append({.clip = selection.clip, .frame = id});
    }
    owners.removeAll(own);
    return owners << own;
}

bool ShapeEditor::press(QPointF point)
{
    m_document.cancelDrag();
    const Grab grab = grabAt(point);
    m_grab = {};
    if (grab.part == Nothing)
        return false;
    const Transport::Picture picture = m_transport.picture();
    m_region = picture.region->id;
    m_toCanvas = placement().canvasToActor.inverted();
    m_from = m_camera.toWorld(point);
    m_document.select([&](Selection &selection) {
        if (picture.frame.id && !selection.frames.contains(picture.frame.id))
            selection.pickFrames(m_document.atlas(), {picture.frame.id});
        selection.shape =
            grab.part == Body || grab.part == Edge ? std::optional(grab.shape) : std::nullopt;
    });
    m_transport.setPlaying(false);
    m_owners = ownersOfNew();
    m_grab = grab;
    m_document.beginDrag();
    if (grab.part == New && options.drawing == Shape::Point)
        drag(point);
    return true;
}

void ShapeEditor::drag(QPointF point)
{
    if (!isDragging())
        return;
    const QPointF to = m_camera.toWorld(point);
    m_document.drag([&](Snapshot &s) {
        if (m_grab.part == New)
            draw(s, to);
        else if (m_grab.part == Origin)
            moveOrigin(s, to);
        else
            reshape((*editShapesAt(s.atlas, m_grab.shape))[m_grab.shape.index], m_grab.handle,
                    wholePixels(to - m_from));
    });
}

void ShapeEditor::draw(Snapshot &snapshot, QPointF to) const
{
    const QPointF first = wholePixels(m_toCanvas.map(m_from));
    const QPointF last = wholePixels(m_toCanvas.map(to));
    Shape shape = Shape::box(options.kind, QRectF(first, last).normalized());
    if (options.drawing != Shape::Box) {
        shape = Shape::box(options.kind,
                           {options.drawing == Shape::Point ? last : first, QSizeF(0, 0)});
        shape.type = options.drawing.value_or(Shape::Point);
        if (shape.type == Shape::Circle)
            shape.radius = std::round(QLineF(first, last).length());
    }
    if (shape.type != Shape::Point && shape.bounds().isEmpty())
        return;
    for (const ShapeRef &owner : m_owners)
        snapshot.selection.shape = addShape(snapshot.atlas, owner, shape);
}

void ShapeEditor::moveOrigin(Snapshot &snapshot, QPointF to) const
{
    const QPointF by = wholePixels(m_toCanvas.map(to) - m_toCanvas.map(m_from));
    if (by.isNull())
        return;
    const QPointF grabbed = snapshot.atlas.regions.find(m_region)->origin.value_or(QPointF());
    for (const RegionId id : std::as_const(snapshot.selection.regions)) {
        std::optional<QPointF> &origin = snapshot.atlas.regions.edit(id)->origin;
        origin = origin.value_or(grabbed) + by;
    }
}

/// `handle` and `by` are as they look on screen, which a flip mirrors.
void ShapeEditor::reshape(Shape &shape, Handle handle, QPointF by) const
{
    if (!handle) {
        shape.position += m_toCanvas.map(by) - m_toCanvas.map(QPointF());
        return;
    }
    const QRectF before = m_toCanvas.inverted().mapRect(shape.bounds());
    const QRectF after =
        m_toCanvas.mapRect(withHandleMoved(before, handle, by, shape.type == Shape::Box ? 1 : 0));
    if (shape.type == Shape::Box) {
        shape.position = after.topLeft();
        shape.size = after.size();
    } else if (shape.type == Shape::Circle) {
        const QSizeF grown = after.size() - before.size();
        const bool across = std::abs(grown.width()) > std::abs(grown.height());
        shape.radius = std::max(1.0, shape.radius + (across ? grown.width() : grown.height()));
    }
}

bool ShapeEditor::release()
{
    const bool dragging = isDragging();
    const Part part = std::exchange(m_grab, {}).part;
    if (!dragging)
        return false;
    m_document.endDrag(part == New      ? Tr::tr("Add Shape")
                       : part == Origin ? Tr::tr("Set Origin")
                                        : Tr::tr("Change Shape"));
    return part == New && m_document.selection().shape;
}

bool ShapeEditor::drawInMiddle()
{
    if (!m_transport.picture().region)
        return false;
    const QRectF canvas = placement().canvas;
    const double reach = std::max(1.0, std::min(canvas.width(), canvas.height()) / 4);
    const QPointF step(reach, options.drawing == Shape::Box ? reach : 0);
    if (!press(m_camera.toView(options.drawing == Shape::Box ? canvas.center() - step
                                                             : canvas.center())))
        return false;
    if (options.drawing != Shape::Point)
        drag(m_camera.toView(canvas.center() + step));
    return release();
}

void ShapeEditor::nudge(QPoint by, bool resize)
{
    if (isDragging() || !selectedShape())
        return;
    m_toCanvas = placement().canvasToActor.inverted();
    m_document.edit(
        Tr::tr("Change Shape"),
        [&](Snapshot &s) {
            const ShapeRef ref = s.selection.shape.value_or(ShapeRef());
            if (Shapes *shapes = editShapesAt(s.atlas, ref))
                reshape((*shapes)[ref.index], resize ? Qt::RightEdge | Qt::BottomEdge : Handle(),
                        by);
        },
        true);
}

void ShapeEditor::selectNext()
{
    m_document.cancelDrag();
    const FrameId frame = m_transport.picture().frame.id;
    const QList<ShapeRef> refs = shown();
    m_document.select([&](Selection &selection) {
        const qsizetype next = selection.shape ? refs.indexOf(*selection.shape) + 1 : 0;
        if (frame && !selection.frames.contains(frame))
            selection.pickFrames(m_document.atlas(), {frame});
        selection.shape = next < refs.size() ? std::optional(refs[next]) : std::nullopt;
    });
    m_transport.setPlaying(false);
}

QPointF ShapeEditor::drift() const
{
    if (!isDragging() || m_grab.part != Origin)
        return {};
    return m_toCanvas.inverted().map(QPointF()) - placement().canvasToActor.map(QPointF());
}

} // namespace peg
