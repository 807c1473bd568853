#include "widgets/timeline/timelinepainter.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/guesses.h"
#include "core/imaging/shapecolor.h"
#include "core/playback/timing.h"
#include "core/stage/framedata.h"
#include "widgets/common/artbounds.h"
#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"

#include <cmath>

namespace peg {

namespace {

class TimelinePainter
{
public:
    TimelinePainter(QPainter &painter, const QRect &dirty, const TimelineLayout &layout,
                    const Document &document)
        : m_painter(painter), m_dirty(dirty), m_layout(layout), m_snapshot(document.current()),
          m_shown(document.shown()), m_clip(*document.clip())
    {}

    void paint()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (int i = m_first; i <= m_last; ++i) {
            paintCard(i, isSelected(i));
            paintEvents(i);
        }
        for (int lane = 0; lane < m_layout.lanes().size(); ++lane)
            paintLane(lane);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintGutter();
        paintRuler();
    }

private:
    bool isSelected(int index) const
    {
        return m_snapshot.selection.hasWholeClips() || m_picked.contains(m_clip.frames[index].id);
    }

    /// Device pixels for each pixel of art: the same on every card, and whole unless it shrinks.
    double pictureZoom() const
    {
        const double ratio = m_painter.device()->devicePixelRatioF();
        const double height = m_layout.cardHeight() - 6;
        const double width = std::max(m_layout.usualLength() * m_layout.zoom - 12, 24.0);
        const QSizeF art = m_layout.largestArt();
        const double zoom = ratio * std::min(width / art.width(), height / art.height());
        // To crop a little of the largest beats showing them all at half the size.
        return zoom < 1 ? zoom : std::floor(zoom + 0.2);
    }

    /// Keeps a very long bar within what the painter can draw.
    QRectF bounded(const QRectF &area) const
    {
        return area & QRectF(m_dirty).adjusted(-4000, -400, 4000, 400);
    }

    void paintCard(int index, bool selected)
    {
        const Frame &frame = m_clip.frames[index];
        const QRectF whole = m_layout.card(index);
        const QRectF area = bounded(whole.adjusted(0.5, 0.5, whole.width() > 6 ? -2.5 : 0, -0.5));
        const Region *region = m_snapshot.atlas.regionOf(frame);
        m_painter.setPen(!region ? m_theme.error : selected ? m_theme.accent : m_theme.card);
        m_painter.setBrush(selected ? m_theme.selected : m_theme.card);
        m_painter.drawRoundedRect(area, 5, 5);
        if (area.width() < 14)
            return;

        const QString delay =
            m_clip.tickRate ? Tr::tr("%1 t").arg(ticksOf(m_clip.delayOf(frame), m_clip.tickRate))
                            : Tr::tr("%1 ms").arg(formatNumber(m_clip.delayOf(frame)));
        const QFontMetrics metrics = m_painter.fontMetrics();
        const QRect inner = area.toRect().adjusted(4, 4, -6, -4);
        const int textWidth = metrics.horizontalAdvance(delay) + 6;
        const double scale = pictureZoom() / m_painter.device()->devicePixelRatioF();
        const QSize largest = (m_layout.largestArt() * scale).toSize();
        const bool beside = inner.width() - textWidth >= largest.width();
        QRect picture = area.toRect().adjusted(2, 1, -2, -1);
        if (beside)
            picture.setWidth(std::min(std::max(inner.height(), largest.width() + 4),
                                      inner.width() - textWidth + 2));
        else
            picture.setBottom(
                std::max(inner.bottom() - metrics.height() + 2,
                         std::min(picture.top() + largest.height(), picture.bottom())));
        if (region)
            paintPicture(picture, *region, frame, scale);

        const QColor delayColor = frame.delay ? m_theme.text : m_theme.dimText;
        if (beside) {
            const QRect text(picture.right() + 6, inner.center().y() - metrics.height(), textWidth,
                             metrics.height());
            drawText(text, QString::number(index + 1), m_theme.text, true);
            drawText(text.translated(0, metrics.height()), delay, delayColor);
        } else if (inner.width() >= 14) {
            const QString text =
                textWidth - 10 <= inner.width() ? delay : delay.section(u' ', 0, 0);
            const auto overArt = [&](const QString &words, int place, const QColor &color) {
                const QRectF line =
                    metrics.boundingRect(area.toRect().adjusted(4, 2, -4, -2), place, words);
                m_painter.fillRect(line & area,
                                   withAlpha(selected ? m_theme.selected : m_theme.card, 210));
                m_painter.setPen(color);
                m_painter.drawText(line, Qt::AlignCenter, words);
            };
            overArt(text, Qt::AlignHCenter | Qt::AlignBottom, delayColor);
            overArt(QString::number(index + 1), Qt::AlignLeft | Qt::AlignTop, m_theme.text);
        }
        m_painter.fillRect(QRectF(area.right() - 5, area.center().y() - 9, 2, 18),
                           withAlpha(m_theme.dimText, 110));
    }

