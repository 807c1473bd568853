#include "widgets/stage/sparview.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/imaging/shapecolor.h"
#include "core/matching/atlasmatch.h"
#include "widgets/common/artbounds.h"
#include "widgets/common/overlays.h"
#include "widgets/common/theme.h"
#include "widgets/stage/scenery.h"

#include <cmath>

namespace peg {

namespace {

/// Under the floor: the distance, and the strip of ticks.
constexpr int roomBelow = 76;

QList<StageShape> litAgainst(const Shapes &own, const Shapes &others)
{
    QList<StageShape> shapes;
    for (const Shape &shape : own) {
        const QString against = shape.name == hitKind ? hurtKind : hitKind;
        const bool counts = shape.name == hitKind || shape.name == hurtKind;
        shapes.append({shape, counts && std::ranges::any_of(others, [&](const Shape &other) {
                                  return other.name == against && overlaps(shape, other);
                              })});
    }
    return shapes;
}

} // namespace

SparView::SparView(const Document &document) : m_document(document)
{
    setAccessibleName(Tr::tr("Sparring"));
    setMinimumSize(200, 140);
    connect(&document, &Document::changed, this, &SparView::follow);
}

void SparView::follow(const Changes &changes)
{
    if (!changes.content())
        return;
    const Atlas &atlas = m_document.atlas();
    Refinder refind(m_atlas, atlas);
    Bout bout = m_bout;
    // Another file's ids mean other things, so only the names carry over.
    for (ClipRef *clip : {&bout.attacker, &bout.defender})
        *clip = changes.opened ? clipRefNamed(atlas, clipNameOf(m_atlas, *clip)) : refind(*clip);
    setBout(bout);
}

void SparView::setBout(const Bout &bout)
{
    m_bout = bout;
    m_atlas = m_document.atlas();
    if (isVisible())
        measure();
}

void SparView::setLook(const QColor &background, bool shapes)
{
    m_background = background;
    m_shapes = shapes;
    redraw();
}

void SparView::measure()
{
    const Atlas &atlas = m_document.atlas();
    const auto facing = [&](ClipId id, Heading heading) {
        const Animation *clip = atlas.clips.find(id);
        return clip && !clip->action.isEmpty() ? firstOffer(atlas, clip->action, heading).clip
                                               : clip;
    };
    const Animation *attacker = facing(m_bout.attacker, Heading::Right);
    const Animation *defender = facing(m_bout.defender, Heading::Left);
    m_result.reset();
    if (attacker && defender && !attacker->frames.isEmpty() && !defender->frames.isEmpty()) {
        m_result = spar(atlas, *attacker, *defender, m_bout.distance);
        m_attack = SpritePlayer(*attacker);
        m_defence = SpritePlayer(*defender);
    }
    if (!m_grip)
        fit();
    redraw();
    emit boutChanged();
}

void SparView::fit()
{
    if (!m_result || !isVisible())
        return;
    const Atlas &atlas = m_document.atlas();
    const auto boundsOf = [&](const Animation &clip) {
        const QRectF visible = artBounds(m_document.shown(), clip);
        return visible.isEmpty() ? clipBounds(atlas, clip) : visible;
    };
    const QRectF art = boundsOf(m_attack.clip()) | boundsOf(m_defence.clip());
    const double side = std::max(-art.left(), art.right());
    // In strides, so that the picture holds still over most drags.
    const double stride = std::max(1.0, m_result->attack.reach.value_or(0) + side);
    const double far = std::max(1.0, std::ceil(m_bout.distance / stride)) * stride;
    const QRectF scene(QPointF(std::min(0.0, m_bout.distance) - side, art.top()),
                       QPointF(far + side, art.bottom()));
    m_camera.fit(scene, roomBelow / 2 + 8, 8 * devicePixelRatioF());
    m_camera.pan({0, -roomBelow / 2.0});
}

qint64 SparView::tick() const
{
    return m_result ? std::min(m_time, m_result->attack.total() - 1) : 0;
}

void SparView::advance(int ticks)
{
    if (!m_result || m_grip)
        return;
    const qint64 before = tick();
    m_time = (m_time + ticks) % (m_result->attack.total() + m_result->attack.rate / 2);
    if (tick() != before)
        redraw();
}

void SparView::step()
{
    m_time = m_result ? (tick() + 1) % m_result->attack.total() : 0;
    redraw();
}

void SparView::rewind()
{
    m_time = 0;
    redraw();
}

/// Also shows the moment that the distance decides.
void SparView::setDistance(double distance)
{
    m_bout.distance = std::clamp<double>(distance, -limits::coordinate, limits::coordinate);
    measure();
    if (m_result && m_result->attack.reach)
        m_time = m_result->contact.value_or(m_result->attack.startup + m_result->attack.active - 1);
}

std::array<Fighter, 2> SparView::fightersAt(qint64 tick) const
{
    const Atlas &atlas = m_document.atlas();
    const int rate = m_result->attack.rate;
    return {attackerAt(atlas, m_attack, tick, rate),
            defenderAt(atlas, m_defence, tick, rate, m_bout.distance)};
}

QRectF SparView::strip() const
{
    return {12, height() - 30.0, width() - 24.0, 20};
}

void SparView::paint(QPainter &painter)
{
    if (!m_result || !isVisible()) {
        painter.fillRect(rect(), Theme::current().well);
        drawHint(painter, rect(), Tr::tr("Choose an attack and a clip to try it against."));
        return;
    }
    const Fighter first = fightersAt(0)[0];
    const auto body = std::ranges::find(first.shapes, bodyKind, &Shape::name);
    const double feet = (body == first.shapes.end() ? first.pose.canvas : body->bounds()).bottom();
    const double floor = m_camera.toView(QPointF(0, feet)).y();
    drawBackdrop(painter, rect(), m_background, floor);

    const QTransform toView = m_camera.transform();
    const auto [attacker, defender] = fightersAt(tick());
    for (const Fighter *fighter : {&defender, &attacker}) {
        drawActor(painter,
                  QTransform::fromTranslate(fighter->position.x(), fighter->position.y()) * toView,
                  m_document.shown(), fighter->pose);
    }
    if (m_shapes) {
        drawStageShapes(painter, toView, litAgainst(defender.shapes, attacker.shapes), false);
        drawStageShapes(painter, toView, litAgainst(attacker.shapes, defender.shapes), false);
    }
    paintMeasures(painter, floor);
    paintStrip(painter);
}

void SparView::paintMeasures(QPainter &painter, double floor) const
{
    const auto viewX = [this](double x) { return std::round(m_camera.toView(QPointF(x, 0)).x()); };
    const auto span = [&](double length, double y, const QColor &color) {
        painter.setPen(hairline(color, 2));
        painter.drawLine(QLineF(viewX(0), y, viewX(length), y));
        for (const double x : {viewX(0), viewX(length)})
            painter.drawLine(QLineF(x, y - 5, x, y + 5));
    };
    const double below = std::round(std::min(floor + 20, strip().top() - 18));
    span(m_bout.distance, below, Qt::white);
    drawCaption(painter, {std::max(viewX(0), viewX(m_bout.distance)) + 8, below}, Qt::AlignRight,
                Tr::tr("distance %1").arg(formatNumber(m_bout.distance)));
    if (const std::optional<double> reach = m_result->attack.reach) {
        const QColor color = shapeColor(hitKind);
        span(*reach, 20, color);
        QPen dashes = hairline(color);
        dashes.setStyle(Qt::DashLine);
        painter.setPen(dashes);
        painter.drawLine(QLineF(viewX(*reach), 20, viewX(*reach), floor));
        drawCaption(painter, {viewX(*reach) + 8, 20}, Qt::AlignRight,
                    Tr::tr("reach %1").arg(formatNumber(std::round(*reach * 100) / 100)));
    }
}

void SparView::paintStrip(QPainter &painter) const
{
    const FrameData &data = m_result->attack;
    const QRectF area = strip();
    const double cell = area.width() / double(data.total());
    const auto cells = [&](qint64 first, qint64 count) {
        return QRectF(area.left() + cell * double(first), area.top(), cell * double(count),
                      area.height());
    };
    const Theme &theme = Theme::dark();
    const std::tuple<qint64, QString, QColor> phases[] = {
        {data.startup, data.reach ? Tr::tr("startup %1") : QString(), theme.card},
        {data.active, Tr::tr("active %1"), shapeColor(hitKind).darker(135)},
        {data.recovery, Tr::tr("recovery %1"), theme.line}};
    qint64 first = 0;
    for (const auto &[count, label, color] : phases) {
        const QRectF part = cells(first, count);
        first += count;
        painter.fillRect(part, color);
        painter.setPen(Qt::white);
        if (!label.isEmpty() && fontMetrics().horizontalAdvance(label) < part.width())
            painter.drawText(part, Qt::AlignCenter, label.arg(count));
    }
    const auto mark = [&](qint64 tick, double y, const QColor &color) {
        const QRectF at = cells(tick, 1);
        painter.fillRect(QRectF(at.left(), y, std::max(2.0, at.width()), 4), color);
    };
    if (m_result->contact)
        mark(*m_result->contact, area.top() - 5, theme.warning);
    mark(tick(), area.bottom() + 1, Qt::white);
    drawCaption(painter, {width() - 12.0, 20}, Qt::AlignLeft, Tr::tr("tick %1").arg(tick()));
}

void SparView::resizeEvent(QResizeEvent *event)
{
    Canvas::resizeEvent(event);
    // A hidden view is resized just before it shows, and may not have followed the document.
    if (isVisible())
        measure();
}

void SparView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || !m_result)
        return;
    m_scrubbing = event->position().y() >= strip().top() - 6;
    if (!m_scrubbing)
        m_grip = m_bout.distance - m_camera.toWorld(event->position()).x();
    mouseMoveEvent(event);
}

void SparView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (m_grip) {
        setDistance(std::round(*m_grip + m_camera.toWorld(point).x()));
    } else if (m_scrubbing && m_result) {
        const qint64 total = m_result->attack.total();
        m_time = std::clamp<qint64>(
            qint64((point.x() - strip().left()) / strip().width() * double(total)), 0, total - 1);
        redraw();
        emit scrubbed();
    } else {
        setCursor(m_result && point.y() < strip().top() - 6 ? Qt::SizeHorCursor : Qt::ArrowCursor);
    }
}

void SparView::mouseReleaseEvent(QMouseEvent *)
{
    m_grip.reset();
    m_scrubbing = false;
    fit();
    redraw();
}

void SparView::keyPressEvent(QKeyEvent *event)
{
    if (const int by = nudgeOf(*event).x())
        setDistance(m_bout.distance + by);
    else
        Canvas::keyPressEvent(event);
}

} // namespace peg
