#include "widgets/timeline/timelinelayout.h"

#include "core/playback/timing.h"
#include "widgets/common/artbounds.h"

#include <cmath>

namespace peg {

void TimelineLayout::setClip(const Asset &asset, const Animation *clip)
{
    m_starts = {0};
    m_lanes.clear();
    m_largestArt = {1, 1};
    if (!clip || clip->frames.isEmpty())
        return;
    QList<double> lengths;
    for (const Frame &frame : clip->frames) {
        lengths.append(toMilliseconds(durationOf(*clip, frame)));
        m_starts.append(m_starts.last() + lengths.last());
        if (const Region *region = asset.atlas.regionOf(frame))
            m_largestArt = m_largestArt.expandedTo(
                isQuickToScan(*clip) ? artBounds(asset.sheetOf(*region), place(*region, {})).size()
                                     : QSizeF(region->artSize()));
    }
    const auto middle = lengths.begin() + (lengths.size() - 1) / 2;
    std::ranges::nth_element(lengths, middle);
    m_usualLength = *middle;
    m_lanes = lanesOf(asset.atlas, *clip);
}

int TimelineLayout::cardHeight() const
{
    return std::clamp(height - rulerHeight - int(m_lanes.size() + 1) * laneHeight - 10, 44, 110);
}

int TimelineLayout::contentHeight() const
{
    return rulerHeight + cardHeight() + int(m_lanes.size() + 1) * laneHeight + 10;
}

int TimelineLayout::frameAt(double x) const
{
    const int after = int(std::ranges::upper_bound(m_starts, timeAt(x)) - m_starts.begin());
    return std::min(std::max(after - 1, 0), frameCount() - 1);
}

int TimelineLayout::gapAt(double x) const
{
    const int frame = frameAt(x);
    return frame < 0 ? 0 : frame + (x > card(frame).center().x());
}

QRectF TimelineLayout::card(int frame) const
{
    return {QPointF(xOf(m_starts[frame]), rulerHeight + 2 - scroll.y()),
            QSizeF((m_starts[frame + 1] - m_starts[frame]) * zoom, cardHeight())};
}

double TimelineLayout::laneTop(int lane) const
{
    return rulerHeight + cardHeight() + 7 + lane * laneHeight - scroll.y();
}

QRectF TimelineLayout::laneRow(int lane, FrameSpan span) const
{
    return {QPointF(card(span.first).left(), laneTop(lane)),
            QPointF(card(span.last).right(), laneTop(lane + 1))};
}

TimelineLayout::Hit TimelineLayout::hitAt(QPointF point) const
{
    constexpr double reach = 6;
    const int frame = frameAt(point.x());
    if (frame < 0 || point.x() < gutter - reach)
        return {};
    if (point.y() < rulerHeight)
        return {Hit::Ruler, frame};
    const QRectF area = card(frame);
    const bool inside = point.x() <= area.right();
    if (point.y() < laneTop(0)) {
        if (std::abs(point.x() - area.right()) <=
            std::min(reach + 2, inside ? area.width() / 3 : reach))
            return {Hit::CardEdge, frame};
        if (frame > 0 && point.x() - area.left() < std::min(3.0, area.width() / 4))
            return {Hit::CardEdge, frame - 1};
        return inside ? Hit{Hit::Card, frame} : Hit();
    }
    const int lane = int((point.y() - laneTop(0)) / laneHeight);
    if (lane == m_lanes.size() && inside)
        return {Hit::Events, frame, lane};
    for (const FrameSpan span : m_lanes.value(lane).spans) {
        const QRectF bar = laneRow(lane, span);
        const int nearest = std::clamp(frame, span.first, span.last);
        if (std::abs(point.x() - bar.right()) <= reach)
            return {Hit::SpanEnd, nearest, lane, span};
        if (std::abs(point.x() - bar.left()) <= reach)
            return {Hit::SpanStart, nearest, lane, span};
        if (bar.contains(point))
            return {Hit::Span, nearest, lane, span};
    }
    return {};
}

double TimelineLayout::zoomToFit(int width) const
{
    if (frameCount() == 0)
        return 1;
    return std::clamp((width - gutter - 60) / length(), 48 / m_usualLength, 150 / m_usualLength);
}

} // namespace peg
