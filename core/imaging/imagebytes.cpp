#include "core/imaging/imagebytes.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
#include <QLoggingCategory>
#include <QtEndian>

#include <memory>
#include <optional>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace peg {

namespace {

struct BmpLayout {
    enum Compression { Plain = 0, RunLength8 = 1, RunLength4 = 2 };

    qint64 start = 0; ///< Of the pixels.
    qint64 width = 0;
    qint64 height = 0; ///< Negative when the top row comes first.
    int bits = 0;
    qint64 compression = Plain;
    qint64 compressedSize = 0;

    qint64 rowSize() const { return (width * bits + 31) / 32 * 4; }

    bool fitsIn(qint64 size) const
    {
        if (compression == RunLength8 || compression == RunLength4)
            return start + compressedSize <= size;
        return rowSize() > 0 && (size - start) / rowSize() >= std::abs(height);
    }
};

std::optional<BmpLayout> bmpLayout(QByteArrayView bytes)
{
    const auto word = [&](int at) { return qFromLittleEndian<quint16>(bytes.data() + at); };
    const auto number = [&](int at) { return qFromLittleEndian<quint32>(bytes.data() + at); };
    if (!bytes.startsWith("BM") || bytes.size() < 26)
        return std::nullopt;
    constexpr int oldestHeaderSize = 12;
    if (number(14) == oldestHeaderSize)
        return BmpLayout{number(10), word(18), word(20), word(24)};
    if (bytes.size() < 38)
        return std::nullopt;
    return BmpLayout{number(10), number(18), qint32(number(22)), word(28), number(30), number(34)};
}

/// Steps over each segment, because a thumbnail inside one has an end marker of its own.
bool jpegHasEnd(QByteArrayView bytes)
{
    constexpr uchar endOfImage = 0xd9;
    for (qsizetype at = 2; at + 1 < bytes.size();) {
        const uchar marker = bytes[at + 1];
        const bool hasLength =
            marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > endOfImage);
        if (uchar(bytes[at]) != 0xff || (!hasLength && marker != endOfImage))
            ++at;
        else if (marker == endOfImage)
            return true;
        else if (at + 4 <= bytes.size())
            at += 2 + qFromBigEndian<quint16>(bytes.data() + at + 2);
        else
            break;
    }
    return false;
}

/// Qt makes up the rest of a BMP or a JPEG that ends before its picture does.
bool isCutShort(QByteArrayView bytes)
{
    if (bytes.startsWith("BM")) {
        const std::optional<BmpLayout> layout = bmpLayout(bytes);
        return !layout || !layout->fitsIn(bytes.size());
    }
    return bytes.startsWith("\xff\xd8") && !jpegHasEnd(bytes);
}

/// A decoder stops at each page of memory that it is first to touch, which is a quarter of the time
/// that a large sheet takes. Linux lets another core map them ahead of it.
QImage readAhead(QImageReader &reader)
{
    QImage image(reader.size(), reader.imageFormat());
    std::atomic<bool> isOver = false;
    std::future<void> mapping;
#ifdef MADV_POPULATE_WRITE
    constexpr size_t step = 2 << 20;
    void *start = image.bits();
    auto size = size_t(image.sizeInBytes());
    if (size > 8 * step && std::align(step, step, start, size)) {
        mapping = startThread([start, size, &isOver] {
            for (size_t at = 0; at + step <= size && !isOver; at += step)
                madvise(static_cast<char *>(start) + at, step, MADV_POPULATE_WRITE);
        });
    }
#endif
    const bool isRead = reader.read(&image);
    isOver = true;
    return isRead ? image : QImage();
}

void prepareQtDecoders()
{
    // Qt's own limit of 128 MB is far below ours; 16-bit channels need twice a sheet's size.
    QImageReader::setAllocationLimit(int(limits::sheetPixels * 8 >> 20));
    // Their remarks, mostly on colour profiles, name no file and ask nothing of the user.
    QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.gui.icc=false");
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(prepareQtDecoders)

Error imageEndsTooSoon()
{
    return Error(Tr::tr("The file ends too soon. It may have been cut short."));
}

Error damagedImage(const QString &cause)
{
    return Error(Tr::tr("The file is damaged: %1").arg(cause));
}

Error undecodableImage()
{
    return damagedImage(Tr::tr("its pixels cannot be unpacked."));
}

QImage decodeWithQt(const QByteArray &bytes, const char *format, Orientation orientation)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer, format);
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(orientation == Orientation::Upright);
    const QSize size = reader.size();
    limits::requireImage(size.width(), size.height());
    if (const std::optional<BmpLayout> layout = bmpLayout(bytes)) // Qt gives a huge one no size.
        limits::requireImage(layout->width, std::abs(layout->height));
    if (isCutShort(bytes))
        throw imageEndsTooSoon();
    QImage image = readAhead(reader);
    // Some decoders refuse a huge image themselves, and do not say why.
    if (image.isNull() && !size.isValid()) {
        throw Error(Tr::tr("The image is damaged, or past the limit of 65,535 pixels a side and "
                           "268 million pixels in all."));
    }
    if (image.isNull())
        throw Error(Tr::tr("Cannot read the image: %1").arg(reader.errorString()));
    return image;
}

void restoreBmpAlpha(QImage &image, QByteArrayView bytes)
{
    const std::optional<BmpLayout> layout = bmpLayout(bytes);
    if (!layout || layout->bits != 32 || layout->compression != BmpLayout::Plain ||
        layout->width != image.width() || std::abs(layout->height) != image.height() ||
        !layout->fitsIn(bytes.size()))
        return;
    const auto alphaAt = [&](qint64 pixel) { return uchar(bytes[layout->start + 4 * pixel + 3]); };
    // Many programs leave the fourth byte at zero, and mean an opaque picture.
    bool hasAlpha = false;
    for (qint64 pixel = 0; !hasAlpha && pixel < layout->width * image.height(); ++pixel)
        hasAlpha = alphaAt(pixel) != 0;
    if (!hasAlpha)
        return;
    for (int y = 0; y < image.height(); ++y) {
        auto *row = reinterpret_cast<QRgb *>(
            image.scanLine(layout->height < 0 ? y : image.height() - 1 - y));
        for (int x = 0; x < image.width(); ++x)
            row[x] = (row[x] & RGB_MASK) | QRgb(alphaAt(y * layout->width + x)) << 24;
    }
}

} // namespace peg
