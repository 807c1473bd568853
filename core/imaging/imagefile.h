#pragma once

#include <QImage>

/// Tells an image's format from its content, and hands it to that format's one decoder: Qt for PNG,
/// BMP and JPEG, giflib for GIF, libwebp for WebP, and our own for TGA.
namespace peg {

/// A TGA has no signature, so it is of no kind here, and is known by its name.
enum class ImageKind { Unknown, Png, Bmp, Jpeg, Gif, Webp };
ImageKind imageKindOf(QByteArrayView bytes);

/// A JPEG may say that it is stored turned or mirrored. Paint programs heed that, and games do not.
enum class Orientation { AsStored, Upright };
bool isStoredTurned(const QByteArray &bytes);

/// Whether an image holds more than one picture. False for what cannot be read.
bool isAnimatedImage(const QByteArray &bytes);
bool isAnimatedImageFile(const QString &path);

/// An image as ARGB32; of an animation, the picture that a game would load. Each throws an Error,
/// before allocating, for one past the limits.
QImage decodeImage(const QByteArray &bytes, Orientation orientation = Orientation::AsStored);
QImage loadImage(const QString &path, Orientation orientation);
/// As stored. Decodes nothing of a PNG.
QSize imageSize(const QString &path);

} // namespace peg
