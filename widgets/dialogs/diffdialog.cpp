#include "widgets/dialogs/diffdialog.h"

#include "core/base/tr.h"
#include "widgets/dialogs/tables.h"

#include <QDialog>
#include <QDialogButtonBox>

namespace peg {

std::optional<Difference> showDifferences(QWidget *parent, const QList<Difference> &differences)
{
    constexpr qsizetype mostListed = 2000;
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Differences"));
    QListWidget *list = makeNoteList(dialog.windowTitle());
    for (const Difference &difference : differences.mid(0, mostListed))
        list->addItem(difference.toString());
    if (differences.size() > mostListed)
        list->addItem(Tr::tr("…and %1 more").arg(differences.size() - mostListed));
    if (differences.isEmpty())
        list->addItem(Tr::tr("Nothing that the game would notice has changed."));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemActivated, &dialog, &QDialog::accept);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(620, 380);
    if (dialog.exec() != QDialog::Accepted || differences.isEmpty())
        return std::nullopt;
    return differences.value(list->currentRow());
}

} // namespace peg
