#include "app/editor/dock.h"

#include "widgets/common/controls.h"

namespace peg {

namespace {

class DockTitleBar : public QWidget
{
public:
    QSize sizeHint() const override { return {QWidget::sizeHint().width(), titleBarHeight}; }
    QSize minimumSizeHint() const override
    {
        return {QWidget::minimumSizeHint().width(), titleBarHeight};
    }
};

} // namespace

Dock::Dock(const QString &id, Panel *panel, bool titled)
    : m_title(makeHeading()), m_bar(makeRow({m_title}, 6))
{
    setObjectName(id);
    auto *bar = new DockTitleBar;
    m_bar->setContentsMargins(titled ? 10 : 6, 0, 6, 0);
    bar->setLayout(m_bar);
    m_title->setVisible(titled);
    setTitleBarWidget(bar);
    setPanel(panel);
    toggleViewAction()->setObjectName("panel." + id);
}

void Dock::setPanel(Panel *panel)
{
    setWindowTitle(panel->windowTitle());
    m_title->setText(panel->windowTitle());
    m_bar->addWidget(panel->tools(), 1);
    panel->tools()->show();
    setWidget(panel);
    panel->show();
}

} // namespace peg
