#include "app/editor/importer.h"

#include "app/editor/artfollower.h"
#include "app/editor/filedialogs.h"
#include "core/base/tr.h"
#include "core/edits/merging.h"
#include "core/edits/numberedclips.h"
#include "core/edits/reimport.h"
#include "core/edits/rename.h"
#include "core/formats/formats.h"
#include "core/formats/frames/looseframes.h"

#include <QDir>
#include <QJsonArray>

namespace peg {

namespace {

QStringList listOf(const QString &path)
{
    return path.isEmpty() ? QStringList() : QStringList{path};
}

/// Frames are numbered, and strips are named after their actions.
bool couldBeStrips(const QStringList &paths)
{
    QFileInfoList images;
    for (const QString &path : paths) {
        const QFileInfo file(path);
        images += file.isDir() ? QDir(path).entryInfoList(QDir::Files) : QFileInfoList{file};
    }
    images.removeIf(
        [](const QFileInfo &file) { return !imageSuffixes().contains(file.suffix().toLower()); });
    const auto numbered = std::ranges::count_if(images, [](const QFileInfo &file) {
        return numberedStem(file.completeBaseName()).has_value();
    });
    return images.size() > 1 && numbered * 2 <= images.size();
}

template <class T>
bool sharesAName(const Table<T> &first, const Table<T> &second)
{
    const UniqueNames names = namesLike(first, {});
    return std::ranges::any_of(second, [&](const T &part) { return names.contains(part.name); });
}

} // namespace

WindowImporter::WindowImporter(Editor &editor, Files &files) : m_editor(editor), m_files(files)
{
    makeAction(&editor.window, {"file.open", Tr::tr("Open…"), QKeySequence::Open, "folder-open"},
               [this] { open(chooseFilesToOpen(m_editor)); });
    makeAction(&editor.window,
               {"file.openFrames", Tr::tr("Open a Folder of Frames…"), {}, "images"},
               [this] { open(listOf(chooseFolder(m_editor, Tr::tr("Open")))); });
    editor.command({"sheet.addFrames", Tr::tr("Add Frames…")},
                   [this] { add(chooseImages(m_editor, Tr::tr("Add Frames")), AsFrames); });
    editor.command({"sheet.addFolder", Tr::tr("Add a Folder of Frames…"), {}, "images"},
                   [this] { add(listOf(chooseFolder(m_editor, Tr::tr("Add Frames"))), AsFrames); });
    editor.command({"sheet.addSheet", Tr::tr("Add Sheet…"), {}, "film"},
                   [this] { add(chooseImages(m_editor, Tr::tr("Add Sheet")), AsStrips); });
    editor.command({"sheet.replace", Tr::tr("Replace Sheet…"), {}, "image"},
                   [this] { replaceSheet(chooseImage(m_editor, Tr::tr("Replace Sheet"))); });
    editor.command(
        {"file.importAgain", Tr::tr("Import Again"), Qt::CTRL | Qt::Key_I},
        [this] { importAgain(); }, [this] { return !m_editor.source().isEmpty(); });
}

std::optional<WindowImporter::Reading> WindowImporter::readingOf(const QStringList &paths) const
{
    if (!isLooseArt(paths))
        return AsFile;
    if (!couldBeStrips(paths))
        return AsFrames;
    const int answer =
        m_editor.ask(Tr::tr("Is each of these images a strip of frames, or a single frame?"),
                     Tr::tr("A strip is sliced, and becomes a clip named after its file."),
                     {Tr::tr("Strips"), Tr::tr("Single Frames")});
    return answer < 0 ? std::nullopt : std::optional(answer == 0 ? AsStrips : AsFrames);
}

Imported WindowImporter::read(const QStringList &paths, Reading reading, Progress &progress)
{
    return reading == AsFile     ? openFile(paths.first(), progress)
           : reading == AsFrames ? importFrames(paths, progress)
                                 : importStrips(paths, progress);
}

void WindowImporter::open(const QStringList &paths)
{
    const std::optional<Reading> reading = paths.isEmpty() ? std::nullopt : readingOf(paths);
    if (!reading)
        return;
    if (reading != AsStrips) {
        m_files.open(paths);
        return;
    }
    Imported strips;
    if (m_editor.attempt(Tr::tr("Open"),
                         [&](Progress &progress) { strips = importStrips(paths, progress); }) &&
        m_files.mayClose()) {
        m_files.adopt(strips, paths);
        m_editor.store.setValue("importedAsStrips", true);
        m_editor.store.flush();
    }
}

void WindowImporter::takeDropped(const QStringList &paths)
{
    const Document &document = m_editor.document;
    const bool isPicture = !isLooseArt(paths) && isFolderOrPicture(paths.first());
    if (isPicture && document.sheet().isNull() && !document.atlas().regions.isEmpty()) {
        replaceSheet(paths.first());
    } else if (document.atlas().regions.isEmpty() || isSameFile(paths.first(), document.path())) {
        open(paths);
    } else if (std::ranges::is_permutation(paths, m_editor.source(), isSameFile)) {
        importAgain();
    } else if (isLooseArt(paths)) {
        if (const std::optional<Reading> reading = readingOf(paths))
            add(paths, *reading);
    } else {
        QStringList answers{Tr::tr("Open"), Tr::tr("Add to This Atlas")};
        if (isPicture)
            answers.append(Tr::tr("Replace Sheet"));
        const int answer = m_editor.ask(
            Tr::tr("What should be done with %1?").arg(fileName(paths.first())), {}, answers);
        if (answer == 0)
            open(paths);
        else if (answer == 1)
            add(paths.first(1), isPicture ? AsStrips : AsFile);
        else if (answer == 2)
            replaceSheet(paths.first());
    }
}

void WindowImporter::add(const QStringList &paths, Reading reading)
{
    Imported art;
    const Atlas before = m_editor.document.atlas();
    const auto merge = [&](Snapshot &s, Progress &progress) {
        art = read(paths, reading, progress);
        const Added added = mergeAsset(s, art.asset, progress);
        if (added.clips.isEmpty())
            s.selection.pickRegions(s.atlas, added.regions);
        else
            s.selection.pickClips({added.clips.first()});
    };
    if (paths.isEmpty() ||
        !m_editor.editInTask(reading == AsFrames ? Tr::tr("Add Frames") : Tr::tr("Add Sheet"),
                             merge))
        return;
    m_editor.inputs += art.inputs;
    m_editor.reportNotes(art.notes);
    m_editor.transport.setPlaying(true);
    // Importing again pairs by name, so art that had to be renamed would take the place of the
    // user's.
    if (m_editor.source().isEmpty() && !sharesAName(before.clips, art.asset.atlas.clips) &&
        !sharesAName(before.regions, art.asset.atlas.regions)) {
        m_editor.store.setValue("importedFrom", QJsonArray::fromStringList(paths));
        m_editor.store.setValue("importedAsStrips", reading == AsStrips);
        m_files.reloader().watchSource();
        m_editor.enableCommands();
    }
}

void WindowImporter::replaceSheet(const QString &path)
{
    Sheet fresh;
    if (path.isEmpty() ||
        !m_editor.attempt(Tr::tr("Replace Sheet"), [&](Progress &) { fresh = Sheet::load(path); }))
        return;
    const Sheet old = m_editor.document.sheet();
    m_editor.inputs.append(path);
    m_editor.document.markOnDisk(fresh);
    followOntoSheet(m_editor, old, fresh, Tr::tr("Replace Sheet"));
}

void WindowImporter::importAgain()
{
    const QStringList paths = m_editor.source();
    const bool pictures = isFolderOrPicture(paths.first());
    const Reading reading = !pictures                                           ? AsFile
                            : m_editor.store.value("importedAsStrips").toBool() ? AsStrips
                                                                                : AsFrames;
    Imported art;
    m_editor.messages->dismiss("import");
    if (!m_editor.editInTask(Tr::tr("Import Again"), [&](Snapshot &s, Progress &progress) {
            art = read(paths, reading, progress);
            s = {peg::importAgain(s, art.asset, {}, progress).asset, s.selection};
        }))
        return;
    m_editor.inputs += art.inputs;
    m_editor.document.markOnDisk(art.asset.sheet);
    m_editor.reportNotes(art.notes);
    m_editor.tell(Tr::tr("Reloaded %1").arg(fileName(paths.first())));
}

} // namespace peg
