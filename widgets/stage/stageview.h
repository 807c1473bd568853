#pragma once

#include "widgets/common/camera.h"
#include "widgets/common/canvas.h"
#include "widgets/stage/gamecontrols.h"
#include "widgets/stage/gamekeys.h"

namespace peg {

/// Shows the stage, and takes the player's keys and mouse.
class StageView : public Canvas
{
    Q_OBJECT

public:
    struct Options {
        bool shapes = true;
        bool followsMouse = false;
        bool paused = false;
        bool marksSelected = false;
    };

    explicit StageView(StageModel &model);

    const Camera &camera() const { return m_camera; }
    void setOptions(const Options &options);
    void fit();
    void zoomBy(int steps);

signals:
    void actorOpened();

protected:
    bool event(QEvent *event) override;
    void paint(QPainter &painter) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;

private:
    struct Grab {
        QPointF pressed; ///< In the view.
        QPointF start;   ///< Where the actor was.
        bool moved = false;
    };

    void refresh();
    void arrange();
    void pointAt(int actor);
    QRectF stageArea() const;
    bool isGameKey(const QKeyEvent &event) const;
    void paintActor(QPainter &painter, const Actor &actor) const;
    void paintLog(QPainter &painter) const;
    void paintHits(QPainter &painter) const;

    StageModel &m_model;
    Options m_options;
    Camera m_camera{*this};
    DirectionPad *m_pad;
    QList<KeyLabel> m_legend; ///< What the buttons in `m_keys` were made from.
    QList<GameKey *> m_keys;
    bool m_hasPlayer = false;
    int m_pointedAt = -1; ///< The actor whose shapes are labelled.
    /// By physical key, since Shift can change what a key is called before it comes up.
    QHash<quint32, int> m_down;
    std::optional<Grab> m_grab;
    std::optional<QPointF> m_panFrom;
    bool m_isFitted = true;
    QSize m_stageSize;
};

} // namespace peg
