#pragma once

#include "core/playback/placement.h"
#include "core/playback/timing.h"

namespace peg {

/// Whether two shapes share some area. Those that only touch do not, as with MonoGame's
/// rectangles. A point is in a box from its top and left edges up to, not including, the others.
bool overlaps(const Shape &a, const Shape &b);

/// The shortest move of `a` after which it only touches `b`, which it overlaps.
QPointF separation(const Shape &a, const Shape &b);

bool hasHit(const Region &region, const Frame &frame);

/// A frame's shapes, the implied ones included, for an actor at `position`.
Shapes worldShapes(const Region &region, const Frame &frame, bool turned, QPointF position);

/// Whether an actor that looks towards `facing` shows the atlas's art mirrored.
inline bool isTurned(const Atlas &atlas, Facing facing)
{
    return facing != atlas.facing;
}

/// Root motion along the canvas's axes, as the world sees it.
inline QPointF worldMotion(QPointF motion, bool turned)
{
    return {turned ? -motion.x() : motion.x(), motion.y()};
}

/// An actor at one moment of a clip.
struct ActorPose {
    int frame = -1; ///< -1 when the clip has no frames.
    QPointF position;
    Placement placement; ///< From `position`. Empty when the frame has no region.
    Shapes shapes;       ///< In world space.
};

/// Where an actor that began a clip at `start` is after `time`. `timing` is the clip's.
ActorPose poseAt(const Atlas &atlas, const Animation &clip, const Timing &timing, Flicks time,
                 Facing facing, QPointF start = {});

} // namespace peg
