#pragma once

#include "core/model/atlas.h"

#include <QKeyEvent>
#include <QPainter>

/// What the views draw under and over art. The painter is in widget units.
namespace peg {

/// The edges of a rectangle that a handle moves. None means no handle.
using Handle = Qt::Edges;

void drawChecker(QPainter &painter, const QRectF &area, QPointF anchor);
/// A line one device pixel wide, or `width` of them.
QPen hairline(const QColor &color, int width = 1);

void drawHandles(QPainter &painter, const QRectF &area, const QColor &color);
/// A polygon's corners, or the end of the arm that turns a point.
QPolygonF gripsOf(const QTransform &toView, const Shape &shape);
/// Those, or the handles of a box or a circle.
void drawGrips(QPainter &painter, const QTransform &toView, const Shape &shape,
               const QColor &color);
Handle handleAt(const QRectF &area, QPointF point);
Qt::CursorShape cursorFor(Handle handle);
/// `area` with a handle's edges moved, kept at least `least` wide and high.
QRectF withHandleMoved(QRectF area, Handle handle, QPointF by, double least);

/// A small filled label with its top-left at `corner`.
void drawBadge(QPainter &painter, QPointF corner, const QString &text, const QColor &color);
QSizeF badgeSize(const QPainter &painter, const QString &text);

struct ShapeStyle {
    bool lit = false;
    bool dashed = false;
};
/// A shape in its kind's colour. `toView` maps the shape's space to the widget's.
void drawShape(QPainter &painter, const QTransform &toView, const Shape &shape, ShapeStyle style);

/// Draws the names of shapes beside them, so that none covers another or leaves the view.
class ShapeLabels
{
public:
    /// They keep off the `art`, in the view's coordinates, where there is room.
    explicit ShapeLabels(QPainter &painter, const QRectF &art = {}) : m_painter(painter), m_art(art)
    {}

    /// Keeps labels off part of the view.
    void reserve(const QRectF &area) { m_taken.append(area); }
    /// `note` follows the name. A label for which there is no room is left out.
    void draw(const QTransform &toView, const Shape &shape, const QString &note = {});

private:
    QPainter &m_painter;
    QRectF m_art;
    QList<QRectF> m_taken;
};

/// What an empty panel says.
void drawHint(QPainter &painter, const QRect &area, const QString &text);

/// The step that an arrow key asks for: one pixel, or ten with Shift. Null for other keys.
QPoint nudgeOf(const QKeyEvent &event);

} // namespace peg
