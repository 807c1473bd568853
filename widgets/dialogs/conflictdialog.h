#pragma once

#include "core/edits/conflict.h"
#include "widgets/dialogs/formdialog.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace peg {

/// Shows both sides of each value that the user and another program changed, for one to be chosen.
/// None is chosen at first, so that a key meant for the window decides nothing.
class ConflictDialog : public FormDialog
{
public:
    ConflictDialog(QWidget *parent, const QString &name, const QList<Conflict> &conflicts);

    /// One for each conflict that has been decided.
    QList<Side> sides() const;

private:
    static void pick(QTreeWidgetItem *item, Side side);
    void pickAll(Side side);
    void showCount();

    QTreeWidget *m_table;
};

} // namespace peg
