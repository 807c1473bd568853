#include "core/imaging/drawing.h"

#include <QPainter>

#include <cmath>
#include <cstring>

namespace peg {

void copyPixels(QImage &target, QPoint at, const QImage &source)
{
    const QRect area = QRect(at, source.size()) & target.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        std::memcpy(target.scanLine(y) + area.x() * sizeof(QRgb),
                    source.constScanLine(y - at.y()) + (area.x() - at.x()) * sizeof(QRgb),
                    area.width() * sizeof(QRgb));
    }
}

QRect pixelRect(const QRectF &area)
{
    return {QPoint(int(std::floor(area.x() + 0.5)), int(std::floor(area.y() + 0.5))),
            area.size().toSize()};
}

QImage drawFrame(const Sheet &sheet, const Placement &placement, const QRect &view)
{
    QImage picture = blankImage(view.size());
    const QRect area = placement.sheetArea & sheet.rect();
    if (area.isEmpty())
        return picture;
    const QTransform &toActor = placement.sheetToActor;
    const QRect art = pixelRect(toActor.mapRect(QRectF(area)));
    const QRect shown = art & view;
    if (shown.isEmpty())
        return picture;

    // The transform only turns and mirrors, so a step on the picture is a fixed step on the sheet.
    const qsizetype stride = sheet.size().width();
    const qsizetype right = qRound(toActor.m11()) + qRound(toActor.m21()) * stride;
    const qsizetype down = qRound(toActor.m12()) + qRound(toActor.m22()) * stride;
    const QPoint corner(toActor.m11() + toActor.m12() > 0 ? area.left() : area.right(),
                        toActor.m21() + toActor.m22() > 0 ? area.top() : area.bottom());
    const auto *first = reinterpret_cast<const QRgb *>(sheet.pixels().constScanLine(corner.y()));
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(picture.scanLine(y - view.y()));
        for (int x = shown.left(); x <= shown.right(); ++x)
            row[x - view.x()] = first[corner.x() + (x - art.x()) * right + (y - art.y()) * down];
    }
    return picture;
}

QImage drawPose(const Asset &asset, const Pose &pose, const QRect &view)
{
    QImage picture;
    for (const Quad &quad : pose.quads) {
        QImage art = drawFrame(asset.sheetOf(*quad.region), quad.placement, view);
        if (picture.isNull())
            picture = std::move(art);
        else
            QPainter(&picture).drawImage(0, 0, art);
    }
    return pose.quads.isEmpty() ? blankImage(view.size()) : picture;
}

QImage drawCanvas(const Sheet &sheet, const Region &region)
{
    return drawFrame(sheet, placeOnCanvas(region), QRect(QPoint(), region.canvasSize()));
}

QRect opaqueBounds(const QImage &image, const QRect &area, int minAlpha)
{
    const QRect inside = area.isEmpty() ? QRect() : area & image.rect();
    QRect bounds;
    for (int y = inside.top(); y <= inside.bottom(); ++y) {
        const auto *row = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        int left = inside.left();
        int right = inside.right();
        while (left <= right && qAlpha(row[left]) < minAlpha)
            ++left;
        while (left < right && qAlpha(row[right]) < minAlpha)
            --right;
        if (left <= right)
            bounds |= QRect(left, y, right - left + 1, 1);
    }
    return bounds;
}

QRect opaqueBounds(const Sheet &sheet, const Region &region)
{
    const Placement placement = placeOnCanvas(region);
    const QRect bounds = opaqueBounds(sheet.pixels(), placement.sheetArea);
    return bounds.isNull() ? bounds : placement.sheetToActor.mapRect(QRectF(bounds)).toRect();
}

} // namespace peg
