#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/edits/pages.h"
#include "core/edits/regions.h"
#include "core/slicing/background.h"
#include "widgets/dialogs/packdialog.h"
#include "widgets/dialogs/slicedialog.h"
#include "widgets/sheet/sheetpanel.h"

namespace peg {

namespace {

Snapshot shownPageOf(const Document &document)
{
    Snapshot page = document.current();
    page.Asset::operator=(pageOf(page, {{}, document.page()}));
    page.selection.regions.removeIf([&](RegionId id) { return !page.atlas.regions.find(id); });
    return page;
}

void sliceSheet(Editor &editor)
{
    const int page = editor.document.page();
    const Snapshot now = shownPageOf(editor.document);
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
        if (s.atlas.hasOneSheet())
            s = dialog.outcome();
        else
            putPage(s, page, dialog.outcome());
        // With the new regions selected, a drag across some of them would move them all.
        s.selection = {.clip = dialog.outcome().selection.clip};
        if (madeClips)
            s.selection.pickClips({s.selection.clip});
    });
    if (madeClips)
        editor.transport.setPlaying(true);
}

void packSheet(Editor &editor)
{
    PackDialog dialog(
        &editor.window, editor.document.current(),
        editor.session.packing().value_or(editor.document.atlas().pageCount() > 1
                                              ? likelyPacking(editor.document.current())
                                              : PackOptions()));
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
            Document &document = editor.document;
            const QRect cell = nextCell(shownPageOf(document));
            document.edit(Tr::tr("Add Region"), [&](Snapshot &s) {
                s.selection.pickRegions(
                    s.atlas, {addRegion(s.atlas, cell, regionStem(s.atlas), document.page())});
            });
        });
}

void addSheetCommands(Editor &editor, Workspace &workspace)
{
    Document &document = editor.document;
    editor.command(
        {"sheet.slice", Tr::tr("Slice…"), Qt::CTRL | Qt::Key_G, "grid-3x3"},
        [&] { sliceSheet(editor); }, [&] { return !document.sheet().isNull(); });
    editor.command(
        {"sheet.pack", Tr::tr("Pack…"), Qt::CTRL | Qt::Key_P, "package"},
        [&] { packSheet(editor); },
        [&] { return !document.sheet().isNull() && !document.atlas().regions.isEmpty(); });
    editor.command(
        {"sheet.nextPage", Tr::tr("Next Page"), Qt::ALT | Qt::Key_PageDown},
        [&] { document.turnTo(document.page() + 1); },
        [&] { return document.page() + 1 < document.atlas().pageCount(); });
    editor.command(
        {"sheet.previousPage", Tr::tr("Previous Page"), Qt::ALT | Qt::Key_PageUp},
        [&] { document.turnTo(document.page() - 1); }, [&] { return document.page() > 0; });
    for (const char *id : {"tool.select", "tool.region", "tool.wand", "tool.hand", "region.new"})
        QObject::connect(editor.action(id), &QAction::triggered, &workspace,
                         [&] { workspace.reveal(workspace.sheet); });
}

} // namespace peg
