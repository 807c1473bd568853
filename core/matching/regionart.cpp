#include "core/matching/regionart.h"

#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"

namespace peg {

RegionArt::RegionArt(const Sheet &sheet, const Region &region) : box(opaqueBounds(sheet, region))
{
    if (!box.isEmpty())
        pixels = drawFrame(sheet, placeOnCanvas(region), box);
}

size_t RegionArt::look() const
{
    return qHashMulti(0, hashOfLooks(pixels), box.x(), box.y());
}

PixelDifference RegionArt::differenceFrom(const RegionArt &other) const
{
    if (!box.intersects(other.box))
        return box.isEmpty() && other.box.isEmpty() ? PixelDifference() : PixelDifference{1, 1, 1};
    return differenceOf({pixels, pixels.rect(), box.topLeft()},
                        {other.pixels, other.pixels.rect(), other.box.topLeft()}, box | other.box);
}

double RegionArt::changeFrom(const RegionArt &other) const
{
    return differenceFrom(other).share();
}

double RegionArt::distanceFrom(const RegionArt &other) const
{
    const PixelDifference difference = differenceFrom(other);
    // All tiles have one outline.
    const QRect both = box | other.box;
    if (difference.art == qint64(both.width()) * both.height())
        return difference.share();
    return std::min(difference.share(),
                    0.2 + 2 * difference.outlineShare() + difference.share() / 10);
}

} // namespace peg
