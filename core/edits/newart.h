#pragma once

#include "core/model/atlas.h"

#include <QSet>

/// Art that joins a character which has been worked on. `before` is the atlas without it.
namespace peg {

/// What some frames have in common.
struct Habits {
    QSet<QString> kinds;
    bool hasOrigin = true;
    bool flipX = true;
    bool flipY = true;
    std::optional<Frame> model; ///< The first that was added.

    /// The frame must have a region.
    void add(const Atlas &atlas, const Frame &frame);
};

/// The kinds of shape that a source has on any region or frame.
QSet<QString> kindsStatedIn(const Atlas &source);

/// Gives each new frame the origin, the flips and the kinds of shape that the frames around it
/// have: those on either side, or else the rest of its clip, or else of its character. A kind that
/// `source` states is left to that.
void fitInNewFrames(Atlas &atlas, const Atlas &before, const Atlas &source);
/// Groups new clips into actions, and has new attacks play once, if their character's others do.
void fitInNewClips(Atlas &atlas, const Atlas &before);

} // namespace peg
