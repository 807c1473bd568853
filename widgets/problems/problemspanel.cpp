#include "widgets/problems/problemspanel.h"

#include "core/base/tr.h"
#include "core/document/document.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTreeWidget>

namespace peg {

namespace {

constexpr int mostProblemsShown = 500;
enum ProblemColumn { LineColumn, TextColumn, FixColumn, DismissColumn, ProblemColumnCount };

QTreeWidgetItem *makeRemark(const QString &text)
{
    auto *item = new QTreeWidgetItem(QStringList{QString(), text});
    item->setFlags({});
    return item;
}

QTreeWidgetItem *makeOverflow(qsizetype count)
{
    return makeRemark(Tr::tr("…and %1 more").arg(count - mostProblemsShown));
}

/// Where the user is in the list, which is built anew after each edit.
class ListPlace
{
public:
    explicit ListPlace(const QTreeWidget &list) : m_scroll(list.verticalScrollBar()->value())
    {
        const QModelIndex current = list.currentIndex();
        m_top = current.parent().isValid() ? current.parent().row() : current.row();
        m_child = current.parent().isValid() ? current.row() : -1;
        for (int i = 0; i < list.topLevelItemCount(); ++i) {
            if (list.topLevelItem(i)->isExpanded())
                m_expanded.append(kindOf(*list.topLevelItem(i)));
        }
    }

    void restore(QTreeWidget &list) const
    {
        for (int i = 0; i < list.topLevelItemCount(); ++i)
            list.topLevelItem(i)->setExpanded(m_expanded.contains(kindOf(*list.topLevelItem(i))));
        QTreeWidgetItem *item = list.topLevelItem(std::min(m_top, list.topLevelItemCount() - 1));
        if (item && m_child >= 0 && item->isExpanded() && item->childCount() > 0)
            item = item->child(std::min(m_child, item->childCount() - 1));
        list.setCurrentItem(item, TextColumn,
                            list.hasFocus()
                                ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                                : QItemSelectionModel::NoUpdate);
        list.doItemsLayout();
        list.verticalScrollBar()->setValue(m_scroll);
    }

private:
    static QString kindOf(const QTreeWidgetItem &item)
    {
        return item.data(LineColumn, Qt::UserRole).toString();
    }

    int m_scroll;
    int m_top = -1;
    int m_child = -1;
    QStringList m_expanded;
};

} // namespace

QIcon severityIcon(Severity severity)
{
    const Theme &theme = Theme::current();
    return severity == Severity::Error     ? icon("circle-x", theme.error)
           : severity == Severity::Warning ? icon("triangle-alert", theme.warning)
                                           : icon("lightbulb", theme.dimText);
}

ProblemsPanel::ProblemsPanel(Document &document, ProblemFinder &finder)
    : Panel(Tr::tr("Problems")), m_document(document), m_finder(finder),
      m_list(named(new QTreeWidget, windowTitle()))
{
    m_list->setColumnCount(ProblemColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setIndentation(14);
    m_list->setAllColumnsShowFocus(true);
    m_list->setExpandsOnDoubleClick(false);
    m_list->installEventFilter(this);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumHeight(48);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    column()->addWidget(m_list);
    setFocusProxy(m_list);

    connect(m_list, &QTreeWidget::itemSelectionChanged, this,
            [this] { selectCulprits(rowOf(m_list->selectedItems().value(0))); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem *item, int column) {
        const Row row = rowOf(item);
        const bool isLink = column >= FixColumn && !item->text(column).isEmpty();
        if (!isLink) {
            item->setExpanded(!item->isExpanded());
            selectCulprits(row);
        } else if (column == FixColumn) {
            fix(row);
        } else {
            row.isDismissed ? bringBack(row) : dismiss(row);
        }
    });
    connect(&finder, &ProblemFinder::found, this, &ProblemsPanel::refresh);
}

bool ProblemsPanel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    const bool enters = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool deletes = key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace;
    if (!(enters || deletes) || key.modifiers() & ~Qt::KeypadModifier)
        return false;
    event->accept();
    if (event->type() == QEvent::ShortcutOverride || key.isAutoRepeat())
        return true;
    const Row row = rowOf(m_list->currentItem());
    if (deletes)
        dismiss(row);
    else
        row.isDismissed ? bringBack(row) : fix(row);
    return true;
}

void ProblemsPanel::refresh()
{
    const ListPlace place(*m_list);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_rows.clear();

    const QList<ProblemGroup> groups = groupProblems(m_finder.problems());
    QList<QTreeWidgetItem *> items;
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Hint}) {
        for (const ProblemGroup &group : groups) {
            if (group.members.first().severity == severity && items.size() < mostProblemsShown)
                items.append(makeItem(
                    {group.summary(), group.members.size() > 1 ? group.members : Problems()}));
        }
    }
    if (groups.isEmpty())
        items.append(makeRemark(Tr::tr("No problems")));
    else if (groups.size() > mostProblemsShown)
        items.append(makeOverflow(groups.size()));
    if (const Problems &dismissed = m_finder.dismissedHints(); !dismissed.isEmpty()) {
        const QString text = Tr::tr("Dismissed hints: %1").arg(dismissed.size());
        items.append(makeItem({{Severity::Hint, "dismissed", text}, dismissed, true}));
    }
    m_list->setRootIsDecorated(std::ranges::any_of(items, &QTreeWidgetItem::childCount));
    m_list->addTopLevelItems(items);
    place.restore(*m_list);
}

