#pragma once

#include "app/editor/reloader.h"
#include "core/document/recovery.h"

#include <QMenu>

namespace peg {

/// Opens, saves and closes the document, and makes the actions that do so.
class Files : public QObject
{
    Q_OBJECT

public:
    explicit Files(Editor &editor);

    /// One file, or several images or a folder as frames.
    void open(const QStringList &paths);
    void openExample();
    /// Takes the place of the open document, which the caller has dealt with. `sources` were read.
    void adopt(const Imported &file, const QStringList &sources);
    /// Asks about unsaved changes. False if the user wants to go on with the document.
    bool mayClose();
    /// Writes what the side store holds for the document.
    void storeState();
    void offerRecovery();
    WindowReloader &reloader() { return m_reloader; }
    QMenu *recentMenu() { return m_recent; }

signals:
    /// Time to put view state into the side store, and to take it out.
    void stateWanted();
    void stateLoaded();

private:
    void makeActions();
    bool save();
    bool saveAs();
    bool saveTo(const QString &path, const Permission &permission);
    /// Asks which art to save if the sheet's file is newer than the document's. False to cancel.
    bool settleRepaint();
    /// Where to write a sheet that is not on disk: empty for its own file, and nothing to cancel.
    std::optional<QString> askSheetPath(const QString &path) const;
    void compareWithSaved();
    void restore(const Abandoned &work);
    void offerNextStep();
    void addRecent(const QString &path);
    void fillRecentMenu();

    Editor &m_editor;
    WindowReloader m_reloader;
    Recovery m_recovery;
    std::optional<Abandoned> m_restored; ///< Kept until this editor has a copy of its own.
    QSet<Version> m_ownSheets;           ///< Those that saving wrote, which are no repaint.
    QMenu *m_recent;
};

} // namespace peg
