#pragma once

#include "core/base/progress.h"

#include <QImage>

#include <array>

namespace peg {

/// What the columns of a sheet, or its rows, say about a grid. A lane is one column of cells, or
/// one row. Scores are log odds, so they add up, and 0 is no opinion.
class GridAxis
{
public:
    static constexpr double impossible = -1e9;
    /// Cells that repeat are looked for up to this far apart.
    static constexpr int longestPitch = 2048;

    /// What follows from cutting every `pitch` pixels, starting at a margin.
    struct Lanes {
        int count = 0;  ///< Up to the last that holds art.
        int filled = 0; ///< Those that hold art.
        int lead = 0;   ///< The least empty space at the start of a lane.
        int trail = 0;  ///< The least empty space at the end of a lane, spacing included.
        double evidence = 0;
    };

    /// The horizontal and the vertical axis of an ARGB32 image.
    static std::array<GridAxis, 2> of(const QImage &image, Progress &progress);

    int length() const { return int(m_ink.size()); }
    /// length() when there is no art.
    int firstInk() const { return m_nextInk[0]; }

    Lanes lanes(int margin, int pitch) const;
    /// The evidence of `lanes`, and how usual such a grid is.
    double score(const Lanes &lanes, int margin, int cell, int spacing) const;

private:
    GridAxis(std::vector<float> ink, const std::vector<float> &bond, bool solid, bool vertical);
    void rateCuts(const std::vector<float> &bond);
    /// `chance` is the likeness that texture alone would give.
    void ratePitches(const std::vector<float> &profile, double chance);

    std::vector<float> m_ink;          ///< How many pixels of each line are art.
    std::vector<int> m_nextInk;        ///< The first line with art, from each position on.
    std::vector<int> m_inkEnd;         ///< Just after the last line with art before each position.
    std::vector<double> m_cutScore;    ///< Of a cell edge before each line.
    std::vector<double> m_repeatScore; ///< Of two lanes at each pitch.
    bool m_vertical;
};

} // namespace peg
