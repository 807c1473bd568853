#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/formats/json/playjson.h"
#include "core/imaging/outfit.h"
#include "core/project/mgcb.h"
#include "widgets/dialogs/exportdialog.h"

#include <QDir>

namespace peg {

namespace {

/// Opens the dialog on `job`, or on the last export if that was like it.
void chooseExport(Editor &editor, ExportJob job)
{
    const QString clip = editor.document.clip() ? editor.document.clip()->name : QString();
    const ExportJob last = editor.session.lastExport(job.kind == ExportJob::Runtime);
    if (last.kind == job.kind && !last.path.isEmpty() &&
        (job.format != u"stock" || last.format == job.format))
        job = last;
    if (std::exchange(job.clip, clip) != clip && job.kind == ExportJob::ClipPicture)
        job.path.clear();
    if (!editor.session.listedExport(job.path))
        job.outfit = wearing(editor.document.atlas(), editor.document.outfit(), {});
    // The runtime goes to the game, as the atlas did.
    const ExportJob other = editor.session.lastExport();
    const bool follows = job.kind == ExportJob::Runtime && other.kind == ExportJob::WholeAtlas &&
                         !other.path.isEmpty();
    const QDir folder = follows ? QFileInfo(other.path).dir() : QDir(editor.folder());
    ExportDialog dialog(&editor.window, editor.document.settled(), editor.session.keptFiles(), job,
                        folder.filePath(QFileInfo(editor.session.name()).completeBaseName()));
    if (dialog.exec() == QDialog::Accepted)
        editor.session.writeExport(dialog.job(), dialog.planned(), dialog.permission());
}

void exportAgain(Editor &editor)
{
    if (editor.session.lastExport().path.isEmpty())
        editor.action("export.atlas")->trigger();
    else
        editor.session.exportAgain();
}

std::optional<MgcbUpdate> missingEntries(const Document &document)
{
    return document.path().isEmpty() ? std::nullopt
                                     : missingMgcbEntries(document.path(), document.saved());
}

void addContentEntries(Editor &editor, const QString &project)
{
    // The project may have been edited since the offer was made.
    Permission permission;
    permission.allow(project, versionOnDisk(project));
    const std::optional<MgcbUpdate> update = missingEntries(editor.document);
    const auto write = [&](Progress &) { writeFiles({{update->path, update->bytes}}, permission); };
    if (update && editor.session.attempt(Tr::tr("Save"), write))
        editor.tell(Tr::tr("Saved %1").arg(fileName(update->path)));
    editor.problems.findAgain();
}

void offerContentEntries(Editor &editor)
{
    editor.dismiss("content");
    const std::optional<MgcbUpdate> offered = missingEntries(editor.document);
    if (!offered)
        return;
    const auto add = [&editor, project = offered->path] { addContentEntries(editor, project); };
    editor.post({"content", Severity::Hint, offered->text, {{Tr::tr("Add the Entries"), add}}});
}

} // namespace

void addExportCommands(Editor &editor)
{
    const Document &document = editor.document;
    const auto hasRegions = [&] { return !document.atlas().regions.isEmpty(); };
    const auto on = [&editor](ExportJob::Kind kind, const QString &format) {
        return [&editor, kind, format] { chooseExport(editor, {kind, format}); };
    };
    editor
        .command({"export.atlas", Tr::tr("For Another Engine…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                  "share"},
                 on(ExportJob::WholeAtlas, playFormat), hasRegions)
        ->setIconText(Tr::tr("Export…"));
    editor.command({"export.clip", Tr::tr("Clip as GIF, APNG, WebP or Strip…"), {}, "film"},
                   on(ExportJob::ClipPicture, "gif"), [&] { return document.clip(); });
    editor.command({"export.stock", Tr::tr("For the Stock MonoGame Loader…")},
                   on(ExportJob::WholeAtlas, "stock"), hasRegions);
    editor.command({"export.runtime", Tr::tr("Runtime for a Game…")}, on(ExportJob::Runtime, {}));
    editor.command({"export.again", Tr::tr("Export Again"), Qt::CTRL | Qt::Key_E},
                   [&] { exportAgain(editor); });

    // Only a new file or a save is a reason to offer again what was dismissed.
    QObject::connect(&document, &Document::fileChanged, &editor,
                     [&editor, seen = std::pair<QString, Sheet>()]() mutable {
                         const std::pair now(editor.document.path(), editor.document.saved().sheet);
                         if (std::exchange(seen, now) != now)
                             offerContentEntries(editor);
                     });
}

} // namespace peg
