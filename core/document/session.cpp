#include "core/document/session.h"

#include "core/base/tr.h"
#include "core/document/importer.h"
#include "core/document/recovery.h"
#include "core/document/reloader.h"
#include "core/document/saver.h"
#include "core/formats/conflictmarkers.h"
#include "core/formats/formats.h"

#include <QDir>

namespace peg {

struct Session::Parts {
    Parts(Session &session, const QString &dataFolder, int recoveryDelay)
        : reloader(session), saver(session, reloader), importer(session),
          recovery(session.document, dataFolder, recoveryDelay)
    {}

    void dropRestored()
    {
        if (restored)
            restored->discard();
        restored.reset();
    }

    Reloader reloader;
    Saver saver;
    Importer importer;
    Recovery recovery;
    std::optional<Abandoned> restored; ///< Kept until this session has a copy of its own.
};

QString fileName(const QString &path)
{
    return QFileInfo(path).fileName();
}

Notice noticeOf(const Diagnostic &diagnostic, const QString &topic)
{
    const QString name = fileName(diagnostic.file);
    QString text = diagnostic.text;
    if (!name.isEmpty()) {
        text = diagnostic.line
                   ? Tr::tr("%1, line %2: %3").arg(name, QString::number(diagnostic.line), text)
                   : Tr::tr("%1: %2").arg(name, text);
    }
    return {topic, diagnostic.severity, text};
}

Session::Session(Attendant &attendant, const QString &dataFolder, int recoveryDelay)
    : attendant(attendant), store(dataFolder),
      m_parts(std::make_unique<Parts>(*this, dataFolder, recoveryDelay))
{
    document.setRunner(std::bind_front(&Attendant::run, &attendant));
    connect(&m_parts->recovery, &Recovery::written, this, [this] {
        m_parts->dropRestored();
        emit keptForRecovery();
    });
    connect(&m_parts->recovery, &Recovery::failed, this, [this](const QString &reason) {
        this->attendant.post({"autosave", Severity::Warning, reason});
    });
    connect(this, &Session::stateLoaded, this,
            [this] { problems.loadDismissals(store.value("dismissed").toObject()); });
    connect(&problems, &ProblemFinder::dismissalsEdited, this, &Session::storeState);
    connect(&document, &Document::fileChanged, this, [this] {
        if (!document.isModified())
            m_parts->dropRestored();
    });
}

Session::~Session() = default;

void Session::open(const Imported &file, const QString &path)
{
    const QString origin =
        path.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    store.load(origin);
    std::shared_ptr<const Sources> sources;
    attempt(Tr::tr("Open"),
            [&](Progress &progress) { sources = m_parts->importer.load(file, origin, progress); });
    document.open(file, origin, sources);
    m_parts->importer.inputs = file.inputs;
    m_parts->importer.start();
    emit stateLoaded();
    reportNotes(document.notes());
    m_parts->reloader.start();
}

bool Session::restore(const Abandoned &work)
{
    store.load(work.origin());
    Recovered recovered;
    std::shared_ptr<const Sources> sources;
    if (!attempt(Tr::tr("Restore"), [&](Progress &progress) {
            recovered = work.recover(store, progress);
            sources = m_parts->importer.load(recovered.file, work.origin(), progress);
        }))
        return false;
    document.open(recovered.file, work.origin(), sources);
    document.edit(Tr::tr("Restore"), [&](Snapshot &s) {
        // Those that were saved with the atlas know more.
        Sources all = *sources;
        all += recovered.sources.mid(all.size());
        s = {recovered.work, {}, std::make_shared<const Sources>(all)};
        if (!s.atlas.clips.isEmpty())
            s.selection.pickClips({s.atlas.clips.at(0).id});
    });
    m_parts->restored = work;
    m_parts->importer.inputs = recovered.file.inputs;
    m_parts->importer.start();
    emit stateLoaded();
    m_parts->reloader.start();
    if (!document.isModified())
        m_parts->dropRestored();
    return true;
}

bool Session::mayClose()
{
    attendant.finishTyping();
    document.cancelDrag();
    const QString &path = document.path();
    if (!document.isModified() && (path.isEmpty() || QFileInfo::exists(path)))
        return true;
    const QString question = path.isEmpty() ? Tr::tr("Save your work on %1 as an atlas?")
                                            : Tr::tr("Save the changes to %1?");
    const int answer = attendant.ask(question.arg(name()), {}, {Tr::tr("Save"), Tr::tr("Discard")});
    return answer == 1 || (answer == 0 && save());
}

void Session::storeState()
{
    emit stateWanted();
    store.setValue("doubts", problems.saveDoubts(document.settled()));
    store.setValue("dismissed", problems.dismissals().toJson());
    store.flush();
}

QString Session::name() const
{
    if (!document.origin().isEmpty())
        return fileName(document.origin());
    const QString &texture = document.atlas().texture;
    return texture.isEmpty() ? Tr::tr("Untitled") : fileName(texture);
}

bool Session::save()
{
    if (document.path().isEmpty())
        return saveAs();
    if (!m_parts->saver.save())
        return false;
    finishSaving();
    return true;
}

bool Session::saveAs()
{
    const QString before = document.path();
    const QString path = attendant.askAtlasPath();
    if (path.isEmpty() || !m_parts->saver.saveAs(path))
        return false;
    m_parts->importer.inputs.removeIf(
        [&](const QString &input) { return isSameFile(input, before); });
    // An export belongs to one atlas: not to a copy, nor to the next one made from the same art.
    const QJsonValue last = store.value("export");
    if (!isSameFile(path, before))
        store.setValue("export", {});
    if (before.isEmpty()) {
        store.flush();
        store.setValue("export", last);
    }
    store.moveTo(path);
    finishSaving();
    return true;
}

void Session::finishSaving()
{
    m_parts->reloader.markSaved();
    if (const std::optional<Saver::Listing> &listing = m_parts->saver.listing()) {
        writeRecipe(listing->project, listing->sources, [](Recipe &) {});
    } else if (document.settled().sources) {
        attempt(Tr::tr("Save"), [&](Progress &) { m_parts->importer.save(); });
    }
    storeState();
    emit saved();
    attendant.tell(Tr::tr("Saved %1").arg(name()));
}

bool Session::catchUp()
{
    return !m_parts->reloader.isBehind() || m_parts->reloader.catchUp();
}

bool Session::addArt(const ArtSource &source, const ArtPieces &pieces)
{
    return m_parts->importer.add(source, pieces);
}

bool Session::replaceSheet(const QString &path)
{
    Sheet fresh;
    if (path.isEmpty() ||
        !attempt(Tr::tr("Replace Sheet"), [&](Progress &) { fresh = Sheet::load(path); }))
        return false;
    m_parts->importer.inputs.append(path);
    m_parts->reloader.moveOnto(fresh, Tr::tr("Replace Sheet"));
    return true;
}

Sources Session::sources() const
{
    const std::shared_ptr<const Sources> &sources = document.settled().sources;
    return sources ? *sources : Sources();
}

void Session::watchSources()
{
    m_parts->importer.watch();
}

bool Session::importAgain()
{
    return catchUp() && m_parts->importer.importAgain();
}

QStringList Session::keptFiles() const
{
    QStringList kept =
        m_parts->importer.inputs + document.current().sheetPaths() + QStringList{document.origin()};
    for (const ArtSource &source : sources()) {
        for (const ArtItem &item : source.items)
            kept += item.paths;
    }
    return kept;
}

ExportJob Session::lastExport(bool ofRuntime) const
{
    const ExportJob job =
        ExportJob::fromJson(store.value(ofRuntime ? "runtime" : "export").toObject());
    return listedExport(job.path).value_or(job);
}

bool Session::writeExport(const ExportJob &job, const Exported &planned,
                          const Permission &permission)
{
    if (!write(Tr::tr("Export"), permission,
               [&](const Permission &allowed) { writeFiles(planned.files, allowed); }))
        return false;
    QJsonObject written;
    for (const OutputFile &file : planned.files) {
        if (!file.isEarlier)
            written[file.path] = QString::fromLatin1(versionOf(file.bytes));
    }
    QJsonObject record = job.toJson();
    record["written"] = written;
    store.setValue(job.kind == ExportJob::Runtime ? "runtime" : "export", record);
    store.flush();
    noteInProject(job);
    attendant.tell(Tr::tr("Exported %1").arg(QDir::toNativeSeparators(job.path)));
    emit exported(job);
    return true;
}

bool Session::exportAgain()
{
    const ExportJob job = lastExport();
    Exported planned;
    if (!attempt(Tr::tr("Export"), [&, asset = Asset(document.settled())](Progress &progress) {
            planned = job.plan(asset, progress);
        }))
        return false;
    Permission permission;
    permission.protect(keptFiles());
    const QJsonObject written = store.value("export")["written"].toObject();
    for (auto file = written.begin(); file != written.end(); ++file)
        permission.allow(file.key(), file->toString().toLatin1());
    if (!writeExport(job, planned, permission))
        return false;
    reportNotes(planned.notes);
    return true;
}

bool Session::attempt(const QString &title, const std::function<void(Progress &)> &work,
                      const QString &topic)
{
    attendant.dismiss(topic);
    try {
        return attendant.run(title, work);
    } catch (const ConflictMarkers &error) {
        Notice notice = noticeOf(error.diagnostic, topic);
        if (const QString path = error.diagnostic.file; path == document.path()) {
            notice.choices.append({Tr::tr("Merge the Two Sides"), [this, path] {
                                       if (mergeMarkedSides(path))
                                           catchUp();
                                   }});
        }
        attendant.post(notice);
        return false;
    } catch (const Error &error) {
        attendant.post(noticeOf(error.diagnostic, topic));
        return false;
    }
}

Version Session::versionNow(const QString &path) const
{
    Version version;
    attendant.run(name(), [&](Progress &) { version = versionOnDisk(path); });
    return version;
}

bool Session::editInTask(const QString &label,
                         const std::function<void(Snapshot &, Progress &)> &change)
{
    const Snapshot before = document.settled();
    Snapshot next = before;
    const auto work = [&](Progress &progress) {
        change(next, progress);
        fitArt(next, before, progress);
    };
    if (!attempt(label, work))
        return false;
    document.take(label, next);
    return true;
}

bool Session::write(const QString &title, Permission permission,
                    const std::function<void(const Permission &)> &work)
{
    while (true) {
        std::optional<Refusal> refused;
        const bool ran = attempt(title, [&](Progress &) {
            try {
                work(permission);
            } catch (const Refusal &refusal) {
                if (refusal.reason == Refusal::Forbidden)
                    throw;
                refused = refusal;
            }
        });
        if (!ran || !refused)
            return ran;
        const QString path = refused->diagnostic.file;
        const QString question = refused->reason == Refusal::Changed
                                     ? Tr::tr("%1 was changed by another program. Replace it?")
                                     : Tr::tr("%1 already exists. Replace it?");
        if (attendant.ask(question.arg(fileName(path)), {}, {Tr::tr("Replace")}) != 0)
            return false;
        permission.allow(path, refused->found);
    }
}

bool Session::settleConflicts(
    const QString &title, const QString &topic,
    const std::function<QList<Conflict>(const QList<Conflict> &, Progress &)> &merge)
{
    QList<Conflict> asked;
    QList<Conflict> yielded;
    while (true) {
        QList<Conflict> open;
        if (!attempt(title, [&](Progress &progress) { open = merge(yielded, progress); }, topic))
            return false;
        // An answer may bring up a further question.
        open.removeIf([&](const Conflict &conflict) { return asked.contains(conflict); });
        if (open.isEmpty())
            return true;
        const std::optional<QList<Side>> sides = attendant.choose(open);
        if (!sides)
            return false;
        for (qsizetype i = 0; i < open.size(); ++i) {
            if (sides->at(i) == Side::Theirs)
                yielded.append(open[i]);
        }
        asked += open;
    }
}

void Session::reportNotes(const Diagnostics &notes)
{
    constexpr qsizetype mostShown = 3;
    QStringList lines;
    for (const Diagnostic &note : notes.mid(0, mostShown))
        lines.append(note.text);
    if (notes.size() > mostShown)
        lines.append(Tr::tr("…and %1 more").arg(notes.size() - mostShown));
    if (lines.isEmpty())
        attendant.dismiss("notes");
    else
        attendant.post({"notes", Severity::Warning, lines.join(u'\n')});
}

} // namespace peg
