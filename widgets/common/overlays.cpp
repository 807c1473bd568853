#include "widgets/common/overlays.h"

#include "core/imaging/shapecolor.h"
#include "widgets/common/theme.h"

#include <QPixmapCache>

namespace peg {

namespace {

constexpr double handleSize = 7;

QList<std::pair<Handle, QPointF>> handlesOf(const QRectF &area)
{
    QList<std::pair<Handle, QPointF>> handles{{Qt::RightEdge | Qt::BottomEdge, area.bottomRight()}};
    // On a small rectangle the other handles would leave nothing to grab it by.
    if (std::min(area.width(), area.height()) < 2 * handleSize)
        return handles;
    handles += {{Qt::LeftEdge | Qt::TopEdge, area.topLeft()},
                {Qt::RightEdge | Qt::TopEdge, area.topRight()},
                {Qt::LeftEdge | Qt::BottomEdge, area.bottomLeft()}};
    const QPointF centre = area.center();
    if (area.width() > 4 * handleSize)
        handles += {{Qt::TopEdge, {centre.x(), area.top()}},
                    {Qt::BottomEdge, {centre.x(), area.bottom()}}};
    if (area.height() > 4 * handleSize)
        handles += {{Qt::LeftEdge, {area.left(), centre.y()}},
                    {Qt::RightEdge, {area.right(), centre.y()}}};
    return handles;
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

} // namespace

void drawChecker(QPainter &painter, const QRectF &area, QPointF anchor)
{
    const Theme &theme = Theme::current();
    const QString key = "peg checker " + theme.checker[0].name();
    QPixmap tile;
    if (!QPixmapCache::find(key, &tile)) {
        constexpr int cell = 8;
        constexpr int cells = 16;
        tile = QPixmap(cell * cells, cell * cells);
        QPainter squares(&tile);
        for (int y = 0; y < cells; ++y) {
            for (int x = 0; x < cells; ++x)
                squares.fillRect(x * cell, y * cell, cell, cell, theme.checker[(x + y) % 2]);
        }
        squares.end();
        QPixmapCache::insert(key, tile);
    }
    painter.setBrushOrigin(anchor);
    painter.fillRect(area, tile);
}

QPen hairline(const QColor &color, int width)
{
    QPen pen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

void drawHandles(QPainter &painter, const QRectF &area, const QColor &color)
{
    painter.setPen(hairline(color));
    painter.setBrush(Qt::white);
    for (const auto &[handle, point] : handlesOf(area))
        painter.drawRect(QRectF(point.x() - 3, point.y() - 3, handleSize - 1, handleSize - 1));
}

QPolygonF gripsOf(const QTransform &toView, const Shape &shape)
{
    constexpr double arm = 26;
    if (shape.type != Shape::Point)
        return toView.map(shape.points);
    return {QPolygonF{toView.map(shape.position) +
                      QLineF::fromPolar(arm, -shape.angle.value_or(0)).p2()}};
}

void drawGrips(QPainter &painter, const QTransform &toView, const Shape &shape, const QColor &color)
{
    if (shape.type == Shape::Box || shape.type == Shape::Circle) {
        drawHandles(painter, toView.mapRect(shape.bounds()), color);
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hairline(color));
    painter.setBrush(Qt::white);
    for (const QPointF grip : gripsOf(toView, shape)) {
        if (shape.type == Shape::Point)
            painter.drawLine(toView.map(shape.position), grip);
        painter.drawEllipse(grip, 3.5, 3.5);
    }
    painter.restore();
}

Handle handleAt(const QRectF &area, QPointF point)
{
    for (const auto &[handle, centre] : handlesOf(area)) {
        const QPointF away = point - centre;
        if (std::max(std::abs(away.x()), std::abs(away.y())) <= handleSize - 2)
            return handle;
    }
    return {};
}

Qt::CursorShape cursorFor(Handle handle)
{
    const bool across = handle & (Qt::LeftEdge | Qt::RightEdge);
    const bool down = handle & (Qt::TopEdge | Qt::BottomEdge);
    if (across && down) {
        return handle.testFlag(Qt::LeftEdge) == handle.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor
                                                                             : Qt::SizeBDiagCursor;
    }
    return across ? Qt::SizeHorCursor : down ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

QRectF withHandleMoved(QRectF area, Handle handle, QPointF by, double least)
{
    if (handle & Qt::LeftEdge)
        area.setLeft(std::min(area.left() + by.x(), area.right() - least));
    if (handle & Qt::RightEdge)
        area.setRight(std::max(area.right() + by.x(), area.left() + least));
    if (handle & Qt::TopEdge)
        area.setTop(std::min(area.top() + by.y(), area.bottom() - least));
    if (handle & Qt::BottomEdge)
        area.setBottom(std::max(area.bottom() + by.y(), area.top() + least));
    return area;
}

QSizeF badgeSize(const QPainter &painter, const QString &text)
{
    const QFontMetrics metrics(smallFont(painter.font()), painter.device());
    return QSize(metrics.horizontalAdvance(text) + 8, metrics.height() + 1);
}

void drawBadge(QPainter &painter, QPointF corner, const QString &text, const QColor &color)
{
    const QRectF area(corner, badgeSize(painter, text));
    painter.save();
    painter.setFont(smallFont(painter.font()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(area, 3, 3);
    painter.setPen(qGray(color.rgb()) > 150 ? Qt::black : Qt::white);
    painter.drawText(area, Qt::AlignCenter, text);
    painter.restore();
}

void drawShape(QPainter &painter, const QTransform &toView, const Shape &shape, ShapeStyle style)
{
    const QColor color = shapeColor(shape.name);
    QRectF area = toView.mapRect(shape.bounds());
    QPen pen = hairline(color, style.lit ? 2 : 1);
    if (style.dashed)
        pen.setStyle(Qt::DashLine);
    painter.save();
    painter.setPen(pen);
    painter.setBrush(withAlpha(color, style.lit ? 48 : style.dashed ? 0 : 16));
    if (shape.type == Shape::Box) {
        painter.drawRect(area);
    } else if (shape.type == Shape::Circle) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawEllipse(area);
    } else if (shape.type == Shape::Polygon) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawPolygon(toView.map(shape.points));
    } else {
        area.adjust(-5, -5, 5, 5);
        painter.drawLine(QLineF(area.left(), area.center().y(), area.right(), area.center().y()));
        painter.drawLine(QLineF(area.center().x(), area.top(), area.center().x(), area.bottom()));
        painter.drawEllipse(area.center(), 2.5, 2.5);
    }
    painter.restore();
}

void ShapeLabels::draw(const QTransform &toView, const Shape &shape, const QString &note)
{
    if (shape.name.isEmpty())
        return;
    const QString text = note.isEmpty() ? shape.name : shape.name + u' ' + note;
    const QSizeF size = badgeSize(m_painter, text);
    const double gap = shape.type == Shape::Point ? 7 : 4;
    const QRectF around = toView.mapRect(shape.bounds()).adjusted(-gap, -gap, gap, gap);
    const auto leaderTo = [&](QPointF corner) {
        const auto nearest = [](const QRectF &area, QPointF to) {
            return QPointF(std::clamp(to.x(), area.left(), area.right()),
                           std::clamp(to.y(), area.top(), area.bottom()));
        };
        const QRectF label(corner, size);
        const QPointF end = nearest(around.adjusted(gap, gap, -gap, -gap), label.center());
        return QLineF(nearest(label, end), end);
    };
    QList<QPointF> corners;
    for (const QRectF &clear : {around | m_art, around}) {
        const double above = clear.top() - size.height();
        const double before = clear.left() - size.width();
        const double flushRight = around.right() - gap - size.width();
        const double flushBottom = around.bottom() - gap - size.height();
        corners += {{around.left() + gap, above},         {clear.right(), around.top() + gap},
                    {before, around.top() + gap},         {flushRight, above},
                    {clear.right(), flushBottom},         {before, flushBottom},
                    {around.left() + gap, clear.bottom()}};
        std::stable_sort(corners.end() - 7, corners.end(), [&](QPointF a, QPointF b) {
            return qRound(leaderTo(a).length()) < qRound(leaderTo(b).length());
        });
    }
    corners.append(around.topLeft() + QPointF(2 * gap, 2 * gap));
    for (const QPointF corner : std::as_const(corners)) {
        const QRectF area(corner, size);
        const auto isInTheWay = [&](const QRectF &taken) { return taken.intersects(area); };
        if (QRectF(m_painter.window()).contains(area) &&
            std::ranges::none_of(m_taken, isInTheWay)) {
            // One that keeps off the art may lie nearer to another shape.
            if (const QLineF leader = leaderTo(corner); leader.length() > 2 * gap) {
                m_painter.save();
                m_painter.setPen(QPen(shapeColor(shape.name), 0, Qt::DotLine));
                m_painter.drawLine(leader);
                m_painter.restore();
            }
            drawBadge(m_painter, corner, text, shapeColor(shape.name));
            reserve(area.adjusted(-1, -1, 1, 1));
            return;
        }
    }
}

void drawHint(QPainter &painter, const QRect &area, const QString &text)
{
    painter.setPen(Theme::current().dimText);
    painter.drawText(area.adjusted(14, 0, -14, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

QPoint nudgeOf(const QKeyEvent &event)
{
    const int step = event.modifiers() & Qt::ShiftModifier ? 10 : 1;
    switch (event.key()) {
    case Qt::Key_Left: return {-step, 0};
    case Qt::Key_Right: return {step, 0};
    case Qt::Key_Up: return {0, -step};
    case Qt::Key_Down: return {0, step};
    default: return {};
    }
}

} // namespace peg
