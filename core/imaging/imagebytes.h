#pragma once

#include <QImage>

/// What Qt's decoders overlook in a file.
namespace peg {

/// Whether a BMP, a JPEG or a GIF ends before its picture does. Qt makes up the rest.
bool isCutShort(QByteArrayView bytes);

/// Gives an ARGB32 image the alpha of the plain 32-bit BMP that it was read from, as MonoGame does.
void restoreBmpAlpha(QImage &image, QByteArrayView bytes);

} // namespace peg
