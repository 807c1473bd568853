#include "core/imaging/pngreader.h"

#include "core/base/limits.h"
#include "core/imaging/imagebytes.h"
#include "core/imaging/pngwriter.h"

namespace peg {

namespace {

constexpr qsizetype pngHeaderEnd = 33;

enum PngColors { PngGrey = 0, PngRgb = 2, PngIndexed = 3, PngGreyAlpha = 4, PngRgba = 6 };

struct PngHeader {
    explicit PngHeader(QByteArrayView data)
        : depth(data[8]), colors(data[9]),
          hasKnownMethods(data[10] == 0 && data[11] == 0 && uchar(data[12]) <= 1)
    {}

    bool isValid() const
    {
        const bool isSmall = depth == 1 || depth == 2 || depth == 4;
        const bool isDirect =
            colors == PngGrey || colors == PngRgb || colors == PngGreyAlpha || colors == PngRgba;
        if (colors == PngIndexed)
            return hasKnownMethods && (isSmall || depth == 8);
        return hasKnownMethods && isDirect &&
               (depth == 8 || depth == 16 || (isSmall && colors == PngGrey));
    }

    uchar depth;
    uchar colors;
    bool hasKnownMethods;
};

/// A decoder may pass over the other chunks, and so over damage in them.
bool holdsPicture(QByteArrayView type)
{
    return !(type[0] & 0x20) || type == "fcTL" || type == "fdAT";
}

bool isSoundChunk(const PngChunk &chunk)
{
    if (!std::ranges::all_of(chunk.type,
                             [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }))
        return false;
    if (!holdsPicture(chunk.type))
        return true;
    static const QList<QByteArrayView> known{"IHDR", "PLTE", "IDAT", "IEND", "fcTL", "fdAT"};
    return known.contains(chunk.type) && crcOf(chunk.whole.sliced(4).chopped(4)) ==
                                             qFromBigEndian<quint32>(chunk.whole.last(4).data());
}

const PngChunk *chunkNamed(const QList<PngChunk> &chunks, QByteArrayView type)
{
    const auto found = std::ranges::find(chunks, type, &PngChunk::type);
    return found == chunks.end() ? nullptr : &*found;
}

/// Qt garbles 16-bit RGB that has a transparent colour, so it is given the file without that.
QImage decodeDeepKeyed(const QByteArray &bytes, const QList<PngChunk> &chunks, QByteArrayView key)
{
    QByteArray opaque = bytes.first(pngSignatureSize);
    for (const PngChunk &chunk : chunks) {
        if (chunk.type != "tRNS")
            opaque.append(chunk.whole);
    }
    QImage image =
        decodeWithQt(opaque + pngChunk("IEND", {}), "png").convertToFormat(QImage::Format_RGBA64);
    const auto channel = [&](int at) { return qFromBigEndian<quint16>(key.data() + at); };
    const QRgba64 solid = qRgba64(channel(0), channel(2), channel(4), 0xffff);
    auto *first = reinterpret_cast<QRgba64 *>(image.bits());
    std::replace(first, first + image.sizeInBytes() / sizeof(QRgba64), solid,
                 qRgba64(solid.red(), solid.green(), solid.blue(), 0));
    return image;
}

} // namespace

QSize pngSize(QByteArrayView bytes)
{
    if (bytes.size() < pngHeaderEnd)
        throw imageEndsTooSoon();
    const auto number = [&](int at) { return qFromBigEndian<quint32>(bytes.data() + at); };
    if (number(8) != 13 || bytes.sliced(12, 4) != "IHDR" || number(16) == 0 || number(20) == 0)
        throw undecodableImage();
    limits::requireImage(number(16), number(20));
    return {int(number(16)), int(number(20))};
}

QList<PngChunk> pngChunks(QByteArrayView bytes)
{
    constexpr qsizetype wrapping = 12;
    pngSize(bytes);
    QList<PngChunk> chunks;
    for (QByteArrayView rest = bytes.sliced(pngSignatureSize);;) {
        // Qt does without the very last checksum.
        if (rest.size() < wrapping && rest.startsWith(QByteArrayView("\0\0\0\0IEND", 8)))
            break;
        if (rest.size() < wrapping || qFromBigEndian<quint32>(rest.data()) > rest.size() - wrapping)
            throw imageEndsTooSoon();
        const qsizetype length = qFromBigEndian<quint32>(rest.data());
        const PngChunk chunk{rest.sliced(4, 4), rest.sliced(8, length),
                             rest.first(length + wrapping)};
        if (!isSoundChunk(chunk))
            throw undecodableImage();
        if (chunk.type == "IEND")
            break;
        chunks.append(chunk);
        rest = rest.sliced(chunk.whole.size());
    }
    const PngHeader header(chunks.first().data);
    if (!header.isValid() || !chunkNamed(chunks, "IDAT") ||
        (header.colors == PngIndexed && !chunkNamed(chunks, "PLTE")))
        throw undecodableImage();
    return chunks;
}

QImage decodePng(const QByteArray &bytes)
{
    const QList<PngChunk> chunks = pngChunks(bytes);
    const PngHeader header(chunks.first().data);
    const PngChunk *key = chunkNamed(chunks, "tRNS");
    const bool isDeepKeyed =
        header.depth == 16 && header.colors == PngRgb && key && key->data.size() == 6;
    return (isDeepKeyed ? decodeDeepKeyed(bytes, chunks, key->data) : decodeWithQt(bytes, "png"))
        .convertToFormat(QImage::Format_ARGB32);
}

} // namespace peg
