#include "widgets/sheet/sheetview.h"

#include "core/base/tr.h"
#include "core/edits/regions.h"
#include "core/imaging/drawing.h"
#include "core/slicing/islands.h"
#include "widgets/common/theme.h"
#include "widgets/sheet/sheettools.h"

#include <map>

namespace peg {

SheetView::SheetView(Document &document)
    : m_document(document), m_tool(std::make_unique<SelectTool>(*this))
{
    setAccessibleName(Tr::tr("Sheet"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 100);
    connect(&document, &Document::changed, this, &SheetView::follow);
}

void SheetView::moveCamera(const std::function<void(Camera &)> &move)
{
    move(m_camera);
    update();
    emit cameraMoved();
}

void SheetView::fit()
{
    QRect all = m_document.shownPage().rect();
    if (all.isEmpty()) {
        for (const QRect &area : m_areas)
            all |= area;
    }
    moveCamera([&](Camera &camera) { camera.fit(all, 8, 16 * devicePixelRatioF()); });
}

std::unique_ptr<SheetTool> SheetView::setTool(std::unique_ptr<SheetTool> tool)
{
    cancelTool();
    std::swap(m_tool, tool);
    setCursor(m_tool->cursorAt(mapFromGlobal(QCursor::pos())));
    update();
    emit toolChanged();
    return tool;
}

void SheetView::cancelTool()
{
    if (!std::exchange(m_pressed, false))
        return;
    m_tool->cancel();
    m_document.cancelDrag();
    update();
}

void SheetView::follow(const Changes &changes)
{
    const Atlas &atlas = m_document.atlas();
    if (changes.content() && !m_document.isDragging())
        cancelTool();
    if (changes.opened || changes.page || changes.regionRows || changes.regions.size() > 200) {
        m_areas.clear();
        for (const Region &region : atlas.regions)
            m_areas.push_back(areaOf(region));
        update();
    } else {
        for (const RegionId id : changes.regions) {
            QRect &area = m_areas[atlas.regions.rowOf(id)];
            updateArea(std::exchange(area, areaOf(*atlas.regions.find(id))));
            updateArea(area);
        }
    }

    QList<QRect> marked;
    for (const RegionId id : m_document.selection().regions)
        marked.append(areaOf(*atlas.regions.find(id)));
    for (const Frame &frame : m_document.clip() ? m_document.clip()->frames : QList<Frame>()) {
        if (const Region *region = atlas.regionOf(frame))
            marked.append(areaOf(*region));
    }
    if (changes.sheet || marked.size() + m_marked.size() > 200) {
        update();
    } else if (changes.selection || !changes.clips.isEmpty()) {
        for (const QRect &area : marked + m_marked)
            updateArea(area);
    }
    m_marked = marked;

    if (std::exchange(m_sheetSize, m_document.shownPage().size()) !=
            m_document.shownPage().size() ||
        changes.opened)
        fit();
    else if (changes.selection && !hasFocus())
        revealSelection();
}

QRect SheetView::areaOf(const Region &region) const
{
    return region.page == m_document.page() ? region.area : QRect();
}

void SheetView::updateArea(const QRect &area)
{
    // Handles reach past the outline.
    const QRectF shown = m_camera.toView(area).adjusted(-6, -6, 6, 6) & QRectF(rect());
    update(shown.toAlignedRect());
}

void SheetView::revealSelection()
{
    if (m_document.selection().regions.isEmpty())
        return;
    const QRectF area = m_camera.toView(m_marked.at(m_document.selection().regions.size() - 1));
    if (!area.isEmpty() && !area.intersects(rect()))
        moveCamera([&](Camera &camera) { camera.pan(QRectF(rect()).center() - area.center()); });
}

RegionId SheetView::regionAt(QPointF point) const
{
    const auto size = [&](RegionId id) {
        const QRect &area = m_document.atlas().regions.find(id)->area;
        // Among equals the selected one wins, so that a duplicate can be dragged off its original.
        return std::pair(qint64(area.width()) * area.height(),
                         !m_document.selection().regions.contains(id));
    };
    const QList<RegionId> ids = regionsIn(QRect(m_camera.pixelAt(point), QSize(1, 1)));
    return ids.isEmpty() ? RegionId() : std::ranges::min(ids, {}, size);
}

QList<RegionId> SheetView::regionsIn(const QRect &area) const
{
    const auto key = [](const QRect &r) { return std::tuple(r.x(), r.y(), r.width(), r.height()); };
    std::map<decltype(key(area)), QList<RegionId>> byArea;
    QList<QRect> areas;
    for (size_t row = 0; row < m_areas.size(); ++row) {
        if (m_areas[row].isEmpty() || !m_areas[row].intersects(area))
            continue;
        QList<RegionId> &ids = byArea[key(m_areas[row])];
        if (ids.isEmpty())
            areas.append(m_areas[row]);
        ids.append(m_document.atlas().regions.at(int(row)).id);
    }
    QList<RegionId> ids;
    for (const QList<QRect> &row : inReadingOrder(areas)) {
        for (const QRect &found : row)
            ids += byArea[key(found)];
    }
    return ids;
}

const Region *SheetView::resizable() const
{
    const QList<RegionId> &selected = m_document.selection().regions;
    const Region *region =
        selected.size() == 1 ? m_document.atlas().regions.find(selected.first()) : nullptr;
    return region && region->page == m_document.page() ? region : nullptr;
}

QPoint SheetView::snap(const QRect &area, Handle edges, const QInputEvent &event,
                       bool skipSelected) const
{
    const int reach = std::min(int(5 / m_camera.scale()), 8);
    if (!m_snapping || reach == 0 || event.modifiers() & Qt::ControlModifier)
        return {};
    QPoint best(reach + 1, reach + 1);
    const auto offer = [&](int &shift, Qt::Edge edge, int from, int start, int length) {
        for (const int to : {start, start + length}) {
            if (edges & edge && std::abs(to - from) < std::abs(shift))
                shift = to - from;
        }
    };
    const auto meet = [&](const QRect &other) {
        offer(best.rx(), Qt::LeftEdge, area.x(), other.x(), other.width());
        offer(best.rx(), Qt::RightEdge, area.x() + area.width(), other.x(), other.width());
        offer(best.ry(), Qt::TopEdge, area.y(), other.y(), other.height());
        offer(best.ry(), Qt::BottomEdge, area.y() + area.height(), other.y(), other.height());
    };
    meet(m_document.shownPage().rect());
    const QList<RegionId> &selected = m_document.selection().regions;
    const QSet<RegionId> moving(selected.begin(), selected.end());
    for (const RegionId id :
         regionsIn(area.adjusted(-4 * reach, -4 * reach, 4 * reach, 4 * reach))) {
        if (!skipSelected || !moving.contains(id))
            meet(m_document.atlas().regions.find(id)->area);
    }
    return {std::abs(best.x()) > reach ? 0 : best.x(), std::abs(best.y()) > reach ? 0 : best.y()};
}

QPoint SheetView::keptOnSheet(QPoint by) const
{
    const Snapshot &settled = m_document.settled();
    QRect all;
    for (const RegionId id : settled.selection.regions)
        all |= settled.atlas.regions.find(id)->area;
    const QRect sheet = m_document.shownPage().rect();
    if (!sheet.contains(all))
        return by;
    return {std::clamp(by.x(), -all.left(), sheet.right() - all.right()),
            std::clamp(by.y(), -all.top(), sheet.bottom() - all.bottom())};
}

void SheetView::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    const QRect visible =
        m_camera.toWorld(QRectF(event->rect().adjusted(-6, -6, 6, 6))).toAlignedRect();
    const QRect covered =
        (m_camera.toView(m_document.shownPage().rect()) & QRectF(rect())).toRect();
    for (const QRect &bare : event->region() - covered.adjusted(1, 1, -1, -1))
        painter.fillRect(bare, Theme::current().well);
    m_backdrop.paint(painter, m_document.shownPage().pixels(), m_camera, size());
    paintPixelGrid(painter, visible & m_document.shownPage().rect());
    paintRegions(painter, visible);
    paintBadges(painter, visible);
    if (const Region *region = resizable())
        drawHandles(painter, m_camera.toView(region->area), Theme::current().accent);
    m_tool->paint(painter);
    if (m_document.shownPage().isNull()) {
        drawHint(painter, rect(),
                 m_document.atlas().texture.isEmpty()
                     ? Tr::tr("Drop a sheet, or a folder of frames, here.")
                     : Tr::tr("The sheet is missing. Choose Sheet > Replace Sheet to locate it."));
    }
}

void SheetView::paintPixelGrid(QPainter &painter, const QRect &visible) const
{
    if (visible.isEmpty() || m_camera.scale() < 10)
        return;
    const QRectF target = m_camera.toView(visible);
    QList<QLineF> grid;
    for (int x = 0; x <= visible.width(); ++x) {
        const double at = target.left() + x * m_camera.scale();
        grid.append({at, target.top(), at, target.bottom()});
    }
    for (int y = 0; y <= visible.height(); ++y) {
        const double at = target.top() + y * m_camera.scale();
        grid.append({target.left(), at, target.right(), at});
    }
    painter.setPen(hairline(QColor(128, 128, 128, 44)));
    painter.drawLines(grid);
}

void SheetView::paintRegions(QPainter &painter, const QRect &visible) const
{
    const Theme &theme = Theme::current();
    const QTransform toView = m_camera.transform();
    // Far off screen, a huge rectangle would overflow the painter's coordinates.
    const QRect bounds = visible.adjusted(-1, -1, 1, 1);
    QList<QRectF> outlines;
    for (const QRect &area : m_areas) {
        if (area.left() <= visible.right() && area.right() >= visible.left() &&
            area.top() <= visible.bottom() && area.bottom() >= visible.top() && !area.isEmpty())
            outlines.append(toView.mapRect(QRectF(area & bounds)));
    }
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hairline(QColor(0x78, 0x7e, 0x8c)));
    painter.drawRects(outlines);

