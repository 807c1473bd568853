#include "app/editor/commands.h"
#include "app/editor/keytarget.h"
#include "core/base/tr.h"
#include "core/document/clipboard.h"
#include "core/document/scope.h"
#include "core/edits/clips.h"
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
        const QString back = menuText(toUndo()->undoText());
        const QString forth = menuText(toRedo()->redoText());
        undo->setText(back.isEmpty() ? Tr::tr("Undo") : Tr::tr("Undo %1").arg(back));
        redo->setText(forth.isEmpty() ? Tr::tr("Redo") : Tr::tr("Redo %1").arg(forth));
    };
    for (const QUndoStack *history : {document, stage})
        QObject::connect(history, &QUndoStack::indexChanged, undo, nameSteps);
    QObject::connect(stage, &QUndoStack::indexChanged, &editor, &Editor::enableCommands);
}

/// Tells a document from every other, in this editor or another.
QString homeOf(const Document &document)
{
    return QString("%1 %2 ").arg(QApplication::applicationPid()).arg(quintptr(&document)) +
           document.origin();
}

bool copyToClipboard(Editor &editor, const Selection &target)
{
    const Snapshot source{editor.document.current(), target};
    const QString home = homeOf(editor.document);
    QByteArray copied;
    if (!editor.session.attempt(Tr::tr("Copy"), [&](Progress &progress) {
            copied = copySelection(source, home, progress);
        }))
        return false;
    auto *data = new QMimeData;
    data->setData(clipboardType, copied);
    QApplication::clipboard()->setMimeData(data);
    return true;
}

void editAt(Document &document, const Selection &target, const QString &label,
            const Document::Edit &change)
{
    document.edit(label, [&](Snapshot &s) {
        s.selection = target;
        change(s);
    });
}

void pasteFromClipboard(Editor &editor, const Workspace &workspace)
{
    const QMimeData *data = QApplication::clipboard()->mimeData();
    const QByteArray copied = data ? data->data(clipboardType) : QByteArray();
    const std::optional<Clipping::Kind> kind = Clipping::kindOf(copied);
    const std::optional<Selection> target =
        kind ? pasteTarget(workspace, editor.document.current(), *kind) : std::nullopt;
    if (!target)
        return;
    const QString home = homeOf(editor.document);
    editor.session.editInTask(Tr::tr("Paste"), [&](Snapshot &s, Progress &progress) {
        s.selection = *target;
        s.selection.prune(s.atlas);
        paste(s, copied, home, progress);
    });
}

/// Asks first where clips would lose frames.
bool mayDelete(Editor &editor, const Selection &selection)
{
    constexpr qsizetype mostListed = 12;
    const Atlas &atlas = editor.document.atlas();
    if (selection.focus == Selection::Regions && !selection.shape) {
        const QList<ClipId> users = clipsUsing(atlas, selection.regions);
        QStringList names;
        for (const ClipId id : users.mid(0, mostListed))
            names.append(atlas.clips.find(id)->name);
        if (users.size() > mostListed)
            names.append(Tr::tr("…and %1 more").arg(users.size() - mostListed));
        if (!users.isEmpty())
            return editor.ask(Tr::tr("These clips will lose the frames that show what you delete:"),
                              names.join(u'\n'), {Tr::tr("Delete")}) == 0;
    }
    return true;
}

void deleteSelected(Editor &editor, const Selection &target)
{
    if (mayDelete(editor, target))
        editAt(editor.document, target, Tr::tr("Delete"), deleteSelection);
}

void cutSelected(Editor &editor, const Selection &target)
{
    if (mayDelete(editor, target) && copyToClipboard(editor, target))
        editAt(editor.document, target, Tr::tr("Cut"), deleteSelection);
}

