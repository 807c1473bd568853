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

    bool operator==(const PackOptions &) const = default;
};

/// Where one image went.
struct PackedImage {
    QRect area;
    int rotation = 0;
    QSize sourceSize{0, 0}; ///< 0x0 unless something was trimmed.
    QPoint trim;

    static PackedImage of(const Region &region)
    {
        return {region.area, region.rotation, region.sourceSize, region.trim};
    }
    /// Sets these four fields of a region.
    void applyTo(Region &region) const;
    bool operator==(const PackedImage &) const = default;
};

struct Packed {
    QImage sheet;
    QList<PackedImage> places; ///< One for each image, in order.
};

/// Lays out images on one new sheet, exactly, clear pixels too. Those that look the same, even
/// when filtered, share a place. The same input gives the same sheet. Throws an Error with the size
/// needed when they do not fit.
Packed packImages(const QList<QImage> &images, const PackOptions &options, Progress &progress);
/// The same for images that `load` makes on any thread. Their blank borders are not held.
Packed packImages(qsizetype count, const std::function<QImage(qsizetype)> &load,
                  const PackOptions &options, Progress &progress);
/// The same for every region of some assets, in order. `dropUnused` is not looked at.
Packed packRegions(const QList<Asset> &assets, const PackOptions &options, Progress &progress);

/// Removes the regions that no clip shows.
void dropUnusedRegions(Atlas &atlas);

/// The same atlas on a new sheet that exists only in memory, with the colour key made into real
/// transparency. Ids, names, origins, shapes and clips are kept, and every frame looks as before.
Asset repack(const Asset &asset, const PackOptions &options, Progress &progress);

} // namespace peg
