#pragma once

#include "widgets/common/panel.h"

#include <QDockWidget>

class QLabel;

namespace peg {

/// A dock whose title bar holds its panel's tools.
class Dock : public QDockWidget
{
public:
    /// With no `titled`, the tools have the bar to themselves.
    Dock(const QString &id, Panel *panel, bool titled = true);

    void setPanel(Panel *panel);

private:
    QLabel *m_title;
    QHBoxLayout *m_bar;
};

inline constexpr int titleBarHeight = 34;

} // namespace peg
