#pragma once

#include "core/matching/follow.h"

#include <QSet>

/// An atlas and its sheet are two files, which may arrive in either order or not at all.
namespace peg {

/// The regions of `now` that are already where `fresh` has their art, because the atlas was made
/// for that sheet. `fitted` is an earlier atlas with a sheet that it is known to fit, and `file` is
/// the atlas on disk.
QSet<RegionId> regionsMadeFor(const Sheet &fresh, const Asset &now, const Asset &fitted,
                              const Atlas &file, Progress &progress);

/// Whether `file` still has its regions where `fitted` had them, though `fresh` has moved the art.
bool isStillForOldSheet(const Atlas &file, const Asset &fitted, const Sheet &fresh,
                        Progress &progress);

/// followArt() for all but the `settled` regions.
FollowResult followRest(const Asset &old, const QSet<RegionId> &settled, const Sheet &fresh,
                        Progress &progress);

} // namespace peg
