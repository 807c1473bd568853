#pragma once

#include "core/model/atlas.h"

/// Art that joins a character which has been worked on. `before` is the atlas without it.
namespace peg {

/// Gives each new frame the origin, the flips and the kinds of shape that the frames around it
/// have: those on either side, or else the rest of its clip, or else of its character. A kind that
/// `source` states is left to that.
void fitInNewFrames(Atlas &atlas, const Atlas &before, const Atlas &source);
/// Groups new clips into actions, and has new attacks play once, if their character's others do.
void fitInNewClips(Atlas &atlas, const Atlas &before);

} // namespace peg
