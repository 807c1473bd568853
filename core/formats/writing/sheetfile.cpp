#include "core/formats/writing/sheetfile.h"

#include "core/base/limits.h"
#include "core/formats/atlas/sheetusers.h"
#include "core/formats/writing/picturename.h"
#include "core/imaging/imagefile.h"
#include "core/imaging/pixels.h"

#include <QDir>
#include <QRegularExpression>

namespace peg {

namespace {

/// Engines read a picture's name as a URL, or as a line of `key: value`.
QString plainFileName(const QString &name)
{
    static const QRegularExpression special(R"([:#?%&"<>\\])");
    return storableText(name).simplified().replace(special, "_");
}

bool showsTheSame(const QString &picture, const Sheet &sheet)
{
    try {
        return imageSize(picture) == sheet.size() &&
               haveSameLooks(loadImage(picture), sheet.pixels());
    } catch (const Error &) {
        return false;
    }
}

} // namespace

SheetFile planSheetFile(const Sheet &page, const QString &suffix, const QStringList &sources,
                        const QString &dataPath)
{
    const QFileInfo data(dataPath);
    const QDir folder = data.absoluteDir();
    const QString ownName = QFileInfo(page.path()).fileName();
    if (ownName.endsWith(u".png") && ownName == plainFileName(ownName) &&
        isSameFile(page.path(), folder.filePath(ownName)) && mayShare(page))
        return {folder.filePath(ownName)};

    const QString stem = plainFileName(data.completeBaseName());
    const PictureName name(folder, (stem.isEmpty() ? "sheet" : stem) + suffix);
    QStringList earlier = name.existing();
    earlier.removeIf([&](const QString &picture) {
        return QFileInfo(picture).isSymLink() ||
               std::ranges::any_of(sources,
                                   [&](const QString &own) { return isSameFile(picture, own); }) ||
               !isGeneratedFor(picture, data.fileName()) ||
               !otherUsersOf(picture, dataPath).isEmpty();
    });
    // One that an optimiser has saved again is no longer ours to replace, but still serves.
    for (const QString &picture : earlier.isEmpty() ? name.existing() : QStringList()) {
        if (!markOnDisk(picture) && showsTheSame(picture, page))
            return {picture};
    }
    const QString path = earlier.value(0, name.free([&](const QString &free) {
        return free == folder.filePath(data.fileName());
    }));
    return {path, {generatedPicture(path, encodePng(page.pixels()), {data.fileName()})}};
}

bool mayShare(const Sheet &sheet)
{
    return !sheet.path().isEmpty() && !isGeneratedFor(sheet.path(), {});
}

QList<SheetFile> planSheetFiles(const Baked &baked, const Asset &source, const QString &dataPath)
{
    QList<SheetFile> files;
    for (const Sheet &page : baked.pages) {
        const QString suffix =
            files.isEmpty() ? QString() : "_page" + QString::number(files.size());
        files.append(planSheetFile(page, suffix, source.sheetPaths(), dataPath));
    }
    return files;
}

Exported exportOf(const Baked &baked, const QList<SheetFile> &sheets, const OutputFiles &data)
{
    OutputFiles files;
    for (const SheetFile &sheet : sheets)
        files += sheet.files;
    for (const OutputFile &file : data)
        blaming(file.path, [&] { limits::requireFileBytes(file.bytes.size()); });
    return {files + data, baked.notes};
}

} // namespace peg
