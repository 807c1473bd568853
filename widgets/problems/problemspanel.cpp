#include "widgets/problems/problemspanel.h"

#include "core/base/tr.h"
#include "core/document/document.h"
#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QShortcut>
#include <QTreeWidget>

namespace peg {

namespace {

constexpr int mostProblemsShown = 500;
enum ProblemColumn { LineColumn, TextColumn, FixColumn };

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
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setMinimumHeight(48);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    column()->addWidget(m_list);
    setFocusProxy(m_list);

    const auto current = [this] { return m_shown.value(m_list->currentIndex().row()); };
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [=, this] {
        if (!m_list->selectedItems().isEmpty())
            selectCulprit(current());
    });
    connect(m_list, &QTreeWidget::itemClicked, this, [=, this](QTreeWidgetItem *, int column) {
        if (column == FixColumn)
            fix(current());
        else
            selectCulprit(current());
    });
    new QShortcut(Qt::Key_Return, m_list, [=, this] { fix(current()); }, Qt::WidgetShortcut);
    connect(&finder, &ProblemFinder::found, this, &ProblemsPanel::refresh);
}

void ProblemsPanel::refresh()
{
    const Problems &all = m_finder.problems();
    m_shown.clear();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Hint}) {
        for (const Problem &problem : all) {
            if (problem.severity == severity && m_shown.size() < mostProblemsShown)
                m_shown.append(problem);
        }
    }
    QList<QTreeWidgetItem *> items;
    for (const Problem &problem : std::as_const(m_shown)) {
        auto *item =
            new QTreeWidgetItem({problem.line ? Tr::tr("line %1").arg(problem.line) : QString(),
                                 problem.text, problem.fixLabel});
        item->setIcon(LineColumn, severityIcon(problem.severity));
        item->setToolTip(TextColumn, plainTip(problem.text));
        item->setForeground(FixColumn, Theme::current().accent);
        items.append(item);
    }
    if (all.isEmpty() || all.size() > m_shown.size()) {
        items.append(new QTreeWidgetItem(
            {{},
             all.isEmpty() ? Tr::tr("No problems")
                           : Tr::tr("…and %1 more").arg(all.size() - m_shown.size())}));
        items.last()->setFlags({});
    }
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->addTopLevelItems(items);
}

void ProblemsPanel::selectCulprit(const Problem &problem)
{
    if (!problem.clip && !problem.region)
        return;
    m_document.select([&](Selection &selection) {
        const Atlas &atlas = m_document.settled().atlas;
        if (problem.clip)
            selection.pickClips({problem.clip});
        if (problem.frame)
            selection.pickFrames(atlas, {problem.frame});
        else if (problem.region)
            selection.pickRegions(atlas, {problem.region});
    });
}

void ProblemsPanel::fix(const Problem &problem)
{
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
