#pragma once

#include <QImage>

/// A PNG's chunks. Its pixels are Qt's to decode.
namespace peg {

inline constexpr qsizetype pngSignatureSize = 8;

struct PngChunk {
    QByteArrayView type;
    QByteArrayView data;
    QByteArrayView whole; ///< With its length, type and checksum.
};

/// The size in a PNG's first bytes. Throws an Error for one that is missing or past the limits.
QSize pngSize(QByteArrayView bytes);

/// Views of the chunks, from IHDR to before IEND. Throws an Error for a file that is cut short or
/// damaged, about which libpng would write straight to the terminal.
QList<PngChunk> pngChunks(QByteArrayView bytes);

/// As ARGB32. Of an APNG, the picture that a program shows if it knows nothing of animation.
QImage decodePng(const QByteArray &bytes);

} // namespace peg
