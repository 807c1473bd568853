#include "core/formats/animation/reel.h"
#include "core/imaging/pngwriter.h"
#include "core/imaging/sheet.h"

namespace peg {

namespace {

/// The data of every chunk of one type, joined.
QByteArray chunkData(const QByteArray &png, QByteArrayView type)
{
    QByteArray data;
    for (qsizetype at = 8; at < png.size();) {
        const auto size = qFromBigEndian<quint32>(png.data() + at);
        if (QByteArrayView(png).sliced(at + 4, 4) == type)
            data += png.sliced(at + 8, size);
        at += size + 12;
    }
    return data;
}

} // namespace

// Qt compresses each frame as a PNG, and its pixels are then wrapped as a frame of the animation.
QByteArray encodeApng(const Reel &reel)
{
    QByteArray file;
    quint32 sequence = 0;
    for (qsizetype i = 0; i < reel.shots.size(); ++i) {
        const QByteArray png = encodePng(reel.draw(i));
        if (i == 0) {
            file = png.first(8) + pngChunk("IHDR", chunkData(png, "IHDR")) +
                   pngChunk("acTL", bigEndian(quint32(reel.shots.size()), quint32(reel.plays)));
        }
        // The whole canvas, at 0, 0; it replaces what was there and is not disposed of.
        file += pngChunk("fcTL",
                         bigEndian(sequence++, reel.size.width(), reel.size.height(), 0, 0,
                                   quint16(reel.shots[i].length), quint16(reel.rate), quint16(0)));
        const QByteArray pixels = chunkData(png, "IDAT");
        file +=
            i == 0 ? pngChunk("IDAT", pixels) : pngChunk("fdAT", bigEndian(sequence++) + pixels);
    }
    return file + pngChunk("IEND", {});
}

} // namespace peg
