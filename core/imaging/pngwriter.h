#pragma once

#include <QImage>
#include <QtEndian>

namespace peg {

template <class... Numbers>
QByteArray bigEndian(Numbers... numbers)
{
    QByteArray bytes;
    const auto append = [&](auto swapped) {
        bytes.append(reinterpret_cast<const char *>(&swapped), sizeof swapped);
    };
    (append(qToBigEndian(numbers)), ...);
    return bytes;
}

quint32 crcOf(QByteArrayView bytes);
QByteArray pngChunk(const char *type, const QByteArray &data);

/// An ARGB32 image as a PNG, compressed in bands on every core, which Qt's writer cannot do. The
/// bytes do not depend on the number of cores.
QByteArray encodePngInBands(const QImage &image);

} // namespace peg
