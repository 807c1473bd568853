#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

struct TrackedFrame {
    int index = 0;
    Shapes shapes; ///< On that frame's canvas: new ones, of one kind.
    bool sure = true;
};

/// The frames that show shapes of `kind`, their own or their region's.
QList<int> framesShowing(const Atlas &atlas, const Animation &clip, const QString &kind);

/// Carries the shapes of `kind` from the frames `keys`, which show that kind, onto each frame in
/// `wanted` that is not a key, following the art. The result is in the order of the frames. A frame
/// with no art keeps the place from the one before, and is unsure. Throws an Error if the sheet is
/// missing.
QList<TrackedFrame> trackShapes(const Asset &asset, const Animation &clip, const QString &kind,
                                const QList<int> &keys, const QList<int> &wanted,
                                Progress &progress);

/// Shapes for the frames between each two neighbouring keys, interpolated by time in actor space:
/// in whole pixels if the keys are. Shapes pair up by type, in order. One of the first key's that
/// has no partner holds still, and makes the frame unsure.
QList<TrackedFrame> inBetweens(const Atlas &atlas, const Animation &clip, const QString &kind,
                               const QList<int> &keys);

/// Makes them those frames' own shapes of the kind, replacing what they had or left out.
void applyTrack(Atlas &atlas, ClipId clip, const QString &kind, const QList<TrackedFrame> &frames);

} // namespace peg
