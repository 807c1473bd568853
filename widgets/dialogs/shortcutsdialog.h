#pragma once

#include "widgets/dialogs/formdialog.h"

class QKeySequenceEdit;
class QTreeWidget;

namespace peg {

/// Gives an action its shortcut. While that is the default, its "alternateShortcut" works too.
void assignShortcut(QAction &action, const QKeySequence &keys);
QKeySequence defaultShortcut(const QAction &action);

/// Lists the shortcuts of the actions in some menus, and changes them when accepted.
class ShortcutsDialog : public FormDialog
{
public:
    ShortcutsDialog(QWidget *parent, const QList<QAction *> &menus);

    void accept() override;

protected:
    void fieldChanged() override;

private:
    void list(const QList<QAction *> &actions, const QString &menu);
    void assign(const QKeySequence &keys);
    int currentRow() const;

    QList<QAction *> m_actions;
    QList<QKeySequence> m_keys;
    QString m_filter;
    QTreeWidget *m_table;
    QKeySequenceEdit *m_editor;
};

} // namespace peg