QTreeWidgetItem *ProblemsPanel::makeItem(const Row &row)
{
    const Theme &theme = Theme::current();
    const Problem &problem = row.problem;
    auto *item = new QTreeWidgetItem(
        {problem.line ? Tr::tr("line %1").arg(problem.line) : QString(), problem.text});
    m_rows.insert(item, row);
    item->setData(LineColumn, Qt::UserRole, problem.code);
    item->setToolTip(TextColumn, plainTip(problem.text));
    item->setForeground(FixColumn, theme.accent);
    item->setForeground(DismissColumn, theme.accent);
    if (row.isDismissed) {
        item->setForeground(LineColumn, theme.dimText);
        item->setForeground(TextColumn, theme.dimText);
        item->setText(DismissColumn, Tr::tr("Bring back"));
    } else {
        item->setIcon(LineColumn, severityIcon(problem.severity));
        item->setText(FixColumn, problem.fixLabel);
    }
    if (problem.severity == Severity::Hint && !row.isDismissed) {
        const bool isGroup = !row.members.isEmpty();
        item->setText(DismissColumn, isGroup ? Tr::tr("Dismiss all") : Tr::tr("Dismiss"));
        item->setToolTip(DismissColumn, isGroup
                                            ? Tr::tr("Stop giving this kind of hint for this atlas")
                                            : Tr::tr("Stop giving this hint"));
    }
    for (const Problem &member : row.members.mid(0, mostProblemsShown)) {
        QTreeWidgetItem *child = makeItem({member, {}, row.isDismissed});
        child->setIcon(LineColumn, {});
        item->addChild(child);
    }
    if (row.members.size() > mostProblemsShown)
        item->addChild(makeOverflow(row.members.size()));
    return item;
}

void ProblemsPanel::selectCulprits(const Row &row)
{
    const Problem &problem = row.problem;
    QList<RegionId> regions;
    for (const Problem &member : row.members) {
        if (member.region && !row.isDismissed)
            regions.append(member.region);
    }
    if (problem.region)
        regions.append(problem.region);
    if (!problem.clip && regions.isEmpty())
        return;
    m_document.select([&](Selection &selection) {
        const Atlas &atlas = m_document.settled().atlas;
        if (problem.clip)
            selection.pickClips({problem.clip});
        if (problem.frame)
            selection.pickFrames(atlas, {problem.frame});
        else if (!regions.isEmpty())
            selection.pickRegions(atlas, regions);
    });
}

void ProblemsPanel::dismiss(const Row &row)
{
    if (row.isDismissed || row.problem.severity != Severity::Hint)
        return;
    m_finder.editDismissals([&](Dismissals &dismissals) {
        if (row.members.isEmpty())
            dismissals.add(row.problem);
        else
            dismissals.addKind(row.problem.code);
    });
}

void ProblemsPanel::bringBack(const Row &row)
{
    m_finder.editDismissals([&](Dismissals &dismissals) {
        if (row.members.isEmpty())
            dismissals.remove(row.problem, m_finder.dismissedHints());
        else
            dismissals = {};
    });
}

void ProblemsPanel::fix(const Row &row)
{
    const Problem &problem = row.problem;
    // After an undo, an id in a stale list could have been given to something else.
    if (!m_finder.isUpToDate())
        return;
    if (problem.fix) {
        m_document.edit(problem.fixLabel, [&](Snapshot &s) { problem.fix(s.atlas); });
    } else if (problem.fixElsewhere) {
        try {
            problem.fixElsewhere();
        } catch (const Error &error) {
            emit m_document.refused(error.diagnostic.toString());
        }
        m_finder.findAgain();
    }
}

} // namespace peg
