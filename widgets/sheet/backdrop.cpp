#include "widgets/sheet/backdrop.h"

#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"

#include <QPainter>

namespace peg {

namespace {

QRectF enlarged(const QRectF &area, double factor)
{
    return {area.topLeft() * factor, area.size() * factor};
}

} // namespace

void Backdrop::paint(QPainter &painter, const QImage &pixels, const Camera &camera, QSize viewSize)
{
    constexpr int margin = 128;
    const double ratio = painter.device()->devicePixelRatioF();
    const QPointF corner = camera.toView(QPointF());
    const QRect whole = enlarged(pixels.rect(), camera.zoom()).toAlignedRect();
    const QRect shown = enlarged({-corner, viewSize}, ratio).toAlignedRect() & whole;
    if (shown.isEmpty())
        return;
    const std::tuple wanted(pixels.cacheKey(), camera.zoom(), ratio,
                            Theme::current().checker[0].rgb());
    if (std::exchange(m_madeFor, wanted) != wanted || !m_area.contains(shown)) {
        m_area = shown.adjusted(-margin, -margin, margin, margin) & whole;
        render(pixels, camera.zoom(), ratio);
    }
    painter.drawImage(corner + QPointF(m_area.topLeft()) / ratio, m_picture);
}

void Backdrop::render(const QImage &pixels, double zoom, double ratio)
{
    if (m_picture.size() != m_area.size())
        m_picture = QImage(m_area.size(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(ratio);
    QPainter painter(&m_picture);
    painter.translate(-QPointF(m_area.topLeft()) / ratio);
    drawChecker(painter, enlarged(m_area, 1 / ratio), {});
    const QRect source = enlarged(m_area, 1 / zoom).toAlignedRect() & pixels.rect();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 1 && zoom >= 0.4);
    painter.drawImage(enlarged(source, zoom / ratio), subImage(pixels, source));
}

} // namespace peg
