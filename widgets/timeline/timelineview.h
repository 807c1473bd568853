#pragma once

#include "widgets/playback/transport.h"
#include "widgets/timeline/timelinelayout.h"

#include <QAbstractScrollArea>

namespace peg {

/// The current clip's frames, shapes and events in time, and what the mouse and keys do to them.
class TimelineView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    TimelineView(Document &document, Transport &transport);

    const TimelineLayout &geometryOfClip() const { return m_layout; }
    void fit();
    void zoomBy(double steps, std::optional<double> anchor = {});
    QSize sizeHint() const override { return {600, 140}; }

signals:
    /// A frame's card or its events were double-clicked.
    void delayWanted();
    void eventsWanted();

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void scrollContentsBy(int, int) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *) override { showGap(-1); }
    void dropEvent(QDropEvent *event) override;

private:
    using Hit = TimelineLayout::Hit;

    void follow(const Changes &changes);
    void updateScrollBars();
    void movePlayhead();
    double playheadX() const;
    void reveal(double x);
    void showGap(int gap);
    void pickFrame(int index, Qt::KeyboardModifiers modifiers);
    void pickBar(const Hit &hit, FrameSpan span);
    void scrub(double x);
    void retime(const QMouseEvent &event);
    void dragSpan(double x);
    void moveSelected(int gap);

    Document &m_document;
    Transport &m_transport;
    TimelineLayout m_layout;
    TimelineLayout m_pressedLayout;
    ClipId m_clip;
    Hit m_grab;
    double m_pressX = 0;
    int m_anchor = 0; ///< Where a Shift-selection starts.
    int m_gap = -1;   ///< Where a drop would go.
    int m_playhead = 0;
    bool m_fitted = true;
};

} // namespace peg
