#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/edits/regions.h"
#include "core/slicing/background.h"
#include "widgets/dialogs/packdialog.h"
#include "widgets/dialogs/slicedialog.h"
#include "widgets/sheet/sheetpanel.h"

namespace peg {

namespace {

void sliceSheet(Editor &editor)
{
    const Snapshot now = editor.document.current();
    Guess guess;
    if (!editor.session.attempt(Tr::tr("Slice"), [&](Progress &progress) {
            const std::optional<QRgb> key =
                now.atlas.colorKey ? now.atlas.colorKey
                                   : detectBackground(now.sheet.original(), now.sheet.rect());
            guess = guessLayouts(namedAfterFile(now.sheet), {}, key, progress);
        }))
        return;
    SliceDialog dialog(&editor.window, now, guess);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const bool madeClips = dialog.outcome().atlas.clips.size() > now.atlas.clips.size();
    editor.document.edit(Tr::tr("Slice"), [&](Snapshot &s) {
        s = dialog.outcome();
        // With the new regions selected, a drag across some of them would move them all.
        s.selection = {.clip = s.selection.clip};
        if (madeClips)
            s.selection.pickClips({s.selection.clip});
    });
    if (madeClips)
        editor.transport.setPlaying(true);
}

void packSheet(Editor &editor)
{
    PackDialog dialog(&editor.window, editor.document.current(),
                      editor.session.packing().value_or(PackOptions()));
    if (dialog.exec() == QDialog::Accepted)
        editor.session.takePacked(dialog.outcome(), dialog.options());
}

/// The cell after the selected region, or the last one, as a person would go on through a grid.
QRect nextCell(const Snapshot &s)
{
    if (s.atlas.regions.isEmpty())
        return {QPoint(), s.sheet.isNull() ? QSize(32, 32) : s.sheet.size().boundedTo({32, 32})};
    const QRect last = s.selection.regions.isEmpty()
                           ? s.atlas.regions.at(s.atlas.regions.size() - 1).area
                           : s.atlas.regions.find(s.selection.regions.last())->area;
    for (const QRect &next :
         {last.translated(last.width(), 0), last.translated(-last.x(), last.height())}) {
        if (s.sheet.rect().contains(next))
            return next;
    }
    return {QPoint(), last.size()};
}

} // namespace

QAction *makeNewRegionCommand(Editor &editor)
{
    return editor.command(
        {"region.new", Tr::tr("Add Region"), Qt::SHIFT | Qt::Key_R, "plus"}, [&editor] {
            editor.document.edit(Tr::tr("Add Region"), [](Snapshot &s) {
                s.selection.pickRegions(s.atlas,
                                        {addRegion(s.atlas, nextCell(s), regionStem(s.atlas))});
            });
        });
}

void addSheetCommands(Editor &editor, Workspace &workspace)
{
    const Document &document = editor.document;
    editor.command(
        {"sheet.slice", Tr::tr("Slice…"), Qt::CTRL | Qt::Key_G, "grid-3x3"},
        [&] { sliceSheet(editor); }, [&] { return !document.sheet().isNull(); });
    editor.command(
        {"sheet.pack", Tr::tr("Pack…"), Qt::CTRL | Qt::Key_P, "package"},
        [&] { packSheet(editor); },
        [&] { return !document.sheet().isNull() && !document.atlas().regions.isEmpty(); });
    for (const char *id : {"tool.select", "tool.region", "tool.wand", "tool.hand", "region.new"})
        QObject::connect(editor.action(id), &QAction::triggered, &workspace,
                         [&] { workspace.reveal(workspace.sheet); });
}

} // namespace peg
