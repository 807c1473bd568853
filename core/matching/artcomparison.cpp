#include "core/matching/artcomparison.h"

#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"

namespace peg {

void Cutout::read(QPoint from, std::vector<QRgb> &row) const
{
    std::ranges::fill(row, 0);
    from -= shift;
    const QRect line = QRect(from, QSize(int(row.size()), 1)) & box & image.rect();
    if (!line.isEmpty()) {
        const QRgb *first = pixelRow(image, line.y()) + line.x();
        std::transform(first, first + line.width(), row.begin() + (line.x() - from.x()),
                       [](QRgb pixel) { return visiblePixel(pixel); });
    }
}

PixelDifference differenceOf(const Cutout &a, const Cutout &b, const QRect &area)
{
    PixelDifference difference;
    std::vector<QRgb> first(area.width());
    std::vector<QRgb> second(area.width());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        a.read({area.x(), y}, first);
        b.read({area.x(), y}, second);
        for (size_t x = 0; x < first.size(); ++x) {
            difference.art += (first[x] | second[x]) != 0;
            difference.changed += first[x] != second[x];
            difference.outline += (first[x] == 0) != (second[x] == 0);
        }
    }
    return difference;
}

bool isRivalSource(const Cutout &art, const Cutout &source, const Cutout &rival, const QRect &area)
{
    std::vector<QRgb> seen(area.width());
    std::vector<QRgb> ours(area.width());
    std::vector<QRgb> theirs(area.width());
    qint64 forSource = 0;
    qint64 forRival = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        art.read({area.x(), y}, seen);
        source.read({area.x(), y}, ours);
        rival.read({area.x(), y}, theirs);
        for (size_t x = 0; x < seen.size(); ++x) {
            forSource += ours[x] != theirs[x] && seen[x] == ours[x];
            forRival += ours[x] != theirs[x] && seen[x] == theirs[x];
        }
    }
    return 3 * forRival > forSource;
}

bool showsSame(const QImage &a, const QRect &box, const QImage &b, QPoint shift)
{
    const QRect there = box.translated(shift);
    if (a.rect().contains(box) && b.rect().contains(there))
        return haveSameLooks(viewOf(a, box), viewOf(b, there));
    return differenceOf({a, box, shift}, {b, there}, there).changed == 0;
}

bool touchesArt(const QImage &image, const QRect &box, const QImage &other, const QRect &part)
{
    const QRect ring = box.adjusted(-1, -1, 1, 1) & part & other.rect();
    for (int y = ring.top(); y <= ring.bottom(); ++y) {
        for (int x = ring.left(); x <= ring.right(); ++x) {
            if (box.contains(x, y))
                x = box.right();
            else if (qAlpha(pixelRow(other, y)[x]) > 0 &&
                     !opaqueBounds(image, QRect(x - 1, y - 1, 3, 3) & box).isNull())
                return true;
        }
    }
    return false;
}

qint64 countArt(const QImage &image, const QRect &box)
{
    const QRect inside = box & image.rect();
    qint64 count = 0;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        const QRgb *row = pixelRow(image, y) + inside.x();
        count += std::count_if(row, row + inside.width(), [](QRgb p) { return qAlpha(p) > 0; });
    }
    return count;
}

} // namespace peg
