#pragma once

#include "core/project/artsource.h"

/// Keeps an atlas whose sheet is generated up to date with its sources.
///
/// A source's art is taken from the source and not from the sheet, which after a merge in Git may
/// be either side's.
namespace peg {

struct Refreshed {
    Asset asset; ///< Its sheet is the one that was given, unless that had to be drawn again.
    Diagnostics notes;
    QStringList inputs;
    bool sourcesChanged = false; ///< They gave something else than last time.
};

/// Takes in what the sources now give, by a three-way merge, and notes that in them. Throws an
/// Error.
Refreshed refreshAsset(const Asset &asset, Sources &sources, Progress &progress);

/// Notes where the regions that the sources last gave now are in `asset`. If its sheet may have
/// been painted on, art that differs from theirs is the artist's own.
void traceSources(Sources &sources, const Asset &asset, Progress &progress);
/// Whether traced sources give the art of every region.
bool givesAllArt(const Sources &sources, const Atlas &atlas);
/// Whether somebody may have painted on the file that a sheet came from.
bool mayBePainted(const Sheet &sheet);

} // namespace peg
