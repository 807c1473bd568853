#include "core/slicing/slicing.h"

#include "core/slicing/background.h"

namespace peg {

namespace {

QRect areaOrWhole(const Sheet &sheet, const QRect &area)
{
    return area.isNull() ? sheet.rect() : area;
}

} // namespace

SliceOptions guessSlicing(const Sheet &sheet, const QRect &area, std::optional<QRgb> key,
                          Progress &progress)
{
    // A key applies to the whole sheet, so it is never taken from a part of one with transparency.
    if (!key)
        key = detectBackground(sheet.original(), sheet.rect());
    return guessLayout(sheet, area, key, progress);
}

SliceOptions guessLayout(const Sheet &sheet, const QRect &area, std::optional<QRgb> key,
                         Progress &progress)
{
    const std::optional<GridOptions> grid =
        detectGrid(sheet.withKey(key).pixels(), areaOrWhole(sheet, area), progress);
    return {grid ? SliceOptions::Grid : SliceOptions::Islands,
            grid.value_or(GridOptions()),
            {},
            key,
            area};
}

QList<Guess> guessTogether(const QList<NamedSheet> &sheets, Progress &progress)
{
    QList<Guess> guesses;
    for (const NamedSheet &named : sheets) {
        SliceOptions options = guessSlicing(named.sheet, {}, {}, progress);
        const bool onGrid = options.mode == SliceOptions::Grid;
        const RectRows rows = sliceRects(named.sheet, options, progress);
        if (!onGrid && rows.size() == 1 && rows.first().size() == 1)
            options = {SliceOptions::Grid, {.cell = named.sheet.size()}, {}, options.key};
        guesses.append({{options}, onGrid});
    }
    return guesses;
}

RectRows sliceRects(const Sheet &sheet, const SliceOptions &options, Progress &progress)
{
    const QImage pixels = sheet.withKey(options.key).pixels();
    const QRect area = areaOrWhole(sheet, options.area);
    if (options.mode == SliceOptions::Grid)
        return gridCells(pixels, area, options.grid, progress);
    return inReadingOrder(findIslands(pixels, area, options.islands, progress));
}

QRect islandAt(const Sheet &sheet, QPoint pixel, const IslandOptions &options)
{
    Progress progress;
    for (const QRect &island : findIslands(sheet.pixels(), sheet.rect(), options, progress)) {
        if (island.contains(pixel))
            return island;
    }
    return {};
}

} // namespace peg
