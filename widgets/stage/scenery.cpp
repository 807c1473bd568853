#include "widgets/stage/scenery.h"

#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"

#include <cmath>

namespace peg {

void drawBackdrop(QPainter &painter, const QRectF &area, const QColor &background,
                  std::optional<double> floorY)
{
    painter.fillRect(area, background);
    if (!floorY)
        return;
    const QRectF ground(QPointF(area.left(), std::round(*floorY)), area.bottomRight());
    const bool isDark = qGray(background.rgb()) < 50;
    painter.fillRect(ground, isDark ? QColor(255, 255, 255, 30) : QColor(16, 20, 48, 150));
    painter.fillRect(QRectF(ground.topLeft(), QSizeF(ground.width(), 2)) & ground,
                     QColor(255, 255, 255, 70));
}

void drawActor(QPainter &painter, const QTransform &toView, const Asset &asset, const Pose &pose,
               const Outfit &outfit)
{
    // Between two device pixels, the art's pixels would shimmer as it moves.
    const double ratio = painter.device()->devicePixelRatioF();
    painter.setTransform({toView.m11(), toView.m12(), toView.m21(), toView.m22(),
                          std::round(toView.dx() * ratio) / ratio,
                          std::round(toView.dy() * ratio) / ratio});
    drawSprite(painter, asset, pose, outfit);
    painter.resetTransform();
}

void drawStageShapes(QPainter &painter, const QTransform &toView, const QList<StageShape> &shapes,
                     bool labelled)
{
    // A dark edge keeps a blue outline visible against a blue sky.
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hairline(QColor(0, 0, 0, 50), 3));
    for (const StageShape &each : shapes) {
        const QRectF area = toView.mapRect(each.shape.bounds());
        if (each.shape.type == Shape::Box)
            painter.drawRect(area);
        else if (each.shape.type == Shape::Circle)
            painter.drawEllipse(area);
        else
            painter.drawPolygon(toView.map(each.shape.points));
    }
    // A `hurt` that is the `body` shows as dashes over it.
    for (const auto &[shape, overlapping] : shapes) {
        drawShape(painter, toView, shape,
                  {.lit = overlapping, .dashed = !overlapping && shape.name == hurtKind});
    }
    ShapeLabels labels(painter);
    for (const StageShape &each : shapes) {
        if (labelled || each.shape.name == hitKind)
            labels.draw(toView, each.shape);
    }
}

void drawCaption(QPainter &painter, QPointF anchor, Qt::Alignment side, const QString &text,
                 const QColor &color)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QSizeF size(metrics.horizontalAdvance(text) + 12, metrics.height() + 2);
    const double across = side & Qt::AlignLeft ? 1 : side & Qt::AlignRight ? 0 : 0.5;
    const double down = side & Qt::AlignTop ? 1 : side & Qt::AlignBottom ? 0 : 0.5;
    const QRectF area((anchor - QPointF(size.width() * across, size.height() * down)).toPoint(),
                      size);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plateColor);
    painter.drawRoundedRect(area, 4, 4);
    painter.setPen(color);
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
}

} // namespace peg
