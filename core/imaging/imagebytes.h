#pragma once

#include "core/base/diagnostic.h"
#include "core/imaging/imagefile.h"

/// What the decoders share, and what Qt's overlook in a file.
namespace peg {

Error imageEndsTooSoon();
Error damagedImage(const QString &cause);
Error undecodableImage();

/// Decodes a `png`, a `bmp` or a `jpeg`, and asks no other plugin. The image is in the decoder's
/// own format. Throws an Error, before allocating, for one that is cut short or past the limits.
QImage decodeWithQt(const QByteArray &bytes, const char *format,
                    Orientation orientation = Orientation::AsStored);

/// Gives an ARGB32 image the alpha of the plain 32-bit BMP that it was read from, as MonoGame does.
void restoreBmpAlpha(QImage &image, QByteArrayView bytes);

} // namespace peg
