#pragma once

#include "core/matching/regionart.h"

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
        /// Each row is followed by this many clear pixels, so that it can be read in whole runs.
        static constexpr int run = 16;

        QSize size;
        std::array<std::vector<quint8>, 4> channels;

        qsizetype rowStart(int y) const { return qsizetype(y) * (size.width() + run); }
        /// Clear beyond the edges.
        Colour at(QPoint point) const
        {
            if (uint(point.x()) >= uint(size.width()) || uint(point.y()) >= uint(size.height()))
                return {};
            const qsizetype i = rowStart(point.y()) + point.x();
            return {channels[0][i], channels[1][i], channels[2][i], channels[3][i]};
        }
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

} // namespace peg
