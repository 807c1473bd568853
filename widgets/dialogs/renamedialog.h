#pragma once

#include "core/edits/rename.h"
#include "widgets/dialogs/formdialog.h"

class QTreeWidget;

namespace peg {

/// Renames many regions or clips by a pattern.
class RenameDialog : public FormDialog
{
public:
    /// `tryNames` throws an Error for names that cannot be given.
    RenameDialog(QWidget *parent, QStringList names,
                 std::function<void(const QStringList &)> tryNames);

    QStringList names() const { return m_pattern.apply(m_names); }

protected:
    void fieldChanged() override;

private:
    QStringList m_names;
    std::function<void(const QStringList &)> m_tryNames;
    RenamePattern m_pattern;
    QTreeWidget *m_list;
};

} // namespace peg
