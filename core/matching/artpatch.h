#pragma once

#include "core/matching/regionart.h"

#include <QTransform>

#include <array>
#include <vector>

namespace peg {

/// A region's art at full size, and halved again and again.
class ArtPyramid
{
public:
    /// Premultiplied red, green and blue, and then alpha.
    using Colour = std::array<quint8, 4>;
    /// The channels lie apart, so that a row is compared many pixels at a time.
    struct Level {
        QSize size;
        std::array<std::vector<quint8>, 4> channels;

        /// Clear beyond the edges.
        Colour at(QPoint point) const;
    };

    explicit ArtPyramid(const RegionArt &art);

    /// Around the visible pixels, on the canvas. Each level starts at its top-left.
    QRect box() const { return m_box; }
    bool isBlank() const { return m_box.isEmpty(); }
    /// Past the last level, a single pixel, it is that one.
    const Level &level(int halvings) const;

private:
    QRect m_box;
    std::vector<Level> m_levels;
};

/// The art in and just around a rectangle, as samples that can be looked for in other art.
class ArtPatch
{
public:
    struct Sample {
        QPoint at;
        ArtPyramid::Colour colour{};
        int weight = 1;
    };
    using Samples = std::vector<Sample>;
    struct Fit {
        QPoint shift;    ///< From the patch's canvas to the other's.
        double cost = 1; ///< From 0 for the same pixels to 1 for nothing in common.
    };

    /// `area` is on the canvas of `art`, which is not blank. One that is small, or holds no art,
    /// takes in what is around it.
    ArtPatch(const ArtPyramid &art, const QRectF &area);

    /// The same, rotated or mirrored about the middle of its area.
    ArtPatch turned(const QTransform &turn) const;

    /// A few places that differ, where it may lie in `art`. One is near `expected`.
    QList<Fit> search(const ArtPyramid &art, QPoint expected) const;
    /// The best place anywhere, by a quicker look that may miss it.
    Fit glance(const ArtPyramid &art, QPoint expected) const;
    /// The best place near `shift`.
    Fit settle(const ArtPyramid &art, QPoint shift) const;
    double costAt(const ArtPyramid &art, QPoint shift) const;

private:
    int coarsest() const { return int(m_levels.size()) - 1; }
    /// What turns a shift between canvases into one between the pyramids.
    QPoint lead(const ArtPyramid &art) const { return m_corner - art.box().topLeft(); }
    QList<QPoint> scan(const ArtPyramid &art, QPoint expected, size_t samples, int count) const;
    Fit descend(const ArtPyramid &art, QPoint coarseShift) const;

    QPoint m_corner;
    QPointF m_middle;              ///< From that corner.
    std::vector<Samples> m_levels; ///< In an order in which the first few stand for all.
};

} // namespace peg
