#pragma once

#include "core/formats/format.h"

/// Animated images, which open as one clip.
namespace peg {

bool isGif(const Input &input);
/// A still GIF opens as a plain image.
Imported readGif(const Input &input, Progress &progress);

/// False for a still WebP.
bool isAnimatedWebp(const Input &input);
Imported readWebp(const Input &input, Progress &progress);
/// Throws an Error for more frames than libwebp, which finds each from the first, handles in time.
void requireWebpFrames(qint64 count);

} // namespace peg
