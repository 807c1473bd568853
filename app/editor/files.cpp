#include "app/editor/files.h"

#include "app/editor/commands.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "core/document/recovery.h"
#include "core/formats/conflictmarkers.h"
#include "core/formats/formats.h"
#include "core/formats/frames/looseframes.h"
#include "core/formats/names.h"
#include "core/project/artplan.h"
#include "core/project/skinplan.h"
#include "widgets/common/task.h"
#include "widgets/dialogs/artdialog.h"

#include <QDir>

namespace peg {

namespace {

QStringList absolutePaths(QStringList paths)
{
    for (QString &path : paths)
        path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return paths;
}

QString namesOf(QStringList paths)
{
    for (QString &path : paths)
        path = fileName(path);
    return someOf(paths, 3);
}

} // namespace

Files::Files(Tabs &tabs)
    : m_tabs(tabs), m_host(tabs.host()), m_recent(new QMenu(Tr::tr("Recent Files"), &m_host.window))
{
    m_recent->menuAction()->setObjectName("file.recent");
    makeActions();
    fillRecentMenu();
    connect(&tabs, &Tabs::saved, this, &Files::addRecent);
    connect(
        &tabs, &Tabs::openWanted, this, [this](const QString &path) { open({path}); },
        Qt::QueuedConnection);
    connect(&tabs, &Tabs::changed, this, &Files::rememberTabs);
}

void Files::makeActions()
{
    QMainWindow *window = &m_host.window;
    makeAction(window, {"file.new", Tr::tr("New Atlas"), QKeySequence::New, "file-plus"}, [this] {
        m_tabs.add().open({}, {});
    })->setAutoRepeat(false);
    makeAction(window, {"file.open", Tr::tr("Open…"), QKeySequence::Open, "folder-open"},
               [this] { open(chooseFilesToOpen(editor())); });
    makeAction(window,
               {"file.addArt", Tr::tr("Add Art…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, "film"},
               [this] { addArt(chooseArt(editor()), false); });
    makeAction(window, {"file.addFolder", Tr::tr("Add a Folder of Art…"), {}, "images"}, [this] {
        if (const QString path = chooseFolder(editor(), Tr::tr("Add Art")); !path.isEmpty())
            addArt({path}, false);
    });
    makeAction(window, {"help.example", Tr::tr("Open the Example"), {}, "gamepad-2"},
               [this] { openExample(); });
    makeAction(window, {"help.topDown", Tr::tr("Open the Top-down Example"), {}, "compass"},
               [this] { openExample("scout"); });
}

void Files::open(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_failures.clear();
    m_opened.clear();
    m_host.windowMessages->dismiss("open");
    openTogether(paths);
}

void Files::resume(const QStringList &paths)
{
    reopenTabs();
    openTogether(paths);
    offerRecovery();
}

void Files::openTogether(const QStringList &paths)
{
    QStringList pictures;
    for (const QString &path : absolutePaths(paths)) {
        if (fileName(path) == Project::fileName)
            openProject(path);
        else if (QFileInfo(QDir(path), Project::fileName).isFile())
            openProject(QDir(path).filePath(Project::fileName));
        else if (isFolderOrPicture(path))
            pictures.append(path);
        else if (openPath(path))
            addRecent(path);
    }
    pictures = withoutOpenSheets(pictures);
    if (isLooseArt(pictures))
        addArt(pictures, true);
    else if (!pictures.isEmpty() && openPath(pictures.first()))
        addRecent(pictures.first());
}

void Files::openProject(const QString &path)
{
    QString first;
    const auto read = [&](Progress &) {
        readFile(path); // It must be there.
        first = Project(path).recipes().value(0).atlas;
        if (first.isEmpty())
            throw Error(Tr::tr("The project lists no atlases."), path);
    };
    if (attempt(Tr::tr("Open"), read) &&
        (QFileInfo::exists(first) || buildWholeProject(editor(), path)) && openPath(first))
        addRecent(path);
}

// An image that came along with its atlas is open already.
QStringList Files::withoutOpenSheets(QStringList paths) const
{
    paths.removeIf([&](const QString &path) {
        return std::ranges::any_of(m_opened,
                                   [&](const QString &read) { return isSameFile(read, path); });
    });
    return paths;
}

void Files::openExample(const QString &name)
{
    Imported file;
    if (attempt(Tr::tr("Open"), [&](Progress &progress) {
            file = openFile(":/example/" + name + ".xml", progress);
        })) {
        file.asset.sheet = file.asset.sheet.madeFrom({});
        m_tabs.add().open({file.asset}, {});
    }
}

Tab &Files::newTab()
{
    Tab *unused = m_tabs.current().isUnused() ? &m_tabs.current() : nullptr;
    Tab &tab = m_tabs.add(unused);
    if (unused)
        m_tabs.remove(*unused);
    return tab;
}

bool Files::openPath(const QString &path)
{
    if (Tab *tab = m_tabs.holding(path)) {
        m_tabs.setCurrent(*tab);
    } else if (Imported file; attempt(
                   Tr::tr("Open"), [&](Progress &progress) { file = openFile(path, progress); })) {
        newTab().open(file, path);
    } else {
        return false;
    }
    m_opened += editor().session.keptFiles();
    return true;
}

void Files::addArt(const QStringList &given, bool inNewTab)
{
    if (given.isEmpty())
        return;
    m_failures.clear();
    m_host.windowMessages->dismiss("open");
    editor().finishTyping();
    inNewTab = inNewTab || !editor().document.isOpen();
    ArtSource source{absolutePaths(given)};
    const Atlas atlas = inNewTab ? Atlas() : editor().document.atlas();
    ArtPieces pieces;
    if (!attempt(Tr::tr("Add Art"), [&](Progress &progress) {
            source.stamp = stampOf(source.paths);
            pieces = planArt(source.paths, atlas, progress);
        }))
        return;
    ArtDialog dialog(&m_host.window, m_host.clock, pieces, atlas);
    if (dialog.exec() != QDialog::Accepted)
        return;
    if (inNewTab) {
        const QString &first = source.paths.first();
        newTab().openEmpty(source.paths.size() > 1 ? QFileInfo(first).path() : first);
    }
    const ClipId firstAdded{editor().document.atlas().lastId.value + 1};
    if (!editor().session.addArt(source, dialog.pieces()))
        return;
    guessAddedMoves(editor(), firstAdded);
    editor().transport.setPlaying(true);
}

bool Files::attempt(const QString &title, const std::function<void(Progress &)> &work)
{
    try {
        return runTask(&m_host.window, title, work);
    } catch (const ConflictMarkers &error) {
        Notice notice = noticeOf(error.diagnostic, "open");
        if (const QString path = error.diagnostic.file; fileName(path) != Project::fileName) {
            notice.choices.append({Tr::tr("Merge the Two Sides"), [this, path] {
                                       if (editor().session.mergeMarkedSides(path))
                                           open({path});
                                   }});
        }
        m_host.windowMessages->post(notice);
        return false;
    } catch (const Error &error) {
        reportFailure(noticeOf(error.diagnostic).text);
        return false;
    }
}

void Files::reportFailure(const QString &text)
{
    constexpr qsizetype mostShown = 3;
    m_failures.append(text);
    QStringList lines = m_failures.mid(0, mostShown);
    if (m_failures.size() > mostShown)
        lines.append(Tr::tr("…and %1 more").arg(m_failures.size() - mostShown));
    m_host.windowMessages->post({"open", Severity::Error, lines.join(u'\n')});
}

void Files::takeDropped(const QStringList &paths)
{
    Session &session = editor().session;
    session.attendant.finishTyping();
    const auto isDropped = [&](const ArtSource &source) {
        return std::ranges::is_permutation(paths, source.paths, isSameFile);
    };
    QStringList art;
    QStringList files;
    for (const QString &path : paths)
        (isArt(path) && !QFileInfo(QDir(path), Project::fileName).isFile() ? art : files)
            .append(path);
    if (std::ranges::any_of(session.sources(), isDropped)) {
        session.importAgain();
    } else if (!session.document.atlas().regions.isEmpty() && paths.size() == 1 &&
               QFileInfo(paths.first()).isFile() && fileName(paths.first()) != Project::fileName &&
               !m_tabs.current().holds(paths.first())) {
        takeDroppedFile(paths.first());
    } else if (files.isEmpty() && fitsAsSkins(art)) {
        const int answer = editor().ask(Tr::tr("What should be done with %1?").arg(namesOf(art)),
                                        {}, {Tr::tr("Add to This Atlas"), Tr::tr("Add as Skins")});
        if (answer == 0)
            addArt(art, false);
        else if (answer == 1)
            addSkinsFrom(editor(), *m_tabs.current().workspace, absolutePaths(art));
    } else {
        m_opened.clear();
        open(files);
        addArt(withoutOpenSheets(art), !files.isEmpty());
    }
}

void Files::takeDroppedFile(const QString &path)
{
    enum Answer { Open, Add, Replace };
    Session &session = editor().session;
    const bool isPicture = isFolderOrPicture(path);
    QStringList answers{Tr::tr("Open"), Tr::tr("Add to This Atlas")};
    if (isPicture)
        answers.append(Tr::tr("Replace Sheet"));
    if (isArt(path) && fitsAsSkins({path}))
        answers.append(Tr::tr("Add as Skins"));
    const int answer =
        isPicture && session.document.sheet().isNull()
            ? Replace
            : editor().ask(Tr::tr("What should be done with %1?").arg(fileName(path)), {}, answers);
    if (answer == Open)
        open({path});
    else if (answer == Add)
        addArt({path}, false);
    else if (answer == Replace && isPicture)
        session.replaceSheet(path);
    else if (answer >= 0)
        addSkinsFrom(editor(), *m_tabs.current().workspace, absolutePaths({path}));
}

bool Files::fitsAsSkins(const QStringList &paths)
{
    const Snapshot now = editor().document.current();
    const Sources sources = editor().session.sources();
    bool fits = false;
    const auto tryThem = [&](Progress &progress) {
        fits = std::ranges::any_of(
            proposeSkins(paths, now, sources, progress),
            [&](const NewSkin &skin) { return skin.regions * 2 > now.atlas.regions.size(); });
    };
    try {
        return !now.atlas.regions.isEmpty() && editor().run(Tr::tr("Add Art"), tryThem) && fits;
    } catch (const Error &) {
        return false; // Adding them as art will say what is wrong.
    }
}

void Files::rememberTabs()
{
    // Not before the window shows, when the list is still the last launch's.
    if (!m_host.window.isVisible())
        return;
    QSettings &settings = m_host.settings;
    settings.remove("tabs");
    settings.beginWriteArray("tabs");
    int count = 0;
    for (const Tab *tab : m_tabs.all()) {
        if (tab->path().isEmpty())
            continue;
        settings.setArrayIndex(count++);
        settings.setValue("path", tab->path());
        settings.setValue("current", tab == &m_tabs.current());
    }
    settings.endArray();
}

void Files::reopenTabs()
{
    QSettings &settings = m_host.settings;
    QStringList paths;
    QString current;
    const int count = settings.beginReadArray("tabs");
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        paths.append(settings.value("path").toString());
        if (settings.value("current").toBool())
            current = paths.last();
    }
    settings.endArray();

    for (const QString &path : std::as_const(paths)) {
        if (QFileInfo::exists(path))
            openPath(path);
        else
            reportFailure(Tr::tr("%1 was open last time, but is no longer there.")
                              .arg(QDir::toNativeSeparators(path)));
    }
    m_opened.clear();
    if (Tab *tab = m_tabs.holding(current))
        m_tabs.setCurrent(*tab);
    rememberTabs();
}

void Files::offerRecovery()
{
    const QList<Abandoned> found = Abandoned::findIn(m_host.dataFolder);
    if (found.isEmpty())
        return;
    const Abandoned &work = found.first();
    const auto restoreOne = [this, work] {
        restore(work);
        offerRecovery();
    };
    const auto restoreAll = [this, work] {
        restore(work);
        for (const Abandoned &other : Abandoned::findIn(m_host.dataFolder))
            restore(other);
    };
    const auto discard = [this, work] {
        work.discard();
        offerRecovery();
    };
    QList<Notice::Choice> choices{{Tr::tr("Restore"), restoreOne}, {Tr::tr("Discard"), discard}};
    if (found.size() > 1)
        choices.append({Tr::tr("Restore All %1").arg(found.size()), restoreAll});
    const QString name =
        work.origin().isEmpty() ? Tr::tr("Untitled") : QDir::toNativeSeparators(work.origin());
    m_host.windowMessages->post(
        {"recovery", Severity::Warning,
         Tr::tr("Spritepeg stopped with unsaved work on %1, from %2.")
             .arg(name, QLocale().toString(work.time(), QLocale::ShortFormat)),
         choices});
}

void Files::restore(const Abandoned &work)
{
    editor().finishTyping();
    const auto found = std::ranges::find_if(m_tabs.all(), [&](const Tab *tab) {
        const Document &document = tab->editor.document;
        return isSameFile(document.origin(), work.origin()) && !document.isModified();
    });
    Tab *replaced = found == m_tabs.all().end() ? nullptr : *found;
    if (replaced)
        replaced->editor.session.storeState();
    Tab &tab = m_tabs.add(replaced);
    if (!tab.restore(work))
        m_tabs.remove(tab);
    else if (replaced)
        m_tabs.remove(*replaced);
}

void Files::addRecent(const QString &path)
{
    constexpr int mostRecent = 10;
    QStringList paths = m_host.settings.value("recentFiles").toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    m_host.settings.setValue("recentFiles", paths.mid(0, mostRecent));
    fillRecentMenu();
}

void Files::fillRecentMenu()
{
    // One of them may be running.
    for (QAction *old : m_recent->actions()) {
        m_recent->removeAction(old);
        old->deleteLater();
    }
    for (const QString &path : m_host.settings.value("recentFiles").toStringList())
        m_recent->addAction(menuText(QDir::toNativeSeparators(path)), this,
                            [this, path] { open({path}); });
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace peg
