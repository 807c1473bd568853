#pragma once

#include "core/imaging/sheet.h"
#include "core/slicing/grid.h"

namespace peg {

/// Everything that decides where a sheet is cut.
struct SliceOptions {
    enum Mode { Grid, Islands };

    Mode mode = Islands;
    GridOptions grid;
    IslandOptions islands;
    std::optional<QRgb> key; ///< The background colour. It becomes the atlas's `colorKey`.
    QRect area;              ///< The part to slice; null for the whole sheet.

    bool operator==(const SliceOptions &) const = default;
};

/// Works out the background colour, unless `key` gives one, and then whether the art is on a grid.
SliceOptions guessSlicing(const Sheet &sheet, const QRect &area, std::optional<QRgb> key,
                          Progress &progress);
/// The same with the background settled: no `key` means that there is none.
SliceOptions guessLayout(const Sheet &sheet, const QRect &area, std::optional<QRgb> key,
                         Progress &progress);

/// Where `options` cut the sheet. For a live preview, pass `sheet.withKey(options.key)` and keep
/// it: keying copies the pixels.
RectRows sliceRects(const Sheet &sheet, const SliceOptions &options, Progress &progress);

/// The wand: the box of the island at a pixel of a keyed sheet, or a null rectangle.
QRect islandAt(const Sheet &sheet, QPoint pixel, const IslandOptions &options = {});

} // namespace peg
