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

bool mayShare(const Sheet &sheet)
{
    return !sheet.path().isEmpty() && !isGeneratedFor(sheet.path(), {});
}

SheetFile planSheetFile(const Baked &baked, const Asset &source, const QString &dataPath)
{
    const QFileInfo data(dataPath);
    const QDir folder = data.absoluteDir();
    const QString ownName = QFileInfo(baked.sheet.path()).fileName();
    if (ownName.endsWith(u".png") && ownName == plainFileName(ownName) &&
        isSameFile(baked.sheet.path(), folder.filePath(ownName)) && mayShare(baked.sheet))
        return {folder.filePath(ownName)};

    const QString stem = plainFileName(data.completeBaseName());
    const PictureName name(folder, stem.isEmpty() ? "sheet" : stem);
    QStringList earlier = name.existing();
    earlier.removeIf([&](const QString &picture) {
        return QFileInfo(picture).isSymLink() || isSameFile(picture, source.sheet.path()) ||
               !isGeneratedFor(picture, data.fileName()) ||
               !otherUsersOf(picture, dataPath).isEmpty();
    });
    // One that an optimiser has saved again is no longer ours to replace, but still serves.
    for (const QString &picture : earlier.isEmpty() ? name.existing() : QStringList()) {
        if (!markOnDisk(picture) && showsTheSame(picture, baked.sheet))
            return {picture};
    }
    const QString path = earlier.value(0, name.free(data.fileName()));
    return {path, {generatedPicture(path, encodePng(baked.sheet.pixels()), {data.fileName()})}};
}

Exported exportOf(const Baked &baked, const SheetFile &sheet, const OutputFile &data)
{
    blaming(data.path, [&] { limits::requireFileBytes(data.bytes.size()); });
    return {sheet.files + OutputFiles{data}, baked.notes};
}

} // namespace peg
