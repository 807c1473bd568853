#include "widgets/timeline/timelineview.h"

#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "widgets/common/overlays.h"
#include "widgets/common/regiondrag.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/timelinepainter.h"

#include <QApplication>
#include <QScrollBar>

#include <cmath>

namespace peg {

namespace {

/// The frames of a span, with the lane's cancel, or its shape on the one at `index`.
Selection barSelection(const Snapshot &now, const Lane &lane, FrameSpan span, int index)
{
    const Animation &clip = *now.clip();
    QList<FrameId> ids;
    for (int i = span.first; i <= span.last; ++i)
        ids.append(clip.frames[i].id);
    ids.move(index - span.first, ids.size() - 1); // The playhead goes to the last one picked.
    Selection selection = now.selection;
    selection.pickFrames(now.atlas, ids);
    selection.cancel = lane.cancel;
    const QList<ShapeRef> shapes =
        shapesShown(now.atlas, Site::of(clip.id, clip.frames[index]), lane.kind);
    if (!lane.cancel && !shapes.isEmpty())
        selection.shape = shapes.first();
    return selection;
}

} // namespace

TimelineView::TimelineView(Document &document, Transport &transport)
    : m_document(document), m_transport(transport)
{
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setAcceptDrops(true);
    setMinimumHeight(96);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Window);
    connect(&document, &Document::changed, this, &TimelineView::follow);
    connect(&transport, &Transport::timeChanged, this, &TimelineView::movePlayhead);
}

void TimelineView::follow(const Changes &changes)
{
    const bool sameClip = m_clip == m_document.selection().clip && !changes.opened;
    m_clip = m_document.selection().clip;
    if (!sameClip || (changes.content() && !m_document.isDragging())) {
        m_grab = {};
        m_gap = -1;
    }
    const int frames = m_layout.frameCount();
    if (!sameClip || changes.content())
        m_layout.setClip(m_document.shown(), m_document.clip());
    if (!sameClip || (m_fitted && frames != m_layout.frameCount()))
        fit();
    updateScrollBars();
    movePlayhead();
    viewport()->update();
}

void TimelineView::fit()
{
    m_layout.zoom = m_layout.zoomToFit(viewport()->width());
    m_fitted = true;
    updateScrollBars();
    horizontalScrollBar()->setValue(0);
    scrollContentsBy(0, 0);
}

void TimelineView::zoomBy(double steps, std::optional<double> anchor)
{
    const double x = anchor.value_or(playheadX());
    const double time = m_layout.timeAt(x);
    m_layout.zoom = std::clamp(m_layout.zoom * std::pow(1.25, steps), 1e-5, 60.0);
    m_fitted = false;
    updateScrollBars();
    horizontalScrollBar()->setValue(
        int(std::clamp(time * m_layout.zoom + TimelineLayout::gutter - x, 0.0, 1e9)));
    scrollContentsBy(0, 0);
}

void TimelineView::updateScrollBars()
{
    m_layout.height = viewport()->height();
    const double overflow =
        TimelineLayout::gutter + m_layout.length() * m_layout.zoom + 40 - viewport()->width();
    // Shrinking the range under a drag would slide the frames away from the cursor.
    const int held = m_grab.part == Hit::Nothing ? 0 : horizontalScrollBar()->value();
    horizontalScrollBar()->setRange(0, int(std::clamp<double>(overflow, held, 1e9)));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(30);
    verticalScrollBar()->setRange(0, m_layout.contentHeight() - viewport()->height());
    verticalScrollBar()->setPageStep(viewport()->height());
}

void TimelineView::scrollContentsBy(int, int)
{
    m_layout.scroll = QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value());
    m_playhead = int(std::clamp(playheadX(), -10.0, 1e6));
    viewport()->update();
}

void TimelineView::resizeEvent(QResizeEvent *event)
{
    if (m_fitted && m_grab.part == Hit::Nothing &&
        event->size().width() != event->oldSize().width())
        fit();
    updateScrollBars();
}

