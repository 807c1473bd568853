#pragma once

#include "app/editor/tabs.h"

#include <QMenu>

namespace peg {

/// Gives files their tabs: those that are chosen, named, dropped, remembered or left by a crash.
class Files : public QObject
{
public:
    explicit Files(Tabs &tabs);

    /// Each gets a tab, but several images or a folder are art for a new atlas.
    void open(const QStringList &paths);
    void openExample(const QString &name = "hero");
    /// Opens, or changes the current atlas. It asks where there is more than one likely answer.
    void takeDropped(const QStringList &paths);
    /// For a launch: brings back the last one's tabs, opens `paths`, and offers abandoned work.
    void resume(const QStringList &paths = {});
    QMenu *recentMenu() { return m_recent; }

private:
    void makeActions();
    Editor &editor() const { return m_tabs.current().editor; }
    void openTogether(const QStringList &paths);
    /// Its first atlas, beside the list of the others.
    void openProject(const QString &path);
    QStringList withoutOpenSheets(QStringList paths) const;
    void takeDroppedFile(const QString &path);
    /// Whether some art is another look for most of the current atlas.
    bool fitsAsSkins(const QStringList &paths);
    Tab &newTab();
    /// Reads it first, so that there is no tab for what cannot be opened.
    bool openPath(const QString &path);
    /// Shows what the art will become, and then adds it.
    void addArt(const QStringList &given, bool inNewTab);
    bool attempt(const QString &title, const std::function<void(Progress &)> &work);
    void reportFailure(const QString &text);
    void offerRecovery();
    void restore(const Abandoned &work);
    void rememberTabs();
    void reopenTabs();
    void addRecent(const QString &path);
    void fillRecentMenu();

    Tabs &m_tabs;
    const Host &m_host;
    QMenu *m_recent;
    QStringList m_failures; ///< Of the files that are being opened together.
    QStringList m_opened;   ///< What was read for them.
};

} // namespace peg
