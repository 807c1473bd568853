#pragma once

#include "core/model/walk.h"

namespace peg {

/// Copies of parts that no longer claim a place in the file's text.
template <class T>
QList<T> asNew(QList<T> parts)
{
    for (T &part : parts) {
        walk(part, [](Element &element) {
            element.node = -1;
            element.loan.reset();
        });
    }
    return parts;
}

/// A frame for each region. A region that no name leads to is given one that does.
QList<Frame> framesFor(Atlas &atlas, const QList<RegionId> &regions);
/// The frames with these ids, in the clip's order.
QList<Frame> framesOf(const Animation &clip, const QList<FrameId> &ids);

/// Throws an Error if `count` more frames would be past the limit.
void requireRoomForFrames(const Atlas &atlas, qint64 count);
/// Inserts copies before `index`. In these three the loop start stays with its frame.
QList<FrameId> insertFrames(Atlas &atlas, ClipId clip, int index, const QList<Frame> &frames);
void removeFrames(Animation &clip, const QList<FrameId> &ids);
/// Moves frames, keeping their order, to before what is now at `index`.
void moveFrames(Animation &clip, const QList<FrameId> &ids, int index);
/// Reverses these frames among the places that they hold.
void reverseFrames(Animation &clip, const QList<FrameId> &ids);

/// Makes a frame show what it would on an actor that faces the other way.
void turnRound(Frame &frame);

/// Rounds to whole milliseconds, and states no delay where the clip's is the same.
void setFrameDelay(const Animation &clip, Frame &frame, double delay);
/// Keeps the events that stay, with their properties.
void setEventNames(Frame &frame, const QStringList &names);

} // namespace peg
