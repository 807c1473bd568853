#pragma once

#include "core/playback/placement.h"

namespace peg {

/// Whether two shapes share some area. Those that only touch do not, as with MonoGame's
/// rectangles. A point is in a box from its top and left edges up to, not including, the others.
/// One on a polygon's edge is not in it.
bool overlaps(const Shape &a, const Shape &b);

/// The shortest move of `a` after which it only touches `b`, which it overlaps.
QPointF separation(const Shape &a, const Shape &b);

bool hasHit(const Atlas &atlas, const Animation &clip, const Frame &frame);
/// On any of its frames.
bool hasHit(const Atlas &atlas, const Animation &clip);

} // namespace peg
