#pragma once

#include "app/editor/editor.h"
#include "core/document/filewatcher.h"

#include <list>

namespace peg {

/// Keeps the document in step with its files on disk.
class WindowReloader : public QObject
{
public:
    explicit WindowReloader(Editor &editor);

    /// Takes the files as they are now to be the document's. Call it after opening or saving.
    void watch();
    /// Watches the file or folder that the art was imported from.
    void watchSource();
    /// Takes in a repaint now, if there is one that the document has not met.
    void reloadSheet();

private:
    void whenIdle(FileWatcher &watcher, void (WindowReloader::*reload)());
    void watchSheet();
    bool isAtlasUnseen() const;
    void reloadAtlas();
    /// False if the user put the choice off.
    bool settleWith(const Asset &theirs, const Version &version);
    void offerImport(const QString &path);

    Editor &m_editor;
    FileWatcher m_atlas;
    FileWatcher m_sheet;
    std::list<FileWatcher> m_sources;
    bool m_sheetDeferred = false; ///< It changed while the document was on a packed sheet.
    Version m_atlasSeen;
    Version m_sheetSeen;
};

} // namespace peg
