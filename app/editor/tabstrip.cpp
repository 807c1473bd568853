#include "app/editor/tabstrip.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

#include <QDir>
#include <QMouseEvent>
#include <QPainter>

namespace peg {

namespace {

constexpr int stripHeight = 30;

/// The name of the folder that is `levels` above a file.
QString folderAbove(const QString &path, int levels)
{
    return path.section(u'/', -1 - levels, -1 - levels);
}

/// A name that other tabs share is followed by the folders in which its path differs from theirs,
/// or else by a number.
QString distinctLabel(const QList<TabStrip::Entry> &entries, int index)
{
    const TabStrip::Entry &entry = entries[index];
    QStringList others;
    int number = 1;
    for (int i = 0; i < entries.size(); ++i) {
        if (i == index || entries[i].name != entry.name)
            continue;
        if (entries[i].path != entry.path)
            others.append(entries[i].path);
        else if (i < index)
            ++number;
    }
    QStringList folders;
    for (int levels = 1; levels < entry.path.count(u'/') && !others.isEmpty(); ++levels) {
        const QString folder = folderAbove(entry.path, levels);
        if (others.removeIf(
                [&](const QString &path) { return folderAbove(path, levels) != folder; }))
            folders.prepend(folder);
    }
    QString label = entry.name;
    if (!folders.isEmpty())
        label += " – " + folders.join(QDir::separator());
    return number > 1 ? label + QString(" (%1)").arg(number) : label;
}

} // namespace

TabStrip::TabStrip()
{
    setObjectName("tabs");
    setAccessibleName(Tr::tr("Tabs"));
    setFocusPolicy(Qt::NoFocus);
    setDrawBase(false);
    setExpanding(false);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    hide();
}

void TabStrip::display(const QList<Entry> &entries, int current)
{
    const QSignalBlocker quiet(this);
    while (count() > entries.size())
        removeTab(count() - 1);
    while (count() < entries.size())
        appendTab();
    for (int index = 0; index < count(); ++index) {
        const Entry &entry = entries[index];
        const QString text = menuText(distinctLabel(entries, index)) + (entry.unsaved ? " •" : "");
        if (tabText(index) != text)
            setTabText(index, text);
        setTabToolTip(index, plainTip(entry.path.isEmpty() ? entry.name
                                                           : QDir::toNativeSeparators(entry.path)));
    }
    setCurrentIndex(current);
    setVisible(count() > 1);
}

void TabStrip::appendTab()
{
    auto *button = named(new QToolButton, Tr::tr("Close"));
    button->setIcon(icon("x"));
    button->setIconSize({12, 12});
    button->setFixedSize(18, 18);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    connect(button, &QToolButton::clicked, this, [this, button] {
        // Not by its place, since a tab that was dragged may still be sliding over another.
        int index = 0;
        while (tabButton(index, RightSide) != button)
            ++index;
        emit tabCloseRequested(index);
    });
    setTabButton(addTab({}), RightSide, button);
}

QSize TabStrip::tabSizeHint(int index) const
{
    return {std::min(QTabBar::tabSizeHint(index).width(), 300), stripHeight};
}

QSize TabStrip::minimumTabSizeHint(int index) const
{
    // The row scrolls before its names become unreadable.
    return tabSizeHint(index).boundedTo({220, stripHeight});
}

void TabStrip::paintEvent(QPaintEvent *event)
{
    const Theme &theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.well);
    painter.fillRect(tabRect(currentIndex()), theme.panel);
    painter.fillRect(0, height() - 1, width(), 1, theme.line);
    for (int index = 0; index < count(); ++index)
        painter.fillRect(tabRect(index).right(), 0, 1, height(), theme.line);
    painter.end();
    QTabBar::paintEvent(event);
}

void TabStrip::mouseReleaseEvent(QMouseEvent *event)
{
    const int index = tabAt(event->position().toPoint());
    if (event->button() == Qt::MiddleButton && index >= 0)
        emit tabCloseRequested(index);
    else
        QTabBar::mouseReleaseEvent(event);
}

} // namespace peg
