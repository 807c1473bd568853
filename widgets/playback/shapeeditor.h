#pragma once

#include "widgets/common/camera.h"
#include "widgets/common/overlays.h"
#include "widgets/playback/transport.h"

namespace peg {

struct Placement;

/// What the mouse does to shapes and the origin in the playback view.
class ShapeEditor
{
public:
    struct Options {
        std::optional<Shape::Type> drawing; ///< None to pick, move and resize.
        QString kind = "body";
        bool onRegion = false;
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
    /// Draws a shape without the mouse, to be nudged into place.
    bool drawInMiddle();
    bool isDragging() const { return m_grab.part != Nothing && m_document.isDragging(); }
    Qt::CursorShape cursorAt(QPointF point) const;
    /// Moves the selected shape, or resizes it, by a step on screen.
    void nudge(QPoint by, bool resize);
    /// Selects the next of the shapes that show.
    void selectNext();

    /// How far to shift the picture so that the art holds still while its origin is dragged.
    QPointF drift() const;
    /// The selected shape, if it shows, in actor space.
    std::optional<Shape> selectedShape() const;

private:
    enum Part { Nothing, Origin, Body, Edge, New };
    struct Grab {
        Part part = Nothing;
        ShapeRef shape;
        Handle handle;
    };

    Grab grabAt(QPointF point) const;
    Placement placement() const;
    QList<ShapeRef> shown() const;
    QList<ShapeRef> ownersOfNew() const;
    void draw(Snapshot &snapshot, QPointF to) const;
    void moveOrigin(Snapshot &snapshot, QPointF to) const;
    void reshape(Shape &shape, Handle handle, QPointF by) const;

    Document &m_document;
    Transport &m_transport;
    const Camera &m_camera;
    Grab m_grab;
    QList<ShapeRef> m_owners;
    RegionId m_region;
    QTransform m_toCanvas; ///< From actor space, as it was when the drag began.
    QPointF m_from;
};

} // namespace peg
