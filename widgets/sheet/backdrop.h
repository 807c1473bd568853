#pragma once

#include "widgets/common/camera.h"

#include <QImage>

namespace peg {

/// The sheet on its checkerboard. Sampling and blending it is most of a repaint, so the picture of
/// what is in view, and of a margin to pan into, is kept.
class Backdrop
{
public:
    void paint(QPainter &painter, const QImage &pixels, const Camera &camera, QSize viewSize);

private:
    void render(const QImage &pixels, double zoom, double ratio);

    QImage m_picture;
    QRect m_area; ///< What it shows of the zoomed sheet, in device pixels.
    std::tuple<qint64, double, double, QRgb> m_madeFor;
};

} // namespace peg
