#pragma once

#include <QImage>

namespace peg {

/// Decodes a TGA as ARGB32: true colour, indexed or grey, plain or run-length encoded. Qt's plugin
/// reads only plain true colour with a footer, which few paint programs write. Null for bytes that
/// are not a whole TGA; throws an Error for one past the limits.
QImage decodeTga(QByteArrayView bytes);

} // namespace peg
