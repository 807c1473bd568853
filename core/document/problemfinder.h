#pragma once

#include "core/checks/problem.h"
#include "core/document/backgroundjob.h"

#include <QJsonObject>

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
    QList<RegionId> inDoubt(const Asset &asset) const { return regionsInDoubt(asset, m_doubts); }
    /// The doubts that still hold, for the side store.
    QJsonObject saveDoubts(const Asset &asset) const;
    void loadDoubts(const QJsonObject &saved);

signals:
    void found();

private:
    /// A region is known by its id or its name, so that neither a reload nor a rename hides it.
    struct Doubt {
        RegionId id;
        QString name;
    };
    using Doubts = QMultiHash<size_t, Doubt>; ///< By the look of the art.

    static QList<RegionId> regionsInDoubt(const Asset &asset, const Doubts &doubts);
    BackgroundJob::Work prepare();

    const Document &m_document;
    Problems m_problems;
    Doubts m_doubts;
    BackgroundJob m_job;
};

} // namespace peg
