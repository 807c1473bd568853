#include "app/editor/commands.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/moves.h"
#include "core/stage/stagesetup.h"
#include "widgets/dialogs/movedialogs.h"

#include <QFileDialog>

namespace peg {

namespace {

void addCancel(Editor &editor)
{
    if (editor.document.selection().focus == Selection::Clips &&
        !editor.document.selection().hasWholeClips())
        editor.transport.step(0);
    CancelDialog dialog(&editor.window, editor.document.atlas(), *editor.document.clip());
    if (dialog.exec() != QDialog::Accepted)
        return;
    editor.document.edit(Tr::tr("Cancel Window"), [&](Snapshot &s) {
        changeFrames(
            s, [&](const Animation &, Frame &frame) { setCancel(frame, dialog.cancel(), true); });
        // A request starts at once in a loop, so the window would mean nothing.
        changeClips(s, [](Animation &clip) { clip.loop = false; });
        s.selection.dropShape();
        s.selection.cancel = dialog.cancel();
    });
}

/// Rows of a sheet whose names say nothing, in the commonest order for their number.
QList<ProposedSide> sidesInOrder(const Snapshot &now)
{
    using enum Heading;
    QList<ClipId> clips = clipsInScope(now);
    std::ranges::sort(clips);
    const QList<Heading> order =
        clips.size() <= 2   ? QList{Right, Left}
        : clips.size() == 3 ? QList{Down, Right, Up}
        : clips.size() == 4 ? QList{Up, Left, Down, Right}
                            : QList{Down, DownRight, Right, UpRight, Up, UpLeft, Left, DownLeft};
    UniqueNames names;
    for (const Animation &clip : now.atlas.clips) {
        names.reserve(clip.name);
        names.reserve(clip.action);
    }
    const QString character = now.clip()->character();
    const QString action = names.take(character.isEmpty() ? "action" : character + "/action");
    QList<ProposedSide> sides;
    for (qsizetype i = 0; i < clips.size(); ++i)
        sides.append({clips[i], action, order[i % order.size()]});
    return sides;
}

void groupIntoActions(Editor &editor)
{
    const Snapshot now = editor.document.current();
    QList<ProposedSide> sides = proposeSides(now.atlas);
    if (now.selection.hasWholeClips())
        sides.removeIf(
            [&](const ProposedSide &side) { return !now.selection.clips.contains(side.clip); });
    if (sides.isEmpty() && now.selection.hasWholeClips())
        sides = sidesInOrder(now);
    if (sides.isEmpty()) {
        editor.post(
            {"refusal", Severity::Warning,
             Tr::tr("No names tell their directions. Select the sides of one action first.")});
        return;
    }
    SidesDialog dialog(&editor.window, now.atlas, sides);
    if (dialog.exec() == QDialog::Accepted)
        editor.document.edit(dialog.windowTitle(),
                             [&](Snapshot &s) { groupSides(s.atlas, dialog.sides()); });
}

void ungroup(Snapshot &snapshot)
{
    for (const ClipId id : clipsInScope(snapshot))
        renameAction(snapshot.atlas, QString(snapshot.atlas.clips.find(id)->action), {});
}

void showFrameData(Editor &editor)
{
    FrameDataDialog dialog(&editor.window, editor.document);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString suggested =
        QDir(editor.folder())
            .filePath(QFileInfo(editor.session.name()).completeBaseName() + ".csv");
    const QString path =
        QFileDialog::getSaveFileName(&editor.window, dialog.windowTitle(), suggested, "*.csv");
    if (path.isEmpty())
        return;
    Permission permission;
    permission.protect(editor.session.keptFiles());
    if (!editor.session.keptFiles().contains(path))
        permission.allow(path, versionOnDisk(path));
    const OutputFiles files{{path, attacksAsCsv(dialog.attacks())}};
    if (editor.session.attempt(Tr::tr("Export"),
                               [&](Progress &) { writeFiles(files, permission); }))
        editor.tell(Tr::tr("Saved %1").arg(fileName(path)));
}

/// Clips that face several ways play rightly on the stage only as actions.
void offerGrouping(Editor &editor)
{
    if (proposeSides(editor.document.atlas()).isEmpty())
        return;
    const auto group = [&editor] {
        editor.document.edit(Tr::tr("Group Sides into Actions"),
                             [](Snapshot &s) { groupSides(s.atlas, proposeSides(s.atlas)); });
        editor.action("stage.play")->trigger();
    };
    editor.post(
        {"moves",
         Severity::Hint,
         Tr::tr("Some clips are named for directions. As actions, they would turn with the actor."),
         {{Tr::tr("Group Sides into Actions"), group}}});
}

} // namespace

void guessAddedMoves(Editor &editor, ClipId firstAdded)
{
    QList<ProposedSide> sides = proposeSides(editor.document.atlas());
    sides.removeIf([&](const ProposedSide &side) { return side.clip < firstAdded; });
    QList<ClipId> once;
    for (const Animation &clip : editor.document.atlas().clips) {
        if (clip.id >= firstAdded && clip.loop && endsByItself(guessRole(clip)))
            once.append(clip.id);
    }
    const QString label =
        sides.isEmpty() ? Tr::tr("Change Looping") : Tr::tr("Group Sides into Actions");
    if (!editor.document.edit(label, [&](Snapshot &s) {
            groupSides(s.atlas, sides);
            for (const ClipId id : std::as_const(once))
                s.atlas.clips.edit(id)->loop = false;
            // A clip that has ended would make the new art look still.
            if (once.contains(s.selection.clip)) {
                if (const ClipId idle = guessBindings(s.atlas, s.clip()->character()).idle)
                    s.selection.pickClips({idle});
            }
        }))
        return;
    QStringList said;
    if (!sides.isEmpty())
        said.append(
            Tr::tr("%1 clips were grouped into actions, by the directions in their names. The "
                   "compass turns them.")
                .arg(sides.size()));
    if (!once.isEmpty())
        said.append(Tr::tr("Attacks, hurts and deaths play once."));
    editor.post({"moves", Severity::Hint, said.join(u' '), {{Tr::tr("Undo"), [&editor] {
                                                                 editor.document.history().undo();
                                                             }}}});
}

void addMoveCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    const auto hasFrames = [&] { return document.hasFrames(); };
    const auto isAction = [&] { return document.clip() && !document.clip()->action.isEmpty(); };
    const auto add = [&](const ActionSpec &spec, const Document::Edit &change) {
        editor.command(
            spec, [&document, spec, change] { document.edit(spec.text, change); }, isAction);
    };
    editor.command(
        {"frames.cancel", Tr::tr("Add a Cancel Window…"), Qt::SHIFT | Qt::Key_X},
        [&] { addCancel(editor); }, hasFrames);
    editor.command(
        {"clip.frameData", Tr::tr("Frame Data…"), Qt::Key_F9, "table"},
        [&] { showFrameData(editor); }, hasFrames);
    editor.command(
        {"sides.group", Tr::tr("Group Sides into Actions…")}, [&] { groupIntoActions(editor); },
        hasFrames);
    add({"sides.ungroup", Tr::tr("Ungroup")}, ungroup);
    add({"sides.mirror", Tr::tr("Copy Shapes to the Opposite Side")},
        [](Snapshot &s) { mirrorShapesToOpposite(s.atlas, clipsInScope(s)); });
    makeToggle(&editor.tab, {"sides.link", Tr::tr("Time All Sides Together")},
               [&document](bool on) { document.setLinksSides(on); })
        ->setChecked(true);
    QObject::connect(editor.action("stage.play"), &QAction::triggered, &workspace,
                     [&editor] { offerGrouping(editor); });
    QObject::connect(&document.history(), &QUndoStack::indexChanged, &workspace,
                     [&editor] { editor.dismiss("moves"); });
}

} // namespace peg