double TimelineView::playheadX() const
{
    const Timing::Position &position = m_transport.player().position();
    if (position.frame < 0 || position.frame >= m_layout.frameCount())
        return TimelineLayout::gutter;
    const Timing &timing = m_transport.player().timing();
    const bool backwards = m_transport.isPlaying() && position.step > 0 &&
                           timing.step(position.step - 1).frame == position.frame + 1;
    const QRectF card = m_layout.card(position.frame);
    return card.left() + card.width() * (backwards ? 1 - position.within : position.within);
}

void TimelineView::movePlayhead()
{
    const int x = int(std::clamp(playheadX(), -10.0, 1e6));
    if (x == m_playhead)
        return;
    for (const int at : {std::exchange(m_playhead, x), x})
        viewport()->update(at - 1, 0, 3, viewport()->height());
    if (!m_transport.isPlaying() && m_grab.part == Hit::Nothing)
        reveal(playheadX());
}

void TimelineView::reveal(double x)
{
    const double beyond =
        x - std::clamp<double>(x, TimelineLayout::gutter,
                               std::max(viewport()->width() - 30, TimelineLayout::gutter));
    horizontalScrollBar()->setValue(
        int(std::clamp(horizontalScrollBar()->value() + beyond, 0.0, 1e9)));
}

void TimelineView::showGap(int gap)
{
    if (std::exchange(m_gap, gap) != gap)
        viewport()->update();
}

void TimelineView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    const Theme &theme = Theme::current();
    if (m_layout.frameCount() == 0) {
        drawHint(painter, viewport()->rect(),
                 m_document.clip()
                     ? Tr::tr("Drag regions here, or select them on the sheet and press Enter.")
                     : Tr::tr("Select regions in the order that they play, and press Enter to make "
                              "a clip."));
        return;
    }
    paintTimeline(painter, event->rect(), m_layout, m_document);
    if (m_playhead >= TimelineLayout::gutter - 1)
        painter.fillRect(m_playhead - 1, 0, 2, viewport()->height() - 3, theme.text);
    if (m_gap >= 0) {
        const QRectF card = m_layout.card(0);
        painter.fillRect(
            QRectF(m_layout.xOf(m_layout.startOf(m_gap)) - 3, card.top() - 2, 4, card.height() + 4),
            theme.accent);
    }
}

void TimelineView::pickFrame(int index, Qt::KeyboardModifiers modifiers)
{
    const QList<Frame> frames = m_document.clip()->frames;
    QList<FrameId> ids =
        modifiers & Qt::ControlModifier ? m_document.selection().frames : QList<FrameId>();
    if (modifiers & Qt::ShiftModifier && !m_document.selection().frames.isEmpty()) {
        if (m_anchor >= frames.size() ||
            !m_document.selection().frames.contains(frames[m_anchor].id))
            m_anchor = m_document.clip()->indexOf(m_document.selection().frames.first());
        ids.clear();
        for (int i = m_anchor; i != index; i += index > i ? 1 : -1)
            ids.append(frames[i].id);
    } else {
        m_anchor = index;
    }
    if (!ids.removeOne(frames[index].id))
        ids.append(frames[index].id);
    m_document.pickFrames(ids);
}

void TimelineView::pickBar(const Hit &hit, FrameSpan span)
{
    m_transport.scrub(hit.frame, 0);
    const Snapshot now = m_document.current();
    m_document.select([&](Selection &selection) {
        selection = barSelection(now, m_layout.lanes()[hit.lane], span, hit.frame);
    });
}

void TimelineView::scrub(double x)
{
    const int frame = m_layout.frameAt(x);
    const QRectF card = m_layout.card(frame);
    m_transport.scrub(frame, std::clamp((x - card.left()) / card.width(), 0.0, 1.0));
}

