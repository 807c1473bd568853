#include "app/editor/keytarget.h"

#include "core/edits/sides.h"
#include "widgets/library/librarypanel.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QLineEdit>

namespace peg {

namespace {

using enum Workspace::Place;

Selection listedClips(const Workspace &workspace, const Snapshot &now)
{
    Selection target = now.selection;
    QList<ClipId> ids = target.focus == Selection::Clips ? target.clips : QList{target.clip};
    ids.removeIf([&](ClipId id) { return !workspace.clips->list().shows(id.value); });
    target.pickClips(ids);
    return target;
}

Selection shownRegions(const Workspace &workspace, const Snapshot &now)
{
    Selection target = now.selection;
    if (workspace.keyboardPlace() == InRegions)
        target.regions.removeIf(
            [&](RegionId id) { return !workspace.regions->list().shows(id.value); });
    target.focus = target.regions.isEmpty() ? Selection::Nothing : Selection::Regions;
    target.shape.reset();
    return target;
}

struct KeyLimit {
    QStringList commands;
    QList<Workspace::Place> offIn;
    bool offWhileTyping = false;
};

class KeyGuard : public QObject
{
public:
    KeyGuard(Editor &editor, Workspace &workspace)
        : QObject(&workspace), m_editor(editor), m_workspace(workspace)
    {}

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::ShortcutOverride || !isOff(*static_cast<QKeyEvent *>(event)))
            return false;
        event->accept();
        return true;
    }

private:
    bool isOff(const QKeyEvent &event) const
    {
        static const KeyLimit limits[] = {
            // Enter leaves a field, and a Backspace that was meant for it must not cost a clip.
            {{"edit.delete", "edit.cut"}, {InInspector}},
            {{"edit.duplicate", "edit.rename", "edit.renameMany"}, {}, true},
            {{"frames.reverse", "frames.flipX", "frames.flipY", "frames.loopStart"},
             {InSheet, InRegions, InProblems, InStage},
             true},
            {{"clip.new", "clip.append", "clip.fromNames", "clip.loop", "frames.delay",
              "frames.events", "region.new", "shape.fromArt", "shape.box", "shape.circle",
              "shape.polygon", "frames.cancel", "shape.point", "shape.track", "shape.inBetweens",
              "origin.feet", "origin.align", "origin.moveArt"},
             {InStage}},
        };
        const QKeySequence keys(
            QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, Qt::Key(event.key())));
        const bool typing = qobject_cast<QLineEdit *>(QApplication::focusWidget());
        const auto hasKeys = [&](const QString &id) {
            return m_editor.action(id)->shortcuts().contains(keys);
        };
        return std::ranges::any_of(limits, [&](const KeyLimit &limit) {
            return (limit.offIn.contains(m_workspace.keyboardPlace()) ||
                    (typing && limit.offWhileTyping)) &&
                   std::ranges::any_of(limit.commands, hasKeys);
        });
    }

    Editor &m_editor;
    Workspace &m_workspace;
};

} // namespace

Selection editTarget(const Workspace &workspace, const Snapshot &now)
{
    Selection target = now.selection;
    switch (workspace.keyboardPlace()) {
    case InSheet:
    case InRegions: return shownRegions(workspace, now);
    case InClips:
        // After a Delete the list marks the first clip, which nobody has picked.
        if (target.focus == Selection::Nothing)
            return {};
        target = listedClips(workspace, now);
        target.pickClips(withAllSides(now.atlas, target.clips));
        return target;
    case InTimeline:
        if (!target.shape)
            target.focus = target.frames.isEmpty() ? Selection::Nothing : Selection::Frames;
        [[fallthrough]];
    case InInspector: return target.shape || !target.lostShape ? target : Selection();
    case InPlayback: return target.shape ? target : Selection();
    case InProblems:
    case InStage: break;
    }
    return {};
}

Selection renameTarget(const Workspace &workspace, const Snapshot &now)
{
    Selection target = now.selection;
    switch (workspace.keyboardPlace()) {
    case InRegions: return shownRegions(workspace, now);
    case InClips:
    case InTimeline: return listedClips(workspace, now);
    case InPlayback:
        return target.focus == Selection::Regions ? target : listedClips(workspace, now);
    case InSheet: // A clip that was just made there is named next.
    case InInspector:
    case InProblems:
        return target.focus == Selection::Clips ? target : shownRegions(workspace, now);
    case InStage: break;
    }
    return {};
}

std::optional<Selection> pasteTarget(const Workspace &workspace, const Snapshot &now,
                                     Clipping::Kind kind)
{
    const Workspace::Place place = workspace.keyboardPlace();
    Selection target = now.selection;
    const bool shape = kind == Clipping::OneShape;
    // These need nothing to go into, so any panel that edits takes them.
    const bool standsAlone = kind == Clipping::Frames ? now.atlas.clips.isEmpty() : !shape;
    if (standsAlone && place != InProblems && place != InStage)
        return target;
    switch (place) {
    case InSheet:
    case InRegions:
        target = shownRegions(workspace, now);
        return shape && !target.regions.isEmpty() ? std::optional(target) : std::nullopt;
    case InClips:
        target = listedClips(workspace, now);
        return target.clips.isEmpty() ? std::nullopt : std::optional(target);
    case InTimeline:
        if (!target.hasWholeClips())
            target.pickFrames(now.atlas, now.selection.frames);
        return target;
    case InPlayback: return shape ? std::optional(target) : std::nullopt;
    case InInspector: return target;
    case InProblems:
    case InStage: break;
    }
    return std::nullopt;
}

void confineKeys(Editor &editor, Workspace &workspace)
{
    auto *guard = new KeyGuard(editor, workspace);
    workspace.installEventFilter(guard);
    // The keys of a dock that floats do not pass through the workspace.
    for (QDockWidget *dock : workspace.findChildren<QDockWidget *>())
        dock->installEventFilter(guard);
}

} // namespace peg
