#pragma once

#include <QImage>

#include <optional>

namespace peg {

/// The solid colour behind the art in `area` of an ARGB32 image, to use as a colour key. Nothing
/// for art on transparency, and for a picture with no background.
std::optional<QRgb> detectBackground(const QImage &image, const QRect &area);

/// The alpha of an all but invisible film that some tools leave behind the art; 0 for none.
int detectHaze(const QImage &image);
/// A copy of an ARGB32 image in which pixels up to that alpha are clear.
QImage withoutHaze(const QImage &image, int haze);

} // namespace peg
