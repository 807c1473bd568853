#include "core/matching/regionart.h"

#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/artcomparison.h"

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

double RegionArt::changeFrom(const RegionArt &other) const
{
    if (!box.intersects(other.box))
        return box.isEmpty() && other.box.isEmpty() ? 0 : 1;
    return differenceOf({pixels, pixels.rect(), box.topLeft()},
                        {other.pixels, other.pixels.rect(), other.box.topLeft()}, box | other.box)
        .share();
}

} // namespace peg
