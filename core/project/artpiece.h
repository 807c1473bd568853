#pragma once

#include "core/packing/packing.h"
#include "core/project/artsource.h"

namespace peg {

/// An item with its files read, so that its settings can be tried without reading them again.
struct ArtPiece {
    ArtItem item;
    Imported read;               ///< A picture has only its sheet.
    QList<SliceOptions> layouts; ///< That a picture may have, the likeliest first.
    QList<AsepriteLayer> layers;
    bool isSure = true;

    /// Reads the item's files. Throws an Error.
    ArtPiece(const ArtItem &item, Progress &progress);
    ArtPiece() = default;

    /// Cuts a picture in another way.
    void setCut(const SliceOptions &cut, Progress &progress);
    /// Its regions and clips under their final names, on its own sheet. A picture that is cut to
    /// nothing gives none.
    Asset parts(Progress &progress) const;
};
using ArtPieces = QList<ArtPiece>;

/// All that the used pieces give, as one asset. A lone picture stays its own sheet.
Imported assemble(const ArtPieces &pieces, Progress &progress, const PackOptions &options = {});

} // namespace peg
