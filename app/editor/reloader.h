#pragma once

#include "app/editor/editor.h"
#include "core/document/filewatcher.h"

#include <list>

namespace peg {

/// Keeps the document in step with its files on disk.
class Reloader : public QObject
{
public:
    explicit Reloader(Editor &editor);

    /// Takes the files as they are now to be the document's. Call it after opening or saving.
    void watch();
    /// Watches the file or folder that the art was imported from.
    void watchSource();
    /// Asks first if saving would replace a change that another program made.
    bool maySaveOver();
    /// Notes that the atlas file holds work that the document is not based on.
    void markUnsettled() { m_unsettled = true; }
    /// Whether the sheet's file was repainted, and the document has yet to show that.
    bool isSheetUnseen() const { return m_sheetDeferred || m_sheet.isStale(); }
    void markSheetSeen() { m_sheet.watch(m_sheet.path()); }

private:
    void whenIdle(FileWatcher &watcher, void (Reloader::*reload)());
    void watchSheet();
    void reloadSheet();
    void reloadAtlas();
    /// False if the user put the choice off.
    bool settleWith(const Asset &theirs);
    void offerImport(const QString &path);

    Editor &m_editor;
    FileWatcher m_atlas;
    FileWatcher m_sheet;
    std::list<FileWatcher> m_sources;
    bool m_sheetDeferred = false; ///< It changed while the document was on a packed sheet.
    bool m_unsettled = false; ///< The atlas file holds something that the user has not dealt with.
};

} // namespace peg
