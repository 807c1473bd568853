#pragma once

#include "core/formats/format.h"

/// Starling and Sparrow XML, and TexturePacker's generic XML, which has the same root.
namespace peg {

/// Starling takes a pivot of 0, 0 for none, and gives that sprite another's. This is as good as 0
/// on screen, and keeps it from doing so.
inline constexpr double starlingNoPivot = 0.0001;

/// Adobe Animate writes a pivot on a sequence's first frame only, and Starling hands it on to every
/// name that starts the same way. Gives the regions that have no origin the one that they get.
void inheritPivots(QList<Region> &regions);

bool isStarling(const Input &input);
Imported readStarling(const Input &input, Progress &progress);
Exported writeStarling(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
