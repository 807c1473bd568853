#pragma once

#include "core/base/progress.h"
#include "core/slicing/clues.h"

#include <QImage>

#include <array>

namespace peg {

/// How unlike two pixels look, from 0 to 1.
float changeBetween(QRgb a, QRgb b);
/// From 0 to 1: artists choose round numbers.
double roundness(int side);
/// Most sheets have no margin or spacing, and those that do have little.
double costOfGaps(int margin, int spacing);
/// How much a number of cuts that agree are worth. They are far from independent.
double weightOfCuts(int count);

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
        int count = 0;         ///< Up to the last that holds art.
        int filled = 0;        ///< Those that hold art.
        int lead = 0;          ///< The least empty space at the start of a lane.
        int trail = 0;         ///< The least empty space at the end of a lane, spacing included.
        double steadiness = 0; ///< How well the art keeps its place in the lanes.
        double evidence = 0;
    };

    /// The horizontal and the vertical axis of an ARGB32 image.
    static std::array<GridAxis, 2> of(const QImage &image, Progress &progress);

    int length() const { return int(m_ink.size()); }
    /// length() when there is no art.
    int firstInk() const { return m_nextInk[0]; }
    /// Just after the last line with art.
    int inkEnd() const { return m_inkEnd.back(); }
    double totalInk() const { return m_inkBefore.back(); }
    /// How many lines each of the artist's pixels takes.
    int scale() const { return m_scale; }
    /// Whether the art is the same along its whole length.
    bool isFlat() const { return m_allChange == 0; }
    /// Whether a line is an exact copy of the one before it.
    bool repeatsLine(int line) const { return m_change[line] == 0; }

    Lanes lanes(int margin, int pitch) const;
    /// Rough, but quick enough to try on every grid: the evidence of `lanes`, and how usual such a
    /// grid is.
    double score(const Lanes &lanes, int margin, int cell, int spacing) const;
    /// The closer look, which decides.
    Clues clues(int margin, int cell, int spacing) const;

private:
    /// Sums over each line of pixels.
    struct Lines {
        explicit Lines(int count) : ink(count), bond(count), change(count) {}
        std::vector<float> ink, bond, change;
    };
    /// A cell's edge before a line.
    struct Cut {
        double ease = 0; ///< How few other places are as easy to cut.
        double hold = 0; ///< How firmly art holds together across it; 1 is usual.
        double seam = 0; ///< How much more the picture changes here than nearby.
    };

    GridAxis(Lines lines, bool solid, bool vertical);
    void rateCuts(const std::vector<float> &bond);
    void rateSeams();
    /// `chance` is the likeness that texture alone would give.
    std::vector<double> ratePitches(std::vector<float> profile, double chance) const;
    Clues cutClues(int margin, int pitch) const;

    std::vector<float> m_ink;    ///< How many pixels of each line are art.
    std::vector<float> m_change; ///< How much each line differs from the one before.
    std::vector<double> m_inkBefore;
    std::vector<int> m_nextInk; ///< The first line with art, from each position on.
    std::vector<int> m_inkEnd;  ///< Just after the last line with art before each position.
    std::vector<Cut> m_cuts;
    std::vector<double> m_repeatScore; ///< Of two lanes at each pitch.
    double m_allSteps = 0; ///< The sum of the differences in ink between neighbouring lines.
    double m_allChange = 0;
    int m_scale = 1;
    bool m_vertical;
};

} // namespace peg
