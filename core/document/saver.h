#pragma once

#include "core/base/writefiles.h"
#include "core/project/artsource.h"

#include <optional>

namespace peg {

class Document;
class Reloader;
class Session;

/// Saves a session's atlas and sheet, once nothing on disk would be lost by it.
class Saver
{
public:
    Saver(Session &session, Reloader &reloader);

    bool save();
    /// The user has agreed to replace whatever is at `path` now.
    bool saveAs(const QString &path);

    struct Listing {
        QString project;
        Sources sources; ///< Traced before the sheet was replaced.
    };
    /// Of the last save, if a project lists its file.
    const std::optional<Listing> &listing() const { return m_listing; }

private:
    bool saveTo(const QString &path, std::optional<Permission> permission);
    /// Asks which art to save if the sheet's file is newer than the document's. False to cancel.
    bool settleRepaint();
    /// Where to write a sheet that is not on disk: empty for its own file, and nothing to cancel.
    std::optional<QString> askSheetPath(const QString &path) const;

    Session &m_session;
    Document &m_document;
    Reloader &m_reloader;
    std::optional<Listing> m_listing;
    QSet<Version> m_ownSheets; ///< Those that saving wrote, which are no repaint.
};

} // namespace peg
