#pragma once

#include "widgets/common/controls.h"

namespace peg {

/// A part of the window. Its tools go in whichever title bar it is shown under.
class Panel : public QWidget
{
public:
    explicit Panel(const QString &title) : m_tools(new QWidget(this))
    {
        setWindowTitle(title);
        auto *column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->setSpacing(0);
    }

    QWidget *tools() const { return m_tools; }

protected:
    /// A click on a bare part must not leave the keys with some other panel.
    void mousePressEvent(QMouseEvent *) override
    {
        if (!isAncestorOf(window()->focusWidget()))
            setFocus(Qt::MouseFocusReason);
    }
    QVBoxLayout *column() const { return static_cast<QVBoxLayout *>(layout()); }

private:
    QWidget *m_tools;
};

} // namespace peg
