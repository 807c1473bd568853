#pragma once

#include <QImage>
#include <QList>

#include <array>

namespace peg {

/// Under tightly cut art, below the weight of its lowest third. That rather than the soles alone:
/// a runner has one foot down, and then the other.
QPoint feetOf(const QImage &art);

/// Where a figure stands in most frames, given its feet in each. There must be some.
QPoint usualFeet(const QList<QPoint> &feet);
/// The median on each axis. There must be some points.
QPoint medianPoint(QList<QPoint> points);

/// How many pixels of each rough colour some art has, which tells one subject from another.
struct ColorCounts {
    static constexpr int size = 512;
    static int binOf(QRgb c) { return qRed(c) >> 5 << 6 | qGreen(c) >> 5 << 3 | qBlue(c) >> 5; }

    /// Large art is sampled.
    void add(const QImage &art);
    void add(const ColorCounts &other);
    /// Whether the two have most of their colours in common.
    bool isLike(const ColorCounts &other) const;

    std::array<float, size> counts{};
    float total = 0;
};

} // namespace peg
