#pragma once

#include "core/base/progress.h"

#include <QImage>
#include <QList>

#include <optional>

namespace peg {

/// A frame's visible pixels, cut tight, as they are shown.
struct ShownArt {
    QImage pixels;
    std::optional<QPoint> corner; ///< Where its top-left lies, once that is known.
};

/// Gives each of a clip's frames the corner at which the art holds still. Those that have one
/// keep it. If none has, the first frame's is 0, 0.
void holdStill(QList<ShownArt> &frames, bool loops, Progress &progress);

/// How far to move one clip so that it stands where another does. All frames have corners.
/// Nothing if the two have no pose in common.
std::optional<QPoint> shiftOnto(const QList<ShownArt> &still, const QList<ShownArt> &moved,
                                Progress &progress);

} // namespace peg
