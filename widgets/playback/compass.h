#pragma once

#include "core/document/document.h"
#include "core/playback/actions.h"

#include <QWidget>

namespace peg {

/// Turns the current action. Its middle is for all sides at once. It is out of sight for a clip
/// that is in no action.
class Compass : public QWidget
{
    Q_OBJECT

public:
    Compass(Document &document, QWidget *parent);

    /// To the next heading that the action has, clockwise or back.
    void turnBy(int step);
    void turnTo(Heading heading);
    void setMirrored(bool mirrored);
    void setShowsAll(bool all);
    QRect cellOf(QPoint step) const;

signals:
    /// The side that was turned to shows as it is drawn, or mirrored.
    void turned(bool mirrored);
    void middleClicked();

protected:
    void paintEvent(QPaintEvent *) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    Sides sides() const;
    Heading heading() const;

    Document &m_document;
    bool m_mirrored = false;
    bool m_showsAll = false;
};

} // namespace peg
