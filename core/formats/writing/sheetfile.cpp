#include "core/formats/writing/sheetfile.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/imaging/pngmark.h"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QImageWriter>
#include <QRegularExpression>

namespace peg {

namespace {

const QString exportKey = QStringLiteral("Exported with");

/// Engines read a picture's name as a URL, or as a line of `key: value`.
QString plainFileName(const QString &name)
{
    static const QRegularExpression special(R"([:#?%&"<>\\])");
    return storableText(name).simplified().replace(special, "_");
}

QString exportTag(const QFileInfo &data)
{
    return QString::fromLatin1(data.fileName().toUtf8().toPercentEncoding());
}

bool isEarlierExport(const QFileInfo &picture, const QFileInfo &data)
{
    return picture.size() <= limits::fileBytes &&
           QImageReader(picture.filePath()).text(exportKey) == exportTag(data) &&
           isMarkedPng(readFile(picture.filePath()));
}

QByteArray taggedPng(const QImage &image, const QFileInfo &data)
{
    QBuffer buffer;
    QImageWriter writer(&buffer, "png");
    writer.setText(exportKey, exportTag(data));
    // A bare view, so that no tag of the source's picture is carried over.
    if (!writer.write(QImage(image.constBits(), image.width(), image.height(), image.format())))
        throw Error(Tr::tr("Cannot encode the image as a PNG."));
    return markPng(buffer.data());
}

} // namespace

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
        const bool isFree = std::ranges::none_of(imageSuffixes(), [&](const QString &suffix) {
            return QFileInfo::exists(stem + u'.' + suffix);
        });
        if (picture.isSymLink() || picture.fileName() == data.fileName() ||
            isSameFile(picture.filePath(), source.sheet.path()))
            continue;
        if (isFree || (picture.isFile() && isEarlierExport(picture, data)))
            return {picture.filePath(),
                    {{picture.filePath(), taggedPng(baked.sheet.pixels(), data)}}};
    }
}

Exported exportOf(const Baked &baked, const SheetFile &sheet, const OutputFile &data)
{
    blaming(data.path, [&] { limits::requireFileBytes(data.bytes.size()); });
    return {sheet.files + OutputFiles{data}, baked.notes};
}

} // namespace peg
