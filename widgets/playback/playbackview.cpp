#include "widgets/playback/playbackview.h"

#include "core/base/tr.h"
#include "core/document/guesses.h"
#include "widgets/common/artbounds.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"

namespace peg {

PlaybackView::PlaybackView(Document &document, Transport &transport)
    : m_document(document), m_transport(transport), m_editor(document, transport, m_camera)
{
    setAccessibleName(Tr::tr("Playback"));
    setMinimumSize(200, 110);
    connect(&transport, &Transport::pictureChanged, this, &PlaybackView::refresh);
    connect(&transport, &Transport::stateChanged, this, [this] { m_boundsStale = true; });
    connect(&document, &Document::changed, this, [this](const Changes &changes) {
        m_boundsStale = true;
        if (changes.opened)
            fit();
        refresh();
        if (look.onionSkin && changes.content())
            redraw();
    });
}

void PlaybackView::refresh()
{
    const Transport::Picture picture = m_transport.picture();
    if (m_camera.isFitted() && !m_editor.isDragging() && std::exchange(m_boundsStale, false)) {
        const bool sameClip = m_fitted.first == m_document.selection().clip;
        if (!sameClip || (!m_editor.options.movesArt && m_fitted.second != m_transport.bounds()))
            fit();
    }
    // Selecting thousands of regions changes nothing here unless a shape is selected on them.
    const Selection &selection = m_document.selection();
    const decltype(m_painted) now{picture.region ? *picture.region : Region(),
                                  picture.frame,
                                  picture.region ? m_document.shown().sheetOf(*picture.region)
                                                 : Sheet(),
                                  selection.shape ? selection : Selection(),
                                  m_document.current().guesses,
                                  m_transport.isStock(),
                                  picture.pose(false).shapes};
    if (std::exchange(m_painted, now) != now || !picture.region)
        redraw();
}

void PlaybackView::fit()
{
    QRectF bounds = m_transport.bounds();
    m_fitted = {m_document.selection().clip, bounds};
    const Transport::Picture picture = m_transport.picture();
    const QList<Frame> &frames = m_transport.player().clip().frames;
    for (const Frame &frame :
         picture.frame.id && !m_transport.isStock() && isQuickToScan(m_transport.player().clip())
             ? frames
             : QList<Frame>()) {
        for (const Shape &shape :
             poseOf(m_document.atlas(), m_transport.player().clip(), frame).stated())
            bounds |= shape.bounds();
    }
    if (m_editor.options.turned && picture.region) {
        const double axis = picture.region->origin ? 0 : picture.region->canvasSize().width();
        bounds.moveLeft(axis - bounds.right());
    }
    const QTransform before = m_camera.transform();
    m_camera.fit(bounds, 18, bounds.isEmpty() ? 1 : 24);
    if (m_camera.transform() != before)
        showCamera();
}

void PlaybackView::zoomBy(int steps)
{
    m_camera.zoomBy(steps, QRectF(rect()).center());
    showCamera();
}

void PlaybackView::showCamera()
{
    redraw();
    emit cameraMoved();
}

void PlaybackView::paint(QPainter &painter)
{
    if (look.background.isValid())
        painter.fillRect(rect(), look.background);
    else
        drawChecker(painter, rect(), {});
    const Transport::Picture picture = m_transport.picture();
    if (!picture.region) {
        drawHint(painter, rect(),
                 picture.frame.id
                     ? Tr::tr("No region is named “%1”.").arg(picture.frame.region.name)
                     : Tr::tr("Select a clip or a region to see it here."));
        return;
    }
    const QPointF drift = m_editor.drift();
    const QTransform toView =
        QTransform::fromTranslate(drift.x(), drift.y()) * m_camera.transform();
    const auto draw = [&](const Transport::Picture &shown, double opacity) {
        painter.setOpacity(opacity);
        drawSprite(painter, m_document.shown(), shown.pose(m_editor.options.turned));
    };
    painter.setTransform(toView);
    if (look.onionSkin) {
        draw(m_transport.neighbour(1), 0.15);
        draw(m_transport.neighbour(-1), 0.3);
    }
    draw(picture, 1);
    painter.resetTransform();
    if (m_transport.isStock())
        drawBadge(painter, {6, 6}, Tr::tr("As the stock loader plays it"), Theme::dark().warning);
    else if (look.shapes)
        paintOverlays(painter, toView, picture);
}

void PlaybackView::paintShapes(QPainter &painter, const QTransform &toView, const Pose &pose)
{
    const Site site = m_transport.site();
    const auto isUnsure = [&](const Shape &shape) {
        const Guesses::Run *run = guessesIn(m_document.current(), site.clip, shape.name);
        return run && run->marks.value(site.frame) == Guesses::Unsure;
    };
    const std::optional<Shape> selected = m_editor.selectedShape();
    Shapes others = pose.stated();
    if (selected)
        others.removeOne(*selected);
    for (const Shape &shape : std::as_const(others))
        drawShape(painter, toView, shape, {.dashed = isUnsure(shape)});

    QRectF art;
    for (const Quad &quad : pose.quads)
        art |= artBounds(m_document.shown().sheetOf(*quad.region), quad.placement);
    ShapeLabels labels(painter, toView.mapRect(art));
    labels.reserve(QRectF(toView.map(pose.origin) - QPointF(9, 9), QSizeF(18, 18)));
    if (selected) {
        drawShape(painter, toView, *selected, {.lit = true, .dashed = isUnsure(*selected)});
        drawGrips(painter, toView, *selected, Theme::current().accent);
        const qsizetype count = shapesInScope(m_document.current()).size();
        labels.draw(toView, *selected,
                    count > 1             ? QString("×%1").arg(count)
                    : isUnsure(*selected) ? "?"
                                          : "");
    }
    for (const Shape &shape : std::as_const(others))
        labels.draw(toView, shape, isUnsure(shape) ? "?" : "");
}

void PlaybackView::paintOverlays(QPainter &painter, const QTransform &toView,
                                 const Transport::Picture &picture)
{
    const Theme &theme = Theme::current();
    const Pose pose = picture.pose(m_editor.options.turned);
    const QPointF origin = toView.map(pose.origin);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hairline(withAlpha(theme.dimText, 60)));
    painter.drawRect(toView.mapRect(pose.canvas));
    if (picture.region->origin) {
        QPen dashes = hairline(withAlpha(theme.dimText, 130));
        dashes.setStyle(Qt::DashLine);
        painter.setPen(dashes);
        const double ground = toView.map(QPointF()).y();
        painter.drawLine(QLineF(0, ground, width(), ground));
    }
    paintShapes(painter, toView, pose);
    if (!m_editor.outline().isEmpty()) {
        const Shape outline = Shape::polygon(m_editor.options.kind, m_editor.outline());
        drawShape(painter, toView, outline, {.lit = true, .dashed = true});
        drawGrips(painter, toView, outline, theme.accent);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(theme.warning, picture.region->origin ? 255 : 120), 1.5));
    painter.drawEllipse(origin, 6, 6);
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
        painter.drawLine(origin + arm * 2.5, origin + arm * 8);
}

