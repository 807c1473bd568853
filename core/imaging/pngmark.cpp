#include "core/imaging/pngmark.h"

#include "core/imaging/pngwriter.h"

namespace peg {

namespace {

constexpr qsizetype endChunkSize = 12;

QByteArray markChunk(QByteArrayView before)
{
    return pngChunk("tEXt",
                    QByteArray("Spritepeg").append('\0') + bigEndian(crcOf(before)).toHex());
}

} // namespace

QByteArray markPng(const QByteArray &png)
{
    const qsizetype end = png.size() - endChunkSize;
    return QByteArray(png).insert(end, markChunk(QByteArrayView(png).first(end)));
}

bool isMarkedPng(const QByteArray &bytes)
{
    const qsizetype start = bytes.size() - endChunkSize - markChunk({}).size();
    return start > 0 &&
           bytes.sliced(start).startsWith(markChunk(QByteArrayView(bytes).first(start)));
}

} // namespace peg
