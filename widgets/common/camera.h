#pragma once

#include <QTransform>

class QWheelEvent;
class QWidget;

namespace peg {

/// The zoom and pan of a view. Zoom counts device pixels, and the pan lands on one, so that art
/// stays crisp and picking exact at any display scale.
class Camera
{
public:
    /// Whose device pixels the view paints on. At a fractional display scale, a widget's corner may
    /// lie between two of the window's.
    enum Surface { OwnSurface, WindowSurface };

    explicit Camera(const QWidget &view, Surface surface = OwnSurface)
        : m_view(view), m_surface(surface)
    {}

    /// Device pixels for each pixel of art.
    double zoom() const { return m_zoom; }
    /// Widget units for each pixel of art.
    double scale() const;
    QTransform transform() const;
    QPointF toWorld(QPointF point) const { return (point - offset()) / scale(); }
    QRectF toWorld(const QRectF &area) const;
    QPointF toView(QPointF point) const { return point * scale() + offset(); }
    QRectF toView(const QRectF &area) const { return transform().mapRect(area); }
    /// The pixel of art under a point of the view.
    QPoint pixelAt(QPointF point) const;

    /// Centres `area` at the largest zoom that shows all of it, a whole number if that is 1 or
    /// more.
    void fit(const QRectF &area, int margin, double largestZoom = 64);
    void setZoom(double zoom, QPointF anchor);
    void zoomBy(int steps, QPointF anchor);
    void pan(QPointF by);
    /// A wheel zooms about the cursor; a touchpad pans, and zooms with Ctrl.
    void wheel(const QWheelEvent &event);
    /// Whether the view was last fitted, rather than moved by the user.
    bool isFitted() const { return m_fitted; }

private:
    QPointF offset() const;

    const QWidget &m_view;
    Surface m_surface;
    double m_zoom = 1;
    QPointF m_offset;
    int m_wheel = 0;
    bool m_fitted = true;
};

} // namespace peg
