#include "core/formats/writing/sheetfile.h"

#include "core/base/limits.h"
#include "core/formats/atlas/sheetfinder.h"
#include "core/imaging/pngmark.h"
#include "core/imaging/pngwriter.h"

#include <QDir>
#include <QImageReader>
#include <QRegularExpression>

namespace peg {

namespace {

// QImageReader does not find a key that has a space.
const QString exportKey = QStringLiteral("ExportedWith");

/// Engines read a picture's name as a URL, or as a line of `key: value`.
QString plainFileName(const QString &name)
{
    static const QRegularExpression special(R"([:#?%&"<>\\])");
    return storableText(name).simplified().replace(special, "_");
}

QString exportTag(const QString &owner)
{
    return QString::fromLatin1(owner.toUtf8().toPercentEncoding());
}

} // namespace

bool isEarlierExport(const QString &picture, const QString &owner)
{
    return QFileInfo(picture).size() <= limits::fileBytes &&
           QImageReader(picture).text(exportKey) == exportTag(owner) &&
           isMarkedPng(readFile(picture));
}

QByteArray exportedPng(const QImage &image, const QString &owner)
{
    constexpr int afterHeader = 33;
    // A bare view, so that no tag of the source's picture is carried over.
    QByteArray png =
        encodePng(QImage(image.constBits(), image.width(), image.height(), image.format()));
    return markPng(png.insert(
        afterHeader, pngChunk("tEXt", (exportKey + QChar() + exportTag(owner)).toLatin1())));
}

SheetFile planSheetFile(const Baked &baked, const Asset &source, const QString &dataPath)
{
    const QFileInfo data(dataPath);
    const QDir folder = data.absoluteDir();
    const QString ownName = QFileInfo(baked.sheet.path()).fileName();
    if (ownName.endsWith(u".png") && ownName == plainFileName(ownName) &&
        isSameFile(baked.sheet.path(), folder.filePath(ownName)))
        return {folder.filePath(ownName)};

    const QString wanted = plainFileName(data.completeBaseName());
    for (int number = 1;; ++number) {
        const QString stem = folder.filePath((wanted.isEmpty() ? "sheet" : wanted) +
                                             (number > 1 ? QString("-%1").arg(number) : QString()));
        const QFileInfo picture(stem + ".png");
        // A new PNG would hide another kind of picture from an atlas that names it with no suffix.
        const bool isFree = std::ranges::none_of(imageSuffixes(),
                                                 [&](const QString &suffix) {
                                                     return QFileInfo::exists(stem + u'.' + suffix);
                                                 }) &&
                            !couldBeSheet(stem + ".gif");
        if (picture.isSymLink() || picture.fileName() == data.fileName() ||
            isSameFile(picture.filePath(), source.sheet.path()))
            continue;
        if (isFree || (picture.isFile() && isEarlierExport(picture.filePath(), data.fileName())))
            return {picture.filePath(),
                    {{picture.filePath(), exportedPng(baked.sheet.pixels(), data.fileName())}}};
    }
}

Exported exportOf(const Baked &baked, const SheetFile &sheet, const OutputFile &data)
{
    blaming(data.path, [&] { limits::requireFileBytes(data.bytes.size()); });
    return {sheet.files + OutputFiles{data}, baked.notes};
}

} // namespace peg
