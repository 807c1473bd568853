#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// With the defaults, the stock loader draws the result correctly.
struct PackOptions {
    /// Leave out transparent borders. Without it, art that was trimmed gets its canvas back.
    bool trim = false;
    int padding = 1;     ///< The gap between sprites.
    int extrude = 0;     ///< How far each sprite's edge pixels are repeated around it.
    bool rotate = false; ///< Turn sprites by 90 degrees where that makes the sheet smaller.
    int maxSize = 0;     ///< Of either side; 0 for none.
    bool powerOfTwo = false;
    bool dropUnused = false; ///< For repack(): remove the regions that no clip shows.
    bool bleed = false; ///< Clear pixels take the colour of the art near them, and lose their own.
    bool pages = false; ///< With `maxSize`: use as many pages as it takes.

    bool operator==(const PackOptions &) const = default;
};

/// Where one image went.
struct PackedImage {
    QRect area;
    int rotation = 0;
    QSize sourceSize{0, 0}; ///< 0x0 unless something was trimmed.
    QPoint trim;
    int page = 0;

    static PackedImage of(const Region &region)
    {
        return {region.area, region.rotation, region.sourceSize, region.trim, region.page};
    }
    /// Sets these fields of a region.
    void applyTo(Region &region) const;
    bool operator==(const PackedImage &) const = default;
};

struct Packed {
    QImage sheet;
    QList<PackedImage> places;   ///< One for each image, in order.
    QList<QList<QImage>> planes; ///< The pages of the base art, of which `sheet` is the first, and
                                 ///< then of each skin.

    /// Gives them to an asset, which has those skins. A sheet whose pixels are as before is kept.
    void putSheets(Asset &asset) const;
    /// Also gives the places to its regions.
    void applyTo(Asset &asset) const;
};

/// A region's art, wherever that is. With no sheet it is clear.
struct ArtOnSheet {
    Sheet sheet;
    Region region;
};

/// One region's art in each of an atlas's planes, and the place that it had.
struct ArtToPlace {
    QList<ArtOnSheet> planes;
    std::optional<PackedImage> home;
    bool isChanged = false; ///< Where two claim one place, the other keeps it.
    int group = -1;         ///< What it would like to share a page with.
};
/// For each region. A sheet that is missing gives clear art, unless `needsAll` makes it an Error.
QList<ArtToPlace> artsOf(const Asset &asset, bool needsAll = true);

/// Lays out images on one new sheet, exactly, clear pixels too. Those that look the same, even
/// when filtered, share a place. The same input gives the same sheet. Throws an Error with the size
/// needed when they do not fit.
Packed packImages(const QList<QImage> &images, const PackOptions &options, Progress &progress);
/// The same for images that `load` makes on any thread. Their blank borders are not held.
Packed packImages(qsizetype count, const std::function<QImage(qsizetype)> &load,
                  const PackOptions &options, Progress &progress);
/// The same for every region of some assets, in order, with a plane for each of `skins`. Trimming
/// is to the art of all planes, and sharing needs the same art in all. `dropUnused` is not looked
/// at.
Packed packRegions(const QList<Asset> &assets, const PackOptions &options, Progress &progress,
                   const QList<Skin> &skins = {});
Packed packArts(const QList<ArtToPlace> &arts, const PackOptions &options, Progress &progress);
/// Throws an Error for more than an atlas may have.
QList<QList<QImage>> blankPlanes(qsizetype count, const QList<QSize> &pages);
/// Options that would give a layout like the one that an asset has.
PackOptions likelyPacking(const Asset &asset);

/// Removes the regions that no clip shows.
void dropUnusedRegions(Atlas &atlas);

/// The same atlas on a new sheet that exists only in memory, with the colour key made into real
/// transparency. Ids, names, origins, shapes and clips are kept, and every frame looks as before.
Asset repack(const Asset &asset, const PackOptions &options, Progress &progress);

} // namespace peg
