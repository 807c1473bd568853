#include "widgets/common/camera.h"

#include <QWheelEvent>
#include <QWidget>

#include <array>
#include <cmath>

namespace peg {

namespace {

constexpr std::array zoomSteps{1 / 128., 1 / 64., 1 / 32., 1 / 16., 1 / 8., 1 / 6., 1 / 4., 1 / 3.,
                               1 / 2.,   2 / 3.,  1.,      2.,      3.,     4.,     6.,     8.,
                               12.,      16.,     24.,     32.,     48.,    64.};

} // namespace

double Camera::scale() const
{
    return m_zoom / m_view.devicePixelRatioF();
}

QPointF Camera::offset() const
{
    const double ratio = m_view.devicePixelRatioF();
    const QPointF corner =
        m_surface == WindowSurface ? m_view.mapTo(m_view.window(), QPoint()) : QPoint();
    const QPointF device = (m_offset + corner) * ratio;
    return QPointF(std::round(device.x()), std::round(device.y())) / ratio - corner;
}

QTransform Camera::transform() const
{
    return {scale(), 0, 0, scale(), offset().x(), offset().y()};
}

QRectF Camera::toWorld(const QRectF &area) const
{
    return {toWorld(area.topLeft()), area.size() / scale()};
}

QPoint Camera::pixelAt(QPointF point) const
{
    // The cursor covers a whole device pixel, and its corner may round into the neighbour.
    const QPointF world = toWorld(point + QPointF(0.25, 0.25) / m_view.devicePixelRatioF());
    return {int(std::floor(world.x())), int(std::floor(world.y()))};
}

void Camera::fit(const QRectF &area, int margin, double largestZoom)
{
    const QSizeF room = (QSizeF(m_view.size()) - QSizeF(2 * margin, 2 * margin)).expandedTo({8, 8});
    const double zoom =
        m_view.devicePixelRatioF() * std::min(room.width() / std::max(area.width(), 1.0),
                                              room.height() / std::max(area.height(), 1.0));
    m_zoom = std::clamp(zoom >= 1 ? std::floor(zoom) : zoom, zoomSteps.front(), largestZoom);
    m_offset = QRectF(m_view.rect()).center() - area.center() * scale();
    m_fitted = true;
}

void Camera::setZoom(double zoom, QPointF anchor)
{
    const QPointF world = (anchor - m_offset) / scale();
    m_zoom = std::clamp(zoom, zoomSteps.front(), zoomSteps.back());
    m_offset = anchor - world * scale();
    m_fitted = false;
}

void Camera::zoomBy(int steps, QPointF anchor)
{
    const auto from = steps > 0
                          ? std::ranges::upper_bound(zoomSteps, m_zoom) - zoomSteps.begin() - 1
                          : std::ranges::lower_bound(zoomSteps, m_zoom) - zoomSteps.begin();
    if (steps != 0)
        setZoom(zoomSteps[std::clamp(int(from) + steps, 0, int(zoomSteps.size()) - 1)], anchor);
}

void Camera::pan(QPointF by)
{
    m_offset += by;
    m_fitted = false;
}

void Camera::wheel(const QWheelEvent &event)
{
    if (event.phase() != Qt::NoScrollPhase && !(event.modifiers() & Qt::ControlModifier)) {
        pan(event.pixelDelta());
        return;
    }
    m_wheel += event.angleDelta().y();
    zoomBy(m_wheel / QWheelEvent::DefaultDeltasPerStep, event.position());
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace peg