    void paintPicture(const QRect &room, const Region &region, const Frame &frame, double scale)
    {
        const Sheet &sheet = m_shown.sheetOf(region);
        const QSizeF art = artBounds(sheet, place(region, {})).size() * scale;
        QRect area(0, 0, int(std::ceil(art.width())), int(std::ceil(art.height())));
        area.moveCenter(room.center());
        m_painter.save();
        m_painter.setClipRect(room, Qt::IntersectClip);
        drawThumbnail(m_painter, area, sheet, region, frame);
        m_painter.restore();
    }

    void paintLane(int lane)
    {
        const auto &[kind, spans, cancel] = m_layout.lanes()[lane];
        if (cancel) {
            paintCancels(lane, *cancel);
            return;
        }
        const std::optional<ShapeRef> &shape = m_snapshot.selection.shape;
        const bool isAtWork = shape && shapeAt(m_snapshot.atlas, *shape)->name == kind;
        const Guesses::Run *run = guessesIn(m_snapshot, m_clip.id, kind);
        const auto barOf = [&](FrameSpan span) {
            return bounded(m_layout.laneRow(lane, span).adjusted(0, 3, -2, -3));
        };
        for (const FrameSpan span : spans) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(withAlpha(shapeColor(kind), isAtWork ? 130 : 200));
            m_painter.drawRoundedRect(barOf(span), 3, 3);
            for (int i = std::max(span.first, m_first); i <= std::min(span.last, m_last); ++i) {
                const QRectF part = barOf({i, i});
                if (isAtWork && isSelected(i)) {
                    m_painter.setPen(m_theme.text);
                    m_painter.setBrush(shapeColor(kind));
                    m_painter.drawRoundedRect(part.adjusted(0.5, -0.5, -0.5, 0.5), 3, 3);
                }
                if (run)
                    paintMark(part, run->marks.value(m_clip.frames[i].id));
            }
        }
    }

    void paintCancels(int lane, const Cancel &cancel)
    {
        const std::optional<Cancel> &picked = m_snapshot.selection.cancel;
        for (const FrameSpan span : m_layout.lanes()[lane].spans) {
            const QRectF bar = bounded(m_layout.laneRow(lane, span).adjusted(0.5, 1, -2, -1));
            const bool isLit = picked && picked->isLike(cancel) && isSelected(span.first);
            m_painter.setPen(isLit ? m_theme.text : m_theme.good);
            m_painter.setBrush(withAlpha(m_theme.good, cancel.onHit ? 40 : 90));
            m_painter.drawRoundedRect(bar, 3, 3);
            Cancel brief = cancel;
            if (brief.name.section(u'/', 0, -2) == m_clip.character())
                brief.name = brief.name.section(u'/', -1);
            drawText(bar.toRect().adjusted(5, -2, 0, 1), cancelText(brief), m_theme.text);
        }
    }

    void paintMark(const QRectF &part, Guesses::Mark mark)
    {
        if (mark == Guesses::Unsure) {
            const QSizeF size = badgeSize(m_painter, "?");
            drawBadge(m_painter, part.center() - QPointF(size.width(), size.height()) / 2, "?",
                      Theme::dark().warning);
        } else if (mark == Guesses::Key) {
            m_painter.setPen(m_theme.panel);
            m_painter.setBrush(m_theme.text);
            paintDiamond(part.center());
        }
    }

    void paintDiamond(QPointF centre)
    {
        m_painter.drawPolygon(QPolygonF{centre + QPointF(-5, 0), centre + QPointF(0, -5),
                                        centre + QPointF(5, 0), centre + QPointF(0, 5)});
    }

