#include "widgets/common/controls.h"

#include "widgets/common/icons.h"

#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QWheelEvent>

namespace peg {

namespace {

QAction *actionFrom(QObject *parent, const ActionSpec &spec)
{
    auto *action = new QAction(spec.text, parent);
    action->setObjectName(spec.id);
    action->setShortcut(spec.shortcut);
    action->setProperty("defaultShortcut", spec.shortcut);
    action->setProperty("commandName", plainText(*action)); // Its text may come to say more.
    // macOS would otherwise move actions into its application menu by guessing from their text.
    action->setMenuRole(QAction::NoRole);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    const auto describe = [action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(plainText(*action) + (keys.isEmpty() ? QString() : " (" + keys + u')'));
    };
    QObject::connect(action, &QAction::changed, action, describe);
    describe();
    return action;
}

class StillCombo : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

} // namespace

QAction *makeAction(QObject *parent, const ActionSpec &spec, const std::function<void()> &run)
{
    QAction *action = actionFrom(parent, spec);
    QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

QAction *makeToggle(QObject *parent, const ActionSpec &spec, const std::function<void(bool)> &set)
{
    QAction *action = actionFrom(parent, spec);
    action->setCheckable(true);
    action->setIconVisibleInMenu(false);
    QObject::connect(action, &QAction::toggled, parent, set);
    return action;
}

QString menuText(QString text)
{
    return text.replace(u'&', "&&");
}

QString plainText(const QAction &action)
{
    static const QRegularExpression marks(R"(\(&.\)|&(&?)|…)");
    return action.text().replace(marks, "\\1");
}

QToolButton *makeButton(QAction *action)
{
    auto *button = named(new QToolButton, plainText(*action));
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({18, 18});
    return button;
}

QToolButton *makeMenuButton(QMenu *menu)
{
    QToolButton *button = makeButton(menu->menuAction());
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QLabel *makeLabel(const QString &text, bool dim)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (dim)
        label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel *makeHeading(const QString &text)
{
    QLabel *label = makeLabel(text);
    QFont font;
    font.setBold(true);
    label->setFont(font);
    return label;
}

QComboBox *makeCombo(const QString &name, const QStringList &items)
{
    QComboBox *combo = named(new StillCombo, name);
    combo->setToolTip(name);
    combo->setFocusPolicy(Qt::StrongFocus);
    combo->addItems(items);
    return combo;
}

QHBoxLayout *makeRow(const QList<QWidget *> &widgets, int spacing)
{
    auto *row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(spacing);
    for (QWidget *widget : widgets) {
        if (widget)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QString plainTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

ElidedLabel::ElidedLabel(bool dim)
{
    setTextFormat(Qt::PlainText);
    if (dim)
        setForegroundRole(QPalette::PlaceholderText);
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter(this).drawText(
        contentsRect(), int(alignment()),
        fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1));
}

} // namespace peg
