#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

#include <functional>

/// Small factories that keep the controls alike, and give each a name for screen readers.
namespace peg {

struct ActionSpec {
    QString id; ///< Stable: shortcuts are saved under it.
    QString text;
    QKeySequence shortcut = {};
    QString icon = {};
};

QAction *makeAction(QObject *parent, const ActionSpec &spec, const std::function<void()> &run);
QAction *makeToggle(QObject *parent, const ActionSpec &spec, const std::function<void(bool)> &set);
/// A user's text as that of an action or a tab, where an ampersand would be a mnemonic.
QString menuText(QString text);
/// An action's text without its mnemonic or its ellipsis.
QString plainText(const QAction &action);

QToolButton *makeButton(QAction *action);
/// A button with the menu's icon that opens it.
QToolButton *makeMenuButton(QMenu *menu);
/// A label that never takes its text for HTML.
QLabel *makeLabel(const QString &text = {}, bool dim = false);
QLabel *makeHeading(const QString &text = {});
/// A combo box that ignores the wheel, so that scrolling past it edits nothing.
QComboBox *makeCombo(const QString &name, const QStringList &items = {});
/// A null widget stands for a stretch.
QHBoxLayout *makeRow(const QList<QWidget *> &widgets, int spacing = 4);

/// Names a widget for screen readers and tests, and returns it.
template <class Widget>
Widget *named(Widget *widget, const QString &name)
{
    widget->setAccessibleName(name);
    return widget;
}

/// Plain text as a tool tip, which Qt would otherwise guess to be HTML or not.
QString plainTip(const QString &text);

/// One line of plain text that gives way, with an ellipsis, when space is short.
class ElidedLabel : public QLabel
{
public:
    explicit ElidedLabel(bool dim = false);
    QSize minimumSizeHint() const override { return {0, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *) override;
};

} // namespace peg
