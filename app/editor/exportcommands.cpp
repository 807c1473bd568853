#include "app/editor/commands.h"
#include "core/base/tr.h"
#include "core/project/mgcb.h"
#include "widgets/dialogs/exportdialog.h"

#include <QDir>

namespace peg {

namespace {

ExportJob lastExport(const Editor &editor)
{
    return ExportJob::fromJson(editor.store.value("export").toObject());
}

/// The files of the last export, for as long as they are as it wrote them.
Permission lastExportsFiles(const Editor &editor)
{
    Permission permission;
    permission.protect(editor.keptFiles());
    const QJsonObject written = editor.store.value("export")["written"].toObject();
    for (auto file = written.begin(); file != written.end(); ++file)
        permission.allow(file.key(), file->toString().toLatin1());
    return permission;
}

void writeExport(Editor &editor, const ExportJob &job, const Exported &planned,
                 const Permission &permission)
{
    if (!editor.write(Tr::tr("Export"), permission,
                      [&](const Permission &allowed) { writeFiles(planned.files, allowed); }))
        return;
    QJsonObject written;
    for (const OutputFile &file : planned.files) {
        if (!file.isEarlier)
            written[file.path] = QString::fromLatin1(versionOf(file.bytes));
    }
    QJsonObject record = job.toJson();
    record["written"] = written;
    editor.store.setValue("export", record);
    editor.store.flush();
    editor.tell(Tr::tr("Exported %1").arg(QDir::toNativeSeparators(job.path)));
}

/// Opens the dialog on `job`, or on the last export if that was like it.
void chooseExport(Editor &editor, ExportJob job)
{
    const QString clip = editor.document.clip() ? editor.document.clip()->name : QString();
    const ExportJob last = lastExport(editor);
    if (last.kind == job.kind && !last.path.isEmpty() &&
        (job.format != u"stock" || last.format == job.format))
        job = last;
    if (std::exchange(job.clip, clip) != clip && job.kind == ExportJob::ClipPicture)
        job.path.clear();
    ExportDialog dialog(
        &editor.window, editor.document.settled(), editor.keptFiles(), job,
        QDir(editor.folder()).filePath(QFileInfo(editor.name()).completeBaseName()));
    if (dialog.exec() == QDialog::Accepted)
        writeExport(editor, dialog.job(), dialog.planned(), dialog.permission());
}

void exportAgain(Editor &editor)
{
    const ExportJob job = lastExport(editor);
    if (job.path.isEmpty()) {
        editor.action("export.atlas")->trigger();
        return;
    }
    Exported planned;
    if (!editor.attempt(Tr::tr("Export"),
                        [&, asset = Asset(editor.document.settled())](Progress &progress) {
                            planned = job.plan(asset, progress);
                        }))
        return;
    writeExport(editor, job, planned, lastExportsFiles(editor));
    editor.reportNotes(planned.notes);
}

std::optional<MgcbUpdate> missingEntries(const Document &document)
{
    return document.path().isEmpty() ? std::nullopt
                                     : missingMgcbEntries(document.path(), document.saved());
}

void offerContentEntries(Editor &editor)
{
    editor.messages->dismiss("content");
    const std::optional<MgcbUpdate> offered = missingEntries(editor.document);
    if (!offered)
        return;
    editor.messages->post("content", Severity::Hint, offered->text,
                          {{Tr::tr("Add the Entries"), [&editor, project = offered->path] {
                                // The project may have been edited since the offer was made.
                                Permission permission;
                                permission.allow(project, versionOnDisk(project));
                                const std::optional<MgcbUpdate> update =
                                    missingEntries(editor.document);
                                if (update && editor.attempt(Tr::tr("Save"), [&](Progress &) {
                                        writeFiles({{update->path, update->bytes}}, permission);
                                    }))
                                    editor.tell(Tr::tr("Saved %1").arg(fileName(update->path)));
                                editor.problems.findAgain();
                            }}});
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
                 on(ExportJob::WholeAtlas, "json-hash"), hasRegions)
        ->setIconText(Tr::tr("Export…"));
    editor.command({"export.clip", Tr::tr("Clip as GIF, APNG, WebP or Strip…"), {}, "film"},
                   on(ExportJob::ClipPicture, "gif"), [&] { return document.clip(); });
    editor.command({"export.stock", Tr::tr("For the Stock MonoGame Loader…")},
                   on(ExportJob::WholeAtlas, "stock"), hasRegions);
    editor.command({"export.runtime", Tr::tr("MonoGame Runtime…")}, on(ExportJob::Runtime, {}));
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
