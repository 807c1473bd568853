#include "core/base/limits.h"

#include "core/base/diagnostic.h"
#include "core/base/tr.h"

namespace peg::limits {

bool fitsSheet(qint64 width, qint64 height)
{
    return width <= sheetSide && height <= sheetSide && width * height <= sheetPixels;
}

void requireImage(qint64 width, qint64 height)
{
    if (!fitsSheet(width, height)) {
        throw Error(Tr::tr("An image of %1×%2 is past the limit of 65,535 pixels a side and 268 "
                           "million pixels in all.")
                        .arg(width)
                        .arg(height));
    }
}

void requireCharacters(qint64 count, int line)
{
    if (count > characters)
        throw Error(Tr::tr("An atlas may have at most %1 <Character> elements.").arg(characters),
                    {}, line);
}

void requireRegions(qint64 count)
{
    if (count > regions)
        throw Error(Tr::tr("There are more regions than the limit of 1,000,000."));
}

void requireFrames(qint64 count)
{
    if (count > frames)
        throw Error(Tr::tr("There are more frames than the limit of 1,000,000."));
}

void requireFileBytes(qint64 count)
{
    if (count > fileBytes)
        throw Error(Tr::tr("The file is larger than the limit of 256 MB."));
}

void requireNesting(qint64 depth, int line)
{
    if (depth > nesting)
        throw Error(Tr::tr("The file is nested deeper than the limit of 64 levels."), {}, line);
}

void requireSheets(qint64 pageCount, qint64 skinCount, int line)
{
    if (pageCount > pages || skinCount > skins || pageCount * (skinCount + 1) > sheets) {
        throw Error(Tr::tr("An atlas may have %1 pages, %2 skins, and %3 pictures in all.")
                        .arg(pages)
                        .arg(skins)
                        .arg(sheets),
                    {}, line);
    }
}

void requireAllSheetPixels(qint64 count)
{
    if (count > allSheetPixels)
        throw Error(Tr::tr("The pages and skins have more than the limit of %1 million pixels.")
                        .arg(allSheetPixels / 1'000'000));
}

} // namespace peg::limits
