#include "widgets/dialogs/shortcutsdialog.h"

#include "core/base/tr.h"
#include "widgets/dialogs/tables.h"

#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace peg {

namespace {

enum ShortcutColumn { CommandColumn, MenuColumn, KeysColumn };

/// Takes one key at once, where QKeySequenceEdit would wait a second for more.
class OneKeyEdit : public QKeySequenceEdit
{
public:
    explicit OneKeyEdit(std::function<void(const QKeySequence &)> take) : m_take(std::move(take)) {}

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        clear();
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            m_take(keySequence());
    }

private:
    std::function<void(const QKeySequence &)> m_take;
};

} // namespace

QKeySequence defaultShortcut(const QAction &action)
{
    return action.property("defaultShortcut").value<QKeySequence>();
}

void assignShortcut(QAction &action, const QKeySequence &keys)
{
    const auto alternate = action.property("alternateShortcut").value<QKeySequence>();
    if (keys == defaultShortcut(action) && !alternate.isEmpty())
        action.setShortcuts({keys, alternate});
    else
        action.setShortcut(keys);
}

ShortcutsDialog::ShortcutsDialog(QWidget *parent, const QList<QAction *> &menus)
    : FormDialog(parent, Tr::tr("Keyboard Shortcuts"), Tr::tr("Apply")),
      m_table(makeTable(windowTitle(), {Tr::tr("Command"), Tr::tr("Menu"), Tr::tr("Shortcut")})),
      m_editor(named<QKeySequenceEdit>(new OneKeyEdit([this](const QKeySequence &keys) {
                                           m_table->setFocus();
                                           assign(keys);
                                       }),
                                       Tr::tr("Shortcut")))
{
    list(menus, {});
    auto *clear = new QPushButton(Tr::tr("None", "removes a shortcut"));
    auto *reset = new QPushButton(Tr::tr("Default"));
    addRow(text(Tr::tr("Filter"), m_filter));
    form().addRow(m_table);
    addRow(Tr::tr("Shortcut"), {m_editor, clear, reset});
    m_table->header()->setSectionResizeMode(CommandColumn, QHeaderView::ResizeToContents);
    resize(620, 540);

    connect(m_table, &QTreeWidget::currentItemChanged, this,
            [this] { m_editor->setKeySequence(m_keys.value(currentRow())); });
    // The editor takes every key, Tab too, so the keyboard goes there only when asked.
    m_editor->setFocusPolicy(Qt::ClickFocus);
    connect(m_table, &QTreeWidget::itemDoubleClicked, m_editor, qOverload<>(&QWidget::setFocus));
    new QShortcut(Qt::Key_Return, m_table, [this] { m_editor->setFocus(); }, Qt::WidgetShortcut);

    connect(clear, &QPushButton::clicked, this, [this] { assign({}); });
    connect(reset, &QPushButton::clicked, this,
            [this] { assign(defaultShortcut(*m_actions[currentRow()])); });
    m_table->setCurrentItem(m_table->topLevelItem(0));
}

void ShortcutsDialog::list(const QList<QAction *> &actions, const QString &menu)
{
    for (QAction *action : actions) {
        if (const QMenu *submenu = QMenu::menuInAction(action)) {
            list(submenu->actions(), (menu.isEmpty() ? menu : menu + " > ") + plainText(*action));
        } else if (!action->objectName().isEmpty() && !m_actions.contains(action)) {
            m_actions.append(action);
            m_keys.append(action->shortcut());
            new QTreeWidgetItem(m_table, {action->property("commandName").toString(), menu,
                                          action->shortcut().toString(QKeySequence::NativeText)});
        }
    }
}

int ShortcutsDialog::currentRow() const
{
    return std::max(0, m_table->currentIndex().row());
}

void ShortcutsDialog::assign(const QKeySequence &keys)
{
    const auto set = [this](int row, const QKeySequence &to) {
        m_keys[row] = to;
        m_table->topLevelItem(row)->setText(KeysColumn, to.toString(QKeySequence::NativeText));
    };
    setOutcome({}, true);
    if (const int other = keys.isEmpty() ? -1 : int(m_keys.indexOf(keys));
        other >= 0 && other != currentRow()) {
        set(other, {});
        setOutcome(Tr::tr("“%1” no longer has this shortcut.").arg(plainText(*m_actions[other])),
                   true);
    }
    set(currentRow(), keys);
    m_editor->setKeySequence(keys);
}

void ShortcutsDialog::fieldChanged()
{
    for (int row = 0; row < m_actions.size(); ++row) {
        QTreeWidgetItem *item = m_table->topLevelItem(row);
        const QStringList texts{item->text(CommandColumn), item->text(MenuColumn),
                                item->text(KeysColumn)};
        item->setHidden(texts.filter(m_filter, Qt::CaseInsensitive).isEmpty());
    }
    m_table->setCurrentItem(*QTreeWidgetItemIterator(m_table, QTreeWidgetItemIterator::NotHidden));
}

void ShortcutsDialog::accept()
{
    for (int row = 0; row < m_actions.size(); ++row)
        assignShortcut(*m_actions[row], m_keys[row]);
    FormDialog::accept();
}

} // namespace peg
