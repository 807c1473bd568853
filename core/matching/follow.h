#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// What became of one region's art.
struct ArtMatch {
    enum Status {
        Unchanged,
        Moved,    ///< The same pixels, somewhere else.
        Changed,  ///< Retouched or grown, here or somewhere else.
        Doubtful, ///< `to` is only a suggestion, for the user to judge.
        Gone
    };

    RegionId region;
    Status status = Unchanged;
    QRect from;   ///< The region's area on the old sheet.
    QRect to;     ///< Its area on the new sheet; `from` for art that is gone.
    QPoint shift; ///< How far the art itself moved. `to` differs further when it changed size.
    double likeness = 1; ///< The share of its pixels that are as they were.

    /// Whether it may be applied without asking.
    bool isSure() const { return status < Doubtful; }
    bool operator==(const ArtMatch &) const = default;
};

struct FollowResult {
    QList<ArtMatch> matches; ///< One for each region, in the atlas's order.
    QList<QRect> newArt;     ///< Islands that the old sheet did not have, in reading order.

    qsizetype count(ArtMatch::Status status) const;
    /// Whether applying it could change the atlas, or some art is in doubt. It is false when
    /// sprites were only repainted where they are, so that a live reload need not interrupt.
    bool needsReview() const;
};

/// Finds each region's art on a new sheet by its pixels. `old` holds the atlas with the sheet that
/// it fits; its colour key is applied to `fresh` too.
FollowResult followArt(const Asset &old, const Sheet &fresh, Progress &progress);

} // namespace peg
