#include "core/imaging/pixels.h"

#include <cstring>

namespace peg {

QImage viewOf(const QImage &image, const QRect &area)
{
    if (area.isEmpty())
        return {};
    return {image.constScanLine(area.y()) + area.x() * sizeof(QRgb), area.width(), area.height(),
            image.bytesPerLine(), QImage::Format_ARGB32};
}

quint64 hashOfLooks(const QImage &image)
{
    const int width = image.width();
    size_t hash = width;
    std::vector<QRgb> visible(width);
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *row = pixelRow(image, y);
        for (int x = 0; x < width; ++x)
            visible[x] = visiblePixel(row[x]);
        hash = qHashBits(visible.data(), width * sizeof(QRgb), hash);
    }
    return hash;
}

bool haveSameLooks(const QImage &a, const QImage &b)
{
    if (a.size() != b.size())
        return false;
    const int width = a.width();
    for (int y = 0; y < a.height(); ++y) {
        const QRgb *first = pixelRow(a, y);
        const QRgb *second = pixelRow(b, y);
        if (std::memcmp(first, second, width * sizeof(QRgb)) != 0 &&
            !std::equal(first, first + width, second,
                        [](QRgb p, QRgb q) { return visiblePixel(p) == visiblePixel(q); }))
            return false;
    }
    return true;
}

QRgb pixelOver(QRgb top, QRgb bottom)
{
    if (qAlpha(top) == 0 || qAlpha(top) == 255)
        return qAlpha(top) ? top : bottom;
    const int above = qAlpha(top) * 255;
    const int below = qAlpha(bottom) * (255 - qAlpha(top));
    const int total = above + below;
    const auto mix = [&](int a, int b) { return (a * above + b * below + total / 2) / total; };
    return qRgba(mix(qRed(top), qRed(bottom)), mix(qGreen(top), qGreen(bottom)),
                 mix(qBlue(top), qBlue(bottom)), (total + 127) / 255);
}

} // namespace peg