    outlines.clear();
    for (const QRect &area : m_marked.first(m_document.selection().regions.size())) {
        if (area.intersects(visible))
            outlines.append(toView.mapRect(QRectF(area & bounds)));
    }
    painter.setBrush(withAlpha(theme.accent, 40));
    painter.setPen(hairline(theme.accent, outlines.size() > 500 ? 1 : 2));
    painter.drawRects(outlines);
}

void SheetView::paintBadgeOffArt(QPainter &painter, const QRectF &area, const QString &text) const
{
    const QSizeF size = badgeSize(painter, text);
    const QImage &pixels = m_document.shownPage().pixels();
    const double left = area.left() + 2;
    const double right = area.right() - size.width() - 2;
    const double top = area.top() + 2;
    const double bottom = area.bottom() - size.height() - 2;
    QList<QPointF> corners{{left, top}, {right, top}, {left, bottom}, {right, bottom}};
    // The frames of a strip have room above them.
    if (area.height() >= m_camera.toView(pixels.rect()).height() - 1)
        corners.prepend({area.left(), area.top() - size.height() - 3});
    for (const QPointF corner : std::as_const(corners)) {
        const QRect under = m_camera.toWorld(QRectF(corner, size)).toAlignedRect() & pixels.rect();
        if (under.isEmpty() || opaqueBounds(pixels, under).isNull()) {
            drawBadge(painter, corner, text, Theme::current().accent);
            return;
        }
    }
}

