#pragma once

#include "app/editor/editor.h"
#include "core/document/filewatcher.h"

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

private:
    void whenIdle(FileWatcher &watcher, void (Reloader::*reload)());
    void reloadSheet();
    void reloadAtlas();
    /// False if the user put the choice off.
    bool settleWith(const Asset &theirs);
    void offerImport();

    Editor &m_editor;
    FileWatcher m_atlas;
    FileWatcher m_sheet;
    FileWatcher m_source;
    bool m_unsettled = false; ///< The atlas file holds something that the user has not dealt with.
};

} // namespace peg
