#include "widgets/common/sprites.h"

#include "core/imaging/drawing.h"
#include "core/imaging/outfit.h"

#include <QPainter>
#include <QPixmapCache>

#include <cmath>

namespace peg {

namespace {

template <class Make>
QPixmap cached(const Sheet &sheet, const QRect &area, const QString &variant, const Make &make)
{
    const QString key = QString::asprintf("peg %lld %d %d %d %d ", sheet.pixels().cacheKey(),
                                          area.x(), area.y(), area.width(), area.height()) +
                        variant;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(make().convertToFormat(QImage::Format_ARGB32_Premultiplied));
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

QImage thumbnailOf(const QImage &pixels, const QRect &area, const QTransform &turn, QSize room)
{
    const QRect visible = opaqueBounds(pixels, area);
    if (visible.isNull())
        return blankImage({1, 1});
    QImage art = subImage(pixels, visible);
    const int longest = 4 * std::max(room.width(), room.height());
    if (std::max(art.width(), art.height()) > longest)
        art =
            art.scaled(art.size().scaled(longest, longest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    art = art.transformed(turn);
    const int zoom = std::min(room.width() / art.width(), room.height() / art.height());
    if (zoom >= 1)
        return art.scaled(art.size() * zoom);
    return art.scaled(art.size().scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}),
                      Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

void drawQuad(QPainter &painter, const Sheet &sheet, const Placement &placement)
{
    const QRect area = placement.sheetArea & sheet.rect();
    if (area.isEmpty())
        return;
    constexpr int longest = 4096;
    const QPixmap art = cached(sheet, area, {}, [&] {
        const QImage whole = subImage(sheet.pixels(), area);
        return whole.scaled(area.size().boundedTo({longest, longest}));
    });
    painter.save();
    const double zoom =
        std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 0.99);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(placement.sheetToActor, true);
    painter.drawPixmap(QRectF(area), art, art.rect());
    painter.restore();
}

} // namespace

QImage subImage(const QImage &image, const QRect &area)
{
    return {image.constScanLine(area.y()) + area.x() * sizeof(QRgb), area.width(), area.height(),
            image.bytesPerLine(), image.format()};
}

void drawSprite(QPainter &painter, const Asset &asset, const Pose &pose, const Outfit &outfit)
{
    for (const QString &skin : drawingOrder(asset.atlas, outfit)) {
        for (const Quad &quad : pose.quads)
            drawQuad(painter, asset.sheetOf(*quad.region, skin), quad.placement);
    }
}

void drawThumbnail(QPainter &painter, const QRect &area, const Sheet &sheet, const Region &region,
                   const Frame &frame)
{
    const Placement placement = place(region, frame);
    const QRect art = placement.sheetArea & sheet.rect();
    if (art.isEmpty() || area.isEmpty())
        return;
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize room = area.size() * ratio;
    const QTransform &t = placement.sheetToActor;
    const QString variant = QString::asprintf("%d %d %d %d %d", room.width(), room.height(),
                                              region.rotation, frame.flipX, frame.flipY);
    const QPixmap picture = cached(sheet, art, variant, [&] {
        return thumbnailOf(sheet.pixels(), art, {t.m11(), t.m12(), t.m21(), t.m22(), 0, 0}, room);
    });
    const QSizeF size = QSizeF(picture.size()) / ratio;
    const QPointF corner = QRectF(area).center() - QPointF(size.width(), size.height()) / 2;
    painter.drawPixmap(QRectF((corner * ratio).toPoint().toPointF() / ratio, size), picture,
                       picture.rect());
}

} // namespace peg
