#pragma once

#include <QMenu>

namespace peg {

/// A choice of checkerboard, cornflower blue or any colour.
class BackgroundMenu : public QMenu
{
    Q_OBJECT

public:
    /// `id` starts the ids of its actions.
    BackgroundMenu(const QString &id, QWidget *parent);

    /// An invalid colour is the checkerboard.
    void setColor(const QColor &color);

signals:
    void chosen(const QColor &color);

private:
    QColor m_color;
};

} // namespace peg
