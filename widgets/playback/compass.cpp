#include "widgets/playback/compass.h"

#include "core/base/tr.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace peg {

namespace {

constexpr int compassCell = 19;

} // namespace

Compass::Compass(Document &document, QWidget *parent) : QWidget(parent), m_document(document)
{
    setAccessibleName(Tr::tr("Compass"));
    setToolTip(
        Tr::tr("Turn the action. A hollow arrow is a mirrored side, and the middle shows all."));
    setFixedSize(3 * compassCell + 4, 3 * compassCell + 4);
    setCursor(Qt::PointingHandCursor);
    hide();
    connect(&document, &Document::changed, this, [this] {
        setVisible(m_document.clip() && !m_document.clip()->action.isEmpty());
        update();
    });
}

Sides Compass::sides() const
{
    return m_document.clip() ? sidesOf(m_document.atlas(), m_document.clip()->action) : Sides();
}

Heading Compass::heading() const
{
    const Heading drawn = drawnHeading(m_document.atlas(), *m_document.clip());
    return m_mirrored ? mirroredHeading(drawn) : drawn;
}

void Compass::setMirrored(bool mirrored)
{
    m_mirrored = mirrored;
    update();
}

void Compass::setShowsAll(bool all)
{
    m_showsAll = all;
    update();
}

void Compass::turnBy(int step)
{
    const Sides all = sides();
    for (int turns = 1; turns < 8 && !all.isEmpty(); ++turns) {
        const auto next = Heading((int(heading()) + 8 + turns * step) % 8);
        if (offerAt(m_document.atlas(), all, next).clip) {
            turnTo(next);
            return;
        }
    }
}

void Compass::turnTo(Heading heading)
{
    const auto [clip, mirrored] = offerAt(m_document.atlas(), sides(), heading);
    if (!clip)
        return;
    const Snapshot now = m_document.current();
    QList<FrameId> frames;
    for (const FrameId id :
         now.selection.focus == Selection::Frames ? now.selection.frames : QList<FrameId>()) {
        if (const int index = now.clip()->indexOf(id); index < clip->frames.size())
            frames.append(clip->frames[index].id);
    }
    m_document.select([&, id = clip->id](Selection &selection) {
        QList<ClipId> clips = selection.hasWholeClips() ? selection.clips : QList<ClipId>();
        clips.removeAll(id);
        selection.pickClips(clips << id);
        if (!frames.isEmpty())
            selection.pickFrames(now.atlas, frames);
    });
    emit turned(mirrored);
}

QRect Compass::cellOf(QPoint step) const
{
    return {QPoint(2, 2) + (step + QPoint(1, 1)) * compassCell, QSize(compassCell, compassCell)};
}

void Compass::paintEvent(QPaintEvent *)
{
    const Theme &theme = Theme::current();
    const Sides all = sides();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme.panel, 225));
    painter.drawRoundedRect(rect(), 12, 12);
    drawIcon(painter, "grid-3x3", cellOf({}).adjusted(3, 3, -3, -3),
             m_showsAll ? theme.accent : theme.dimText);
    for (const Heading each : allHeadings) {
        const Offer offer = offerAt(m_document.atlas(), all, each);
        const QColor color = !offer.clip                        ? theme.line
                             : each == heading() && !m_showsAll ? theme.accent
                                                                : theme.text;
        painter.resetTransform();
        painter.translate(QRectF(cellOf(stepOf(each))).center());
        painter.rotate(45 * int(each));
        painter.setPen(QPen(color, 1.2));
        painter.setBrush(offer.mirrored ? QBrush() : QBrush(color));
        if (offer.clip)
            painter.drawPolygon(QPolygonF{{5, 0}, {-4, 5}, {-4, -5}});
        else
            painter.drawEllipse(QPointF(), 1, 1);
    }
}

void Compass::mousePressEvent(QMouseEvent *event)
{
    if (cellOf({}).contains(event->position().toPoint()))
        emit middleClicked();
    else
        turnTo(headingAlong(event->position() - QRectF(rect()).center()));
}

} // namespace peg
