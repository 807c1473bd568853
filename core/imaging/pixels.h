#pragma once

#include <QImage>

namespace peg {

/// A row of an ARGB32 image.
inline const QRgb *pixelRow(const QImage &image, int y)
{
    return reinterpret_cast<const QRgb *>(image.constScanLine(y));
}

/// A pixel as it looks: all fully transparent ones are alike.
inline QRgb visiblePixel(QRgb pixel)
{
    return qAlpha(pixel) ? pixel : 0;
}

/// In straight alpha throughout: QPainter would round semi-transparent colours.
QRgb pixelOver(QRgb top, QRgb bottom);

/// Part of an ARGB32 image, without a copy. `area` lies inside it, and it must outlive the view.
QImage viewOf(const QImage &image, const QRect &area);

/// Equal for ARGB32 images that look the same.
quint64 hashOfLooks(const QImage &image);
bool haveSameLooks(const QImage &a, const QImage &b);

} // namespace peg
