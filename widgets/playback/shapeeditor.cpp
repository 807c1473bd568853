#include "widgets/playback/shapeeditor.h"

#include "core/base/convex.h"
#include "core/base/tr.h"
#include "core/playback/placement.h"

#include <cmath>

namespace peg {

namespace {

QPointF wholePixels(QPointF point)
{
    return {std::round(point.x()), std::round(point.y())};
}

QPointF mappedStep(const QTransform &transform, QPointF step)
{
    return transform.map(step) - transform.map(QPointF());
}

/// `handle` and `by` are in actor space, which a flip mirrors.
void reshapeOne(Shape &shape, const QTransform &canvasToActor, Handle handle, QPointF by)
{
    const QTransform toCanvas = canvasToActor.inverted();
    if (!handle) {
        shape.translate(mappedStep(toCanvas, by));
        return;
    }
    const QRectF before = canvasToActor.mapRect(shape.bounds());
    const QRectF after =
        toCanvas.mapRect(withHandleMoved(before, handle, by, shape.type == Shape::Circle ? 0 : 1));
    if (shape.type == Shape::Box) {
        shape.position = after.topLeft();
        shape.size = after.size();
    } else if (shape.type == Shape::Polygon && !before.isEmpty()) {
        const QRectF old = shape.bounds();
        for (QPointF &point : shape.points) {
            const QPointF inside = point - old.topLeft();
            point = after.topLeft() + QPointF(inside.x() * after.width() / old.width(),
                                              inside.y() * after.height() / old.height());
        }
    } else if (shape.type == Shape::Point) {
        shape.angle = std::remainder(shape.angle.value_or(0) + (by.x() + by.y()) * 5, 360);
    } else if (shape.type == Shape::Circle) {
        const QSizeF grown = after.size() - before.size();
        const bool across = std::abs(grown.width()) > std::abs(grown.height());
        shape.radius = std::max(1.0, shape.radius + (across ? grown.width() : grown.height()));
    }
}

} // namespace

Placement ShapeEditor::placement() const
{
    const Transport::Picture picture = m_transport.picture();
    return picture.region ? place(*picture.region, picture.frame, options.turned) : Placement();
}

Shape ShapeEditor::inActorSpace(const ShapeRef &ref) const
{
    const Atlas &atlas = m_document.atlas();
    Shape shape = *shapeAt(atlas, ref);
    if (shape.type == Shape::Point)
        shape.angle = shape.angle.value_or(0);
    return footingOf(atlas, m_transport.site(), ref.level()).placement(options.turned).map(shape);
}

QList<ShapeRef> ShapeEditor::shown() const
{
    if (!m_transport.picture().region || m_transport.isStock())
        return {};
    return shapesShown(m_document.atlas(), m_transport.site());
}

std::optional<ShapeRef> ShapeEditor::selectedRef() const
{
    const std::optional<ShapeRef> &selected = m_document.selection().shape;
    const QList<ShapeRef> refs = selected ? shown() : QList<ShapeRef>();
    if (refs.isEmpty())
        return std::nullopt;
    if (refs.contains(*selected))
        return selected;
    for (const auto &[site, ref] : twinsInScope(m_document.current())) {
        if (refs.contains(ref))
            return ref;
    }
    return std::nullopt;
}

std::optional<Shape> ShapeEditor::selectedShape() const
{
    const std::optional<ShapeRef> ref = selectedRef();
    return ref ? std::optional(inActorSpace(*ref)) : std::nullopt;
}

ShapeEditor::Grab ShapeEditor::grabAt(QPointF point) const
{
    if (!m_transport.picture().region || m_transport.isStock())
        return {};
    if (options.drawing)
        return {New};
    if (options.movesArt)
        return {Art};
    const Placement placed = placement();
    const auto areaOf = [&](const ShapeRef &ref) {
        return m_camera.toView(inActorSpace(ref).bounds());
    };
    const std::optional<ShapeRef> selected = selectedRef();
    if (selected) {
        const Shape shape = inActorSpace(*selected);
        const QPolygonF grips = gripsOf(m_camera.transform(), shape);
        for (int i = 0; i < grips.size(); ++i) {
            if (QLineF(grips[i], point).length() <= 6)
                return {Grip, *selected, {}, i};
        }
        if (const Handle handle = grips.isEmpty() ? handleAt(areaOf(*selected), point) : Handle())
            return {Edge, *selected, handle};
    }
    const QPointF origin = m_transport.picture().region->origin.value_or(QPointF());
    if (QLineF(m_camera.toView(placed.canvasToActor.map(origin)), point).length() <= 8)
        return {Origin};

    // The smallest wins, so that a fist can be picked out of a body.
    Grab best;
    double least = std::numeric_limits<double>::max();
    for (const ShapeRef &ref : shown()) {
        const QRectF area = areaOf(ref);
        const double size = area.width() * area.height() - (ref == selected);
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
    return grab.part == New || grab.part == Grip ? Qt::CrossCursor
           : grab.part == Nothing                ? Qt::ArrowCursor
                                                 : Qt::SizeAllCursor;
}

void ShapeEditor::include(Part part, const ShapeRef &shape)
{
    m_document.select([&](Selection &selection) {
        // An origin that moved on one frame of a clip would make it wobble.
        if (part != Origin || selection.focus == Selection::Frames)
            selection.include(m_document.atlas(), m_site.frame);
        selection.shape =
            part == Body || part == Edge || part == Grip ? std::optional(shape) : std::nullopt;
    });
    m_transport.setPlaying(false);
}

bool ShapeEditor::press(QPointF point)
{
    m_document.cancelDrag();
    const Grab grab = grabAt(point);
    m_grab = {};
    if (grab.part == Nothing)
        return false;
    m_site = m_transport.site();
    m_toCanvas = placement().canvasToActor.inverted();
    m_from = m_camera.toWorld(point);
    include(grab.part, grab.shape);
    if (grab.part == New && options.drawing == Shape::Polygon) {
        m_closesOutline =
            m_outline.size() > 2 && QLineF(m_camera.toView(m_outline.first()), point).length() <= 6;
        const QPointF corner = m_toCanvas.inverted().map(wholePixels(m_toCanvas.map(m_from)));
        if (!m_closesOutline && !m_outline.contains(corner))
            m_outline.append(corner);
        return true;
    }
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
    const QPointF by = wholePixels(to - m_from);
    m_document.drag([&](Snapshot &s) {
        if (m_grab.part == New)
            draw(s, to);
        else if (m_grab.part == Origin)
            moveOrigins(s, by);
        else if (m_grab.part == Art)
            moveArt(s, by);
        else if (m_grab.part == Grip)
            moveGrip(s, to);
        else
            reshape(s, m_grab.handle, by);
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
    addShapes(snapshot, shape, m_site, levelForNew(snapshot.selection));
}

Level ShapeEditor::levelForNew(const Selection &selection) const
{
    const bool severalRegions =
        selection.focus == Selection::Regions && selection.regions.size() > 1;
    return !m_site.frame || (severalRegions && options.level == Level::Frame) ? Level::Region
                                                                              : options.level;
}

bool ShapeEditor::closeOutline()
{
    const QList<QPolygonF> pieces = convexPieces(m_toCanvas.map(m_outline), Shape::mostCorners);
    m_outline.clear();
    m_closesOutline = false;
    return m_site == m_transport.site() && m_document.edit(Tr::tr("Add Shape"), [&](Snapshot &s) {
        for (const QPolygonF &piece : pieces)
            addShapes(s, Shape::polygon(options.kind, piece), m_site, levelForNew(s.selection));
    });
}

void ShapeEditor::moveGrip(Snapshot &snapshot, QPointF to) const
{
    const Footing home = footingOf(snapshot.atlas, m_site, m_grab.shape.level());
    const QPointF centre =
        home.placement(options.turned).map(*shapeAt(snapshot.atlas, m_grab.shape)).position;
    const double angle = -std::round(QLineF(centre, to).angle() / 5) * 5;
    changeShapes(snapshot, [&](Shape &shape, const Footing &on) {
        const QTransform toCanvas = on.placement(options.turned).canvasToActor.inverted();
        if (shape.type == Shape::Point) {
            shape.angle = Shape{.type = Shape::Point, .angle = angle}.mapped(toCanvas).angle;
            return;
        }
        if (m_grab.grip >= shape.points.size())
            return;
        // A corner that is pushed inside the others goes.
        QPolygonF points = shape.points;
        points[m_grab.grip] += mappedStep(toCanvas, wholePixels(to - m_from));
        points = isConvex(points) ? points : convexHull(points);
        if (isConvex(points))
            shape.points = points;
    });
}

void ShapeEditor::moveOrigins(Snapshot &snapshot, QPointF by) const
{
    if (by.isNull())
        return;
    const QPointF grabbed = footingOf(snapshot.atlas, m_site).region.origin.value_or(QPointF());
    changeRegions(snapshot, [&](Region &region) {
        region.origin = region.origin.value_or(grabbed) + mappedStep(m_toCanvas, by);
    });
}

/// By its origin, as Align does. A region that has none keeps none, and its frames get an offset.
void ShapeEditor::moveArt(Snapshot &snapshot, QPointF by) const
{
    const Atlas before = snapshot.atlas;
    const QPointF unturned(options.turned ? -by.x() : by.x(), by.y());
    for (const Site &site : sitesInScope(snapshot)) {
        const auto [region, frame, isShared] = footingOf(before, site);
        if (!region.id || by.isNull())
            continue;
        if (region.origin || !site.frame) {
            snapshot.atlas.regions.edit(site.region)->origin =
                region.origin.value_or(QPointF()) -
                mappedStep(place(region, frame).canvasToActor.inverted(), unturned);
        } else {
            Animation &clip = *snapshot.atlas.clips.edit(site.clip);
            clip.frames[clip.indexOf(site.frame)].offset += unturned;
        }
    }
}

void ShapeEditor::reshape(Snapshot &snapshot, Handle handle, QPointF by) const
{
    changeShapes(snapshot, [&](Shape &shape, const Footing &on) {
        reshapeOne(shape, on.placement(options.turned).canvasToActor, handle, by);
    });
}

bool ShapeEditor::release()
{
    if (m_closesOutline)
        return closeOutline();
    const bool dragging = isDragging();
    const Part part = std::exchange(m_grab, {}).part;
    if (!dragging)
        return false;
    m_document.endDrag(part == New      ? Tr::tr("Add Shape")
                       : part == Origin ? Tr::tr("Set Origin")
                       : part == Art    ? Tr::tr("Move the Art")
                                        : Tr::tr("Change Shape"));
    return part == New && m_document.selection().shape;
}

bool ShapeEditor::drawInMiddle()
{
    if (!m_transport.picture().region)
        return false;
    const QRectF canvas = placement().canvas;
    const double reach = std::max(1.0, std::min(canvas.width(), canvas.height()) / 4);
    if (options.drawing == Shape::Polygon) {
        for (const QPointF way :
             m_outline.isEmpty() ? QPolygonF{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} : QPolygonF())
            press(m_camera.toView(canvas.center() + way * reach));
        return closeOutline();
    }
    const QPointF step(reach, options.drawing == Shape::Box ? reach : 0);
    if (!press(m_camera.toView(options.drawing == Shape::Box ? canvas.center() - step
                                                             : canvas.center())))
        return false;
    if (options.drawing != Shape::Point)
        drag(m_camera.toView(canvas.center() + step));
    return release();
}

bool ShapeEditor::nudge(QPoint by, bool resize)
{
    if (isDragging())
        return true;
    if (options.movesArt && m_transport.picture().region) {
        const FrameId frame = m_transport.site().frame;
        m_document.select([&](Selection &s) { s.include(m_document.atlas(), frame); });
        m_transport.setPlaying(false);
        m_document.edit(Tr::tr("Move the Art"), [&](Snapshot &s) { moveArt(s, by); }, true);
        return true;
    }
    if (!selectedRef())
        return false;
    const Handle handle = resize ? Qt::RightEdge | Qt::BottomEdge : Handle();
    m_document.edit(Tr::tr("Change Shape"), [&](Snapshot &s) { reshape(s, handle, by); }, true);
    return true;
}

void ShapeEditor::selectNext()
{
    m_document.cancelDrag();
    const FrameId frame = m_transport.picture().frame.id;
    const QList<ShapeRef> refs = shown();
    const std::optional<ShapeRef> selected = selectedRef();
    const qsizetype next = selected ? refs.indexOf(*selected) + 1 : 0;
    m_document.select([&](Selection &selection) {
        selection.include(m_document.atlas(), frame);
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
