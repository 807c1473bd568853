#pragma once

#include "core/edits/versions.h"

#include <QSet>

namespace peg::threeway {

/// The part of the merge that is about pixels: whose sheet, and whose art for each region.
class ArtMerger
{
public:
    /// `key` is the merged colour key.
    ArtMerger(const Versions<Asset> &assets, std::optional<Side> sheet, std::optional<QRgb> key,
              Referee &referee);

    /// Whether a side shows other art in a region than the base did.
    bool hasChanged(const Versions<Region> &region, Side side) const;
    /// Whether a region that both sides added shows the same art in both.
    bool isAlike(const Versions<Region> &region) const;
    /// Puts `merged` where the side whose art counts has it, on that side's sheet.
    void place(Region &merged, const Versions<Region> &region);
    /// Gives the merged atlas its sheet, and brings to it the art that lies on the other.
    Asset finish(const Atlas &atlas, Progress &progress) const;

private:
    const Sheet &sheetOf(Side side) const { return side == Side::Ours ? m_ours : m_theirs; }
    bool hasNewSheet(Side side) const { return side == Side::Ours ? m_oursIsNew : m_theirsIsNew; }
    void paintInPlace(Asset &merged, Asset &stranded) const;
    Side winner(const Versions<Region> &region);

    Versions<Asset> m_assets;
    Sheet m_base;
    Sheet m_ours;
    Sheet m_theirs;
    bool m_oursIsNew;
    bool m_theirsIsNew;
    Side m_kept;
    std::optional<QRgb> m_key;
    QSet<RegionId> m_elsewhere;      ///< Merged regions whose art is not on the kept sheet.
    QHash<RegionId, Region> m_homes; ///< Where some of those lay on the kept sheet.
    Referee &m_referee;
};

} // namespace peg::threeway