// Regions being picked are numbered in that order; otherwise, by their frames in the current clip.
void SheetView::paintBadges(QPainter &painter, const QRect &visible) const
{
    const Selection &selection = m_document.selection();
    QList<RegionId> order;
    if (selection.focus == Selection::Regions && selection.regions.size() > 1) {
        order = selection.regions;
    } else if (const Animation *clip = m_document.clip()) {
        for (const Frame &frame : clip->frames)
            order.append(frame.region);
    }
    QMap<RegionId, QStringList> numbers;
    for (qsizetype i = 0; i < order.size(); ++i) {
        const Region *region = m_document.atlas().regions.find(order[i]);
        if (region && areaOf(*region).intersects(visible) &&
            std::min(region->area.width(), region->area.height()) * m_camera.scale() >= 22)
            numbers[order[i]].append(QString::number(i + 1));
    }
    for (const auto &[id, list] : numbers.asKeyValueRange()) {
        const QRectF area = m_camera.toView(m_document.atlas().regions.find(id)->area);
        if (m_badgesOffArt) {
            paintBadgeOffArt(painter, area, list.first());
            continue;
        }
        painter.save();
        painter.setClipRect(area);
        drawBadge(painter, area.topLeft() + QPointF(2, 2), list.mid(0, 12).join(", "),
                  Theme::current().accent);
        painter.restore();
    }
}