void PlaybackView::resizeEvent(QResizeEvent *event)
{
    Canvas::resizeEvent(event);
    if (m_camera.isFitted())
        fit();
}

void PlaybackView::mousePressEvent(QMouseEvent *event)
{
    m_panFrom.reset();
    if (event->button() == Qt::LeftButton && look.shapes && m_editor.press(event->position()))
        return;
    if (event->button() != Qt::RightButton)
        m_panFrom = event->position();
    if (event->button() == Qt::LeftButton)
        m_document.select([](Selection &selection) { selection.dropShape(); });
}

void PlaybackView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_editor.outline().size() < 3)
        mousePressEvent(event);
    else if (m_editor.closeOutline())
        emit toolEnded();
}

void PlaybackView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_editor.isDragging()) {
        m_editor.drag(point);
    } else if (m_panFrom && event->buttons()) {
        m_camera.pan(point - *std::exchange(m_panFrom, point));
        showCamera();
    } else {
        setCursor(m_editor.cursorAt(point));
    }
}

void PlaybackView::mouseReleaseEvent(QMouseEvent *)
{
    m_panFrom.reset();
    const QPointF drift = m_editor.drift();
    if (!m_camera.isFitted())
        m_camera.pan(drift * m_camera.scale());
    if (m_editor.release())
        emit toolEnded();
    refresh();
    redraw();
}

void PlaybackView::wheelEvent(QWheelEvent *event)
{
    if (m_editor.isDragging())
        return;
    m_camera.wheel(*event);
    showCamera();
}

void PlaybackView::keyPressEvent(QKeyEvent *event)
{
    const QPoint nudge = nudgeOf(*event);
    if (event->key() == Qt::Key_Escape) {
        if (m_editor.isDragging())
            m_document.cancelDrag();
        else
            m_document.select([](Selection &selection) { selection.dropShape(); });
        emit toolEnded();
    } else if (m_editor.options.drawing &&
               (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        if (m_editor.drawInMiddle())
            emit toolEnded();
    } else if (!nudge.isNull()) {
        if (!m_editor.nudge(nudge, event->modifiers() & Qt::AltModifier) && nudge.x() != 0)
            m_transport.step(nudge.x() > 0 ? 1 : -1);
    } else {
        Canvas::keyPressEvent(event);
    }
}

} // namespace peg
