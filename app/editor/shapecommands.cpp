#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/document/guesses.h"
#include "core/document/scope.h"
#include "core/edits/origins.h"
#include "core/edits/regions.h"
#include "widgets/dialogs/boxdialog.h"
#include "widgets/playback/playbackpanel.h"

namespace peg {

namespace {

/// The selected shape's kind, or else the one that would be drawn next.
QString kindAtWork(const Editor &editor, const Workspace &workspace)
{
    const Selection &selection = editor.document.selection();
    if (selection.shape)
        return shapeAt(editor.document.atlas(), *selection.shape)->name;
    return selection.lostShape.value_or(workspace.playback->view().editor().options.kind);
}

void boxFromArt(Editor &editor, Workspace &workspace)
{
    editor.transport.pauseOnSelection();
    BoxDialog dialog(&editor.window, editor.document,
                     workspace.playback->view().editor().options.kind);
    dialog.move(workspace.mapToGlobal(QPoint(8, 8))); // Clear of its own preview.
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QList<ShapeRef> made =
        shapesShown(editor.document.atlas(), editor.transport.site(), dialog.kind());
    if (!made.isEmpty())
        editor.document.select([&](Selection &selection) { selection.shape = made.last(); });
}

void trackShape(Editor &editor, Workspace &workspace)
{
    editor.transport.pauseOnSelection();
    const QString kind = kindAtWork(editor, workspace);
    const Site shown = editor.transport.site();
    int count = 0;
    if (!editor.session.editInTask(Tr::tr("Track"), [&](Snapshot &s, Progress &progress) {
            count = trackSelection(s, kind, shown, progress);
        }))
        return;
    editor.dismiss("failure");
    const qsizetype unsure = unsureShapes(editor.document.current()).size();
    const QString key =
        editor.action("shape.unsure")->shortcut().toString(QKeySequence::NativeText);
    editor.tell(unsure ? Tr::tr("Frames tracked: %1. Unsure: %2. %3 goes to the next of those.")
                             .arg(count)
                             .arg(unsure)
                             .arg(key)
                       : Tr::tr("Frames tracked: %1.").arg(count));
}

/// The first after the playhead, or else the first of all.
void goToUnsure(Editor &editor, Workspace &workspace)
{
    const Atlas atlas = editor.document.atlas();
    const auto orderOf = [&](const Site &site) {
        const Animation *clip = atlas.clips.find(site.clip);
        return std::pair(site.clip, clip ? clip->indexOf(site.frame) : -1);
    };
    const QList<UnsureShape> unsure = unsureShapes(editor.document.current());
    const auto now = orderOf(editor.transport.site());
    const auto after = std::ranges::find_if(
        unsure, [&](const UnsureShape &shape) { return orderOf(shape.site) > now; });
    const UnsureShape next = after == unsure.end() ? unsure.first() : *after;
    editor.document.select([&](Selection &selection) {
        selection.pickClips({next.site.clip});
        selection.lostShape = next.kind;
        selection.stepTo(atlas, footingOf(atlas, next.site).frame);
    });
    editor.transport.pauseOnSelection();
    workspace.reveal(workspace.playback);
}

void addTrackCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    const auto hasFrames = [&] { return document.hasFrames(); };
    workspace.playback->addTool(editor.command(
        {"shape.track", Tr::tr("Track Through the Frames"), Qt::Key_T, "route"},
        [&] { trackShape(editor, workspace); }, hasFrames));
    editor.command(
        {"shape.inBetweens", Tr::tr("Add In-betweens"), Qt::SHIFT | Qt::Key_T},
        [&] {
            const QString kind = kindAtWork(editor, workspace);
            document.edit(Tr::tr("Add In-betweens"),
                          [&](Snapshot &s) { fillBetweenKeys(s, kind); });
        },
        hasFrames);
    editor.command(
        {"shape.unsure", Tr::tr("Go to the Next Unsure Frame"), Qt::Key_U},
        [&] { goToUnsure(editor, workspace); },
        [&] { return !unsureShapes(document.current()).isEmpty(); });
}

void addOriginCommands(Editor &editor)
{
    const Document &document = editor.document;
    const auto add = [&](const ActionSpec &spec, const std::function<void(Snapshot &)> &change) {
        editor.command(spec, [&editor, change] {
            editor.session.editInTask(Tr::tr("Set Origin"),
                                      [&](Snapshot &s, Progress &) { change(s); });
        });
    };
    const auto at = [](QPointF fraction) {
        return [fraction](Snapshot &s) {
            changeRegions(s, [&](Region &region) { setOriginAt(region, fraction); });
        };
    };
    const auto byArt = [](OriginAlignment alignment) {
        return [alignment](Snapshot &s) { alignOrigins(s, regionsInScope(s), alignment); };
    };
    add({"origin.bottomCentre", Tr::tr("Bottom Centre")}, at({0.5, 1}));
    add({"origin.centre", Tr::tr("Centre")}, at({0.5, 0.5}));
    add({"origin.topLeft", Tr::tr("Top Left")}, at({0, 0}));
    add({"origin.bottomLeft", Tr::tr("Bottom Left")}, at({0, 1}));
    add({"origin.feet", Tr::tr("Feet of the Art"), Qt::SHIFT | Qt::Key_F},
        byArt(OriginAlignment::Feet));
    add({"origin.artCentre", Tr::tr("Centre of the Art")}, byArt(OriginAlignment::Centre));
    add({"origin.none", Tr::tr("None")},
        [](Snapshot &s) { changeRegions(s, [](Region &region) { region.origin.reset(); }); });
    editor.command(
        {"origin.align", Tr::tr("Align the Frames"), Qt::SHIFT | Qt::Key_M},
        [&editor] {
            editor.session.editInTask(Tr::tr("Align the Frames"), [](Snapshot &s,
                                                                     Progress &progress) {
                const bool byRegions = s.selection.focus == Selection::Regions;
                alignClips(s,
                           byRegions ? clipsUsing(s.atlas, s.selection.regions) : clipsInScope(s),
                           progress);
            });
        },
        [&] { return document.clip(); });
}

} // namespace

void addShapeCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    editor.command(
        {"shape.fromArt", Tr::tr("Box from the Art…"), Qt::SHIFT | Qt::Key_B},
        [&] { boxFromArt(editor, workspace); },
        [&] { return document.clip() || !document.selection().regions.isEmpty(); });
    addTrackCommands(editor, workspace);
    addOriginCommands(editor);
}

} // namespace peg
