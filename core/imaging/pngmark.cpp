#include "core/imaging/pngmark.h"

#include <QtEndian>

#include <zlib.h>

namespace peg {

namespace {

constexpr qsizetype endChunkSize = 12;

QByteArray bigEndianBytes(quint32 value)
{
    QByteArray bytes(4, 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray checksumOf(QByteArrayView bytes)
{
    return bigEndianBytes(crc32_z(0, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size()));
}

QByteArray markChunk(QByteArrayView before)
{
    const QByteArray chunk = QByteArray("tEXtSpritepeg").append('\0') + checksumOf(before).toHex();
    return bigEndianBytes(chunk.size() - 4) + chunk + checksumOf(chunk);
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
