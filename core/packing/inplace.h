#pragma once

#include "core/packing/packing.h"

namespace peg {

/// A region's art, wherever that now is, and the place that it had on the sheet.
struct ArtToPlace {
    Sheet sheet;
    Region region;
    std::optional<PackedImage> home;
    bool isChanged = false; ///< Where two claim one place, the other keeps it.
};

/// Draws a sheet again, no smaller than it was. Art keeps its home for as long as it fits there,
/// and the rest goes in the gaps or beyond the edges. Only if that fails, or none has a home, is
/// all of it packed afresh.
Packed packInPlace(const QList<ArtToPlace> &arts, QSize size, const PackOptions &options,
                   Progress &progress);

} // namespace peg
