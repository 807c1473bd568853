#pragma once

#include "core/edits/versions.h"

/// The part of the merge that is about pages and skins.
namespace peg::threeway {

/// Whether a side has other pages, skins or pixels than the base.
bool hasOtherSheets(const Asset &side, const Asset &base);

/// Gives a merged atlas its sheets, with each region's art in each skin from the side that changed
/// it. The layout is that of `kept`, as far as it will do.
Asset mergeLayeredArt(const Atlas &atlas, const Versions<Asset> &assets,
                      const QHash<RegionId, Versions<Region>> &origins, Side kept, Referee &referee,
                      Progress &progress);

} // namespace peg::threeway
