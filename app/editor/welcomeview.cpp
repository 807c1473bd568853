#include "app/editor/welcomeview.h"

#include "core/base/tr.h"
#include "widgets/dialogs/tables.h"

#include <QDir>
#include <QPushButton>

namespace peg {

WelcomeView::WelcomeView(const Host &host, std::function<void(const QString &)> open)
    : m_settings(host.settings), m_open(std::move(open)),
      m_recentTitle(makeHeading(Tr::tr("Recent Files"))),
      m_recent(named(new QListWidget, m_recentTitle->text()))
{
    auto *logo = new QLabel;
    logo->setPixmap(host.window.windowIcon().pixmap(96));
    QLabel *title = makeHeading("Spritepeg");
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 2.4);
    title->setFont(font);

    QList<QWidget *> buttons;
    for (const char *id : {"file.addArt", "file.addFolder", "file.open", "help.example"}) {
        auto *action = host.window.findChild<QAction *>(id);
        auto *button = new QPushButton(action->icon(), u' ' + plainText(*action));
        button->setMinimumSize(std::max(170, button->sizeHint().width() + 20), 42);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons.append(button);
    }
    setFocusProxy(buttons.first());

    m_recent->setObjectName("recent");
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->viewport()->setBackgroundRole(QPalette::Window);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setSpacing(2);
    m_recent->setFixedSize(540, 200);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    const auto openItem = [this](const QListWidgetItem *item) {
        if (isVisible())
            m_open(item->data(Qt::UserRole).toString());
    };
    connect(m_recent, &QListWidget::itemClicked, this, openItem);
    connect(m_recent, &QListWidget::itemActivated, this, openItem);

    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    const auto add = [column](QWidget *widget) { column->addWidget(widget, 0, Qt::AlignHCenter); };
    column->addStretch(2);
    add(logo);
    add(title);
    add(makeLabel(
        Tr::tr("Cut a sheet into regions, time clips, draw boxes, and save what your game loads."),
        true));
    column->addSpacing(14);
    column->addLayout(makeRow(QList<QWidget *>{nullptr} + buttons + QList<QWidget *>{nullptr}, 12));
    add(makeLabel(
        Tr::tr("Or drop sheets, strips, frames, Aseprite files, folders or atlases here."), true));
    column->addSpacing(14);
    add(m_recentTitle);
    add(m_recent);
    column->addStretch(3);
}

void WelcomeView::showEvent(QShowEvent *)
{
    m_recent->clear();
    for (const QString &path : m_settings.value("recentFiles").toStringList().mid(0, 8)) {
        auto *item = new QListWidgetItem(QDir::toNativeSeparators(path), m_recent);
        item->setData(Qt::UserRole, path);
        item->setTextAlignment(Qt::AlignCenter);
    }
    m_recentTitle->setVisible(m_recent->count() > 0);
    m_recent->setVisible(m_recent->count() > 0);
}

} // namespace peg
