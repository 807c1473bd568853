#pragma once

#include "core/document/problemfinder.h"
#include "widgets/common/panel.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace peg {

/// The file's problems. A click selects the culprit, and a button applies the fix.
class ProblemsPanel : public Panel
{
public:
    ProblemsPanel(Document &document, ProblemFinder &finder);

private:
    void refresh();
    void selectCulprit(const Problem &problem);
    void fix(const Problem &problem);

    Document &m_document;
    ProblemFinder &m_finder;
    QTreeWidget *m_list;
    Problems m_shown;
};

QIcon severityIcon(Severity severity);

} // namespace peg
