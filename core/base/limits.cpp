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

} // namespace peg::limits
