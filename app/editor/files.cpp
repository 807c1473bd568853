#include "app/editor/files.h"

#include "app/editor/artfollower.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "core/formats/atlas/saveplan.h"
#include "core/formats/atlas/sheetusers.h"
#include "core/formats/formats.h"
#include "core/formats/frames/looseframes.h"
#include "widgets/dialogs/diffdialog.h"

#include <QDir>
#include <QJsonArray>

namespace peg {

Files::Files(Editor &editor)
    : m_editor(editor), m_reloader(editor), m_recovery(editor.document, editor.dataFolder),
      m_recent(new QMenu(Tr::tr("Recent Files"), &editor.window))
{
    makeActions();
    fillRecentMenu();
    const auto dropRestored = [this] {
        if (const std::optional<Abandoned> work = std::exchange(m_restored, std::nullopt))
            work->discard();
    };
    connect(&m_recovery, &Recovery::written, this, dropRestored);
    connect(&m_recovery, &Recovery::failed, this, [this](const QString &reason) {
        m_editor.messages->post("autosave", Severity::Warning, reason);
    });
    connect(&editor.document, &Document::fileChanged, this, [this, dropRestored] {
        if (!m_editor.document.isModified())
            dropRestored();
    });
    connect(&editor.document, &Document::changed, this, [this](const Changes &changes) {
        if ((changes.sheet || changes.regionRows) && !changes.opened)
            m_editor.messages->dismiss("next");
    });
}

void Files::makeActions()
{
    QMainWindow *window = &m_editor.window;
    makeAction(window, {"file.new", Tr::tr("New Atlas"), QKeySequence::New, "file-plus"}, [this] {
        if (mayClose())
            adopt({}, {});
    });
    makeAction(window, {"help.example", Tr::tr("Open the Example"), {}, "gamepad-2"},
               [this] { openExample(); });
    m_editor.command({"file.save", Tr::tr("Save"), QKeySequence::Save, "save"}, [this] { save(); });
    m_editor.command({"file.saveAs", Tr::tr("Save As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                     [this] { saveAs(); });
    m_editor.command({"file.compare", Tr::tr("Compare with Saved")},
                     [this] { compareWithSaved(); });
    m_editor.command({"file.close", Tr::tr("Close"), Qt::CTRL | Qt::Key_W}, [this] {
        if (!mayClose())
            return;
        storeState();
        m_editor.store.load({});
        m_editor.messages->clear("recovery");
        m_editor.document.close();
        m_reloader.watch();
    });
    makeAction(window, {"file.quit", Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q}, [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);
}

void Files::open(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    // The file is read first, so that nobody gives up their edits for one that cannot be opened.
    const bool loose = isLooseArt(paths);
    Imported file;
    const auto read = [&] {
        return m_editor.attempt(Tr::tr("Open"), [&](Progress &progress) {
            file = loose ? importFrames(paths, progress) : openFile(paths.first(), progress);
        });
    };
    if (!read() || !mayClose())
        return;
    // Saving on the way may have rewritten the very file.
    if (isSameFile(paths.first(), m_editor.document.path()) && !read())
        return;
    adopt(file, loose ? paths : paths.first(1));
    if (!loose && paths.size() > 1)
        m_editor.messages->post(
            "notes", Severity::Hint,
            Tr::tr("Spritepeg edits one atlas at a time, so only %1 was opened.")
                .arg(m_editor.name()));
}

void Files::openExample()
{
    Imported file;
    if (!mayClose() || !m_editor.attempt(Tr::tr("Open"), [&](Progress &progress) {
            file = openFile(":/example/hero.xml", progress);
        }))
        return;
    file.asset.sheet = file.asset.sheet.madeFrom({});
    adopt({file.asset}, {});
}

void Files::adopt(const Imported &file, const QStringList &sources)
{
    QStringList absolute;
    for (const QString &source : sources)
        absolute.append(QDir::cleanPath(QFileInfo(source).absoluteFilePath()));
    const QString origin =
        absolute.size() > 1 ? QFileInfo(absolute.first()).path() : absolute.value(0);
    storeState();
    m_editor.store.load(origin);
    if (file.format != atlasFormat && file.format != imageFormat && !sources.isEmpty()) {
        m_editor.store.setValue("importedFrom", QJsonArray::fromStringList(absolute));
        m_editor.store.flush();
    }
    m_editor.inputs = file.inputs;
    m_editor.messages->clear("recovery");
    m_editor.document.open(file, origin);
    emit stateLoaded();
    m_reloader.watch();
    if (absolute.size() == 1)
        addRecent(origin);
    m_editor.reportNotes(m_editor.document.notes());
    offerNextStep();

    if (m_editor.document.path().isEmpty())
        return;
    Sheet old;
    if (!m_editor.attempt(Tr::tr("Open"), [&](Progress &) {
            old = m_editor.store.lastFit(file.asset, file.version).value_or(Asset()).sheet;
        }))
        return;
    if (old.isNull() || old == file.asset.sheet)
        rememberSheet(m_editor);
    else
        followOntoSheet(m_editor, old, file.asset.sheet, Tr::tr("Follow the Art"));
}

void Files::offerNextStep()
{
    const Document &document = m_editor.document;
    const auto offer = [&](Severity severity, const QString &text, const QString &choice,
                           const QString &id) {
        m_editor.messages->post("next", severity, text,
                                {{choice, [action = m_editor.action(id)] { action->trigger(); }}});
    };
    if (document.sheet().isNull() && !document.atlas().texture.isEmpty())
        offer(Severity::Error, Tr::tr("The sheet “%1” is missing.").arg(document.atlas().texture),
              Tr::tr("Locate…"), "sheet.replace");
    else if (!document.sheet().isNull() && document.atlas().regions.isEmpty())
        offer(Severity::Hint,
              Tr::tr("This sheet has no regions yet. Spritepeg can find them for you."),
              Tr::tr("Slice…"), "sheet.slice");
}

bool Files::mayClose()
{
    Editor::commitTyping();
    m_editor.document.cancelDrag();
    const QString &path = m_editor.document.path();
    if (!m_editor.document.isModified() && (path.isEmpty() || QFileInfo::exists(path)))
        return true;
    const QString question = path.isEmpty() ? Tr::tr("Save your work on %1 as an atlas?")
                                            : Tr::tr("Save the changes to %1?");
    const int answer =
        m_editor.ask(question.arg(m_editor.name()), {}, {Tr::tr("Save"), Tr::tr("Discard")});
    return answer == 1 || (answer == 0 && save());
}

void Files::storeState()
{
    if (!m_editor.document.isOpen())
        return;
    emit stateWanted();
    m_editor.store.flush();
}

bool Files::save()
{
    const Document &document = m_editor.document;
    if (document.path().isEmpty())
        return saveAs();
    Permission permission;
    permission.allow(document.path(), document.version());
    return saveTo(document.path(), permission);
}

bool Files::saveAs()
{
    const QString path = chooseAtlasPath(m_editor);
    if (path.isEmpty())
        return false;

    // The dialog has asked about a file that is there.
    Permission permission;
    QStringList kept = m_editor.keptFiles();
    const auto isTarget = [&](const QString &input) { return isSameFile(input, path); };
    if (isTarget(m_editor.document.path()))
        return save();
    permission.protect(kept);
    if (std::ranges::none_of(kept, isTarget))
        permission.allow(path, versionOnDisk(path));
    return saveTo(path, permission);
}

bool Files::settleRepaint()
{
    Document &document = m_editor.document;
    m_reloader.reloadSheet();
    const Sheet::Basis basis = document.sheet().basis();
    const Version found = versionOnDisk(basis.path);
    if (found.isEmpty() || basis.version.isEmpty() || found == basis.version ||
        m_ownSheets.contains(found) || !document.sheet().verified().path().isEmpty())
        return true;
    const bool canFollow = !document.sheet().path().isEmpty();
    QStringList answers{Tr::tr("Keep the Older Art")};
    if (canFollow)
        answers.prepend(Tr::tr("Use the Newer Art"));
    const int answer =
        m_editor.ask(Tr::tr("%1 has been repainted, and this atlas has the older art.")
                         .arg(fileName(basis.path)),
                     {}, answers);
    Sheet fresh;
    if (!canFollow || answer != 0)
        return answer >= 0;
    if (!m_editor.attempt(Tr::tr("Reload Sheet"),
                          [&](Progress &) { fresh = Sheet::load(basis.path); }))
        return false;
    followOntoSheet(m_editor, Sheet(document.sheet()), fresh, Tr::tr("Reload Sheet"));
    return true;
}

std::optional<QString> Files::askSheetPath(const QString &path) const
{
    const Sheet &sheet = m_editor.document.sheet();
    const QString old = sheet.basis().path;
    if (sheet.isNull() || !sheet.path().isEmpty() || !isSameFile(path, m_editor.document.path()) ||
        !old.endsWith(u".png", Qt::CaseInsensitive) || !isSameFile(old, sheetNamedBy(path)) ||
        versionOnDisk(old) != sheet.basis().version || !ownSheetOf(path).isEmpty() ||
        !otherUsersOf(old, path).isEmpty())
        return QString();
    const int answer = m_editor.ask(
        Tr::tr("The sheet has changed, and has to be saved too."),
        Tr::tr("Replacing %1 cannot be undone once you close Spritepeg.").arg(fileName(old)),
        {Tr::tr("Save as a New Image"), Tr::tr("Replace %1").arg(fileName(old))});
    return answer < 0 ? std::nullopt : std::optional(answer == 1 ? old : QString());
}

bool Files::saveTo(const QString &path, const Permission &given)
{
    Document &document = m_editor.document;
    std::optional<QString> sheetPath;
    // The sheet may be repainted while a question is open, which brings another.
    for (bool settled = false; !settled;) {
        if (!settleRepaint())
            return false;
        const Version seen = versionOnDisk(document.sheet().basis().path);
        if (sheetPath = askSheetPath(path); !sheetPath)
            return false;
        settled = seen == versionOnDisk(document.sheet().basis().path);
    }
    Permission permission = given;
    if (!sheetPath->isEmpty())
        permission.allow(*sheetPath, document.sheet().basis().version);
    Asset asset = document.settled();
    if (!m_editor.write(Tr::tr("Save"), permission, [&](const Permission &allowed) {
            asset = saveAsset(asset, path, allowed, {*sheetPath});
        }))
        return false;
    if (asset.sheet.basis() != document.sheet().basis())
        m_ownSheets.insert(asset.sheet.basis().version);
    m_editor.inputs.removeIf(
        [&](const QString &input) { return isSameFile(input, document.path()); });
    // An export belongs to one atlas: not to a copy, nor to the next one made from the same art.
    const QJsonValue lastExport = m_editor.store.value("export");
    if (!isSameFile(path, document.path())) {
        m_editor.store.setValue("export", {});
        if (document.path().isEmpty()) {
            m_editor.store.flush();
            m_editor.store.setValue("export", lastExport);
        }
    }
    document.markSaved(asset, path);
    m_editor.store.moveTo(path);
    m_reloader.watch();
    rememberSheet(m_editor);
    storeState();
    addRecent(document.path());
    m_editor.tell(Tr::tr("Saved %1").arg(fileName(path)));
    return true;
}

void Files::compareWithSaved()
{
    Document &document = m_editor.document;
    QList<Difference> differences;
    if (!m_editor.attempt(Tr::tr("Compare"), [&, before = document.saved(),
                                              after = document.current()](Progress &progress) {
            differences = diffAssets(before, after, progress);
        }))
        return;
    const std::optional<Difference> wanted = showDifferences(&m_editor.window, differences);
    if (wanted && wanted->clip)
        document.pickClips({wanted->clip});
    else if (wanted && wanted->region)
        document.pickRegions({wanted->region});
}

void Files::offerRecovery()
{
    const QList<Abandoned> found = Abandoned::findIn(m_editor.dataFolder);
    if (found.isEmpty())
        return;
    const Abandoned &work = found.first();
    const QString name = work.origin().isEmpty() ? Tr::tr("Untitled") : fileName(work.origin());
    const auto discard = [this, work] {
        work.discard();
        offerRecovery();
    };
    m_editor.messages->post(
        "recovery", Severity::Warning,
        Tr::tr("Spritepeg stopped with unsaved work on %1, from %2.")
            .arg(name, QLocale().toString(work.time(), QLocale::ShortFormat)),
        {{Tr::tr("Restore"), [this, work] { restore(work); }}, {Tr::tr("Discard"), discard}});
}

void Files::restore(const Abandoned &work)
{
    Asset recovered;
    Imported file;
    const auto read = [&](Progress &progress) {
        recovered = work.recover(m_editor.store, progress).work;
        try {
            file = openFile(work.origin(), progress);
        } catch (const Error &) {
            file = {}; // The work is worth having without its file, and Save then asks for one.
        }
    };
    if (!mayClose() || !m_editor.attempt(Tr::tr("Restore"), read))
        return;
    // The recovered atlas is the one that has to fit the sheet, so there is nothing to follow.
    storeState();
    m_editor.store.load(work.origin());
    m_editor.inputs = file.inputs;
    m_editor.messages->clear({});
    m_editor.document.open(file, work.origin());
    m_editor.document.edit(Tr::tr("Restore"), [&](Snapshot &s) {
        if (s.sheet.path() == recovered.sheet.path() &&
            s.sheet.original() == recovered.sheet.original())
            recovered.sheet = s.sheet;
        s = {recovered};
        if (!s.atlas.clips.isEmpty())
            s.selection.pickClips({s.atlas.clips.at(0).id});
    });
    emit stateLoaded();
    m_reloader.watch();
    if (QFileInfo(work.path()).lastModified() > work.time())
        m_editor.document.markOnDisk(m_editor.document.saved(), {});
    m_editor.transport.setPlaying(true);
    m_restored = work;
    offerRecovery();
}

void Files::addRecent(const QString &path)
{
    constexpr int mostRecent = 10;
    QStringList paths = m_editor.settings.value("recentFiles").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    m_editor.settings.setValue("recentFiles", paths.mid(0, mostRecent));
    fillRecentMenu();
}

void Files::fillRecentMenu()
{
    // One of them may be running.
    for (QAction *old : m_recent->actions()) {
        m_recent->removeAction(old);
        old->deleteLater();
    }
    for (const QString &path : m_editor.settings.value("recentFiles").toStringList())
        m_recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                            [this, path] { open({path}); });
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace peg
