#pragma once

#include "widgets/common/canvas.h"
#include "widgets/playback/shapeeditor.h"

namespace peg {

/// Shows the clip as it plays, with its shapes and origin.
class PlaybackView : public Canvas
{
    Q_OBJECT

public:
    struct Look {
        QColor background; ///< Invalid for the checkerboard.
        bool onionSkin = false;
        bool shapes = true;
    };

    PlaybackView(Document &document, Transport &transport);

    const Camera &camera() const { return m_camera; }
    ShapeEditor &editor() { return m_editor; }
    Look look;

    void fit();
    void zoomBy(int steps);

signals:
    void cameraMoved();
    /// A shape was drawn, or Escape was pressed.
    void toolEnded();

protected:
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void refresh();
    void showCamera();
    void paintShapes(QPainter &painter, const QTransform &toView, const Pose &pose);
    void paintOverlays(QPainter &painter, const QTransform &toView,
                       const Transport::Picture &picture);

    Document &m_document;
    Transport &m_transport;
    Camera m_camera{*this};
    ShapeEditor m_editor;
    std::optional<QPointF> m_panFrom;
    bool m_boundsStale = true;
    /// What was last fitted. Drawing a shape or moving the art must not move the view.
    std::pair<ClipId, QRectF> m_fitted;
    /// What was last painted, so that an unrelated change repaints nothing.
    std::tuple<Region, Frame, Sheet, Selection, std::shared_ptr<const Guesses>, bool, Shapes>
        m_painted;
};

} // namespace peg
