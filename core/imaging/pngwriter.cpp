#include "core/imaging/pngwriter.h"

#include "core/base/parallel.h"
#include "core/imaging/pixels.h"

#include <zlib.h>

#include <bit>

namespace peg {

namespace {

/// Flat colour compresses best as it is, and shading as the differences between pixels.
bool isShaded(const QImage &image, int top, int end)
{
    qint64 visible = 0;
    qint64 repeats = 0;
    for (int y = top; y < end; y += 4) {
        const QRgb *row = pixelRow(image, y);
        for (int x = 1; x < image.width(); ++x) {
            visible += qAlpha(row[x]) > 0;
            repeats += qAlpha(row[x]) > 0 && row[x] == row[x - 1];
        }
    }
    return 4 * repeats < visible;
}

std::vector<Bytef> filteredRows(const QImage &image, int top, int end)
{
    constexpr Bytef noFilter = 0;
    constexpr Bytef subFilter = 1;
    const bool shaded = isShaded(image, top, end);
    const size_t length = size_t(4) * image.width();
    std::vector<Bytef> bytes((length + 1) * (end - top));
    Bytef *out = bytes.data();
    for (int y = top; y < end; ++y, out += length) {
        *out++ = shaded ? subFilter : noFilter;
        const QRgb *row = pixelRow(image, y);
        for (size_t x = 0; x < length / 4; ++x)
            qToBigEndian(std::rotl(row[x], 8), out + 4 * x);
        for (size_t i = length - 1; shaded && i >= 4; --i)
            out[i] -= out[i - 4];
    }
    return bytes;
}

/// A part of a deflate stream that ends on a whole byte, so that the next can follow it.
QByteArray deflatedPart(std::vector<Bytef> &bytes, bool isLast)
{
    constexpr int flushBytes = 16;
    z_stream stream{};
    QByteArray part(qsizetype(compressBound(bytes.size())) + flushBytes, Qt::Uninitialized);
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, 8,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    stream.next_in = bytes.data();
    stream.avail_in = uInt(bytes.size());
    stream.next_out = reinterpret_cast<Bytef *>(part.data());
    stream.avail_out = uInt(part.size());
    deflate(&stream, isLast ? Z_FINISH : Z_SYNC_FLUSH);
    deflateEnd(&stream);
    return part.first(qsizetype(stream.total_out));
}

} // namespace

quint32 crcOf(QByteArrayView bytes)
{
    return quint32(crc32_z(0, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size()));
}

QByteArray pngChunk(const char *type, const QByteArray &data)
{
    const QByteArray body = type + data;
    return bigEndian(quint32(data.size())) + body + bigEndian(crcOf(body));
}

QByteArray encodePngInBands(const QImage &image)
{
    struct Band {
        QByteArray chunk;
        uLong checksum = 0;
        size_t length = 0;
    };
    constexpr int bandPixels = 1 << 18;
    const int rows = std::max(1, bandPixels / image.width());
    std::vector<Band> bands((image.height() + rows - 1) / rows);
    Progress progress;
    parallelFor(qsizetype(bands.size()), progress, [&](qsizetype i) {
        const int end = std::min(int(i + 1) * rows, image.height());
        std::vector<Bytef> bytes = filteredRows(image, int(i) * rows, end);
        const QByteArray zlibHeader = i == 0 ? "\x78\x9c" : "";
        bands[i] = {pngChunk("IDAT", zlibHeader + deflatedPart(bytes, end == image.height())),
                    adler32_z(1, bytes.data(), bytes.size()), bytes.size()};
    });

    const QByteArray eightBitRgba("\x08\x06\0\0\0", 5);
    QByteArray png = "\x89PNG\r\n\x1a\n" +
                     pngChunk("IHDR", bigEndian(image.width(), image.height()) + eightBitRgba);
    uLong checksum = 1;
    for (const Band &band : bands) {
        png += band.chunk;
        checksum = adler32_combine(checksum, band.checksum, z_off_t(band.length));
    }
    return png + pngChunk("IDAT", bigEndian(quint32(checksum))) + pngChunk("IEND", {});
}

} // namespace peg
