#include "app/editor/files.h"

#include "app/editor/commands.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "core/document/recovery.h"
#include "core/formats/frames/looseframes.h"
#include "widgets/common/task.h"

#include <QDir>

namespace peg {

Files::Files(Tabs &tabs)
    : m_tabs(tabs), m_host(tabs.host()), m_recent(new QMenu(Tr::tr("Recent Files"), &m_host.window))
{
    m_recent->menuAction()->setObjectName("file.recent");
    makeActions();
    fillRecentMenu();
    connect(&tabs, &Tabs::saved, this, &Files::addRecent);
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
    makeAction(window, {"file.openFrames", Tr::tr("Open a Folder of Frames…"), {}, "images"},
               [this] {
                   if (const QString path = chooseFolder(editor(), Tr::tr("Open")); !path.isEmpty())
                       open({path});
               });
    makeAction(window, {"help.example", Tr::tr("Open the Example"), {}, "gamepad-2"},
               [this] { openExample(); });
}

void Files::open(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_failures.clear();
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
    QStringList sheets;
    for (const QString &given : paths) {
        const QString path = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
        if (isFolderOrPicture(path)) {
            pictures.append(path);
        } else if (const Tab *tab = openSource({{path}})) {
            addRecent(path);
            sheets += tab->editor.session.keptFiles();
        }
    }
    // An image that came along with its atlas is open already.
    pictures.removeIf([&](const QString &picture) {
        return std::ranges::any_of(
            sheets, [&](const QString &sheet) { return isSameFile(sheet, picture); });
    });
    if (pictures.isEmpty())
        return;
    const Tab *tab = m_tabs.holding(pictures);
    const std::optional<ArtSource> source = tab ? tab->source() : askHowToRead(pictures);
    if (source && openSource(*source) && pictures.size() == 1)
        addRecent(pictures.first());
}

void Files::openExample()
{
    if (std::optional<Imported> file = read({{":/example/hero.xml"}})) {
        file->asset.sheet = file->asset.sheet.madeFrom({});
        m_tabs.add().open({file->asset}, {});
    }
}

std::optional<ArtSource> Files::askHowToRead(const QStringList &paths) const
{
    if (!isLooseArt(paths))
        return ArtSource{paths};
    if (!couldBeStrips(paths))
        return ArtSource{paths, ArtSource::AsFrames};
    const int answer =
        editor().ask(Tr::tr("Is each of these images a strip of frames, or a single frame?"),
                     Tr::tr("A strip is sliced, and becomes a clip named after its file."),
                     {Tr::tr("Strips"), Tr::tr("Single Frames")});
    if (answer < 0)
        return std::nullopt;
    return ArtSource{paths, answer == 0 ? ArtSource::AsStrips : ArtSource::AsFrames};
}

Tab *Files::openSource(const ArtSource &source)
{
    if (Tab *tab = m_tabs.holding(source.paths)) {
        m_tabs.setCurrent(*tab);
        return tab;
    }
    const std::optional<Imported> file = read(source);
    if (!file)
        return nullptr;
    Tab *unused = m_tabs.current().isUnused() ? &m_tabs.current() : nullptr;
    Tab &tab = m_tabs.add(unused);
    if (unused)
        m_tabs.remove(*unused);
    tab.open(*file, source);
    return &tab;
}

std::optional<Imported> Files::read(const ArtSource &source)
{
    std::optional<Imported> file;
    try {
        runTask(&m_host.window, Tr::tr("Open"),
                [&](Progress &progress) { file = source.read(progress); });
    } catch (const Error &error) {
        reportFailure(noticeOf(error.diagnostic).text);
    }
    return file;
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
    const bool isEmpty = session.document.atlas().regions.isEmpty();
    if (!isEmpty && std::ranges::is_permutation(paths, session.source().paths, isSameFile)) {
        session.importAgain();
    } else if (!isEmpty && isLooseArt(paths)) {
        if (const std::optional<ArtSource> source = askHowToRead(paths))
            addArt(editor(), *source);
    } else if (!isEmpty && paths.size() == 1 && !m_tabs.current().holds(paths)) {
        takeDroppedFile(paths.first());
    } else {
        open(paths);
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
    const int answer =
        isPicture && session.document.sheet().isNull()
            ? Replace
            : editor().ask(Tr::tr("What should be done with %1?").arg(fileName(path)), {}, answers);
    if (answer == Open)
        open({path});
    else if (answer == Add)
        addArt(editor(), {{path}, isPicture ? ArtSource::AsStrips : ArtSource::AsFile});
    else if (answer == Replace)
        session.replaceSheet(path);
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
        const ArtSource source = tab->source();
        if (source.paths.isEmpty())
            continue;
        settings.setArrayIndex(count++);
        settings.setValue("paths", source.paths);
        settings.setValue("reading", int(source.reading));
        settings.setValue("current", tab == &m_tabs.current());
    }
    settings.endArray();
}

void Files::reopenTabs()
{
    QSettings &settings = m_host.settings;
    QList<ArtSource> sources;
    QStringList current;
    const int count = settings.beginReadArray("tabs");
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        const int reading = std::clamp<int>(settings.value("reading").toInt(), ArtSource::AsFile,
                                            ArtSource::AsStrips);
        sources.append({settings.value("paths").toStringList(), ArtSource::Reading(reading)});
        if (settings.value("current").toBool())
            current = sources.last().paths;
    }
    settings.endArray();

    for (const ArtSource &source : std::as_const(sources)) {
        const auto gone = std::ranges::find_if(
            source.paths, [](const QString &path) { return !QFileInfo::exists(path); });
        if (gone != source.paths.end())
            reportFailure(Tr::tr("%1 was open last time, but is no longer there.")
                              .arg(QDir::toNativeSeparators(*gone)));
        else if (!source.paths.isEmpty())
            openSource(source);
    }
    if (Tab *tab = current.isEmpty() ? nullptr : m_tabs.holding(current))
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
        m_recent->addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this,
                            [this, path] { open({path}); });
    m_recent->setEnabled(!m_recent->isEmpty());
}

} // namespace peg