void TimelineView::mousePressEvent(QMouseEvent *event)
{
    m_document.cancelDrag();
    m_grab = {};
    if (!m_document.clip())
        return;
    const Hit hit = m_layout.hitAt(event->position());
    const bool left = event->button() == Qt::LeftButton;
    const bool selected =
        hit.frame >= 0 && m_document.selection().focus == Selection::Frames &&
        m_document.selection().frames.contains(m_document.clip()->frames[hit.frame].id);
    m_grab = left ? hit : Hit();
    m_pressX = event->position().x() + m_layout.scroll.x();
    m_pressedLayout = m_layout;
    if (hit.part == Hit::Nothing)
        m_document.pickFrames({});
    else if (hit.part == Hit::Ruler)
        scrub(event->position().x());
    else if (hit.isOnBar())
        pickBar(hit, hit.span);
    else if (hit.part == Hit::Card && event->modifiers())
        pickFrame(hit.frame, event->modifiers());
    else if (!selected || hit.part == Hit::Events)
        pickFrame(hit.frame, {});
    if (left && hit.part != Hit::Nothing && hit.part != Hit::Ruler && hit.part != Hit::Card)
        m_document.beginDrag();
}

void TimelineView::mouseMoveEvent(QMouseEvent *event)
{
    const double x = event->position().x();
    if (!(event->buttons() & Qt::LeftButton) || m_grab.part == Hit::Nothing) {
        const Hit::Part part = m_layout.hitAt(event->position()).part;
        const bool edge = part == Hit::CardEdge || part == Hit::SpanStart || part == Hit::SpanEnd;
        viewport()->setCursor(edge ? Qt::SplitHCursor : Qt::ArrowCursor);
        return;
    }
    reveal(x);
    m_pressedLayout.scroll = m_layout.scroll;
    if (m_grab.part == Hit::Ruler) {
        scrub(x);
    } else if (m_grab.part == Hit::Card) {
        if (m_gap >= 0 ||
            std::abs(x + m_layout.scroll.x() - m_pressX) >= QApplication::startDragDistance())
            showGap(m_layout.gapAt(x));
    } else if (m_grab.part == Hit::CardEdge) {
        retime(*event);
    } else if (m_grab.part == Hit::Events) {
        m_document.drag([&](Snapshot &s) {
            const int to = m_layout.frameAt(x);
            changeClips(s, [&](Animation &clip) {
                if (to != m_grab.frame)
                    clip.frames[to].events +=
                        asNew(std::exchange(clip.frames[m_grab.frame].events, {}));
            });
            s.selection.pickFrames(s.atlas, {s.clip()->frames[to].id});
        });
    } else {
        dragSpan(x);
    }
}

void TimelineView::retime(const QMouseEvent &event)
{
    const double moved = event.position().x() + m_layout.scroll.x() - m_pressX;
    const double wanted = std::min(
        longestDelay, (m_pressedLayout.card(m_grab.frame).width() + moved) / m_layout.zoom);
    m_document.drag([&](Snapshot &s) {
        const Animation clip = *s.clip();
        const double step = event.modifiers() & Qt::ControlModifier ? 1 : 10;
        const double delay = clip.tickRate
                                 ? delayOfTicks(ticksOf(wanted, clip.tickRate), clip.tickRate)
                                 : std::max(step, std::round(wanted / step) * step);
        if (std::abs(moved) >= 2)
            changeFrames(
                s, [&](const Animation &, Frame &frame) { setFrameDelay(clip, frame, delay); });
    });
}

void TimelineView::dragSpan(double x)
{
    const TimelineLayout &layout = m_pressedLayout;
    FrameSpan to = m_grab.span;
    if (m_grab.part == Hit::SpanStart) {
        to.first = std::min(layout.gapAt(x), to.last);
    } else if (m_grab.part == Hit::SpanEnd) {
        to.last = std::max(layout.gapAt(x) - 1, to.first);
    } else {
        const int by = std::clamp(layout.frameAt(x) - m_grab.frame, -to.first,
                                  layout.frameCount() - 1 - to.last);
        to = {to.first + by, to.last + by};
    }
    m_document.drag([&](Snapshot &s) {
        const Lane lane = layout.lanes()[m_grab.lane];
        if (const std::optional<Cancel> cancel = lane.cancel)
            changeClips(s, [&](Animation &clip) { changeSpan(clip, *cancel, m_grab.span, to); });
        else
            changeSpan(s.atlas, m_clip, lane.kind, m_grab.span, to);
        if (to != m_grab.span)
            s.selection =
                barSelection(s, lane, to, std::clamp(layout.frameAt(x), to.first, to.last));
    });
}

