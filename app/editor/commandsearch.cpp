#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/playback/actions.h"
#include "widgets/common/icons.h"
#include "widgets/dialogs/searchbox.h"

#include <QMenuBar>

namespace peg {

namespace {

SearchEntry entryOfAction(QAction &action, const QString &place, bool enabled)
{
    const QIcon mark = action.isChecked() ? icon("check") : action.icon();
    return {plainText(action),
            place,
            action.shortcut().toString(QKeySequence::NativeText),
            mark,
            enabled,
            [action = QPointer(&action)] {
                if (action && action->isEnabled())
                    action->trigger();
            }};
}

void addMenuEntries(QList<SearchEntry> &entries, const QList<QAction *> &actions,
                    const QString &place, bool menuIsEnabled)
{
    for (QAction *action : actions) {
        if (action->isSeparator() || !action->isVisible() || action->objectName() == u"view.search")
            continue;
        const bool enabled = menuIsEnabled && action->isEnabled();
        if (QMenu *menu = QMenu::menuInAction(action)) {
            if (menu->objectName() == u"actors") // Its names would hide the clips themselves.
                continue;
            emit menu->aboutToShow(); // Some are filled only then.
            addMenuEntries(entries, menu->actions(),
                           (place.isEmpty() ? place : place + " › ") + plainText(*action), enabled);
        } else {
            entries.append(entryOfAction(*action, place, enabled));
        }
    }
}

} // namespace

void searchCommands(Editor &editor)
{
    const QList<QWidget *> open = editor.window.findChildren<QWidget *>("search");
    if (std::ranges::any_of(open, &QWidget::isVisible))
        return;
    editor.finishTyping();
    editor.document.cancelDrag();
    QList<SearchEntry> entries;
    const QIcon film = icon("film");
    const auto addClip = [&](const QString &name, ClipId id) {
        entries.append(
            {name, Tr::tr("Clips"), {}, film, true, [document = QPointer(&editor.document), id] {
                 if (document && document->atlas().clips.find(id))
                     document->pickClips({id});
             }});
    };
    const Atlas &atlas = editor.document.atlas();
    const Animation *current = editor.document.clip();
    // An action opens on the side that looks the way of the clip in view.
    const Bearing bearing = current ? Bearing().turnedTo(drawnHeading(atlas, *current)) : Bearing();
    for (const Sides &sides : actionsOf(atlas))
        addClip(sides.first()->action, offerFor(atlas, sides, bearing).clip->id);
    for (const Animation &clip : atlas.clips)
        addClip(clip.name, clip.id);
    addMenuEntries(entries, editor.window.menuBar()->actions(), {}, true);
    new SearchBox(editor.window, entries);
}

} // namespace peg
