#include "core/imaging/tga.h"

#include "core/base/limits.h"
#include "core/imaging/sheet.h"

#include <QtEndian>

namespace peg {

namespace {

enum TgaType { TgaIndexed = 1, TgaTrueColor = 2, TgaGrey = 3, TgaRunLength = 8 };

bool isTgaColorDepth(int bits)
{
    return bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

/// Writers disagree on the top bit of a 16-bit colour, so it is ignored.
QRgb tgaColor(const uchar *at, int size)
{
    if (size > 2)
        return qRgba(at[2], at[1], at[0], size == 4 ? at[3] : 255);
    const auto channel = [word = qFromLittleEndian<quint16>(at)](int shift) {
        return (word >> shift & 31) * 255 / 31;
    };
    return qRgb(channel(10), channel(5), channel(0));
}

} // namespace

QImage decodeTga(QByteArrayView bytes)
{
    constexpr int headerSize = 18;
    constexpr int longestRun = 128;
    if (bytes.size() < headerSize)
        return {};
    const auto *header = reinterpret_cast<const uchar *>(bytes.data());
    const auto word = [&](int at) { return int(qFromLittleEndian<quint16>(header + at)); };
    const int type = header[2] & ~TgaRunLength;
    const int bits = header[16];
    const bool hasPalette = header[1] == 1;
    const bool isKnown =
        type == TgaTrueColor
            ? isTgaColorDepth(bits)
            : (bits == 8 || bits == 16) && (type == TgaGrey || (type == TgaIndexed && hasPalette &&
                                                                isTgaColorDepth(header[7])));
    if (header[1] > 1 || !isKnown)
        return {};

    const QSize size(word(12), word(14));
    limits::requireImage(size.width(), size.height());
    const qint64 count = qint64(size.width()) * size.height();
    const int pixelSize = (bits + 7) / 8;
    const int entrySize = (header[7] + 7) / 8;
    const int entries = hasPalette ? word(5) : 0;
    const qsizetype palette = headerSize + header[0];
    qsizetype position = palette + entries * entrySize;
    if (count == 0 || bytes.size() - position < count / longestRun)
        return {};

    const auto colorAt = [&](const uchar *at) -> QRgb {
        if (type == TgaTrueColor)
            return tgaColor(at, pixelSize);
        if (type == TgaGrey)
            return qRgba(at[0], at[0], at[0], pixelSize == 2 ? at[1] : 255);
        const int index = (pixelSize == 2 ? qFromLittleEndian<quint16>(at) : at[0]) - word(3);
        return index >= 0 && index < entries
                   ? tgaColor(header + palette + index * entrySize, entrySize)
                   : 0;
    };
    QImage image = blankImage(size);
    auto *pixels = reinterpret_cast<QRgb *>(image.bits());
    for (qint64 done = 0; done < count;) {
        qint64 run = count;
        bool repeats = false;
        if (header[2] & TgaRunLength && position < bytes.size()) {
            const int packet = header[position++];
            run = std::min<qint64>(packet % longestRun + 1, count - done);
            repeats = packet >= longestRun;
        }
        const qint64 stored = (repeats ? 1 : run) * pixelSize;
        if (bytes.size() - position < stored)
            return {};
        for (qint64 i = 0; i < run; ++i)
            pixels[done++] = colorAt(header + position + (repeats ? 0 : i * pixelSize));
        position += stored;
    }
    const bool fromRight = header[17] & 0x10;
    const bool fromTop = header[17] & 0x20;
    return std::move(image).mirrored(fromRight, !fromTop);
}

} // namespace peg
