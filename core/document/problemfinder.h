#pragma once

#include "core/checks/problem.h"
#include "core/document/backgroundjob.h"

namespace peg {

class Document;

/// Keeps a document's problems up to date, off the UI thread.
class ProblemFinder : public QObject
{
    Q_OBJECT

public:
    explicit ProblemFinder(const Document &document);

    const Problems &problems() const { return m_problems; }
    bool isUpToDate() const { return !m_job.isPending(); }
    /// For a change that the document does not see, such as one to the content project.
    void findAgain() { m_job.schedule(); }

    /// Notes that a region may be on the wrong art. It is a problem for as long as it shows that.
    void doubt(const Asset &asset, RegionId region);
    bool hasDoubts(const Asset &asset) const;

signals:
    void found();

private:
    BackgroundJob::Work prepare();

    const Document &m_document;
    Problems m_problems;
    QHash<QString, size_t>
        m_doubts; ///< The look of the art that is in doubt, by the region's name.
    BackgroundJob m_job;
};

} // namespace peg
