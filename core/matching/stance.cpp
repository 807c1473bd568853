#include "core/matching/stance.h"

#include "core/imaging/pixels.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace peg {

QPoint feetOf(const QImage &art)
{
    qint64 weight = 0;
    qint64 moment = 0;
    for (int y = art.height() - (art.height() + 2) / 3; y < art.height(); ++y) {
        const QRgb *row = pixelRow(art, y);
        for (int x = 0, width = art.width(); x < width; ++x) {
            weight += qAlpha(row[x]);
            moment += qint64(qAlpha(row[x])) * x;
        }
    }
    return {weight ? int(double(moment) / double(weight) + 0.75) : art.width() / 2, art.height()};
}

QPoint usualFeet(const QList<QPoint> &feet)
{
    QMap<int, int> framesAt;
    int most = 0;
    for (const QPoint point : feet)
        most = std::max(most, ++framesAt[point.y()]);
    // The lowest of the common levels, since a runner is in the air half of the time.
    int ground = 0;
    for (auto level = framesAt.cbegin(); level != framesAt.cend(); ++level) {
        if (level.value() * 4 >= most * 3)
            ground = level.key();
    }
    QList<QPoint> standing = feet;
    standing.removeIf([&](QPoint point) { return std::abs(point.y() - ground) > 1; });
    return {medianPoint(standing).x(), ground};
}

QPoint medianPoint(QList<QPoint> points)
{
    const auto middle = points.begin() + (points.size() - 1) / 2;
    std::ranges::nth_element(points, middle, {}, &QPoint::x);
    const int x = middle->x();
    std::ranges::nth_element(points, middle, {}, &QPoint::y);
    return {x, middle->y()};
}

void ColorCounts::add(const QImage &art)
{
    const int step = 1 + int(std::sqrt(double(art.width()) * art.height()) / 128);
    const auto weight = float(step * step);
    for (int y = 0; y < art.height(); y += step) {
        const QRgb *row = pixelRow(art, y);
        for (int x = 0, width = art.width(); x < width; x += step) {
            if (qAlpha(row[x])) {
                counts[binOf(row[x])] += weight;
                total += weight;
            }
        }
    }
}

void ColorCounts::add(const ColorCounts &other)
{
    for (int bin = 0; bin < size; ++bin)
        counts[bin] += other.counts[bin];
    total += other.total;
}

bool ColorCounts::isLike(const ColorCounts &other) const
{
    float common = 0;
    for (int bin = 0; bin < size; ++bin)
        common += std::min(counts[bin] * other.total, other.counts[bin] * total);
    return common > 0.6F * total * other.total;
}

} // namespace peg
