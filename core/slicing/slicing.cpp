#include "core/slicing/slicing.h"

#include "core/slicing/background.h"

#include <QFileInfo>

namespace peg {

namespace {

QRect areaOrWhole(const Sheet &sheet, const QRect &area)
{
    return area.isNull() ? sheet.rect() : area;
}

} // namespace

NamedSheet namedAfterFile(const Sheet &sheet)
{
    return {sheet, QFileInfo(sheet.basis().path).completeBaseName()};
}

SliceOptions guessSlicing(const Sheet &sheet, const QRect &area, std::optional<QRgb> key,
                          Progress &progress)
{
    // A key applies to the whole sheet, so it is never taken from a part of one with transparency.
    if (!key)
        key = detectBackground(sheet.original(), sheet.rect());
    return guessLayouts(namedAfterFile(sheet), area, key, progress).layouts.first();
}

RectRows sliceRects(const Sheet &sheet, const SliceOptions &options, Progress &progress)
{
    const QImage pixels = sheet.withKey(options.key).pixels();
    const QRect area = areaOrWhole(sheet, options.area);
    if (options.mode == SliceOptions::Grid)
        return gridCells(pixels, area, options.grid, progress);
    return inReadingOrder(findIslands(pixels, area, options.islands, progress));
}

qsizetype countPartialCells(const Sheet &sheet, const SliceOptions &options, Progress &progress)
{
    if (options.mode != SliceOptions::Grid)
        return 0;
    return countPartialCells(sheet.withKey(options.key).pixels(), areaOrWhole(sheet, options.area),
                             options.grid, progress);
}

QRect islandAt(const Sheet &sheet, QPoint pixel, Progress &progress)
{
    for (const QRect &island : findIslands(sheet.pixels(), sheet.rect(), {}, progress)) {
        if (island.contains(pixel))
            return island;
    }
    return {};
}

} // namespace peg
