#pragma once

#include "core/document/artsource.h"
#include "core/document/filewatcher.h"

#include <list>

namespace peg {

class Session;

/// Brings art into a session's atlas, and brings it up to date when its source changes.
class Importer : public QObject
{
public:
    explicit Importer(Session &session) : m_session(session) {}

    /// Call it once the document is open, with whatever it was imported from just now.
    void start(const ArtSource &opened, const Asset &art);
    bool add(const ArtSource &source);
    ArtSource source() const;
    bool importAgain();

    /// The files that were read for the document since it was opened.
    QStringList inputs;

private:
    void remember(const ArtSource &source, const Asset &art);
    void watch();

    Session &m_session;
    std::list<FileWatcher> m_watchers;
    std::optional<Asset> m_last; ///< What the source gave.
};

} // namespace peg
