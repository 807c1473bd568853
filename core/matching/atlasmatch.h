#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// Which parts of two versions of an atlas are the same thing, from the earlier to the later.
struct AtlasMatch {
    QHash<RegionId, RegionId> regions;
    QHash<ClipId, ClipId> clips;
};

struct MatchOptions {
    /// Both are states of one document, so parts with one id are the same.
    bool sharesIds = false;
    /// Names only count places, as those of an import do, so pixels are the better evidence.
    bool namesAreNumbers = false;
    QHash<RegionId, RegionId> known; ///< Regions that need no matching.
    bool knowsAll = false;           ///< No other region is in both.
    bool ignoresPlaces = false;      ///< The two have different layouts.
};

/// Pairs parts from the surest evidence to the least: ids, names, pixels, and then what they show.
/// Pixels are looked at only if both have a sheet.
AtlasMatch matchAtlases(const Asset &before, const Asset &after, const MatchOptions &options,
                        Progress &progress);

/// An atlas that was just read, with the ids that `known` has for the same parts, as far as the
/// order of its rows allows. Its other ids are new to `known`.
Atlas withIdsOf(const Asset &read, const Asset &known, Progress &progress);
/// Frames with other ids for their regions.
QList<Frame> withRegions(QList<Frame> frames, const QHash<RegionId, RegionId> &ids);

/// Carries references across any change to a document: an edit, an undo or a reload.
class Refinder
{
public:
    /// Both must outlive this.
    Refinder(const Atlas &before, const Atlas &after) : m_before(before), m_after(after) {}

    /// The same part afterwards. One that has gone leaves its name, and is found by it if it
    /// returns.
    RegionRef operator()(const RegionRef &ref);
    ClipRef operator()(const ClipRef &ref);

private:
    const AtlasMatch &match();

    const Atlas &m_before;
    const Atlas &m_after;
    std::optional<AtlasMatch> m_match;
};

} // namespace peg
