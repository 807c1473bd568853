#pragma once

#include "core/slicing/grid.h"
#include "core/slicing/gridaxis.h"

#include <map>

namespace peg {

/// What a sheet's pixels say for and against each way to cut it.
class SheetEvidence
{
public:
    /// `image` is ARGB32, with a transparent background.
    SheetEvidence(const QImage &image, Progress &progress);

    const GridAxis &across() const { return m_axes[0]; }
    const GridAxis &down() const { return m_axes[1]; }
    bool isBlank() const { return m_islands.isEmpty(); }

    /// How many columns and rows of a grid hold art.
    QSize filledLanes(const GridOptions &grid);
    Clues forGrid(const GridOptions &grid);
    Clues forIslands() const;
    Clues forSingleFrame();

private:
    struct AxisClues {
        Clues clues;
        int filled = 0;
    };

    const AxisClues &alongAxis(int axis, int margin, int cell, int spacing);
    /// How unlike the art is to what lies `shift` pixels further on, from 0 to 1.
    double mismatch(int axis, int shift);
    /// How much better the pixels repeat at `pitch` than at other distances, as a logarithm.
    double repetition(int axis, int pitch);
    void addIslandClues(Clues &clues, const GridOptions &grid) const;
    double largestIslandShare() const;

    QImage m_image;
    std::array<GridAxis, 2> m_axes;
    QList<QRect> m_islands;  ///< The topmost, which stand for all.
    QList<QPoint> m_samples; ///< Pixels of art from all over the sheet.
    std::map<std::array<int, 4>, AxisClues> m_axisClues;
    std::map<std::pair<int, int>, double> m_mismatches;
};

} // namespace peg
