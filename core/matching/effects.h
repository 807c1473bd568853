#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// Boxes on a region's canvas. Both are null for a region with no art.
struct ArtParts {
    QRect figure;
    QRect effect; ///< Null where there is none.
};

/// Tells a character from the slashes, sparks and smoke that are drawn in its frames.
///
/// An effect is art in colours of which the character usually has far less, or a loose piece of a
/// character that is usually whole. So one that is alike in nearly every frame is part of the
/// figure, as is a frame that only flashes.
class EffectFinder
{
public:
    /// Learns what the figure is made of from `character`: the regions of all its clips.
    EffectFinder(const Asset &asset, const QList<RegionId> &character, Progress &progress);

    ArtParts partsOf(const Region &region) const;

private:
    Asset m_asset;
    std::vector<int> m_usual; ///< For each shade, the usual count of pixels in it or near it.
    int m_usualArea = 0;
    int m_usualLength = 0; ///< Of the longer side.
    bool m_isUsuallyWhole = true;
};

} // namespace peg
