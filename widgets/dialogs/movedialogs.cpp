#include "widgets/dialogs/movedialogs.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/moves.h"
#include "widgets/dialogs/tables.h"

#include <QDialogButtonBox>
#include <QPushButton>

#include <cmath>

namespace peg {

namespace {

class AttackRow : public QTreeWidgetItem
{
public:
    AttackRow(QTreeWidget *table, const Attack &attack, int index)
        : QTreeWidgetItem(table, {attack.name}, UserType + index)
    {
        const FrameData &data = attack.data;
        m_numbers = {{},         data.startup, data.active,    data.recovery,
                     data.reach, data.damage,  data.advantage, {}};
        for (int column = 0; const std::optional<double> &number : std::as_const(m_numbers)) {
            if (number)
                setText(column, formatNumber(std::round(*number * 100) / 100));
            ++column;
        }
        setText(2, data.runsText());
        if (data.advantage > 0)
            setText(6, u'+' + text(6));
        setText(7, attack.cancels.join(", "));
    }

    bool operator<(const QTreeWidgetItem &other) const override
    {
        const int column = treeWidget()->sortColumn();
        const std::optional<double> theirs =
            static_cast<const AttackRow &>(other).m_numbers[column];
        return m_numbers[column] == theirs ? naturalLess(text(column), other.text(column))
                                           : m_numbers[column] < theirs;
    }

private:
    QList<std::optional<double>> m_numbers;
};

} // namespace

CancelDialog::CancelDialog(QWidget *parent, const Atlas &atlas, const Animation &clip)
    : FormDialog(parent, Tr::tr("Cancel Window"), Tr::tr("Add")), m_moves(moveNames(atlas))
{
    m_moves.removeIf([&](const QString &name) {
        return name.section(u'/', 0, -2) != clip.move().section(u'/', 0, -2);
    });
    m_moves.append(Cancel::anything.toString());
    // The next one in the list is most often the next of a combo.
    m_move = int(m_moves.indexOf(clip.move())) + 1;
    addRow(choice(Tr::tr("Into"), m_move, m_moves.first(m_moves.size() - 1) << Tr::tr("Anything")));
    addRow(flag(Tr::tr("Only once a hit has landed"), m_onHit));
    addNote(Tr::tr(
        "While the selected frames show, asking for that move cuts this clip short. Drag the "
        "ends of the bar to change when."));
}

SidesDialog::SidesDialog(QWidget *parent, const Atlas &atlas, QList<ProposedSide> sides)
    : FormDialog(parent, Tr::tr("Group Sides into Actions"), Tr::tr("Group")),
      m_sides(std::move(sides)),
      m_table(makeTable(Tr::tr("Actions"), {Tr::tr("Clip"), Tr::tr("Action"), Tr::tr("Heading")}))
{
    constexpr qsizetype mostEditable = 400;
    softenSelection(*m_table);
    for (ProposedSide &side : m_sides) {
        auto *row = new QTreeWidgetItem(
            m_table, {atlas.clips.find(side.clip)->name, side.action, headingName(side.heading)});
        row->setCheckState(0, Qt::Checked);
        if (m_sides.size() <= mostEditable)
            m_table->setItemWidget(row, 2, choice(Tr::tr("Heading"), side.heading, headingNames()));
    }
    form().addRow(m_table);
    addNote(
        Tr::tr("The game then plays an action by one name, and gets the side for where the sprite "
               "looks. A missing left or right is mirrored."));
    resize(640, 480);
}

QList<ProposedSide> SidesDialog::sides() const
{
    QList<ProposedSide> ticked;
    for (int row = 0; row < m_sides.size(); ++row) {
        if (m_table->topLevelItem(row)->checkState(0) == Qt::Checked)
            ticked.append(m_sides[row]);
    }
    return ticked;
}

FrameDataDialog::FrameDataDialog(QWidget *parent, Document &document)
    : FormDialog(parent, Tr::tr("Frame Data"), Tr::tr("Export as CSV…")),
      m_attacks(attacksOf(document.atlas(), document.clip()->character())),
      m_table(
          makeTable(Tr::tr("Frame Data"),
                    {Tr::tr("Attack"), Tr::tr("Startup"), Tr::tr("Active"), Tr::tr("Recovery"),
                     Tr::tr("Reach"), Tr::tr("Damage"), Tr::tr("On hit"), Tr::tr("Cancels into")}))
{
    for (int i = 0; i < m_attacks.size(); ++i)
        new AttackRow(m_table, m_attacks[i], i);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    softenSelection(*m_table);
    form().addRow(m_table);
    addNote(Tr::tr(
        "In ticks and pixels. On hit is how much sooner the attacker can act than a target that "
        "is stunned for the hit shape's hitStun property, in milliseconds."));
    connect(m_table, &QTreeWidget::currentItemChanged, this,
            [this, &document](const QTreeWidgetItem *row) {
                if (row)
                    document.pickClips({m_attacks[row->type() - QTreeWidgetItem::UserType].clip});
            });
    findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Cancel)->setText(Tr::tr("Close"));
    setOutcome(m_attacks.isEmpty() ? Tr::tr("Draw a hit shape on the attack.") : QString(),
               !m_attacks.isEmpty());
    resize(820, 380);
}

QList<Attack> FrameDataDialog::attacks() const
{
    QList<Attack> sorted;
    for (int row = 0; row < m_attacks.size(); ++row)
        sorted.append(m_attacks[m_table->topLevelItem(row)->type() - QTreeWidgetItem::UserType]);
    return sorted;
}

} // namespace peg
