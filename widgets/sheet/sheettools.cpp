#include "widgets/sheet/sheettools.h"

#include "core/base/tr.h"
#include "core/edits/regions.h"
#include "core/slicing/slicing.h"
#include "widgets/common/regiondrag.h"
#include "widgets/common/task.h"
#include "widgets/common/theme.h"
#include "widgets/sheet/sheetview.h"

#include <QApplication>
#include <QDrag>

namespace peg {

namespace {

constexpr Handle allEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

void addAndPick(Document &document, const QRect &area, bool extend)
{
    document.edit(Tr::tr("Add Region"), [&](Snapshot &s) {
        const RegionId id = addRegion(s.atlas, area, regionStem(s.atlas), document.page());
        s.selection.pickRegions(s.atlas, (extend ? s.selection.regions : QList<RegionId>()) << id);
    });
}

bool extends(const QMouseEvent &event)
{
    return event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace

QRect pixelsBetween(QPointF from, QPointF to)
{
    const QRectF area = QRectF(from, to).normalized();
    return {QPoint(qFloor(area.left()), qFloor(area.top())),
            QPoint(qFloor(area.right()), qFloor(area.bottom()))};
}

QString SelectTool::hint() const
{
    return Tr::tr("Drag to select, or to move what is selected  •  Shift-click adds to the "
                  "selection  •  Enter appends to the clip");
}

Handle SelectTool::selectedHandleAt(QPointF point) const
{
    const Region *region = m_view.resizable();
    return region ? handleAt(m_view.camera().toView(region->area), point) : Handle();
}

Qt::CursorShape SelectTool::cursorAt(QPointF point) const
{
    return cursorFor(selectedHandleAt(point));
}

void SelectTool::press(const QMouseEvent &event)
{
    Document &document = m_view.document();
    m_from = m_to = m_view.camera().toWorld(event.position());
    m_handle = selectedHandleAt(event.position());
    m_grabbed = m_handle ? m_view.resizable()->id : m_view.regionAt(event.position());
    if (m_grabbed)
        m_area = document.atlas().regions.find(m_grabbed)->area;
    m_kept = extends(event) ? document.selection().regions : QList<RegionId>();
    if (m_handle) {
        m_mode = Resizing;
        document.beginDrag();
    } else {
        m_mode = Pressed;
    }
}

void SelectTool::drag(const QMouseEvent &event)
{
    Document &document = m_view.document();
    m_to = m_view.camera().toWorld(event.position());
    if (m_mode == Pressed && ((m_to - m_from) * m_view.camera().scale()).manhattanLength() >=
                                 QApplication::startDragDistance() / 2.0) {
        // A sliced sheet has no gaps to start a rubber band in, so only what is selected moves.
        const bool selected = document.selection().regions.contains(m_grabbed);
        m_mode = selected && !extends(event) ? Moving : Banding;
        if (m_mode == Moving)
            document.beginDrag();
    }
    if (m_mode == Moving)
        move(event);
    else if (m_mode == Resizing)
        resize(event);
    else if (m_mode == Banding)
        m_view.update();
}

void SelectTool::move(const QMouseEvent &event)
{
    Document &document = m_view.document();
    if (event.position().y() > m_view.height() && document.isDragging()) {
        // Leaving towards the timeline turns the move into a drag of frames.
        document.cancelDrag();
        m_mode = Idle;
        auto *drag = new QDrag(&m_view);
        drag->setMimeData(new RegionDrag(document.selection().regions));
        drag->exec(Qt::CopyAction);
        return;
    }
    QPoint by = (m_to - m_from).toPoint();
    by += m_view.snap(m_area.translated(by), allEdges, event);
    document.drag(
        [&](Snapshot &s) { moveRegions(s.atlas, s.selection.regions, m_view.keptOnSheet(by)); });
}

void SelectTool::resize(const QMouseEvent &event)
{
    QPoint by = (m_to - m_from).toPoint();
    by += m_view.snap(withHandleMoved(m_area, m_handle, by, 1).toRect(), m_handle, event);
    QRect area = withHandleMoved(m_area, m_handle, by, 1).toRect();
    if (m_view.document().shownPage().rect().contains(m_area))
        area &= m_view.document().shownPage().rect();
    m_view.document().drag([&](Snapshot &s) { resizeRegion(s.atlas, m_grabbed, area); });
}

void SelectTool::release(const QMouseEvent &)
{
    Document &document = m_view.document();
    switch (std::exchange(m_mode, Idle)) {
    case Moving: document.endDrag(Tr::tr("Move Regions")); break;
    case Resizing: document.endDrag(Tr::tr("Resize Region")); break;
    case Pressed:
        if (m_grabbed && !m_kept.removeOne(m_grabbed))
            m_kept.append(m_grabbed);
        document.pickRegions(m_kept);
        break;
    case Banding: {
        const QSet<RegionId> kept(m_kept.cbegin(), m_kept.cend());
        for (const RegionId id : m_view.regionsIn(pixelsBetween(m_from, m_to))) {
            if (!kept.contains(id))
                m_kept.append(id);
        }
        document.pickRegions(m_kept);
        m_view.update();
        break;
    }
    default: break;
    }
}

void SelectTool::paint(QPainter &painter) const
{
    if (m_mode != Banding)
        return;
    painter.setPen(hairline(Theme::current().accent));
    painter.setBrush(withAlpha(Theme::current().accent, 40));
    painter.drawRect(m_view.camera().toView(QRectF(m_from, m_to).normalized()));
}

QString RegionTool::hint() const
{
    return Tr::tr("Drag around a sprite to make a region  •  Ctrl turns snapping off");
}

Qt::CursorShape RegionTool::cursorAt(QPointF point) const
{
    return selectedHandleAt(point) ? SelectTool::cursorAt(point) : Qt::CrossCursor;
}

void RegionTool::press(const QMouseEvent &event)
{
    if (selectedHandleAt(event.position())) {
        SelectTool::press(event);
        return;
    }
    m_mode = Drawing;
    m_from = m_view.camera().pixelAt(event.position());
    m_drawn = {};
}

void RegionTool::drag(const QMouseEvent &event)
{
    if (m_mode != Drawing) {
        SelectTool::drag(event);
        return;
    }
    const QRect area = pixelsBetween(m_from, m_view.camera().pixelAt(event.position()));
    m_drawn = {area.topLeft() + m_view.snap(area, Qt::LeftEdge | Qt::TopEdge, event, false),
               area.bottomRight() +
                   m_view.snap(area, Qt::RightEdge | Qt::BottomEdge, event, false)};
    if (m_drawn.isEmpty())
        m_drawn = area;
    if (!m_view.document().shownPage().isNull())
        m_drawn &= m_view.document().shownPage().rect();
    m_view.update();
}

void RegionTool::release(const QMouseEvent &event)
{
    if (m_mode != Drawing) {
        SelectTool::release(event);
        return;
    }
    m_mode = Idle;
    m_view.update();
    if (m_drawn.width() > 1 || m_drawn.height() > 1)
        addAndPick(m_view.document(), m_drawn, event.modifiers() & Qt::ShiftModifier);
    else if (const RegionId id = m_view.regionAt(event.position()))
        m_view.document().pickRegions({id});
}

void RegionTool::paint(QPainter &painter) const
{
    if (m_mode != Drawing || m_drawn.isEmpty())
        return;
    const QColor accent = Theme::current().accent;
    const QRectF area = m_view.camera().toView(m_drawn);
    painter.setPen(hairline(accent));
    painter.setBrush(withAlpha(accent, 40));
    painter.drawRect(area);
    drawBadge(painter, area.bottomRight() + QPointF(6, 6),
              QString("%1×%2").arg(m_drawn.width()).arg(m_drawn.height()), accent);
}

QString WandTool::hint() const
{
    return Tr::tr(
        "Click a sprite to make a region around it  •  Shift-click adds to the selection");
}

void WandTool::press(const QMouseEvent &event)
{
    Document &document = m_view.document();
    QRect area;
    const auto find = [&area, page = document.shownPage(),
                       pixel = m_view.camera().pixelAt(event.position())](Progress &progress) {
        area = islandAt(page, pixel, progress);
    };
    if (!runTask(&m_view, Tr::tr("Wand"), find) || area.isEmpty())
        return;
    for (const RegionId id : m_view.regionsIn(area)) {
        if (document.atlas().regions.find(id)->area != area)
            continue;
        QList<RegionId> picked = extends(event) ? document.selection().regions : QList<RegionId>();
        picked.removeOne(id);
        document.pickRegions(picked << id);
        return;
    }
    addAndPick(document, area, extends(event));
}

QString HandTool::hint() const
{
    return Tr::tr("Drag to pan  •  The middle button pans with any tool, and the wheel zooms");
}

void HandTool::drag(const QMouseEvent &event)
{
    m_view.moveCamera([&](Camera &camera) { camera.pan(event.position() - m_last); });
    m_last = event.position();
}

} // namespace peg
