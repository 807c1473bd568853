#pragma once

#include "core/project/artsource.h"

namespace peg {

/// What some files have for an atlas's regions.
struct SkinArt {
    QHash<RegionId, ArtOnSheet> regions;
    QList<Sheet> pages; ///< If they are simply the atlas's own, in other art.
    Diagnostics notes;
    QStringList inputs;
};

/// Reads those of the `sources` that are a skin's, in whatever layout they have: that of the
/// atlas's sheets or of the pictures that its base art was cut from, a strip for each clip, a file
/// for each frame, or a file with clips of its own. Throws an Error for one that has nothing for
/// any region.
SkinArt readSkin(const QString &skin, const Asset &asset, const Sources &sources,
                 Progress &progress);

/// Puts a skin's art into `arts`, which has one for each region. A region that it lacks is clear in
/// a layer, and otherwise the base art, and gets a note. False if that changes nothing.
bool takeSkinArt(QList<ArtToPlace> &arts, const Atlas &atlas, const QString &skin, SkinArt &art);

/// Gives a skin that the asset has the art of its sources. Returns what was read.
SkinArt paintSkin(Asset &asset, const QString &skin, const Sources &sources, Progress &progress);

} // namespace peg
