#include "core/formats/frames/looseframes.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/edits/merging.h"
#include "core/edits/numberedclips.h"
#include "core/formats/animation/animatedimages.h"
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
    bool moves = false;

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
    QList<std::pair<QFileInfo, Loose>> found;
    bool onlyImages = true;
    QFileInfoList all;
    listFiles(folder.path(), {}, all, progress);
    std::vector<Loose> kinds(all.size());
    parallelFor(all.size(), progress, [&](qsizetype i) { kinds[i] = kindInFolder(all.at(i)); });
    for (qsizetype i = 0; i < all.size(); ++i) {
        if (kinds[i] == Loose::Other)
            onlyImages = false;
        else if (!all[i].fileName().startsWith(u'.'))
            found.append({all[i], kinds[i]});
        limits::requireRegions(found.size());
    }
    QList<LooseFile> files;
    for (const auto &[file, kind] : std::as_const(found)) {
        progress.throwIfCancelled();
        if (onlyImages || !isGeneratedSheet(file.filePath())) {
            const QString relative = folder.relativeFilePath(file.filePath());
            files.append(looseFile(file, int(relative.count(u'/')) + 1));
            files.last().moves = kind == Loose::Animation;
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
struct NamedImages : NamedArt {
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

        QList<std::pair<QString, const LooseFile *>> named;
        NameMender mender("sprite");
        for (const LooseFile &file : std::as_const(files)) {
            named.append({file.name(more), &file});
            mender.expect(named.last().first);
        }
        std::ranges::sort(named, [](const auto &a, const auto &b) {
            return a.first == b.first ? a.second->path < b.second->path
                                      : naturalLess(a.first, b.first);
        });
        for (const auto &[name, file] : std::as_const(named))
            (file->moves ? animations : pictures).append({file->path, mender.take(name)});
        dropPreviewsOfFrames();
        notes = mender.notes(given.first());
        const QFileInfo first(given.first());
        title = storableText(
            QDir(QDir::cleanPath(first.isDir() ? first.absoluteFilePath() : first.absolutePath()))
                .dirName());
    }

    /// `run.gif` beside `run_1.png` and `run_2.png`.
    void dropPreviewsOfFrames()
    {
        if (animations.isEmpty())
            return;
        QSet<QString> stems;
        for (const NamedFile &picture : std::as_const(pictures))
            stems.insert(numberedStem(picture.name).value_or(QString()).toLower());
        animations.removeIf(
            [&](const NamedFile &file) { return stems.contains(file.name.toLower()); });
    }

    /// Packs the animations, each as a clip, with what was made of the pictures.
    Imported imported(QList<Asset> assets, const PackOptions &options, Progress &progress) const
    {
        Imported result{{}, notes, framesFormat};
        for (const auto &[path, name] : animations) {
            Imported film = blaming(path, [&] { return readAnimatedImage(path, progress); });
            Atlas &atlas = film.asset.atlas;
            atlas.clips.editAt(0).name = name;
            for (int row = 0; row < atlas.regions.size(); ++row)
                atlas.regions.editAt(row).name = name + u'-' + QString::number(row + 1);
            assets.append(film.asset);
            result.notes += film.notes;
        }
        result.asset = packTogether(assets, options, progress);
        return titled(result);
    }

    Imported titled(Imported file) const
    {
        file.asset.atlas.texture = title.isEmpty() ? "sheet" : title;
        for (const NamedFile &input : pictures + animations)
            file.inputs.append(input.path);
        return file;
    }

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
        // Pages are laid out once the clips are known.
        const bool isFinal = !options.pages && images.animations.isEmpty();
        const Packed packed = packImages(
            images.pictures.size(),
            [&](qsizetype i) { return loadLoosePicture(images.pictures[i].path); },
            isFinal ? options : PackOptions{.trim = options.trim}, progress);
        Asset asset;
        packed.putSheets(asset);
        for (qsizetype i = 0; i < images.pictures.size(); ++i) {
            Region region;
            region.name = images.pictures[i].name;
            packed.places[i].applyTo(region);
            asset.atlas.add(std::move(region));
        }
        clipsFromNumberedNames(asset.atlas);
        if (!images.animations.isEmpty())
            return images.imported({asset}, options, progress);
        return images.titled(
            {options.dropUnused || options.pages ? repack(asset, options, progress) : asset,
             images.notes, framesFormat});
    });
}

Imported importStrips(const QStringList &paths, Progress &progress, const PackOptions &options)
{
    return blaming(paths.value(0), [&] {
        const NamedImages images(paths, progress);
        QList<NamedSheet> sheets;
        qint64 pixels = 0;
        for (const auto &[path, name] : images.pictures) {
            const Sheet strip(loadLoosePicture(path));
            requireTotalPixels(pixels += qint64(strip.size().width()) * strip.size().height());
            sheets.append({strip, QFileInfo(path).completeBaseName()});
        }
        const QList<Guess> guesses = guessTogether(sheets, progress);
        QList<Asset> strips;
        Diagnostics doubts;
        for (qsizetype i = 0; i < sheets.size(); ++i) {
            strips.append(blaming(images.pictures[i].path, [&] {
                return assetFromStrip(sheets[i].sheet, images.pictures[i].name,
                                      guesses[i].layouts.first(), progress);
            }));
            if (!guesses[i].sure) {
                doubts.append(
                    warning(Tr::tr("Frames found: %1, but that is a guess. Check the clip.")
                                .arg(strips.last().atlas.regions.size()),
                            images.pictures[i].path));
            }
        }
        Imported imported = images.imported(strips, options, progress);
        imported.notes += doubts;
        return imported;
    });
}

NamedArt namedArt(const QStringList &paths, Progress &progress)
{
    const NamedImages images(paths, progress);
    return {images.pictures, images.animations};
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
