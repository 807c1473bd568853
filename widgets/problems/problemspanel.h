#pragma once

#include "core/checks/problemgroups.h"
#include "core/document/problemfinder.h"
#include "widgets/common/panel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace peg {

/// The file's problems, with the hints of one kind in one row. A click selects the culprit, and
/// links apply the fix or dismiss a hint.
class ProblemsPanel : public Panel
{
public:
    ProblemsPanel(Document &document, ProblemFinder &finder);

protected:
    bool eventFilter(QObject *, QEvent *event) override;

private:
    struct Row {
        Problem problem;  ///< As it is shown.
        Problems members; ///< Of a group.
        bool isDismissed = false;
    };

    void refresh();
    QTreeWidgetItem *makeItem(const Row &row);
    Row rowOf(const QTreeWidgetItem *item) const { return m_rows.value(item); }
    void selectCulprits(const Row &row);
    void fix(const Row &row);
    void dismiss(const Row &row);
    void bringBack(const Row &row);

    Document &m_document;
    ProblemFinder &m_finder;
    QTreeWidget *m_list;
    QHash<const QTreeWidgetItem *, Row> m_rows;
};

QIcon severityIcon(Severity severity);

} // namespace peg
