#include "core/formats/atlas/sheetusers.h"

#include "core/base/files.h"
#include "core/formats/atlas/sheetfinder.h"

#include <QDir>
#include <QXmlStreamReader>

namespace peg {

namespace {

/// The nearest first. A root that is no game's may be a whole home folder, so the search is
/// bounded.
QStringList xmlFilesIn(const QString &root)
{
    constexpr qsizetype mostFolders = 2000;
    QStringList folders{root};
    // With no game around them, atlases also name sheets in the folders beside their own.
    if (const QDir parent(root + "/..");
        QFileInfo(root).fileName() != u"Content" && parent.count() < 100)
        folders.append(parent.absolutePath());
    QStringList files;
    for (qsizetype i = 0; i < std::min(folders.size(), mostFolders); ++i) {
        const QDir::Filters wanted = QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot;
        for (const QFileInfo &entry : QDir(folders[i]).entryInfoList({"*.xml"}, wanted)) {
            if (entry.filePath() != root)
                (entry.isDir() ? folders : files).append(entry.filePath());
        }
    }
    return files;
}

bool mentions(const QString &path, const QString &name)
{
    constexpr qint64 head = 16 << 20;
    QFile file(path);
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.read(head) : QByteArray();
    const QByteArray wanted = name.toUtf8();
    return text.startsWith(wanted) || std::ranges::any_of(QByteArrayView("\"'>/\n"), [&](char c) {
               return text.contains(c + wanted);
           });
}

} // namespace

QStringList sheetsNamedBy(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QXmlStreamReader xml(&file);
    xml.setNamespaceProcessing(false);
    if (!xml.readNextStartElement() || xml.qualifiedName() != u"TextureAtlas")
        return {};
    const bool hasOne = xml.attributes().value("formatVersion").toInt() < 2;
    QStringList sheets;
    for (int depth = 1; depth > 0 && !xml.hasError() && (!hasOne || sheets.isEmpty());) {
        if (!xml.readNextStartElement())
            --depth;
        else if (xml.qualifiedName() == u"Texture")
            sheets.append(
                findSheet(path, xml.readElementText(QXmlStreamReader::IncludeChildElements)).path);
        else if (!hasOne && (xml.qualifiedName() == u"Skins" || xml.qualifiedName() == u"Skin"))
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return sheets;
}

QStringList otherUsersOf(const QString &sheet, const QString &atlasPath)
{
    QStringList users;
    for (const QString &path : xmlFilesIn(contentRoot(sheet))) {
        if (!isSameFile(path, atlasPath) &&
            std::ranges::any_of(sheetsNamedBy(path),
                                [&](const QString &named) { return isSameFile(named, sheet); }))
            users.append(path);
    }
    const QFileInfo picture(sheet);
    for (const QFileInfo &file : picture.dir().entryInfoList(
             {"*.json", "*.atlas", "*.tres", "*.plist", "*.xml"}, QDir::Files)) {
        if (!isSameFile(file.filePath(), atlasPath) &&
            mentions(file.filePath(), picture.fileName()))
            users.append(file.filePath());
    }
    users.removeDuplicates();
    return users;
}

} // namespace peg
