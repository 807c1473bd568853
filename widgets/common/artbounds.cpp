#include "widgets/common/artbounds.h"

#include "core/imaging/drawing.h"

#include <QCache>

namespace peg {

QRectF artBounds(const Sheet &sheet, const Placement &placement)
{
    static QCache<std::pair<qint64, QRect>, QRect> scanned(100'000);
    const std::pair key{sheet.pixels().cacheKey(), placement.sheetArea};
    if (!scanned.contains(key))
        scanned.insert(key, new QRect(opaqueBounds(sheet.pixels(), placement.sheetArea)));
    const QRect visible = *scanned[key];
    return visible.isNull() ? QRectF() : placement.sheetToActor.mapRect(QRectF(visible));
}

QRectF artBounds(const Asset &asset, const Animation &clip, const QString &skin)
{
    QRectF bounds;
    for (const Frame &frame : clip.frames) {
        if (const Region *region = asset.atlas.regionOf(frame)) {
            const Placement placement = place(*region, frame);
            bounds |= isQuickToScan(clip) ? artBounds(asset.sheetOf(*region, skin), placement)
                                          : placement.art();
        }
    }
    return bounds;
}

bool isQuickToScan(const Animation &clip)
{
    return clip.frames.size() <= 500;
}

} // namespace peg
