#pragma once

#include "core/formats/format.h"

/// Animated images, which open as one clip. A file with one picture is a plain image instead.
namespace peg {

bool isAnimatedGif(const Input &input);
Imported readGif(const Input &input, Progress &progress);

bool isAnimatedWebp(const Input &input);
Imported readWebp(const Input &input, Progress &progress);

bool isApng(const Input &input);
Imported readApng(const Input &input, Progress &progress);

/// Any of those.
Imported readAnimatedImage(const QString &path, Progress &progress);

} // namespace peg
