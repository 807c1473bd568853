#pragma once

#include "widgets/stage/stagemodel.h"

#include <QAbstractButton>

/// The controls that lie over the stage, for playing it with the mouse.
namespace peg {

/// Steers in one of eight directions while it is pressed.
class DirectionPad : public QWidget
{
public:
    DirectionPad(StageModel &model, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *) override { steer({}); }
    void hideEvent(QHideEvent *) override { steer({}); }

private:
    void steer(QPointF direction);

    StageModel &m_model;
};

/// Says what a key does, and holds that key while it is pressed.
class GameKey : public QAbstractButton
{
public:
    GameKey(StageModel &model, int key, const QString &what, QWidget *parent);

protected:
    void paintEvent(QPaintEvent *) override;

private:
    QString m_keyName;
};

QString keyName(int key);

} // namespace peg
