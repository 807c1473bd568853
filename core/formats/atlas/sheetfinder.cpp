#include "core/formats/atlas/sheetfinder.h"

#include "core/formats/names.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/sheet.h"

#include <QDir>

namespace peg {

namespace {

QStringList sheetSuffixes()
{
    // A GIF is more often a clip or a preview, so it is not one of the image suffixes.
    return imageSuffixes() << "gif";
}

/// The atlas's folder and each above it. They need not exist yet.
QStringList foldersUpward(const QString &atlasPath)
{
    QStringList folders{QDir::cleanPath(QFileInfo(atlasPath).absolutePath())};
    while (QFileInfo(folders.last()).absolutePath() != folders.last())
        folders.append(QFileInfo(folders.last()).absolutePath());
    return folders;
}

/// Follows the real entries, because a file system that ignores case would hide a wrong one.
FoundSheet followName(const QString &folder, const QStringList &parts, const QStringList &suffixes)
{
    const bool isFile = parts.size() == 1;
    const QStringList entries =
        QDir(folder).entryList((isFile ? QDir::Files : QDir::Dirs) | QDir::Hidden, QDir::NoSort);
    const QString &name = parts.first();
    for (const bool isLoose : {false, true}) {
        for (const QString &suffix : isFile ? suffixes : QStringList{QString()}) {
            const QString wanted = composed(name + suffix);
            for (const QString &entry : entries) {
                if (entry.startsWith(name) == isLoose ||
                    composed(entry).compare(wanted, Qt::CaseInsensitive) != 0)
                    continue;
                const QString path = folder + u'/' + entry;
                FoundSheet found = isFile ? FoundSheet{QDir::cleanPath(path)}
                                          : followName(path, parts.sliced(1), suffixes);
                found.otherCase |= !composed(entry).startsWith(composed(name));
                found.otherAccents |= !entry.startsWith(name, Qt::CaseInsensitive);
                if (!found.path.isEmpty())
                    return found;
            }
        }
    }
    return {};
}

} // namespace

bool couldBeSheet(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    return imageSuffixes().contains(suffix) || (suffix == u"gif" && !isAnimatedImageFile(path));
}

bool isBuilderAssets(const QString &folder)
{
    const QFileInfo assets(folder);
    const QDir project = assets.dir();
    return assets.fileName() == u"Assets" &&
           (project.exists("BuildContent.targets") ||
            !QDir(project.filePath("Builder")).entryList({"*.cs"}, QDir::Files).isEmpty());
}

QString contentRoot(const QString &atlasPath)
{
    const QStringList folders = foldersUpward(atlasPath);
    for (const QString &folder : folders) {
        const QDir dir(folder);
        if (dir.dirName() == u"Content" || isBuilderAssets(folder) ||
            !dir.entryList({"*.mgcb"}, QDir::Files).isEmpty())
            return folder;
    }
    return folders.first();
}

FoundSheet findSheet(const QString &atlasPath, const QString &texture)
{
    const QStringList parts =
        texture.trimmed().replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts);
    if (parts.isEmpty())
        return {};
    QStringList suffixes;
    for (const QString &suffix : sheetSuffixes())
        suffixes.append(u'.' + suffix);
    // A name with its extension is a common slip. The checks report it.
    if (sheetSuffixes().contains(QFileInfo(parts.last()).suffix().toLower()))
        suffixes.append(QString());

    const QString root = contentRoot(atlasPath);
    for (const QString &folder : QStringList{root} + foldersUpward(atlasPath)) {
        FoundSheet found = followName(folder, parts, suffixes);
        if (found.path.isEmpty())
            continue;
        found.outsideRoot = folder != root;
        found.aboveRoot = folder.size() < root.size();
        found.hasExtras =
            texture != texture.trimmed() ||
            composed(QFileInfo(found.path).fileName()).size() == composed(parts.last()).size();
        return found;
    }
    return QFileInfo(atlasPath).isSymLink() && QFileInfo::exists(atlasPath)
               ? findSheet(realPath(atlasPath), texture)
               : FoundSheet();
}

std::optional<QString> textureName(const QString &atlasPath, const QString &imagePath)
{
    const QFileInfo image(imagePath);
    const QString name =
        QDir(contentRoot(atlasPath))
            .relativeFilePath(image.absoluteDir().filePath(image.completeBaseName()));
    if (name.startsWith(u"../") || QDir::isAbsolutePath(name))
        return std::nullopt;
    return name;
}

} // namespace peg
