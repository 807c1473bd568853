#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/document/clipboard.h"
#include "core/edits/regions.h"
#include "widgets/dialogs/renamedialog.h"
#include "widgets/library/librarypanel.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/stage/stagepanel.h"
#include "widgets/timeline/timelinepanel.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace peg {

namespace {

const QString clipboardType = QStringLiteral("application/x-spritepeg");

/// The stage's steps are always later than the document's, and so are taken first.
void addHistoryCommands(Editor &editor, QUndoStack *stage)
{
    QUndoStack *document = &editor.document.history();
    const auto toUndo = [=] { return stage->canUndo() ? stage : document; };
    const auto toRedo = [=] { return stage->canRedo() ? stage : document; };
    QAction *undo = editor.command(
        {"edit.undo", Tr::tr("Undo"), QKeySequence::Undo, "undo-2"}, [=] { toUndo()->undo(); },
        [=] { return toUndo()->canUndo(); });
    QAction *redo = editor.command(
        {"edit.redo", Tr::tr("Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, "redo-2"},
        [=] { toRedo()->redo(); }, [=] { return toRedo()->canRedo(); });
    redo->setProperty("alternateShortcut", QKeySequence(Qt::CTRL | Qt::Key_Y));
    const auto nameSteps = [=] {
        const QString back = toUndo()->undoText().replace(u'&', "&&");
        const QString forth = toRedo()->redoText().replace(u'&', "&&");
        undo->setText(back.isEmpty() ? Tr::tr("Undo") : Tr::tr("Undo %1").arg(back));
        redo->setText(forth.isEmpty() ? Tr::tr("Redo") : Tr::tr("Redo %1").arg(forth));
    };
    for (const QUndoStack *history : {document, stage})
        QObject::connect(history, &QUndoStack::indexChanged, undo, nameSteps);
    QObject::connect(stage, &QUndoStack::indexChanged, &editor, &Editor::enableCommands);
}

void copyToClipboard(const Document &document)
{
    auto *data = new QMimeData;
    data->setData(clipboardType, copySelection(document.current()));
    QApplication::clipboard()->setMimeData(data);
}

void deleteSelected(Editor &editor)
{
    constexpr qsizetype mostListed = 12;
    const Selection &selection = editor.document.selection();
    const Atlas &atlas = editor.document.atlas();
    if (selection.focus == Selection::Regions && !selection.shape) {
        const QList<ClipId> users = clipsUsing(atlas, selection.regions);
        QStringList names;
        for (const ClipId id : users.mid(0, mostListed))
            names.append(atlas.clips.find(id)->name);
        if (users.size() > mostListed)
            names.append(Tr::tr("…and %1 more").arg(users.size() - mostListed));
        if (!users.isEmpty() &&
            editor.ask(Tr::tr("These clips will lose the frames that show what you delete:"),
                       names.join(u'\n'), {Tr::tr("Delete")}) != 0)
            return;
    }
    editor.document.edit(Tr::tr("Delete"), deleteSelection);
}

void addClipboardCommands(Editor &editor)
{
    Document &document = editor.document;
    const Selection &selection = document.selection();
    const auto canCut = [&] { return selection.shape || selection.focus == Selection::Frames; };
    const auto hasSelection = [&] {
        return selection.shape || selection.focus != Selection::Nothing;
    };
    editor.command(
        {"edit.cut", Tr::tr("Cut"), QKeySequence::Cut},
        [&] {
            copyToClipboard(document);
            document.edit(Tr::tr("Cut"), deleteSelection);
        },
        canCut);
    editor.command(
        {"edit.copy", Tr::tr("Copy"), QKeySequence::Copy}, [&] { copyToClipboard(document); },
        [&] { return selection.shape || !selection.frames.isEmpty(); });
    editor.command({"edit.paste", Tr::tr("Paste"), QKeySequence::Paste}, [&] {
        const QMimeData *data = QApplication::clipboard()->mimeData();
        if (data && data->hasFormat(clipboardType))
            document.edit(Tr::tr("Paste"),
                          [copied = data->data(clipboardType)](Snapshot &s) { paste(s, copied); });
    });
    editor.command(
        {"edit.duplicate", Tr::tr("Duplicate"), Qt::CTRL | Qt::Key_D},
        [&] { document.edit(Tr::tr("Duplicate"), duplicateSelection); }, hasSelection);
    editor
        .command(
            {"edit.delete", Tr::tr("Delete"), Qt::Key_Delete, "trash-2"},
            [&editor] { deleteSelected(editor); }, hasSelection)
        ->setProperty("alternateShortcut", QKeySequence(Qt::Key_Backspace));
}

void selectAll(Document &document, const Workspace &workspace)
{
    QWidget *focus = QApplication::focusWidget();
    const auto idsOf = [](const auto &parts) {
        QList<decltype(parts.begin()->id)> ids;
        for (const auto &part : parts)
            ids.append(part.id);
        return ids;
    };
    if (auto *list = qobject_cast<LibraryList *>(focus))
        list->selectAll();
    else if (!workspace.timeline->isAncestorOf(focus) && !workspace.playback->isAncestorOf(focus))
        document.pickRegions(idsOf(document.atlas().regions));
    else if (document.clip())
        document.pickFrames(idsOf(document.clip()->frames));
}

void renameByPattern(Editor &editor)
{
    const Snapshot &now = editor.document.current();
    const bool clips = now.selection.focus == Selection::Clips;
    QStringList names;
    if (clips) {
        for (const ClipId id : now.selection.clips)
            names.append(now.atlas.clips.find(id)->name);
    } else {
        for (const RegionId id : now.selection.regions)
            names.append(now.atlas.regions.find(id)->name);
    }
    const auto rename = [clips](Snapshot &s, const QStringList &to) {
        if (clips)
            renameClips(s.atlas, s.selection.clips, to);
        else
            renameRegions(s.atlas, s.selection.regions, to);
    };
    RenameDialog dialog(&editor.window, names, [&](const QStringList &to) {
        Snapshot trial = now;
        rename(trial, to);
    });
    if (dialog.exec() == QDialog::Accepted)
        editor.document.edit(Tr::tr("Rename"), [&](Snapshot &s) { rename(s, dialog.names()); });
}

} // namespace

void addEditCommands(Editor &editor, Workspace &workspace)
{
    addHistoryCommands(editor, &workspace.stage->history());
    addClipboardCommands(editor);
    Document &document = editor.document;
    const Selection &selection = document.selection();
    editor.command({"edit.selectAll", Tr::tr("Select All"), QKeySequence::SelectAll},
                   [&] { selectAll(document, workspace); });
    editor.command({"edit.deselect", Tr::tr("Select None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   [&] { document.select([](Selection &s) { s = {.clip = s.clip}; }); });

    const auto nameCount = [&] {
        return selection.focus == Selection::Clips ? selection.clips.size()
                                                   : selection.regions.size();
    };
    const auto hasNames = [nameCount] { return nameCount() > 0; };
    editor.command(
        {"edit.rename", Tr::tr("Rename"), Qt::Key_F2},
        [&, nameCount] {
            LibraryPanel *panel =
                selection.focus == Selection::Clips ? workspace.clips : workspace.regions;
            if (nameCount() > 1) {
                renameByPattern(editor);
            } else {
                workspace.reveal(panel);
                panel->list().renameSelected();
            }
        },
        hasNames);
    editor.command(
        {"edit.renameMany", Tr::tr("Rename by Pattern…"), Qt::SHIFT | Qt::Key_F2},
        [&] { renameByPattern(editor); }, hasNames);
}

} // namespace peg
