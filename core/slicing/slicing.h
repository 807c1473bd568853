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

struct Guess {
    QList<SliceOptions> layouts; ///< Likeliest first, and never empty. Each has its key set.
    bool sure = false;           ///< Whether the first is far likelier than the rest.
};

struct NamedSheet {
    Sheet sheet;
    QString name; ///< The file's name without its suffix.
};

/// A sheet with the name of the file that its art came from, if any.
NamedSheet namedAfterFile(const Sheet &sheet);

/// A guess for each sheet of one character, using the names and each other as evidence. A picture
/// that holds a single frame gets one grid cell of its whole size.
QList<Guess> guessTogether(const QList<NamedSheet> &sheets, Progress &progress);

/// A name without the cell size or frame count that it states: `dissolve` of `dissolve (44x30)`,
/// and `spr_water` of `spr_water_strip4`.
QString withoutLayoutHints(const QString &name);

/// Works out the background colour, unless `key` gives one, and then whether the art is on a grid.
SliceOptions guessSlicing(const Sheet &sheet, const QRect &area, std::optional<QRgb> key,
                          Progress &progress);
/// The likeliest layouts of one sheet, with the background settled: no `key` means that there is
/// none. A single frame is taken as islands.
Guess guessLayouts(const NamedSheet &sheet, const QRect &area, std::optional<QRgb> key,
                   Progress &progress);

/// Where `options` cut the sheet. For a live preview, pass `sheet.withKey(options.key)` and keep
/// it: keying copies the pixels.
RectRows sliceRects(const Sheet &sheet, const SliceOptions &options, Progress &progress);
/// How many cells hold art, but are left out because the edge cuts them short.
qsizetype countPartialCells(const Sheet &sheet, const SliceOptions &options, Progress &progress);

/// The wand: the box of the island at a pixel of a keyed sheet, or a null rectangle.
QRect islandAt(const Sheet &sheet, QPoint pixel, Progress &progress);

} // namespace peg
