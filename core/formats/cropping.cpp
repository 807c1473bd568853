#include "core/formats/cropping.h"

#include "core/playback/placement.h"

namespace peg {

Region croppedToSheet(Region region, QSize sheet)
{
    const Placement placement = placeOnCanvas(region);
    const QRect area = placement.sheetArea & QRect(QPoint(), sheet);
    if (area != region.area) {
        region.sourceSize = region.canvasSize().expandedTo({0, 0});
        region.area = area.isEmpty() ? QRect() : area;
        region.trim = area.isEmpty()
                          ? QPoint()
                          : placement.sheetToActor.mapRect(QRectF(area)).topLeft().toPoint();
    }
    return region;
}

} // namespace peg
