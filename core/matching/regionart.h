#pragma once

#include "core/imaging/sheet.h"
#include "core/matching/artcomparison.h"

namespace peg {

/// What a region shows, wherever and however it lies on its sheet.
struct RegionArt {
    RegionArt(const Sheet &sheet, const Region &region);

    QRect box;     ///< Around the visible pixels, on the canvas. Null if there are none.
    QImage pixels; ///< Upright.

    /// Equal for art that looks the same, at the same place on its canvas.
    size_t look() const;
    /// The share of the pixels that differ, from 0 to 1.
    double changeFrom(const RegionArt &other) const;
    /// The same, but art that has kept its outline is near however it was coloured.
    double distanceFrom(const RegionArt &other) const;

private:
    PixelDifference differenceFrom(const RegionArt &other) const;
};

} // namespace peg