void SheetView::resizeEvent(QResizeEvent *)
{
    if (m_camera.isFitted())
        fit();
}

void SheetView::mousePressEvent(QMouseEvent *event)
{
    cancelTool();
    if (event->button() == Qt::MiddleButton) {
        m_panFrom = event->position();
    } else if (event->button() == Qt::LeftButton) {
        m_document.cancelDrag();
        m_tool->press(*event);
        m_pressed = true;
    } else if (const RegionId id = regionAt(event->position());
               id && (!m_document.selection().regions.contains(id) ||
                      m_document.selection().focus != Selection::Regions)) {
        m_document.pickRegions({id});
    }
}

void SheetView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_panFrom && event->buttons() & Qt::MiddleButton)
        moveCamera([&](Camera &camera) { camera.pan(point - *std::exchange(m_panFrom, point)); });
    else if (m_pressed && event->buttons() & Qt::LeftButton)
        m_tool->drag(*event);
    else
        setCursor(m_tool->cursorAt(point));
    emit hovered(m_camera.pixelAt(point));
}

void SheetView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_pressed, false))
        m_tool->release(*event);
}

void SheetView::wheelEvent(QWheelEvent *event)
{
    moveCamera([&](Camera &camera) { camera.wheel(*event); });
}

void SheetView::keyPressEvent(QKeyEvent *event)
{
    const QPoint nudge = nudgeOf(*event);
    if (event->key() == Qt::Key_Escape) {
        if (!m_pressed)
            m_document.pickRegions({});
        cancelTool();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit activated();
    } else if (nudge.isNull()) {
        QWidget::keyPressEvent(event);
    } else if (m_document.selection().regions.isEmpty()) {
        moveCamera([&](Camera &camera) { camera.pan(-nudge * 24); });
    } else if (event->modifiers() & Qt::AltModifier) {
        m_document.edit(
            Tr::tr("Resize Region"),
            [&](Snapshot &s) {
                for (const RegionId id : std::as_const(s.selection.regions)) {
                    const QRect area = s.atlas.regions.find(id)->area;
                    resizeRegion(
                        s.atlas, id,
                        withHandleMoved(area, Qt::RightEdge | Qt::BottomEdge, nudge, 1).toRect());
                }
            },
            true);
    } else {
        m_document.edit(
            Tr::tr("Move Regions"),
            [&](Snapshot &s) { moveRegions(s.atlas, s.selection.regions, keptOnSheet(nudge)); },
            true);
    }
}

void SheetView::leaveEvent(QEvent *)
{
    emit hovered(std::nullopt);
}

} // namespace peg
