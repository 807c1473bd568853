#pragma once

#include "core/document/backgroundjob.h"
#include "core/project/artpiece.h"

namespace peg {

class Session;

/// Brings art into a session's atlas, and keeps it up to date with its sources.
class Importer : public QObject
{
public:
    explicit Importer(Session &session);

    /// The sources that its project or the side store has for the atlas, or else the file that it
    /// was just imported from. It may take long.
    std::shared_ptr<const Sources> load(const Imported &file, const QString &path,
                                        Progress &progress) const;
    /// Call it once the document is open.
    void start();
    /// Starts too, but takes in the first change without asking.
    void watch();
    /// Puts the sources in the side store.
    void save();

    /// `pieces` were planned from `source`.
    bool add(ArtSource source, const ArtPieces &pieces);
    /// All sources, or only those whose files have changed.
    bool importAgain(bool onlyChanged = false);

    /// The files that were read for the document since it was opened.
    QStringList inputs;

private:
    BackgroundJob::Work look();
    void noteStamps(const QList<QByteArray> &stamps);

    Session &m_session;
    QList<QByteArray> m_lastSeen;
    QSet<QByteArray> m_met; ///< Stamps that were imported or offered, so that Undo is not undone.
    bool m_isFirstLook = true;
    bool m_isWorking = false;
    std::optional<quint64> m_toldStep;
    BackgroundJob m_watch;
};

} // namespace peg
