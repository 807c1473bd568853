#pragma once

#include "core/edits/threeway.h"

namespace peg {

/// Brings `edited` up to date with a new import of its source, by a three-way merge with what the
/// source gave `last` time. With no record of that, art is updated and new things are added, and no
/// value is changed or removed. Where both changed a value, the artist's stays and is reported.
/// The result is on the sheet of the side that `sheet` names.
Merged importAgain(const Asset &edited, const Asset &fresh, const std::optional<Asset> &last,
                   Progress &progress, Side sheet = Side::Theirs);

/// The same for all but the art. `inEdited` has every region of `last` that is left, and `inFresh`
/// those that are known.
Merged importValuesAgain(const Asset &edited, const Asset &fresh, const std::optional<Asset> &last,
                         const QHash<RegionId, RegionId> &inEdited,
                         const QHash<RegionId, RegionId> &inFresh, Progress &progress);

} // namespace peg
