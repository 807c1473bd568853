#include "core/packing/clearpixels.h"

#include "core/imaging/pixels.h"

namespace peg {

namespace {

/// Calls `visit(x, y)` for each clear pixel that touches a visible one.
template <class Visit>
void forEachFringePixel(const QImage &image, const Visit &visit)
{
    const int width = image.width();
    std::vector<QRgb> columns(width + 2); // Three rows merged, with a blank at each end.
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *above = pixelRow(image, std::max(y - 1, 0));
        const QRgb *row = pixelRow(image, y);
        const QRgb *below = pixelRow(image, std::min(y + 1, image.height() - 1));
        for (int x = 0; x < width; ++x)
            columns[x + 1] = above[x] | row[x] | below[x];
        for (int x = 0; x < width; ++x) {
            if (qAlpha(row[x]) == 0 && qAlpha(columns[x] | columns[x + 1] | columns[x + 2]) != 0)
                visit(x, y);
        }
    }
}

/// Spreads colour outward from the art, a ring of pixels at a time.
class Bleeder
{
public:
    explicit Bleeder(QImage &image)
        : m_size(image.size()), m_pixels(reinterpret_cast<QRgb *>(image.bits())),
          m_rings(size_t(m_size.width()) * m_size.height())
    {
        forEachFringePixel(image, [&](int x, int y) {
            m_rings[indexOf({x, y})] = 1;
            m_next.emplace_back(x, y);
        });
    }

    void fillRing(int ring)
    {
        for (const QPoint at : std::exchange(m_next, {}))
            fillPixel(at, ring);
    }

private:
    size_t indexOf(QPoint at) const { return size_t(at.y()) * m_size.width() + at.x(); }

    /// Takes the mean of the neighbours that have their colour, and queues those not yet reached.
    void fillPixel(QPoint at, int ring)
    {
        int red = 0;
        int green = 0;
        int blue = 0;
        int total = 0;
        for (int y = std::max(at.y() - 1, 0); y < std::min(at.y() + 2, m_size.height()); ++y) {
            for (int x = std::max(at.x() - 1, 0); x < std::min(at.x() + 2, m_size.width()); ++x) {
                const QRgb pixel = m_pixels[indexOf({x, y})];
                uchar &reached = m_rings[indexOf({x, y})];
                if (qAlpha(pixel) == 0 && reached == 0) {
                    reached = uchar(ring + 1);
                    m_next.emplace_back(x, y);
                } else if (reached < ring) {
                    const int weight = std::max(qAlpha(pixel), 1);
                    red += qRed(pixel) * weight;
                    green += qGreen(pixel) * weight;
                    blue += qBlue(pixel) * weight;
                    total += weight;
                }
            }
        }
        if (total > 0)
            m_pixels[indexOf(at)] = qRgba(red / total, green / total, blue / total, 0);
    }

    QSize m_size;
    QRgb *m_pixels;
    std::vector<uchar> m_rings; ///< For each clear pixel, its distance from art; 0 until reached.
    std::vector<QPoint> m_next;
};

} // namespace

QRect paintedBounds(const QImage &image)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        const QRgb *row = pixelRow(image, y);
        int left = 0;
        int right = image.width() - 1;
        while (left <= right && row[left] == 0)
            ++left;
        while (left < right && row[right] == 0)
            --right;
        if (left <= right)
            bounds |= QRect(left, y, right - left + 1, 1);
    }
    return bounds;
}

QList<QRgb> fringeOf(const QImage &image)
{
    QList<QRgb> fringe;
    forEachFringePixel(image, [&](int x, int y) { fringe.append(pixelRow(image, y)[x]); });
    return fringe;
}

void bleedColors(QImage &image, Progress &progress)
{
    constexpr int reach = 16; // Enough for four levels of mipmaps.
    Bleeder bleeder(image);
    for (int ring = 1; ring <= reach; ++ring) {
        progress.report(ring, reach);
        bleeder.fillRing(ring);
    }
}

void extrudeEdges(QImage &sheet, const QRect &area, int reach)
{
    for (int y = area.top() - reach; reach > 0 && y <= area.bottom() + reach; ++y) {
        auto *row = reinterpret_cast<QRgb *>(sheet.scanLine(y));
        const QRgb *edge = pixelRow(sheet, std::clamp(y, area.top(), area.bottom()));
        if (edge != row)
            std::copy_n(edge + area.x(), area.width(), row + area.x());
        std::fill_n(row + area.x() - reach, reach, edge[area.left()]);
        std::fill_n(row + area.right() + 1, reach, edge[area.right()]);
    }
}

} // namespace peg
