#pragma once

#include "core/model/atlas.h"

namespace peg {

/// Names one shape: by its index in a frame's own shapes or, with no frame, in a region's.
struct ShapeRef {
    RegionId region;
    ClipId clip;
    FrameId frame;
    int index = 0;

    bool operator==(const ShapeRef &) const = default;
};

/// The list that `ref` points into; null if its owner is gone.
const Shapes *shapesAt(const Atlas &atlas, const ShapeRef &ref);
Shapes *editShapesAt(Atlas &atlas, const ShapeRef &ref);
const Shape *shapeAt(const Atlas &atlas, const ShapeRef &ref);

/// Where shapes show: a frame with its region, or a region on its own.
struct Site {
    RegionId region;
    ClipId clip;
    FrameId frame;

    static Site of(ClipId clip, const Frame &frame) { return {frame.region, clip, frame.id}; }
    /// The frame's own shapes or, with no frame, the region's.
    ShapeRef owner() const { return frame ? ShapeRef{.clip = clip, .frame = frame} : onRegion(); }
    ShapeRef onRegion() const { return {.region = region}; }
    bool operator==(const Site &) const = default;
};

/// What lies at a site. A blank stands for whichever it lacks.
struct Footing {
    const Region &region;
    const Frame &frame;
};
Footing footingOf(const Atlas &atlas, const Site &site);

/// The shapes that show at a site, inherited ones first.
QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site);
QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site, const QString &kind);

/// A shape of one canvas on another, where it looks the same from the origin, flips allowed for.
/// Unless both have an origin, it looks the same from the canvas's corner.
Shape carried(const Shape &shape, const Footing &from, const Footing &to);

/// The shape at `site` that stands for `shape` of `home`: one of its kind and type. Among several,
/// it is the one in the same place in the list or, if their numbers differ, the nearest.
std::optional<ShapeRef> twinOf(const Atlas &atlas, const ShapeRef &shape, const Site &home,
                               const Site &site);

} // namespace peg
