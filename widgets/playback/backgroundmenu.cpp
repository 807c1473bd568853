#include "widgets/playback/backgroundmenu.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"

#include <QColorDialog>

namespace peg {

namespace {

const QColor cornflowerBlue(100, 149, 237);

} // namespace

BackgroundMenu::BackgroundMenu(const QString &id, QWidget *parent)
    : QMenu(Tr::tr("Background"), parent)
{
    setIcon(peg::icon("image"));
    const auto add = [&](const QString &name, const QString &text,
                         const std::function<QColor()> &pick) {
        QAction *action =
            makeAction(this, {id + u'.' + name, text}, [this, pick] { setColor(pick()); });
        action->setCheckable(true);
        addAction(action);
    };
    add("checker", Tr::tr("Checkerboard"), [] { return QColor(); });
    add("cornflower", Tr::tr("Cornflower Blue"), [] { return cornflowerBlue; });
    add("other", Tr::tr("Other Colour…"), [this] {
        const QColor color = QColorDialog::getColor(m_color, parentWidget());
        return color.isValid() ? color : m_color;
    });
    setColor({});
}

void BackgroundMenu::setColor(const QColor &color)
{
    const int current = !color.isValid() ? 0 : color.rgb() == cornflowerBlue.rgb() ? 1 : 2;
    for (int i = 0; i < actions().size(); ++i)
        actions().at(i)->setChecked(i == current);
    if (std::exchange(m_color, color) != color)
        emit chosen(color);
}

} // namespace peg
