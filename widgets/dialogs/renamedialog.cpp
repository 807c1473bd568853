#include "widgets/dialogs/renamedialog.h"

#include "core/base/diagnostic.h"
#include "core/base/tr.h"
#include "widgets/dialogs/tables.h"

#include <QLineEdit>

namespace peg {

RenameDialog::RenameDialog(QWidget *parent, QStringList names,
                           std::function<void(const QStringList &)> tryNames)
    : FormDialog(parent, Tr::tr("Rename by Pattern"), Tr::tr("Rename")), m_names(std::move(names)),
      m_tryNames(std::move(tryNames)),
      m_list(makeTable(windowTitle(), {Tr::tr("Before"), Tr::tr("After")}))
{
    QLineEdit *pattern = text(Tr::tr("New name"), m_pattern.pattern);
    pattern->selectAll();
    addRow(pattern);
    addNote(
        Tr::tr("* stands for the old name, and # for a number. For example: walk-## or hero/*"));
    addRow(number(Tr::tr("First number"), m_pattern.firstNumber, 0, 1'000'000));
    addRow(text(Tr::tr("Find"), m_pattern.find));
    addRow(text(Tr::tr("Replace with"), m_pattern.replacement));
    form().addRow(m_list);
    resize(520, 460);
    RenameDialog::fieldChanged();
}

void RenameDialog::fieldChanged()
{
    constexpr qsizetype mostListed = 200;
    const QStringList renamed = names();
    m_list->clear();
    for (qsizetype i = 0; i < std::min(renamed.size(), mostListed); ++i)
        new QTreeWidgetItem(m_list, {m_names[i], renamed[i]});
    try {
        m_tryNames(renamed);
        setOutcome({}, renamed != m_names);
    } catch (const Error &error) {
        setOutcome(error.diagnostic.text, false);
    }
}

} // namespace peg
