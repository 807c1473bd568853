#pragma once

#include "core/playback/placement.h"

namespace peg {

/// One rectangle of a sheet to draw.
struct Quad {
    const Region *region = nullptr; ///< Asset::sheetOf() gives its sheet.
    Placement placement;
};

/// What a sprite shows at one moment, in actor space. It points into the atlas that it came from.
struct Pose {
    QList<Quad> quads; ///< In drawing order.
    Shapes shapes;     ///< Those that the file states, and then the implied `body` and `hurt`.
    qsizetype statedCount = 0;
    QRectF canvas;  ///< Untrimmed.
    QPointF origin; ///< Where the region's origin lies, or its canvas's corner if it has none.

    Shapes stated() const { return shapes.first(statedCount); }
    /// Around its bodies, or its canvas if it has none.
    QRectF bodyBounds() const;
};

/// `turned` is whether the actor faces the other way from its art.
Pose poseOf(const Region &region, const Frame &frame = {}, bool turned = false,
            const Animation *clip = nullptr, const Character *character = nullptr);
/// Empty for a frame whose region is unknown.
Pose poseOf(const Atlas &atlas, const Animation &clip, const Frame &frame, bool turned = false);

} // namespace peg
