#pragma once

#include "core/slicing/slicing.h"

namespace peg {

enum class OriginAlignment {
    None,
    Feet,  ///< Under the art, below the weight of its lowest third.
    Centre ///< In the middle of the visible art.
};

/// What is made of the rectangles.
struct SliceOutput {
    enum Clips { NoClips, ClipPerRow, OneClip, ClipPerColumn };

    /// Regions are `prefix-1` and so on. A lone clip is `prefix`, and others `prefix-row-1`.
    QString prefix = QStringLiteral("sprite");
    Clips clips = NoClips;
    double delay = Animation::newDelay;
    OriginAlignment origins = OriginAlignment::None; ///< For the new regions only.
    /// Names for the rows or columns, after the prefix: `walk-up`. Any others are numbered.
    QStringList clipNames;

    bool operator==(const SliceOutput &) const = default;
};

/// The names in a list such as `up, left, down, right`.
QStringList splitClipNames(const QString &list);

/// The parts that an edit added.
struct Added {
    QList<RegionId> regions;
    QList<ClipId> clips;
};

/// Sets the colour key, and adds a region for each rectangle. Where a region already has that
/// area, or holds exactly the same art, it is left as it is and the clips use it. A clip is not
/// added if one already shows the same regions.
Added addSlices(Asset &asset, const RectRows &rows, std::optional<QRgb> key,
                const SliceOutput &output);

/// Gives each region an origin in whole pixels by its own art, so that uneven ones do not wobble.
/// Blank regions are left alone.
void alignOrigins(Asset &asset, const QList<RegionId> &regions, OriginAlignment alignment);

} // namespace peg
