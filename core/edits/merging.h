#pragma once

#include "core/edits/slicing.h"
#include "core/packing/packing.h"

namespace peg {

/// Appends the regions, clips and pixels of `from`, renaming those whose names are taken. The
/// regions of `into` stay where they are, on a larger sheet that exists only in memory and has
/// real transparency in place of a colour key.
Added mergeAsset(Asset &into, const Asset &from, Progress &progress);

/// The same for an atlas that has no art yet, which takes the sheet as it is.
Added adoptAsset(Asset &into, const Asset &from);

/// Packs some assets onto one new sheet. The first keeps its ids and its file's text, and the
/// parts of the others are appended as by mergeAsset().
Asset packTogether(const QList<Asset> &assets, const PackOptions &options, Progress &progress);

/// Packs the regions of `from`, trimmed only if some already are, and puts them beside the sheet of
/// `into`, or on new pages if it has several. Returns their places, and changes no region.
QList<PackedImage> appendArt(Asset &into, const Asset &from, Progress &progress);

/// Slices a sheet that holds one action, and makes its frames into a clip.
Asset assetFromStrip(const Sheet &strip, const QString &name, const SliceOptions &options,
                     Progress &progress);

} // namespace peg
