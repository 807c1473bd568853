#pragma once

#include "core/matching/stance.h"

#include <vector>

namespace peg {

/// What is measured of one frame's art in order to lay another over it.
struct Figure {
    enum Band { Soles, Legs, Trunk, Head, BandCount };
    enum Across { Left, Right, Heel, Toe, LegsX, MiddleX, HeadX, AcrossCount };
    enum Down { Top, Bottom, Crown, MiddleY, Ground, DownCount };

    /// A pixel on an edge between colours. Those that look alike have one key.
    struct Mark {
        quint32 key = 0;
        int x = 0;
        int y = 0;
        int band = 0;
    };

    Figure() = default;
    /// `body` has the colours that most frames have. The rest, such as a slash, count for less.
    Figure(const QImage &art, const ColorCounts &body);

    QSize size;
    std::vector<Mark> marks; ///< In order of key.
    std::array<float, BandCount> marksIn{};
    std::array<float, AcrossCount> across{};
    std::array<float, DownCount> down{};
};

/// The log odds of each place for the top-left of one figure, measured from that of another.
struct ShiftOdds {
    /// A shift at which many marks meet.
    struct Peak {
        QPoint shift;
        float odds = 0;
    };

    ShiftOdds() = default;
    ShiftOdds(const Figure &still, const Figure &moved);

    float of(QPoint shift) const;

    QPoint least; ///< The first shift at which the figures overlap.
    std::vector<float> xs;
    std::vector<float> ys;
    std::vector<Peak> peaks;
    QPoint likeliest;   ///< By `xs` and `ys` alone.
    float likeness = 0; ///< The most of the marks that meet at any one shift, from 0 to 1.
};

} // namespace peg
