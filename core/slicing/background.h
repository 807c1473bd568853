#pragma once

#include <QImage>

#include <optional>

namespace peg {

/// The solid colour behind the art in `area` of an ARGB32 image, to use as a colour key. Nothing
/// for art on transparency, and for a picture with no background.
std::optional<QRgb> detectBackground(const QImage &image, const QRect &area);

} // namespace peg
