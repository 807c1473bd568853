#include "widgets/timeline/timelinepainter.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/imaging/shapecolor.h"
#include "core/playback/timing.h"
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
                    const Snapshot &snapshot)
        : m_painter(painter), m_dirty(dirty), m_layout(layout), m_snapshot(snapshot),
          m_clip(*snapshot.clip())
    {}

    void paint()
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
        const QList<FrameId> &picked = m_snapshot.selection.frames;
        const QSet<FrameId> selected(picked.begin(), picked.end());
        const int last = m_layout.frameAt(m_dirty.right());
        for (int i = m_layout.frameAt(m_dirty.left()); i >= 0 && i <= last; ++i) {
            paintCard(i, selected.contains(m_clip.frames[i].id));
            paintEvents(i);
        }
        paintSpans();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        paintGutter();
        paintRuler();
    }

private:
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
        const bool beside = inner.width() - textWidth >= inner.height() * 0.55;
        QRect picture = inner;
        if (beside)
            picture.setWidth(std::min(inner.height(), inner.width() - textWidth));
        else
            picture.setBottom(inner.bottom() - metrics.height() + 2);
        if (region)
            drawThumbnail(m_painter, picture, m_snapshot.sheetOf(*region), *region, frame);

        const QColor delayColor = frame.delay ? m_theme.text : m_theme.dimText;
        if (beside) {
            const QRect text(picture.right() + 6, inner.center().y() - metrics.height(), textWidth,
                             metrics.height());
            drawText(text, QString::number(index + 1), m_theme.text, true);
            drawText(text.translated(0, metrics.height()), delay, delayColor);
        } else if (inner.width() >= 14) {
            m_painter.setPen(delayColor);
            m_painter.drawText(area.adjusted(0, 0, 0, -2), Qt::AlignHCenter | Qt::AlignBottom,
                               textWidth - 10 <= inner.width() ? delay : delay.section(u' ', 0, 0));
        }
        m_painter.fillRect(QRectF(area.right() - 5, area.center().y() - 9, 2, 18),
                           withAlpha(m_theme.dimText, 110));
    }

    void paintSpans()
    {
        m_painter.setPen(Qt::NoPen);
        for (int lane = 0; lane < m_layout.lanes().size(); ++lane) {
            m_painter.setBrush(withAlpha(shapeColor(m_layout.lanes()[lane].kind), 200));
            for (const FrameSpan span : m_layout.lanes()[lane].spans)
                m_painter.drawRoundedRect(
                    bounded(m_layout.laneRow(lane, span).adjusted(0, 3, -2, -3)), 3, 3);
        }
    }

    void paintEvents(int index)
    {
        QStringList names;
        for (const Event &event : m_clip.frames[index].events)
            names.append(event.name);
        if (names.isEmpty())
            return;
        const QRectF row = bounded(m_layout.laneRow(int(m_layout.lanes().size()), {index, index}));
        const QPointF centre(row.left() + 6, row.center().y());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.warning);
        m_painter.drawPolygon(QPolygonF{centre + QPointF(-5, 0), centre + QPointF(0, -5),
                                        centre + QPointF(5, 0), centre + QPointF(0, 5)});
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
        for (int lane = 0; lane <= m_layout.lanes().size(); ++lane) {
            label(m_layout.laneTop(lane), TimelineLayout::laneHeight,
                  lane < m_layout.lanes().size() ? m_layout.lanes()[lane].kind : Tr::tr("events"));
        }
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
        const double from = m_layout.timeAt(std::max(m_dirty.left() - 80, 0)) / unit;
        for (qint64 mark = std::max<qint64>(0, qint64(from) / step * step);; mark += step) {
            const int x = int(m_layout.xOf(double(mark) * unit));
            if (x > m_dirty.right())
                break;
            if (x < TimelineLayout::gutter - 1)
                continue;
            m_painter.fillRect(x, 4, 1, height - 6, m_theme.line.lighter(120));
            drawText(QRect(x + 5, 0, 70, height), QString::number(mark), m_theme.dimText);
        }
        if (const int start = m_clip.effectiveLoopStart();
            start > 0 && m_layout.card(start).left() >= TimelineLayout::gutter)
            drawBadge(m_painter, {m_layout.card(start).left(), 2}, Tr::tr("loop start"),
                      m_theme.accent);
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
    const Animation &m_clip;
    const Theme &m_theme = Theme::current();
};

} // namespace

void paintTimeline(QPainter &painter, const QRect &dirty, const TimelineLayout &layout,
                   const Snapshot &snapshot)
{
    TimelinePainter(painter, dirty, layout, snapshot).paint();
}

} // namespace peg
