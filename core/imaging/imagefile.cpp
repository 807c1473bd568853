#include "core/imaging/imagefile.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/imaging/film.h"
#include "core/imaging/imagebytes.h"
#include "core/imaging/pngreader.h"
#include "core/imaging/tga.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

namespace peg {

namespace {

/// Enough to tell the kind, and a PNG's size.
constexpr qint64 imageHeadSize = 64;

bool imageMoves(QIODevice &file)
{
    if (!file.open(QIODevice::ReadOnly))
        return false;
    switch (imageKindOf(file.peek(imageHeadSize))) {
    case ImageKind::Png: return pngMoves(file);
    case ImageKind::Gif: return gifMoves(file);
    case ImageKind::Webp: return webpMoves(file);
    default: return false;
    }
}

Error notAnImage()
{
    return Error(Tr::tr("This is not an image or an atlas in a format that Spritepeg knows."));
}

QImage decodeImageFile(const QString &path, Orientation orientation)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(Tr::tr("Cannot read the image: %1").arg(file.errorString()));
    const bool isKnown = imageKindOf(file.peek(imageHeadSize)) != ImageKind::Unknown;
    if (!isKnown && !path.endsWith(u".tga", Qt::CaseInsensitive))
        throw notAnImage();
    // No image within the limits needs more than nine bytes a pixel.
    const QByteArray bytes = file.read(std::min(file.size(), limits::sheetPixels * 9));
    QImage image = isKnown ? decodeImage(bytes, orientation) : decodeTga(bytes);
    if (image.isNull())
        throw undecodableImage();
    return image;
}

} // namespace

ImageKind imageKindOf(QByteArrayView bytes)
{
    if (bytes.startsWith("\x89PNG\r\n\x1a\n"))
        return ImageKind::Png;
    if (bytes.startsWith("BM"))
        return ImageKind::Bmp;
    if (bytes.startsWith("\xff\xd8"))
        return ImageKind::Jpeg;
    if (bytes.startsWith("GIF87a") || bytes.startsWith("GIF89a"))
        return ImageKind::Gif;
    if (bytes.size() >= 12 && bytes.startsWith("RIFF") && bytes.sliced(8).startsWith("WEBP"))
        return ImageKind::Webp;
    return ImageKind::Unknown;
}

bool isStoredTurned(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    return imageKindOf(bytes) == ImageKind::Jpeg &&
           QImageReader(&buffer, "jpeg").transformation() != QImageIOHandler::TransformationNone;
}

bool isAnimatedImage(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    return imageMoves(buffer);
}

bool isAnimatedImageFile(const QString &path)
{
    QFile file(path);
    return imageMoves(file);
}

QImage decodeImage(const QByteArray &bytes, Orientation orientation)
{
    switch (imageKindOf(bytes)) {
    case ImageKind::Png: return decodePng(bytes);
    case ImageKind::Gif: return openGif(bytes)->nextPicture();
    case ImageKind::Webp: return openWebp(bytes)->nextPicture();
    case ImageKind::Jpeg:
        return decodeWithQt(bytes, "jpeg", orientation).convertToFormat(QImage::Format_ARGB32);
    case ImageKind::Bmp: {
        QImage image = decodeWithQt(bytes, "bmp").convertToFormat(QImage::Format_ARGB32);
        restoreBmpAlpha(image, bytes);
        return image;
    }
    default: throw notAnImage();
    }
}

QImage loadImage(const QString &path, Orientation orientation)
{
    return blaming(path, [&] { return decodeImageFile(path, orientation); });
}

QSize imageSize(const QString &path)
{
    QFile file(path);
    const QByteArray head = file.open(QFile::ReadOnly) ? file.read(imageHeadSize) : QByteArray();
    if (imageKindOf(head) == ImageKind::Png)
        return blaming(path, [&] { return pngSize(head); });
    return loadImage(path, Orientation::AsStored).size();
}

} // namespace peg
