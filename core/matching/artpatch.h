#pragma once

#include "core/matching/artpyramid.h"

#include <QTransform>

namespace peg {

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
