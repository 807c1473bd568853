#include "widgets/stage/stageview.h"

#include "core/base/tr.h"
#include "widgets/common/overlays.h"
#include "widgets/common/theme.h"
#include "widgets/stage/scenery.h"

#include <QApplication>

#include <cmath>

namespace peg {

namespace {

constexpr int overlayGap = 6;

bool removesActor(const QKeyEvent &event)
{
    return event.matches(QKeySequence::Delete) || event.key() == Qt::Key_Backspace;
}

} // namespace

StageView::StageView(StageModel &model) : m_model(model), m_pad(new DirectionPad(model, this))
{
    setAccessibleName(Tr::tr("Stage"));
    setMinimumSize(200, 110);
    connect(&model, &StageModel::changed, this, &StageView::refresh);
    connect(&model, &StageModel::advanced, this, &StageView::redraw);
    connect(&model, &StageModel::restarted, this, [this] { m_grab.reset(); });
    refresh();
}

void StageView::setOptions(const Options &options)
{
    m_options = options;
    if (!options.followsMouse)
        m_model.setTarget({});
    redraw();
}

void StageView::refresh()
{
    const StageSetup &setup = m_model.setup();
    m_hasPlayer = std::ranges::any_of(setup.actors, &ActorSetup::isPlayer);
    m_isFitted |= std::exchange(m_stageSize, setup.size) != setup.size;
    m_pad->setVisible(m_hasPlayer);
    if (const QList<KeyLabel> legend = legendOf(m_model.stage());
        std::exchange(m_legend, legend) != legend) {
        qDeleteAll(std::exchange(m_keys, {}));
        for (const KeyLabel &label : legend)
            m_keys.append(new GameKey(m_model, label.key, label.text, this));
    }
    arrange();
}

QRectF StageView::stageArea() const
{
    return m_camera.toView(QRectF(QPointF(), m_model.setup().size));
}

void StageView::arrange()
{
    const StageSetup &setup = m_model.setup();
    const double fit = devicePixelRatioF() * std::min(double(width()) / setup.size.width(),
                                                      double(height()) / setup.size.height());
    // A whole number of device pixels for each pixel of art is worth a somewhat smaller picture.
    const double crisp = std::floor(fit * setup.scale) / setup.scale;
    if (m_isFitted) {
        m_camera.fit(QRectF(QPointF(), setup.size), 0);
        m_camera.setZoom(crisp > 0.8 * fit ? crisp : fit, QRectF(rect()).center());
    }

    const QRect area = m_isFitted ? stageArea().toRect() : rect();
    // In the top right corner, and beside or above the stage where there is room.
    const QSize pad = m_pad->size() + QSize(2 * overlayGap, 2 * overlayGap);
    QPoint corner(area.right() + 1 - pad.width(), area.top());
    if (area.left() >= pad.width())
        corner.rx() += pad.width();
    else if (area.top() >= pad.height())
        corner.ry() -= pad.height();
    m_pad->move(corner + QPoint(overlayGap, overlayGap));
    // One row over the floor, and more where the view has room below the stage.
    QPoint at(area.left() + overlayGap, 0);
    for (GameKey *key : std::as_const(m_keys)) {
        if (at.y() == 0) {
            const int row = key->height() + overlayGap;
            at.setY(area.bottom() + (area.bottom() + row < height() ? overlayGap : 2 - row));
        }
        if (at.x() + key->width() > width())
            at = {area.left() + overlayGap, at.y() + key->height() + overlayGap};
        key->move(at);
        key->setVisible(key->geometry().bottom() < height());
        at.rx() += key->width() + overlayGap;
    }
}

void StageView::fit()
{
    m_isFitted = true;
    arrange();
    redraw();
}

void StageView::zoomBy(int steps)
{
    const Stage &stage = m_model.stage();
    m_isFitted = false;
    m_camera.zoomBy(steps, m_model.selected() < 0
                               ? QRectF(rect()).center()
                               : m_camera.toView(stage.actors()[m_model.selected()].centre()));
    arrange();
    redraw();
}

void StageView::wheelEvent(QWheelEvent *event)
{
    m_isFitted = false;
    m_camera.wheel(*event);
    arrange();
    redraw();
}

void StageView::resizeEvent(QResizeEvent *event)
{
    Canvas::resizeEvent(event);
    arrange();
}

void StageView::paint(QPainter &painter)
{
    const Stage &stage = m_model.stage();
    const StageSetup &setup = stage.setup();
    const QRectF area = stageArea();
    const QTransform toView = m_camera.transform();
    painter.fillRect(rect(), Theme::current().well);
    painter.setClipRect(area.toRect());
    drawBackdrop(painter, area, setup.background,
                 setup.hasFloor ? std::optional(m_camera.toView(QPointF(0, setup.floorY())).y())
                                : std::nullopt);
    for (const int index : stage.drawingOrder())
        paintActor(painter, stage.actors()[index]);
    for (int i = 0; i < stage.actors().size(); ++i) {
        const Actor &actor = stage.actors()[i];
        const bool marked = i == m_model.selected() && (m_options.marksSelected || m_grab);
        if (m_options.shapes)
            drawStageShapes(painter, toView, actor.shapes(), i == m_pointedAt);
        // An actor whose clips are gone would otherwise be impossible to find.
        if (marked || actor.canvas().isEmpty()) {
            const QRectF canvas = m_camera.toView(actor.canvas());
            drawCaption(painter, {canvas.center().x(), canvas.top()}, Qt::AlignTop,
                        setup.actors[i].name);
        }
    }
    paintHits(painter);
    painter.setClipping(false);
    paintLog(painter);
}

void StageView::paintActor(QPainter &painter, const Actor &actor) const
{
    const Asset *asset = m_model.assetOf(actor.setup());
    if (!asset)
        return;
    const QTransform toView = m_camera.transform();
    drawActor(painter, actor.toStage() * toView, *asset, actor.pose(), actor.setup().outfit);
    for (const Prop &prop : actor.props()) {
        if (prop.toStage)
            drawActor(painter, *prop.toStage * toView, *asset, prop.player.pose(actor.atlas()));
        if (m_options.shapes)
            drawStageShapes(painter, toView, prop.shapes(actor.atlas()), false);
    }
}

void StageView::paintHits(QPainter &painter) const
{
    const Stage &stage = m_model.stage();
    QSet<int> marked;
    for (auto entry = stage.log().crbegin(); entry != stage.log().crend(); ++entry) {
        const double age = double(stage.tick() - entry->tick) / stage.setup().rate;
        if (age > 0.8)
            break;
        if (entry->kind != LogEntry::Hit || entry->target >= stage.actors().size())
            continue;
        const QRectF body = m_camera.toView(stage.actors()[entry->target].bounds());
        // Only the latest on each target, since a combo's would lie on top of each other.
        if (marked.contains(entry->target))
            continue;
        marked.insert(entry->target);
        Properties shown = entry->properties;
        shown.removeIf([](const Property &property) {
            return QStringList{"hitStop", "hitStun", "pushX", "pushY"}.contains(property.name);
        });
        const QString text =
            (entry->combo > 1 ? Tr::tr("%1 hits").arg(entry->combo) + "  " : QString()) +
            (shown.isEmpty() ? hitKind : describe(shown));
        drawCaption(painter, {body.center().x(), body.top() - body.height() - 24 - 40 * age},
                    Qt::AlignTop, text, Theme::dark().warning);
    }
}

void StageView::paintLog(QPainter &painter) const
{
    const Stage &stage = m_model.stage();
    QPointF at = (stageArea() & rect()).topLeft() + QPointF(overlayGap, overlayGap);
    const auto say = [&](const QString &text, const QColor &color) {
        const bool clearOfPad = m_pad->isHidden() || m_pad->geometry().bottom() < at.y();
        const int room = (clearOfPad ? width() : m_pad->x()) - int(at.x()) - 3 * overlayGap;
        drawCaption(painter, at, Qt::AlignRight | Qt::AlignBottom,
                    fontMetrics().elidedText(text, Qt::ElideRight, room), color);
        at.ry() += fontMetrics().height() + 4;
    };
    if (m_options.paused)
        say(Tr::tr("Paused at tick %1").arg(stage.tick()), Qt::white);
    else if (m_hasPlayer && !hasFocus())
        say(Tr::tr("Click the stage to play with the keyboard."), Qt::white);
    // Footsteps must not push a hit out of sight, so each kind has lines of its own.
    for (const LogEntry::Kind kind : {LogEntry::Hit, LogEntry::Event}) {
        int lines = kind == LogEntry::Hit ? 2 : 1;
        for (auto entry = stage.log().crbegin(); entry != stage.log().crend() && lines > 0;
             ++entry) {
            if (stage.tick() - entry->tick > (kind == LogEntry::Hit ? 4 : 1) * stage.setup().rate)
                break;
            if (entry->kind == kind) {
                say(entry->line(),
                    kind == LogEntry::Hit ? Theme::dark().warning : Theme::dark().text);
                --lines;
            }
        }
    }
}

bool StageView::isGameKey(const QKeyEvent &event) const
{
    if (!m_hasPlayer ||
        event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    // Every letter counts, so that a slip of the finger does not pick one of the window's tools.
    return !nudgeOf(event).isNull() || event.key() == StageSetup::jumpKey ||
           gameKeyOf(event) != event.key() ||
           (event.key() < Qt::Key_Escape && QChar::isLetterOrNumber(char32_t(event.key()))) ||
           std::ranges::count(m_legend, event.key(), &KeyLabel::key) > 0;
}

bool StageView::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        if (const auto &key = *static_cast<QKeyEvent *>(event);
            isGameKey(key) || removesActor(key)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::FocusOut:
        for (const int key : std::as_const(m_down))
            m_model.setKeyDown(key, false);
        m_down.clear();
        redraw();
        break;
    case QEvent::FocusIn: redraw(); break;
    case QEvent::Leave:
        m_model.setTarget({});
        pointAt(-1);
        break;
    default: break;
    }
    return Canvas::event(event);
}

void StageView::keyPressEvent(QKeyEvent *event)
{
    if (isGameKey(*event)) {
        pointAt(-1);
        if (!m_down.contains(physicalKey(*event))) {
            m_down.insert(physicalKey(*event), gameKeyOf(*event));
            m_model.setKeyDown(gameKeyOf(*event), true);
        }
    } else if (removesActor(*event)) {
        m_grab.reset();
        if (!event->isAutoRepeat())
            m_model.removeSelected();
    } else {
        Canvas::keyPressEvent(event);
    }
}

void StageView::keyReleaseEvent(QKeyEvent *event)
{
    if (!event->isAutoRepeat())
        m_model.setKeyDown(m_down.take(physicalKey(*event)), false);
}

void StageView::pointAt(int actor)
{
    if (std::exchange(m_pointedAt, actor) == actor)
        return;
    setCursor(actor >= 0 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    redraw();
}

void StageView::mousePressEvent(QMouseEvent *event)
{
    const int actor = m_model.stage().actorAt(m_camera.toWorld(event->position()));
    if (event->button() != Qt::LeftButton || actor < 0) {
        m_panFrom = event->position();
        return;
    }
    m_grab = {event->position(), m_model.stage().actors()[actor].position()};
    m_model.select(actor);
}

void StageView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_panFrom && event->buttons()) {
        const QPointF by = event->position() - *m_panFrom;
        // A click that only gives the stage the keyboard must not end the fit.
        if (m_isFitted && by.manhattanLength() < QApplication::startDragDistance())
            return;
        m_panFrom = event->position();
        m_isFitted = false;
        m_camera.pan(by);
        arrange();
        redraw();
        return;
    }
    const QPointF point = m_camera.toWorld(event->position());
    m_model.setTarget(m_options.followsMouse && !m_grab ? std::optional(point) : std::nullopt);
    if (!m_grab) {
        pointAt(m_options.followsMouse ? -1 : m_model.stage().actorAt(point));
        return;
    }
    const QPointF by = event->position() - m_grab->pressed;
    m_grab->moved |= by.manhattanLength() >= QApplication::startDragDistance();
    if (m_grab->moved)
        m_model.carry((m_grab->start + by / m_camera.scale()).toPoint());
}

void StageView::mouseReleaseEvent(QMouseEvent *event)
{
    m_panFrom.reset();
    if (event->button() == Qt::LeftButton && std::exchange(m_grab, std::nullopt))
        m_model.drop();
}

void StageView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (m_model.stage().actorAt(m_camera.toWorld(event->position())) >= 0)
        emit actorOpened();
    else
        fit();
}

} // namespace peg
