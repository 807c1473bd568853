#pragma once

#include "core/edits/shapes.h"
#include "core/imaging/sheet.h"

namespace peg {

/// Where everything on the timeline lies, in the widget's units. Frames lie in the clip's own
/// order, whatever its direction.
class TimelineLayout
{
public:
    static constexpr int gutter = 76;
    static constexpr int rulerHeight = 20;
    static constexpr int laneHeight = 15;

    struct Hit {
        enum Part { Nothing, Ruler, Card, CardEdge, Span, SpanStart, SpanEnd, Events };
        Part part = Nothing;
        int frame = -1;
        int lane = -1;
        FrameSpan span;

        bool isOnBar() const { return part == Span || part == SpanStart || part == SpanEnd; }
    };

    void setClip(const Asset &asset, const Animation *clip);

    double zoom = 1; ///< Units for each millisecond.
    QPointF scroll;
    int height = 0; ///< Of the view. The cards take what the lanes leave.

    int frameCount() const { return int(m_starts.size()) - 1; }
    double startOf(int frame) const { return m_starts[frame]; }
    double length() const { return m_starts.last(); }
    const QList<Lane> &lanes() const { return m_lanes; }
    /// The widest and the tallest of the frames' art, which sets the zoom of all their pictures.
    QSizeF largestArt() const { return m_largestArt; }
    /// The length of the middle frame, in order of length.
    double usualLength() const { return m_usualLength; }
    int contentHeight() const;

    double xOf(double milliseconds) const { return gutter + milliseconds * zoom - scroll.x(); }
    double timeAt(double x) const { return (x - gutter + scroll.x()) / zoom; }
    /// The nearest frame; -1 if there are none.
    int frameAt(double x) const;
    /// The index that something dropped at `x` would take.
    int gapAt(double x) const;

    QRectF card(int frame) const;
    /// Lane number lanes().size() holds the events.
    QRectF laneRow(int lane, FrameSpan span) const;
    double laneTop(int lane) const;
    int cardHeight() const;
    Hit hitAt(QPointF point) const;

    /// The zoom at which the clip fills `width`, short of making its frames absurd.
    double zoomToFit(int width) const;

private:
    QList<double> m_starts{0};
    QList<Lane> m_lanes;
    QSizeF m_largestArt;
    double m_usualLength = 0;
};

} // namespace peg
