#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/numberedclips.h"
#include "widgets/dialogs/boxdialog.h"
#include "widgets/inspector/inspector.h"
#include "widgets/library/librarypanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/timeline/timelinepanel.h"

namespace peg {

namespace {

void newClip(Editor &editor)
{
    editor.document.edit(Tr::tr("New Clip"), [](Snapshot &s) {
        const bool picked = s.selection.focus == Selection::Regions;
        s.selection.pickClips({addClip(s.atlas, picked ? s.selection.regions : QList<RegionId>(),
                                       s.clip() ? s.clip()->character() : QString())});
    });
    editor.transport.setPlaying(true);
}

void appendRegions(Editor &editor)
{
    if (!editor.document.clip()) {
        newClip(editor);
        return;
    }
    editor.document.edit(Tr::tr("Add Frames"), [](Snapshot &s) {
        const QList<Frame> frames = framesFor(s.atlas, s.selection.regions);
        insertFrames(s.atlas, s.selection.clip, int(s.clip()->frames.size()), frames);
    });
}

void clipsFromNames(Editor &editor)
{
    const bool made = editor.document.edit(Tr::tr("New Clip"), [](Snapshot &s) {
        if (const QList<ClipId> clips = clipsFromNumberedNames(s.atlas); !clips.isEmpty())
            s.selection.pickClips({clips.first()});
    });
    if (!made)
        editor.tell(Tr::tr("No numbered regions are left to make clips from."));
}

void addFrameCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    const auto hasFrames = [&] { return document.clip() && !document.clip()->frames.isEmpty(); };
    // With no frames selected, these work on all of the clip's.
    const auto add = [&](const QString &id, const QString &text, const QKeySequence &keys,
                         const std::function<void(Snapshot &)> &change) {
        editor.command(
            {id, text, keys},
            [&document, text, change] {
                document.edit(text, [&](Snapshot &s) {
                    if (s.selection.frames.isEmpty()) {
                        QList<FrameId> all;
                        for (const Frame &frame : s.clip()->frames)
                            all.append(frame.id);
                        s.selection.pickFrames(s.atlas, all);
                    }
                    change(s);
                });
            },
            hasFrames);
    };
    add("frames.reverse", Tr::tr("Reverse Frames"), Qt::CTRL | Qt::Key_R,
        [](Snapshot &s) { reverseFrames(*s.editClip(), s.selection.frames); });
    add("frames.flipX", Tr::tr("Flip Horizontally"), Qt::SHIFT | Qt::Key_H,
        [](Snapshot &s) { s.changeFrames([](Frame &f) { f.flipX = !f.flipX; }); });
    add("frames.flipY", Tr::tr("Flip Vertically"), Qt::SHIFT | Qt::Key_V,
        [](Snapshot &s) { s.changeFrames([](Frame &f) { f.flipY = !f.flipY; }); });
    add("frames.loopStart", Tr::tr("Start the Loop Here"), {}, [](Snapshot &s) {
        s.editClip()->loopStart =
            s.clip()->indexOf(framesOf(*s.clip(), s.selection.frames).first().id);
    });

    const auto addField = [&](const ActionSpec &spec, const QString &field) {
        return editor.command(
            spec,
            [&editor, &workspace, field] {
                if (editor.document.selection().focus != Selection::Frames)
                    editor.transport.step(0);
                workspace.reveal(workspace.inspector);
                workspace.inspector->focusField(field);
            },
            hasFrames);
    };
    TimelineView *timeline = &workspace.timeline->view();
    QObject::connect(timeline, &TimelineView::delayWanted,
                     addField({"frames.delay", Tr::tr("Set Frame Delay"), Qt::Key_D}, "frameDelay"),
                     &QAction::trigger);
    QObject::connect(
        timeline, &TimelineView::eventsWanted,
        addField({"frames.events", Tr::tr("Set Frame Events"), Qt::Key_E}, "frameEvents"),
        &QAction::trigger);
}

} // namespace

QAction *makeNewClipCommand(Editor &editor)
{
    return editor.command(
        {"clip.new", Tr::tr("New Clip from Selected Regions"), Qt::CTRL | Qt::Key_K, "plus"},
        [&editor] { newClip(editor); });
}

void addClipCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    QAction *append = editor.command(
        {"clip.append", Tr::tr("Append Regions to Clip"), Qt::CTRL | Qt::Key_Return},
        [&] { appendRegions(editor); }, [&] { return !document.selection().regions.isEmpty(); });
    QObject::connect(&workspace.sheet->view(), &SheetView::activated, append, &QAction::trigger);
    QObject::connect(&workspace.regions->list(), &LibraryList::enterPressed, append,
                     &QAction::trigger);
    QObject::connect(&workspace.clips->list(), &LibraryList::enterPressed, &editor,
                     [&] { editor.transport.setPlaying(true); });
    editor.command(
        {"clip.fromNames", Tr::tr("Make Clips from Numbered Names")},
        [&] { clipsFromNames(editor); }, [&] { return !document.atlas().regions.isEmpty(); });
    editor.command(
        {"clip.loop", Tr::tr("Toggle Looping"), Qt::Key_L},
        [&] {
            document.edit(Tr::tr("Change Looping"),
                          [](Snapshot &s) { s.editClip()->loop = !s.clip()->loop; });
        },
        [&] { return document.clip(); });
    editor.command(
        {"shape.fromArt", Tr::tr("Box from the Art…"), Qt::SHIFT | Qt::Key_B},
        [&] {
            editor.transport.pauseOnSelection();
            BoxDialog(&editor.window, document).exec();
        },
        [&] { return document.clip() || !document.selection().regions.isEmpty(); });
    addFrameCommands(editor, workspace);
}

} // namespace peg
