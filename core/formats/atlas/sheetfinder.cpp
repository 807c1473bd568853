#include "core/formats/atlas/sheetfinder.h"

#include "core/imaging/sheet.h"

#include <QDir>

namespace peg {

namespace {

/// The atlas's folder and each above it. They need not exist yet.
QStringList foldersUpward(const QString &atlasPath)
{
    QStringList folders{QDir::cleanPath(QFileInfo(atlasPath).absolutePath())};
    while (QFileInfo(folders.last()).absolutePath() != folders.last())
        folders.append(QFileInfo(folders.last()).absolutePath());
    return folders;
}

/// Follows the real entries, because a file system that ignores case would hide a wrong one.
FoundSheet followName(QString path, const QStringList &parts, const QStringList &suffixes)
{
    FoundSheet found;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        const bool isFile = i == parts.size() - 1;
        const QStringList entries =
            QDir(path).entryList((isFile ? QDir::Files : QDir::Dirs) | QDir::Hidden, QDir::NoSort);
        qsizetype match = -1;
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
            for (const QString &suffix : isFile ? suffixes : QStringList{QString()}) {
                const QString wanted = parts[i] + suffix;
                for (qsizetype e = 0; match < 0 && e < entries.size(); ++e) {
                    if (entries[e].compare(wanted, sensitivity) == 0)
                        match = e;
                }
            }
        }
        if (match < 0)
            return {};
        found.otherCase |= !entries[match].startsWith(parts[i]);
        path += u'/' + entries[match];
    }
    found.path = QDir::cleanPath(path);
    return found;
}

} // namespace

QString contentRoot(const QString &atlasPath)
{
    const QStringList folders = foldersUpward(atlasPath);
    for (const QString &folder : folders) {
        const QDir dir(folder);
        if (dir.dirName() == u"Content" || !dir.entryList({"*.mgcb"}, QDir::Files).isEmpty())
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
    for (const QString &suffix : imageSuffixes())
        suffixes.append(u'.' + suffix);
    // A name with its extension is a common slip. The checks report it.
    if (imageSuffixes().contains(QFileInfo(parts.last()).suffix().toLower()))
        suffixes.append(QString());

    const QString root = contentRoot(atlasPath);
    for (const QString &folder : QStringList{root} + foldersUpward(atlasPath)) {
        FoundSheet found = followName(folder, parts, suffixes);
        found.outsideRoot = folder != root;
        if (!found.path.isEmpty())
            return found;
    }
    return {};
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
