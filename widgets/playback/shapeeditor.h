#pragma once

#include "core/document/scope.h"
#include "widgets/common/camera.h"
#include "widgets/common/overlays.h"
#include "widgets/playback/transport.h"

namespace peg {

/// What the mouse does to shapes, the origin and the art in the playback view.
class ShapeEditor
{
public:
    struct Options {
        std::optional<Shape::Type> drawing; ///< None to pick, move and resize.
        bool movesArt = false;
        QString kind = "body";
        Level level = Level::Frame;
        bool turned = false;
    };

    ShapeEditor(Document &document, Transport &transport, const Camera &camera)
        : m_document(document), m_transport(transport), m_camera(camera)
    {}

    Options options;

    /// False when nothing is there to edit.
    bool press(QPointF point);
    void drag(QPointF point);
    /// True when a new shape was drawn.
    bool release();
    /// The corners so far of the polygon that is being drawn, in actor space.
    const QPolygonF &outline() const { return m_outline; }
    /// Makes convex polygons of them. False if they enclose nothing.
    bool closeOutline();
    void dropOutline() { m_outline.clear(); }
    /// Draws a shape without the mouse, to be nudged into place.
    bool drawInMiddle();
    bool isDragging() const { return m_grab.part != Nothing && m_document.isDragging(); }
    Qt::CursorShape cursorAt(QPointF point) const;
    /// Moves the art or the selected shapes, or resizes those, by a step on screen. False when
    /// there is nothing to move.
    bool nudge(QPoint by, bool resize);
    /// Selects the next of the shapes that show.
    void selectNext();

    /// How far to shift the picture so that the art holds still while its origin is dragged.
    QPointF drift() const;
    /// Whichever of the selected shapes shows, in actor space.
    std::optional<Shape> selectedShape() const;

private:
    enum Part { Nothing, Origin, Art, Body, Edge, Grip, New };
    struct Grab {
        Part part = Nothing;
        ShapeRef shape;
        Handle handle;
        int grip = 0;
    };

    Grab grabAt(QPointF point) const;
    Placement placement() const;
    Shape inActorSpace(const ShapeRef &ref) const;
    void include(Part part, const ShapeRef &shape);
    Level levelForNew(const Selection &selection) const;
    void moveGrip(Snapshot &snapshot, QPointF to) const;
    QList<ShapeRef> shown() const;
    std::optional<ShapeRef> selectedRef() const;
    void draw(Snapshot &snapshot, QPointF to) const;
    void moveOrigins(Snapshot &snapshot, QPointF by) const;
    void moveArt(Snapshot &snapshot, QPointF by) const;
    void reshape(Snapshot &snapshot, Handle handle, QPointF by) const;

    Document &m_document;
    Transport &m_transport;
    const Camera &m_camera;
    Grab m_grab;
    Site m_site;           ///< What showed when the drag began,
    QTransform m_toCanvas; ///< and the way to its canvas from actor space.
    QPointF m_from;
    QPolygonF m_outline;
    bool m_closesOutline = false;
};

} // namespace peg
