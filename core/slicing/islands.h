#pragma once

#include "core/base/progress.h"

#include <QImage>

namespace peg {

/// Rectangles in reading order: rows from the top, each from the left.
using RectRows = QList<QList<QRect>>;

struct IslandOptions {
    int minAlpha = 1; ///< Pixels less opaque than this count as empty.
    int minSize = 1;  ///< An island both narrower and shorter than this is left out.
    /// Parts whose boxes are at most this many pixels apart are one island. At 0 they must overlap.
    int joinDistance = 0;

    bool operator==(const IslandOptions &) const = default;
};

/// The boxes around the separate pieces of art in `area` of an ARGB32 image, from the top down.
/// Pixels that touch at a corner are connected, and no two boxes overlap.
QList<QRect> findIslands(const QImage &image, const QRect &area, const IslandOptions &options,
                         Progress &progress);

/// Sorts rectangles into the rows that a person would read them in.
RectRows inReadingOrder(QList<QRect> rects);

} // namespace peg
