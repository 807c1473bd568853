#include "app/editor/reloader.h"

#include "app/editor/artfollower.h"
#include "core/base/tr.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/formats/formats.h"
#include "core/matching/atlasmatch.h"
#include "widgets/common/task.h"
#include "widgets/dialogs/diffdialog.h"

#include <QApplication>
#include <QDir>

namespace peg {

WindowReloader::WindowReloader(Editor &editor) : m_editor(editor)
{
    whenIdle(m_atlas, &WindowReloader::reloadAtlas);
    whenIdle(m_sheet, &WindowReloader::reloadSheet);
    connect(&editor.document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.opened) {
            m_sheet.watch({});
            m_sheetDeferred = false;
        }
        if (changes.sheet || changes.opened)
            watchSheet();
    });
}

void WindowReloader::watchSheet()
{
    const Snapshot &now = m_editor.document.settled();
    const QString &atlasPath = m_editor.document.path();
    // While the sheet is packed, the artist's file is still the one to watch, and a missing one may
    // yet come.
    QString path = now.sheet.path().isEmpty() ? m_sheet.path() : now.sheet.path();
    if (path.isEmpty() && now.sheet.isNull() && !atlasPath.isEmpty()) {
        path = findSheet(atlasPath, now.atlas.texture).path;
        if (path.isEmpty())
            path = QDir(contentRoot(atlasPath)).filePath(now.atlas.texture + ".png");
    }
    if (path != m_sheet.path()) {
        m_sheet.watch(path);
        m_sheetDeferred = false;
        m_sheetSeen = now.sheet.basis().version;
    } else if (path == now.sheet.path() && std::exchange(m_sheetDeferred, false)) {
        m_sheet.postpone();
    }
}

void WindowReloader::watch()
{
    m_editor.messages->dismiss("conflict");
    m_atlas.watch(m_editor.document.path());
    // Either may have changed since it was read, as while a question was open.
    m_sheet.postpone();

    watchSource();
}

void WindowReloader::watchSource()
{
    m_sources.clear();
    for (const QString &path : m_editor.source()) {
        FileWatcher &watcher = m_sources.emplace_back();
        watcher.watch(path);
        connect(&watcher, &FileWatcher::rewritten, this, [this, path] { offerImport(path); });
    }
}

void WindowReloader::whenIdle(FileWatcher &watcher, void (WindowReloader::*reload)())
{
    connect(&watcher, &FileWatcher::rewritten, this, [this, &watcher, reload] {
        if (QApplication::activeModalWidget() || m_editor.document.isDragging())
            watcher.postpone();
        else
            (this->*reload)();
    });
}

void WindowReloader::reloadSheet()
{
    // When both change, as after a pull, the new atlas already fits the new sheet.
    if (isAtlasUnseen())
        reloadAtlas();
    Document &document = m_editor.document;
    const Sheet old = document.sheet();
    const QString path = m_sheet.path();
    m_sheetDeferred = !old.isNull() && old.path() != path;
    if (m_sheetDeferred || !QFileInfo::exists(path))
        return;
    const Version found = versionOnDisk(path);
    if (found == old.basis().version || found == std::exchange(m_sheetSeen, found))
        return;
    Sheet fresh;
    try {
        const bool loaded = runTask(&m_editor.window, Tr::tr("Reload Sheet"), [&](Progress &) {
            if (const Sheet read = loadSheetOf(document.path(), path);
                read.original() != old.original())
                fresh = read;
        });
        if (!loaded || fresh.isNull())
            return;
    } catch (const Error &error) {
        // Most likely it is half-written, and the rest will bring another try.
        m_editor.tell(Tr::tr("%1: %2").arg(fileName(path), error.diagnostic.text));
        return;
    }
    m_editor.tell({});
    document.markOnDisk(fresh);
    if (old.isNull())
        document.markOnDisk(
            {document.saved().atlas, fresh.withKey(document.saved().atlas.colorKey)},
            document.version());
    followOntoSheet(m_editor, old, fresh, Tr::tr("Reload Sheet"));
    m_editor.tell(Tr::tr("Reloaded %1").arg(fileName(path)));
}

bool WindowReloader::isAtlasUnseen() const
{
    const Document &document = m_editor.document;
    const Version found = versionOnDisk(document.path());
    return !found.isEmpty() && found != document.version() && found != m_atlasSeen;
}

void WindowReloader::reloadAtlas()
{
    const QString path = m_editor.document.path();
    m_atlasSeen = versionOnDisk(path);
    if (m_atlasSeen == m_editor.document.version())
        return;
    Imported theirs;
    const bool read = m_editor.attempt(
        Tr::tr("Reload"),
        [&](Progress &progress) {
            theirs = openFile(path, progress);
            if (theirs.format != atlasFormat)
                throw Error(Tr::tr("The file is no longer a MonoGame atlas."), path);
        },
        "conflict");
    if (read && !settleWith(theirs.asset, theirs.version)) {
        m_editor.messages->post(
            "conflict", Severity::Warning,
            Tr::tr("%1 was changed by another program, and you have unsaved edits.")
                .arg(fileName(path)),
            {{Tr::tr("Choose…"), [this] { reloadAtlas(); }}});
    }
}

bool WindowReloader::settleWith(const Asset &theirs, const Version &version)
{
    enum Answer { KeepMine, LoadTheirs, Compare };
    Document &document = m_editor.document;
    Editor::commitTyping();
    const Snapshot mine = document.current();
    int answer = document.isModified() ? Compare : LoadTheirs;
    while (answer == Compare) {
        answer =
            m_editor.ask(Tr::tr("%1 was changed by another program, and you have unsaved edits.")
                             .arg(m_editor.name()),
                         Tr::tr("Whichever you choose, Undo brings back the other."),
                         {Tr::tr("Keep My Edits"), Tr::tr("Reload"), Tr::tr("Compare")});
        QList<Difference> differences;
        if (answer == Compare && m_editor.attempt(Tr::tr("Compare"), [&](Progress &progress) {
                differences = diffAssets(mine, theirs, progress);
            }))
            showDifferences(&m_editor.window, differences);
    }
    if (answer < 0)
        return false;

    Asset onDisk = theirs;
    Progress progress;
    onDisk.atlas = withIdsOf({theirs.atlas}, {document.atlas()}, progress);
    // An unchanged picture keeps its identity, or every step of the history would seem to change
    // it.
    if (const Sheet &known = document.saved().sheet;
        known.path() == onDisk.sheet.path() && known.original() == onDisk.sheet.original())
        onDisk.sheet = known.withKey(onDisk.atlas.colorKey);
    document.edit(Tr::tr("Reload"), [&](Snapshot &s) {
        s = {onDisk, s.selection.carriedOver(s.atlas, onDisk.atlas)};
    });
    document.markOnDisk(onDisk.sheet);
    document.markOnDisk(document.current(), version);
    rememberSheet(m_editor);
    if (answer == KeepMine)
        document.edit(Tr::tr("Keep My Edits"), [&](Snapshot &s) { s = mine; });
    else
        m_editor.tell(Tr::tr("Reloaded %1").arg(m_editor.name()));
    return true;
}

void WindowReloader::offerImport(const QString &path)
{
    m_editor.messages->post(
        "import", Severity::Hint,
        Tr::tr("%1, which this art came from, has changed.").arg(fileName(path)),
        {{plainText(*m_editor.action("file.importAgain")),
          [this] { m_editor.action("file.importAgain")->trigger(); }}});
}

} // namespace peg