void addClipboardCommands(Editor &editor, const Workspace &workspace)
{
    Document &document = editor.document;
    const auto target = [&] { return editTarget(workspace, document.current()); };
    const auto hasTarget = [target] {
        const Selection aimed = target();
        return aimed.shape || aimed.focus != Selection::Nothing;
    };
    QAction *cut = editor.command(
        {"edit.cut", Tr::tr("Cut"), QKeySequence::Cut},
        [&editor, target] { cutSelected(editor, target()); }, hasTarget);
    cut->setAutoRepeat(false);
    editor.command(
        {"edit.copy", Tr::tr("Copy"), QKeySequence::Copy},
        [&editor, target] { copyToClipboard(editor, target()); }, hasTarget);
    editor.command(
        {"edit.paste", Tr::tr("Paste"), QKeySequence::Paste},
        [&] { pasteFromClipboard(editor, workspace); },
        [&] { return pasteTarget(workspace, document.current(), Clipping::Regions).has_value(); });
    editor.command(
        {"edit.duplicate", Tr::tr("Duplicate"), Qt::CTRL | Qt::Key_D},
        [&document, target] {
            editAt(document, target(), Tr::tr("Duplicate"), duplicateSelection);
        },
        hasTarget);
    QAction *remove = editor.command(
        {"edit.delete", Tr::tr("Delete"), Qt::Key_Delete, "trash-2"},
        [&editor, target] { deleteSelected(editor, target()); }, hasTarget);
    remove->setProperty("alternateShortcut", QKeySequence(Qt::Key_Backspace));
    remove->setAutoRepeat(false);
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

/// The current clip stays the current one, and its shape stays selected.
void selectCharacter(Document &document)
{
    const Snapshot now = document.current();
    QList<ClipId> clips = clipsOfCharacters(now.atlas, clipsInScope(now));
    clips.move(clips.indexOf(now.selection.clip), clips.size() - 1);
    document.select([&](Selection &selection) {
        selection.pickClips(clips);
        selection.isWhole = true;
        selection.shape = now.selection.frames.isEmpty() ? std::nullopt : now.selection.shape;
    });
}

void renameByPattern(Editor &editor, const Selection &target)
{
    const Snapshot now{editor.document.current(), target};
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
        editAt(editor.document, target, Tr::tr("Rename"),
               [&](Snapshot &s) { rename(s, dialog.names()); });
}

void renameSelection(Editor &editor, Workspace &workspace)
{
    const Selection target = renameTarget(workspace, editor.document.current());
    const bool clips = target.focus == Selection::Clips;
    if ((clips ? target.clips.size() : target.regions.size()) > 1) {
        renameByPattern(editor, target);
        return;
    }
    editor.document.select([&](Selection &selection) { selection = target; });
    LibraryPanel *panel = clips ? workspace.clips : workspace.regions;
    workspace.reveal(panel);
    panel->list().renameSelected();
}

void addRenameCommands(Editor &editor, Workspace &workspace)
{
    const auto target = [&] { return renameTarget(workspace, editor.document.current()); };
    const auto hasNames = [target] { return target().focus != Selection::Nothing; };
    editor.command(
        {"edit.rename", Tr::tr("Rename"), Qt::Key_F2}, [&] { renameSelection(editor, workspace); },
        hasNames);
    editor.command(
        {"edit.renameMany", Tr::tr("Rename by Pattern…"), Qt::SHIFT | Qt::Key_F2},
        [&editor, target] { renameByPattern(editor, target()); }, hasNames);
}

} // namespace

void addEditCommands(Editor &editor, Workspace &workspace)
{
    addHistoryCommands(editor, &workspace.stage->history());
    addClipboardCommands(editor, workspace);
    addRenameCommands(editor, workspace);
    confineKeys(editor, workspace);
    // What a list shows is what its keys act on.
    for (const LibraryPanel *panel : {workspace.clips, workspace.regions})
        QObject::connect(panel->list().model(), &QAbstractItemModel::modelReset, &editor,
                         &Editor::enableCommands);
    Document &document = editor.document;
    editor.command({"edit.selectAll", Tr::tr("Select All"), QKeySequence::SelectAll},
                   [&] { selectAll(document, workspace); });
    editor.command(
        {"edit.selectCharacter", Tr::tr("Select the Whole Character"), Qt::SHIFT | Qt::Key_C},
        [&] { selectCharacter(document); }, [&] { return document.clip(); });
    editor.command({"edit.deselect", Tr::tr("Select None"), Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                   [&] { document.select([](Selection &s) { s = {.clip = s.clip}; }); });
}

} // namespace peg
