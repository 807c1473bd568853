#pragma once

#include "core/document/backgroundjob.h"
#include "core/document/dismissals.h"

namespace peg {

class Document;

/// Keeps a document's problems up to date, off the UI thread.
class ProblemFinder : public QObject
{
    Q_OBJECT

public:
    explicit ProblemFinder(const Document &document);

    /// All but the hints that were dismissed.
    const Problems &problems() const { return m_problems; }
    const Problems &dismissedHints() const { return m_dismissed; }
    bool isUpToDate() const { return !m_job.isPending(); }
    /// For a change that the document does not see, such as one to the content project.
    void findAgain() { m_job.schedule(); }

    const Dismissals &dismissals() const { return m_dismissals; }
    void loadDismissals(const QJsonObject &saved) { m_dismissals = Dismissals::fromJson(saved); }
    void editDismissals(const std::function<void(Dismissals &)> &change);

    /// Notes that a region may be on the wrong art. It is a problem for as long as it shows that.
    void doubt(const Asset &asset, RegionId region);
    QList<RegionId> inDoubt(const Asset &asset) const { return regionsInDoubt(asset, m_doubts); }
    /// The doubts that still hold, for the side store.
    QJsonObject saveDoubts(const Asset &asset) const;
    void loadDoubts(const QJsonObject &saved);

signals:
    void found();
    void dismissalsEdited();

private:
    /// A region is known by its id or its name, so that neither a reload nor a rename hides it.
    struct Doubt {
        RegionId id;
        QString name;
    };
    using Doubts = QMultiHash<size_t, Doubt>; ///< By the look of the art.

    static QList<RegionId> regionsInDoubt(const Asset &asset, const Doubts &doubts);
    BackgroundJob::Work prepare();
    void report(const Problems &all);

    const Document &m_document;
    Problems m_all;
    Problems m_problems;
    Problems m_dismissed;
    Dismissals m_dismissals;
    Doubts m_doubts;
    BackgroundJob m_job;
};

} // namespace peg
