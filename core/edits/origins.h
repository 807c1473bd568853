#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

enum class OriginAlignment {
    None,
    Feet,  ///< Under the art, below the weight of its lowest third.
    Centre ///< In the middle of the visible art.
};

/// Gives the regions origins in whole pixels. The frames of one subject that share a canvas get
/// one origin, where it is in most of them. Each other region gets its own, unless it is blank.
void alignOrigins(Asset &asset, const QList<RegionId> &regions, OriginAlignment alignment);

/// Sets the origins of the clips' regions so that the art holds still.
void alignClips(Asset &asset, const QList<ClipId> &clips, Progress &progress);

} // namespace peg
