#pragma once

#include "core/base/progress.h"
#include "core/edits/origins.h"
#include "core/matching/stance.h"

namespace peg {

/// Frames of one subject that the artist placed on one canvas, or else a lone region.
struct CanvasGroup {
    QList<RegionId> regions; ///< Those with art. There is at least one.
    QList<RegionId> blanks;
    QPoint spot; ///< The feet or the centre, in most of the frames.
    ColorCounts colors;
    bool isShared = false;
};

/// Sorts regions into groups. Missing ones, and blank ones that share no canvas, are left out.
QList<CanvasGroup> groupByCanvas(const Asset &asset, const QList<RegionId> &regions,
                                 OriginAlignment alignment, Progress &progress);

} // namespace peg
