#pragma once

#include "core/edits/origins.h"
#include "core/slicing/slicing.h"

namespace peg {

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

} // namespace peg
