#include "widgets/dialogs/reviewdialog.h"

#include "core/base/tr.h"
#include "widgets/common/overlays.h"
#include "widgets/common/sprites.h"
#include "widgets/common/theme.h"
#include "widgets/dialogs/tables.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace peg {

namespace {

enum ReviewColumn { RegionColumn, BeforeColumn, AfterColumn, VerdictColumn };
constexpr int reviewRowHeight = 72;

/// Draws the area of a sheet that a cell holds as its user data.
class ArtDelegate : public QStyledItemDelegate
{
public:
    ArtDelegate(Sheet sheet, QObject *parent)
        : QStyledItemDelegate(parent), m_sheet(std::move(sheet))
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        Region region;
        region.area = index.data(Qt::UserRole).toRect();
        if (region.area.isEmpty())
            return;
        const QRect tile = option.rect.adjusted(3, 3, -3, -3);
        drawChecker(*painter, tile, tile.topLeft());
        drawThumbnail(*painter, tile.adjusted(2, 2, -2, -2), m_sheet, region);
    }
    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {reviewRowHeight + 24, reviewRowHeight};
    }

private:
    Sheet m_sheet;
};

QString verdictOf(const ArtMatch &match)
{
    const int percent = int(match.likeness * 100);
    switch (match.status) {
    case ArtMatch::Changed: return Tr::tr("Changed: %1% alike").arg(percent);
    case ArtMatch::Doubtful: return Tr::tr("In doubt: %1% alike").arg(percent);
    case ArtMatch::Gone: return Tr::tr("Gone: the region stays where it is");
    default: return Tr::tr("Moved to %1, %2").arg(match.to.x()).arg(match.to.y());
    }
}

} // namespace

ReviewDialog::ReviewDialog(QWidget *parent, const Asset &old, const Sheet &fresh,
                           const FollowResult &result)
    : FormDialog(parent, Tr::tr("Follow the Art"), Tr::tr("Apply")), m_matches(result.matches),
      m_newArt(result.newArt),
      m_table(makeTable(windowTitle(), {Tr::tr("Region"), Tr::tr("Before"), Tr::tr("After"), {}}))
{
    m_matches.removeIf([](const ArtMatch &match) { return match.status == ArtMatch::Unchanged; });
    std::ranges::stable_sort(m_matches, std::greater(), &ArtMatch::status);
    QList<QTreeWidgetItem *> items;
    const auto add = [&](const QString &name, const QRect &before, const QRect &after,
                         const QString &verdict) {
        items.append(new QTreeWidgetItem({name, {}, {}, verdict}));
        items.last()->setData(BeforeColumn, Qt::UserRole, before);
        items.last()->setData(AfterColumn, Qt::UserRole, after);
        return items.last();
    };
    for (const ArtMatch &match : std::as_const(m_matches)) {
        const bool gone = match.status == ArtMatch::Gone;
        QTreeWidgetItem *item = add(old.atlas.regions.find(match.region)->name, match.from,
                                    gone ? QRect() : match.to, verdictOf(match));
        if (!gone)
            item->setCheckState(RegionColumn, match.isSure() ? Qt::Checked : Qt::Unchecked);
        if (!match.isSure())
            item->setForeground(VerdictColumn, Theme::current().warning);
    }
    for (const QRect &area : std::as_const(m_newArt))
        add(Tr::tr("New art"), {}, area, Tr::tr("Tick it to make a region"))
            ->setCheckState(RegionColumn, Qt::Unchecked);
    m_table->addTopLevelItems(items);
    m_table->setItemDelegateForColumn(BeforeColumn, new ArtDelegate(old.sheet, this));
    m_table->setItemDelegateForColumn(AfterColumn,
                                      new ArtDelegate(fresh.withKey(old.atlas.colorKey), this));
    for (const int column : {BeforeColumn, AfterColumn}) {
        m_table->header()->setSectionResizeMode(column, QHeaderView::Fixed);
        m_table->setColumnWidth(column, reviewRowHeight + 24);
    }

    addNote(Tr::tr(
        "The sheet has changed. Ticked regions go to where their art is now, with their clips, "
        "origins and shapes."));
    form().addRow(m_table);
    if (!m_newArt.isEmpty()) {
        auto *all = new QCheckBox(Tr::tr("Make regions of all the new art"));
        connect(all, &QCheckBox::clicked, this, [this](bool on) {
            for (int row = int(m_matches.size()); row < m_table->topLevelItemCount(); ++row)
                m_table->topLevelItem(row)->setCheckState(RegionColumn,
                                                          on ? Qt::Checked : Qt::Unchecked);
        });
        form().addRow(all);
    }
    findChild<QDialogButtonBox *>()
        ->button(QDialogButtonBox::Cancel)
        ->setText(Tr::tr("Leave Regions"));
    setOutcome(Tr::tr("Moved: %1  •  Changed: %2  •  In doubt: %3  •  Gone: %4  •  New: %5")
                   .arg(result.count(ArtMatch::Moved))
                   .arg(result.count(ArtMatch::Changed))
                   .arg(result.count(ArtMatch::Doubtful))
                   .arg(result.count(ArtMatch::Gone))
                   .arg(m_newArt.size()),
               true);
    acceptButton().setFocus();
    resize(760, 560);
}

QList<ArtMatch> ReviewDialog::acceptedMatches() const
{
    QList<ArtMatch> accepted;
    for (int row = 0; row < m_matches.size(); ++row) {
        if (m_table->topLevelItem(row)->checkState(RegionColumn) == Qt::Checked)
            accepted.append(m_matches[row]);
    }
    return accepted;
}

QList<QRect> ReviewDialog::acceptedNewArt() const
{
    QList<QRect> accepted;
    for (int i = 0; i < m_newArt.size(); ++i) {
        if (m_table->topLevelItem(int(m_matches.size()) + i)->checkState(RegionColumn) ==
            Qt::Checked)
            accepted.append(m_newArt[i]);
    }
    return accepted;
}

} // namespace peg
