#pragma once

#include "core/packing/packing.h"

namespace peg {

/// What was copied, complete enough to be pasted into any atlas by another running editor.
struct Clipping {
    enum Kind : quint8 { OneShape, Frames, Regions, Clips };

    Kind kind = Frames;
    QString home; ///< Names the document that it came from; empty when unknown.
    /// The parts and the regions that they show, as they stood. Frames are held by one clip, and a
    /// shape by one region.
    Atlas atlas;
    QList<RegionId> homeIds; ///< Of each region, in that document.
    Packed art; ///< With a place for each region, and a plane for each skin; empty if the sheet was
                ///< missing.

    QByteArray toBytes() const;
    /// Throws an Error for bytes that toBytes() did not make.
    static Clipping fromBytes(const QByteArray &bytes);
    /// Nothing for such bytes.
    static std::optional<Kind> kindOf(const QByteArray &bytes);
};

/// Gives `into` a region for each of the clipping's, and returns them in order. Regions and pixels
/// that it already has are used, and the rest of the art goes beside its sheet. `atHome` says that
/// the clipping came from it.
QList<RegionId> adoptRegions(Asset &into, const Clipping &clipping, bool atHome,
                             Progress &progress);

} // namespace peg