    void paintEvents(int index)
    {
        QStringList names;
        for (const Event &event : m_clip.frames[index].events)
            names.append(event.name);
        if (names.isEmpty())
            return;
        const QRectF row = bounded(m_layout.laneRow(int(m_layout.lanes().size()), {index, index}));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.warning);
        paintDiamond({row.left() + 6, row.center().y()});
        drawText(row.toRect().adjusted(15, 0, 0, 0), names.join(", "), m_theme.warning);
    }

    void paintGutter()
    {
        constexpr int width = TimelineLayout::gutter - 2;
        m_painter.fillRect(0, m_dirty.top(), width, m_dirty.height(), m_theme.panel);
        const auto label = [&](double top, int height, const QString &text) {
            drawText(QRect(10, int(top), width - 12, height), text, m_theme.dimText);
        };
        label(m_layout.laneTop(0) - m_layout.cardHeight() - 5, m_layout.cardHeight(),
              Tr::tr("frames", "lane"));
        for (int lane = 0; const Lane &each : m_layout.lanes() + QList<Lane>{{Tr::tr("events")}})
            label(m_layout.laneTop(lane++), TimelineLayout::laneHeight,
                  each.cancel ? Tr::tr("cancel") : each.kind);
    }

    void paintRuler()
    {
        constexpr int height = TimelineLayout::rulerHeight;
        m_painter.fillRect(m_dirty.left(), 0, m_dirty.width(), height, m_theme.panel);
        const double unit = m_clip.tickRate ? 1000.0 / m_clip.tickRate : 1;
        const double least = std::max(1.0, 60 / (unit * m_layout.zoom));
        const double decade = std::pow(10, std::floor(std::log10(least)));
        const auto step = qint64(decade * (least <= decade       ? 1
                                           : least <= 2 * decade ? 2
                                           : least <= 5 * decade ? 5
                                                                 : 10));
        QRectF badge;
        if (const int start = m_clip.effectiveLoopStart();
            start > 0 && m_layout.card(start).left() >= TimelineLayout::gutter)
            badge = {{m_layout.card(start).left(), 2}, badgeSize(m_painter, Tr::tr("loop start"))};
        const double from = m_layout.timeAt(std::max(m_dirty.left() - 80, 0)) / unit;
        for (qint64 mark = std::max<qint64>(0, qint64(from) / step * step);; mark += step) {
            const int x = int(m_layout.xOf(double(mark) * unit));
            if (x > m_dirty.right())
                break;
            if (x < TimelineLayout::gutter - 1)
                continue;
            m_painter.fillRect(x, 4, 1, height - 6, m_theme.line.lighter(120));
            const QString number = QString::number(mark);
            const QRect label(x + 5, 0, m_painter.fontMetrics().horizontalAdvance(number) + 2,
                              height);
            if (!badge.intersects(label))
                drawText(label, number, m_theme.dimText);
        }
        if (!badge.isEmpty())
            drawBadge(m_painter, badge.topLeft(), Tr::tr("loop start"), m_theme.accent);
    }

    void drawText(const QRect &area, const QString &text, const QColor &color, bool bold = false)
    {
        QFont font = m_painter.font();
        font.setBold(bold);
        m_painter.save();
        m_painter.setFont(font);
        m_painter.setPen(color);
        m_painter.drawText(area, Qt::AlignVCenter,
                           m_painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
        m_painter.restore();
    }

    QPainter &m_painter;
    QRect m_dirty;
    const TimelineLayout &m_layout;
    const Snapshot &m_snapshot;
    const Asset &m_shown;
    const Animation &m_clip;
    const QSet<FrameId> m_picked{m_snapshot.selection.frames.begin(),
                                 m_snapshot.selection.frames.end()};
    const int m_first = std::max(0, m_layout.frameAt(m_dirty.left())); ///< The frames in sight.
    const int m_last = m_layout.frameAt(m_dirty.right());
    const Theme &m_theme = Theme::current();
};

} // namespace

void paintTimeline(QPainter &painter, const QRect &dirty, const TimelineLayout &layout,
                   const Document &document)
{
    TimelinePainter(painter, dirty, layout, document).paint();
}

} // namespace peg
