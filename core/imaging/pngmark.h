#pragma once

#include <QByteArray>

namespace peg {

/// Adds a text chunk with the PNG's checksum, by which a sheet that Spritepeg made can later be
/// told from an artist's picture.
QByteArray markPng(const QByteArray &png);
/// Whether a file came from markPng(), and has not been painted on since.
bool isMarkedPng(const QByteArray &bytes);

} // namespace peg
