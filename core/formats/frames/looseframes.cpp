#include "core/formats/frames/looseframes.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edits/merging.h"
#include "core/edits/numberedclips.h"
#include "core/formats/frames/framefiles.h"
#include "core/formats/frames/loosepictures.h"
#include "core/formats/names.h"
#include "core/formats/reading/errors.h"

#include <QDirIterator>

namespace peg {

namespace {

struct LooseFile {
    QString path;
    QStringList parts; ///< Of the whole path, with no suffix.
    int depth = 1;     ///< How many of them lie below the folder that was given.

    /// `more` further folders tell it from a namesake.
    QString name(int more) const
    {
        // A bare number says nothing, so its folders name the character and the action.
        const bool bare = numberedStem(parts.last()) == QString();
        const int count = depth + std::max(more, int(bare && depth < 3));
        return parts.mid(std::max<qsizetype>(0, parts.size() - count)).join(u'/');
    }
};

LooseFile looseFile(const QFileInfo &file, int depth)
{
    const QString folder = QDir::cleanPath(file.absolutePath());
    return {file.filePath(), folder.split(u'/', Qt::SkipEmptyParts) << file.completeBaseName(),
            depth};
}

/// The files in a folder, to any depth. Follows links, except back to where the search came from.
void listFiles(const QString &folder, QStringList above, QFileInfoList &files, Progress &progress)
{
    const QString real = QFileInfo(folder).canonicalFilePath();
    const QString prefix = real.endsWith(u'/') ? real : real + u'/';
    if (std::ranges::any_of(above,
                            [&](const QString &passed) { return passed.startsWith(prefix); }))
        return;
    above.append(prefix);
    for (QDirIterator entries(folder, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
         entries.hasNext();) {
        progress.throwIfCancelled();
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isDir())
            listFiles(entry.filePath(), above, files, progress);
        else
            files.append(entry);
    }
}

/// Leaves out hidden files, and any sheet that an earlier run packed into the folder.
QList<LooseFile> picturesIn(const QString &path, Progress &progress)
{
    const QDir folder(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    QList<QFileInfo> found;
    bool onlyImages = true;
    QFileInfoList all;
    listFiles(folder.path(), {}, all, progress);
    for (const QFileInfo &file : std::as_const(all)) {
        if (!isPictureInFolder(file))
            onlyImages = false;
        else if (!file.fileName().startsWith(u'.'))
            found.append(file);
        limits::requireRegions(found.size());
    }
    QList<LooseFile> files;
    for (const QFileInfo &file : std::as_const(found)) {
        progress.throwIfCancelled();
        if (onlyImages || !isGeneratedSheet(file.filePath())) {
            const QString relative = folder.relativeFilePath(file.filePath());
            files.append(looseFile(file, int(relative.count(u'/')) + 1));
        }
    }
    if (files.isEmpty())
        throw Error(Tr::tr("The folder holds no images."), path);
    return files;
}

/// Whether files that were given from different folders would make one clip, or have one name.
bool mixesFolders(const QList<LooseFile> &files, int more)
{
    QHash<QString, QStringList> folders;
    return std::ranges::any_of(files, [&](const LooseFile &file) {
        const QString name = file.name(more);
        const QStringList folder = file.parts.first(file.parts.size() - file.depth);
        const QString group = numberedStem(name).value_or(name);
        const bool mixed = folders.value(group, folder) != folder;
        folders.insert(group, folder);
        return mixed;
    });
}

/// Images in name order, whichever order they were given in.
struct NamedImages {
    NamedImages(const QStringList &given, Progress &progress)
    {
        QList<LooseFile> files;
        for (const QString &path : given) {
            const QFileInfo file(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
            files += file.isDir() ? picturesIn(path, progress) : QList{looseFile(file, 1)};
        }
        QSet<QString> seen;
        qsizetype deepest = 0;
        files.removeIf([&](const LooseFile &file) {
            deepest = std::max(deepest, file.parts.size());
            const qsizetype before = seen.size();
            seen.insert(file.path);
            return seen.size() == before;
        });
        if (files.isEmpty())
            throw Error(Tr::tr("The file holds no sprites."));
        int more = 0;
        while (more < deepest && mixesFolders(files, more))
            ++more;

        QList<std::pair<QString, QString>> named;
        NameMender mender("sprite");
        for (const LooseFile &file : std::as_const(files)) {
            named.append({file.name(more), file.path});
            mender.expect(named.last().first);
        }
        std::ranges::sort(named, [](const auto &a, const auto &b) {
            return a.first == b.first ? a.second < b.second : naturalLess(a.first, b.first);
        });
        for (const auto &[name, path] : std::as_const(named)) {
            names.append(mender.take(name));
            paths.append(path);
        }
        notes = mender.notes(given.first()) + notesOnLoosePictures(paths);
        const QFileInfo first(given.first());
        title = storableText(
            QDir(QDir::cleanPath(first.isDir() ? first.absoluteFilePath() : first.absolutePath()))
                .dirName());
    }

    Imported imported(Asset asset) const
    {
        asset.atlas.texture = title.isEmpty() ? "sheet" : title;
        return {asset, notes, framesFormat, paths};
    }

    QStringList paths;
    QStringList names;
    QString title;
    Diagnostics notes;
};

} // namespace

bool isFolderOrPicture(const QString &path)
{
    const QFileInfo file(path);
    return file.isDir() || isStillPicture(file);
}

QFileInfoList filesUnder(const QString &folder, Progress &progress)
{
    QFileInfoList files;
    listFiles(folder, {}, files, progress);
    return files;
}

bool isLooseArt(const QStringList &paths)
{
    return (paths.size() > 1 || QFileInfo(paths.value(0)).isDir()) &&
           std::ranges::all_of(paths, isFolderOrPicture);
}

Imported importFrames(const QStringList &paths, Progress &progress, const PackOptions &options)
{
    return blaming(paths.value(0), [&] {
        const NamedImages images(paths, progress);
        const Packed packed = packImages(
            images.paths.size(), [&](qsizetype i) { return loadLoosePicture(images.paths[i]); },
            // Pages are laid out once the clips are known.
            options.pages ? PackOptions{.trim = options.trim} : options, progress);
        Asset asset;
        packed.putSheets(asset);
        for (qsizetype i = 0; i < images.names.size(); ++i) {
            Region region;
            region.name = images.names[i];
            packed.places[i].applyTo(region);
            asset.atlas.add(std::move(region));
        }
        clipsFromNumberedNames(asset.atlas);
        return images.imported(
            options.dropUnused || options.pages ? repack(asset, options, progress) : asset);
    });
}

Imported importStrips(const QStringList &paths, Progress &progress, const PackOptions &options)
{
    return blaming(paths.value(0), [&] {
        const NamedImages images(paths, progress);
        QList<NamedSheet> sheets;
        qint64 pixels = 0;
        for (const QString &path : images.paths) {
            const Sheet strip(loadLoosePicture(path));
            requireTotalPixels(pixels += qint64(strip.size().width()) * strip.size().height());
            sheets.append({strip, QFileInfo(path).completeBaseName()});
        }
        const QList<Guess> guesses = guessTogether(sheets, progress);
        QList<Asset> strips;
        Diagnostics doubts;
        for (qsizetype i = 0; i < sheets.size(); ++i) {
            strips.append(blaming(images.paths[i], [&] {
                return assetFromStrip(sheets[i].sheet, images.names[i], guesses[i].layouts.first(),
                                      progress);
            }));
            if (!guesses[i].sure) {
                doubts.append(
                    warning(Tr::tr("Frames found: %1, but that is a guess. Check the clip.")
                                .arg(strips.last().atlas.regions.size()),
                            images.paths[i]));
            }
        }
        Imported imported = images.imported(packTogether(strips, options, progress));
        imported.notes += doubts;
        return imported;
    });
}

QList<std::pair<QString, QString>> namedPictures(const QStringList &paths, Progress &progress)
{
    const NamedImages images(paths, progress);
    QList<std::pair<QString, QString>> named;
    for (qsizetype i = 0; i < images.paths.size(); ++i)
        named.append({images.paths[i], images.names[i]});
    return named;
}

Exported writeFrames(const Asset &asset, const QString &path, Progress &progress)
{
    FrameFiles frames(asset, path, QFileInfo(asset.atlas.texture).fileName());
    for (const Region &region : asset.atlas.regions)
        frames.add(region);
    Exported exported = frames.draw(progress);
    if (!asset.atlas.clips.isEmpty()) {
        exported.notes.append(
            warning(Tr::tr("Loose frames are only pictures, so clips, origins and shapes are left "
                           "out.")));
    }
    return exported;
}

} // namespace peg
