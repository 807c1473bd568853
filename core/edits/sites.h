#pragma once

#include "core/playback/placement.h"

namespace peg {

/// Names one shape: by its index in those of a frame (with its clip), a region, a clip or a
/// character.
struct ShapeRef {
    RegionId region;
    ClipId clip;
    FrameId frame;
    int index = 0;
    std::optional<QString> character;

    Level level() const
    {
        return frame       ? Level::Frame
               : character ? Level::Character
               : clip      ? Level::Clip
                           : Level::Region;
    }
    bool operator==(const ShapeRef &) const = default;
};

/// The list that `ref` points into; null if its owner is gone.
const Shapes *shapesAt(const Atlas &atlas, const ShapeRef &ref);
/// Gives the atlas a character that it lacks.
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
    /// Nothing if the site has no such level.
    std::optional<ShapeRef> ownerAt(const Atlas &atlas, Level level) const;
    bool operator==(const Site &) const = default;
};

/// What lies at a site. A blank stands for whichever it lacks.
struct Footing {
    const Region &region;
    const Frame &frame;
    bool isShared = false; ///< For shapes that are measured from the actor, not on the canvas.

    Placement placement(bool turned = false) const
    {
        return isShared ? placeShared(region, turned) : place(region, frame, turned);
    }
};
Footing footingOf(const Atlas &atlas, const Site &site, Level level = Level::Frame);

/// The shapes that show at a site, inherited ones first.
QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site);
QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site, const QString &kind);

/// A shape of one canvas on another, where it looks the same from the origin, flips allowed for.
/// Unless both have an origin, it looks the same from the canvas's corner.
Shape carried(const Shape &shape, const Footing &from, const Footing &to);

/// The shapes of a kind that show at a site, on its canvas.
Shapes shownOnCanvas(const Atlas &atlas, const Site &site, const QString &kind);

/// The shape at `site` that stands for `shape` of `home`: one of its kind and type. Among several,
/// it is the one in the same place in the list or, if their numbers differ, the nearest.
std::optional<ShapeRef> twinOf(const Atlas &atlas, const ShapeRef &shape, const Site &home,
                               const Site &site);

} // namespace peg
