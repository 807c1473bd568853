#include "widgets/dialogs/conflictdialog.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/tables.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QShortcut>

namespace peg {

namespace {

enum ConflictColumn { SubjectColumn, OursColumn, TheirsColumn };

QTreeWidgetItem *makeConflictRow(const Conflict &conflict)
{
    const QString subject =
        conflict.what.isEmpty() ? conflict.subject : conflict.subject + ": " + conflict.what;
    auto *item = new QTreeWidgetItem({subject, conflict.ours, conflict.theirs});
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    for (const int column : {SubjectColumn, OursColumn, TheirsColumn})
        item->setToolTip(column, plainTip(item->text(column)));
    item->setCheckState(OursColumn, Qt::Unchecked);
    item->setCheckState(TheirsColumn, Qt::Unchecked);
    return item;
}

} // namespace

ConflictDialog::ConflictDialog(QWidget *parent, const QString &name,
                               const QList<Conflict> &conflicts)
    : FormDialog(parent, Tr::tr("Changed on Both Sides"), Tr::tr("Apply")),
      m_table(makeTable(windowTitle(), {Tr::tr("Value"), Tr::tr("Mine"), Tr::tr("Theirs")}))
{
    QList<QTreeWidgetItem *> items;
    for (const Conflict &conflict : conflicts)
        items.append(makeConflictRow(conflict));
    m_table->addTopLevelItems(items);
    m_table->setUniformRowHeights(false);
    m_table->setWordWrap(true);
    m_table->setAlternatingRowColors(true);
    // The accent is for the ticks: a row that had it would look decided.
    QPalette colors = m_table->palette();
    colors.setColor(QPalette::Highlight, Theme::current().selected);
    colors.setColor(QPalette::HighlightedText, Theme::current().text);
    m_table->setPalette(colors);
    m_table->setCurrentItem(items.value(0));
    connect(m_table, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item, int column) {
        if (column != SubjectColumn)
            pick(item, column == OursColumn ? Side::Ours : Side::Theirs);
        showCount();
    });

    QList<QWidget *> buttons{nullptr};
    for (const Side side : {Side::Ours, Side::Theirs}) {
        const bool ours = side == Side::Ours;
        auto *all = new QPushButton(ours ? Tr::tr("All Mine") : Tr::tr("All Theirs"));
        all->setAutoDefault(false);
        connect(all, &QPushButton::clicked, this, [this, side] { pickAll(side); });
        buttons.append(all);
        const auto pickCurrent = [this, side] {
            pick(m_table->currentItem(), side);
            showCount();
        };
        new QShortcut(ours ? Qt::Key_Left : Qt::Key_Right, m_table, pickCurrent,
                      Qt::WidgetShortcut);
    }

    addNote(Tr::tr("Another program changed %1, and you both changed these values. Choose a side "
                   "for each. All other changes are kept.")
                .arg(name));
    form().addRow(m_table);
    form().addRow(makeRow(buttons, 6));
    findChild<QDialogButtonBox *>()
        ->button(QDialogButtonBox::Cancel)
        ->setText(Tr::tr("Decide Later"));
    showCount();
    m_table->setFocus();
    resize(820, 400);
}

QList<Side> ConflictDialog::sides() const
{
    QList<Side> sides;
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        const QTreeWidgetItem *item = m_table->topLevelItem(row);
        if (item->checkState(OursColumn) == Qt::Checked)
            sides.append(Side::Ours);
        else if (item->checkState(TheirsColumn) == Qt::Checked)
            sides.append(Side::Theirs);
    }
    return sides;
}

void ConflictDialog::pick(QTreeWidgetItem *item, Side side)
{
    item->setCheckState(OursColumn, side == Side::Ours ? Qt::Checked : Qt::Unchecked);
    item->setCheckState(TheirsColumn, side == Side::Theirs ? Qt::Checked : Qt::Unchecked);
}

void ConflictDialog::pickAll(Side side)
{
    for (int row = 0; row < m_table->topLevelItemCount(); ++row)
        pick(m_table->topLevelItem(row), side);
    showCount();
}

void ConflictDialog::showCount()
{
    const qsizetype left = m_table->topLevelItemCount() - sides().size();
    setOutcome(left ? Tr::tr("Left to choose: %1").arg(left) : QString(), left == 0);
}

} // namespace peg