void TimelineView::mouseReleaseEvent(QMouseEvent *event)
{
    const Hit grab = std::exchange(m_grab, {});
    const int gap = m_gap;
    showGap(-1);
    if (grab.part == Hit::Card && gap >= 0)
        moveSelected(gap);
    else if (grab.part == Hit::Card && !event->modifiers())
        pickFrame(grab.frame, {});
    else if (grab.part == Hit::CardEdge)
        m_document.endDrag(Tr::tr("Change Delay"));
    else if (grab.part == Hit::Events)
        m_document.endDrag(Tr::tr("Change Events"));
    else if (grab.lane >= 0)
        m_document.endDrag(Tr::tr("Change Span"));
    updateScrollBars();
}

void TimelineView::moveSelected(int gap)
{
    m_document.edit(Tr::tr("Move Frames"), [&](Snapshot &s) {
        moveFrames(*s.editClip(), s.selection.frames,
                   std::clamp(gap, 0, int(s.clip()->frames.size())));
    });
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const Hit hit = m_layout.hitAt(event->position());
    if (hit.isOnBar()) {
        pickBar(hit, {hit.frame, hit.frame});
        return;
    }
    if (hit.part != Hit::Events && (hit.part != Hit::Card || event->modifiers())) {
        mousePressEvent(event);
        return;
    }
    pickFrame(hit.frame, {});
    if (hit.part == Hit::Events)
        emit eventsWanted();
    else
        emit delayWanted();
}

void TimelineView::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta();
    if (event->modifiers() & Qt::ControlModifier) {
        if (m_grab.part == Hit::Nothing)
            zoomBy(turn.y() / 120.0, event->position().x());
    } else if (verticalScrollBar()->maximum() > 0) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
    }
}

void TimelineView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        if (std::exchange(m_grab, {}).part == Hit::Nothing)
            m_document.pickFrames({});
        m_document.cancelDrag();
        showGap(-1);
        return;
    }
    const int step = std::clamp(nudgeOf(*event).x(), -1, 1);
    if (step == 0 || m_layout.frameCount() == 0 || m_grab.part != Hit::Nothing) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    const Animation &clip = *m_document.clip();
    const QList<FrameId> &ids = m_document.selection().frames;
    const QList<Frame> selected = framesOf(clip, ids);
    if (event->modifiers() & Qt::AltModifier) {
        if (!selected.isEmpty())
            moveSelected(step < 0 ? clip.indexOf(selected.first().id) - 1
                                  : clip.indexOf(selected.last().id) + 2);
        return;
    }
    const int from =
        ids.isEmpty() ? m_transport.player().position().frame - step : clip.indexOf(ids.last());
    m_transport.setPlaying(false);
    pickFrame(std::clamp(from + step, 0, m_layout.frameCount() - 1),
              event->modifiers() & Qt::ShiftModifier);
}

void TimelineView::dragEnterEvent(QDragEnterEvent *event)
{
    if (dynamic_cast<const RegionDrag *>(event->mimeData()))
        event->acceptProposedAction();
}

void TimelineView::dragMoveEvent(QDragMoveEvent *event)
{
    reveal(event->position().x());
    showGap(m_layout.gapAt(event->position().x()));
}

void TimelineView::dropEvent(QDropEvent *event)
{
    showGap(-1);
    const auto *dropped = dynamic_cast<const RegionDrag *>(event->mimeData());
    if (!dropped)
        return;
    const int gap = m_layout.gapAt(event->position().x());
    m_document.edit(Tr::tr("Add Frames"), [&](Snapshot &s) {
        QList<RegionId> regions = dropped->regions;
        regions.removeIf([&](RegionId id) { return !s.atlas.regions.find(id); });
        if (s.clip())
            s.selection.pickFrames(s.atlas,
                                   insertFrames(s.atlas, m_clip, gap, framesFor(s.atlas, regions)));
        else
            s.selection.pickClips({addClip(s.atlas, regions)});
    });
    event->acceptProposedAction();
    setFocus();
}

} // namespace peg
