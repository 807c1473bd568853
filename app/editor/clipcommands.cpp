#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/document/scope.h"
#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/numberedclips.h"
#include "widgets/inspector/inspector.h"
#include "widgets/library/librarypanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/timeline/timelinepanel.h"

namespace peg {

namespace {

void newClip(Editor &editor)
{
    editor.session.editInTask(Tr::tr("New Clip"), [](Snapshot &s, Progress &) {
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
    editor.session.editInTask(Tr::tr("Add Frames"), [](Snapshot &s, Progress &) {
        const QList<Frame> frames = framesFor(s.atlas, s.selection.regions);
        insertFrames(s.atlas, s.selection.clip, int(s.clip()->frames.size()), frames);
    });
}

void clipsFromNames(Editor &editor)
{
    const int before = editor.document.atlas().clips.size();
    const bool ran = editor.session.editInTask(Tr::tr("New Clip"), [](Snapshot &s, Progress &) {
        if (const QList<ClipId> clips = clipsFromNumberedNames(s.atlas); !clips.isEmpty())
            s.selection.pickClips({clips.first()});
    });
    if (ran && editor.document.atlas().clips.size() == before)
        editor.tell(Tr::tr("No numbered regions are left to make clips from."));
}

void reverseSelection(Snapshot &snapshot)
{
    const QList<FrameId> picked = snapshot.selection.frames;
    changeClips(snapshot, [&](Animation &clip) {
        if (picked.isEmpty())
            std::ranges::reverse(clip.frames);
        else
            reverseFrames(clip, picked);
    });
}

/// At the first selected frame, or with none at the start of each clip.
void startLoop(Snapshot &snapshot)
{
    const QList<FrameId> picked = snapshot.selection.frames;
    changeClips(snapshot, [&](Animation &clip) {
        clip.loopStart = picked.isEmpty() ? 0 : clip.indexOf(framesOf(clip, picked).first().id);
    });
}

void typeDelay(Editor &editor, Workspace &workspace)
{
    const Selection &selection = editor.document.selection();
    const bool ofClips = selection.hasWholeClips();
    if (!ofClips && selection.focus != Selection::Frames)
        editor.transport.step(0);
    workspace.reveal(workspace.inspector);
    workspace.inspector->focusField(QString(ofClips ? "clip" : "frame") +
                                    (editor.document.clip()->tickRate ? "Ticks" : "Delay"));
}

void typeEvents(Editor &editor, Workspace &workspace)
{
    if (editor.document.selection().focus != Selection::Frames)
        editor.transport.step(0);
    workspace.reveal(workspace.inspector);
    workspace.inspector->focusField("frameEvents");
}

void addFrameCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    const auto hasFrames = [&] { return document.hasFrames(); };
    const auto add = [&](const ActionSpec &spec, const Document::Edit &change) {
        editor.command(
            spec, [&document, spec, change] { document.edit(spec.text, change); }, hasFrames);
    };
    const auto flip = [](bool Frame::*axis) {
        return [axis](Snapshot &s) {
            changeFrames(s,
                         [axis](const Animation &, Frame &frame) { frame.*axis = !(frame.*axis); });
        };
    };
    add({"frames.reverse", Tr::tr("Reverse Frames"), Qt::CTRL | Qt::Key_R}, reverseSelection);
    add({"frames.flipX", Tr::tr("Flip Horizontally"), Qt::SHIFT | Qt::Key_H}, flip(&Frame::flipX));
    add({"frames.flipY", Tr::tr("Flip Vertically"), Qt::SHIFT | Qt::Key_V}, flip(&Frame::flipY));
    add({"frames.loopStart", Tr::tr("Start the Loop Here")}, startLoop);

    QAction *delay = editor.command(
        {"frames.delay", Tr::tr("Set Frame Delay"), Qt::Key_D},
        [&] { typeDelay(editor, workspace); }, hasFrames);
    // An event belongs to one moment, which several clips do not have in common.
    QAction *events = editor.command(
        {"frames.events", Tr::tr("Set Frame Events"), Qt::Key_E},
        [&] { typeEvents(editor, workspace); },
        [&document, hasFrames] { return hasFrames() && !document.selection().hasWholeClips(); });
    TimelineView *timeline = &workspace.timeline->view();
    QObject::connect(timeline, &TimelineView::delayWanted, delay, &QAction::trigger);
    QObject::connect(timeline, &TimelineView::eventsWanted, events, &QAction::trigger);
}

} // namespace

QAction *makeNewClipCommand(Editor &editor)
{
    return editor.command({"clip.new", Tr::tr("New Clip from Selected Regions"),
                           Qt::CTRL | Qt::SHIFT | Qt::Key_K, "plus"},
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
            document.edit(Tr::tr("Change Looping"), [](Snapshot &s) {
                const bool loop = !s.clip()->loop;
                changeClips(s, [loop](Animation &clip) { clip.loop = loop; });
            });
        },
        [&] { return document.clip(); });
    addFrameCommands(editor, workspace);
}

} // namespace peg
