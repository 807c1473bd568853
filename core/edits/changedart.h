#pragma once

#include "core/imaging/sheet.h"

/// What a change to a source means for the artist's work, beyond merging values.
namespace peg {

/// An atlas, and two imports of its source.
struct SourceChange {
    const Asset &edited;
    const Asset &last;
    const Asset &fresh;
    QHash<RegionId, RegionId> inEdited; ///< From the regions of `last`.
    QHash<RegionId, RegionId> inFresh;
};

/// The edited atlas, in which the frames that the source has dropped lack the origin and the kinds
/// of shape that the rest of their clip has. Work on a whole clip is no reason to keep one frame.
Atlas withoutClipWideWork(const SourceChange &change);
/// Gives that work back to the dropped frames that have stayed.
void restoreClipWideWork(Atlas &merged, const SourceChange &change);

/// Where the source has resized a canvas, moves the artist's origin and shapes along with the art.
void followCanvases(Atlas &merged, const SourceChange &change);

} // namespace peg
