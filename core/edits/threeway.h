#pragma once

#include "core/base/progress.h"
#include "core/edits/conflict.h"
#include "core/imaging/sheet.h"
#include "core/matching/atlasmatch.h"

namespace peg {

struct MergeOptions {
    /// Whose file the result is an edit of: its text, its order and its ids are kept.
    Side lead = Side::Theirs;
    /// Whose sheet the result has, with any art that it lacks added. By default the one that
    /// changed.
    std::optional<Side> sheet;
    /// How each side is matched to the base.
    MatchOptions ours;
    MatchOptions theirs;
    /// Conflicts of an earlier try that go to their side. All others go to ours.
    QList<Conflict> yielded;
    /// Leaves the art to the caller: each region has the place that one of the sides gave it.
    bool skipsArt = false;
};

struct Merged {
    Asset asset;
    QList<Conflict> conflicts;
    QHash<RegionId, RegionId> theirRegions; ///< What each became, though it may not have stayed.
};

/// The three-way merge. What only one side changed since `base` is taken, and each value that both
/// changed differently is a conflict. Art counts by how it looks, not by where it lies.
Merged mergeAssets(const Asset &base, const Asset &ours, const Asset &theirs,
                   const MergeOptions &options, Progress &progress);

} // namespace peg
