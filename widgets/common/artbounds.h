#pragma once

#include "core/imaging/sheet.h"

namespace peg {

/// Around the visible pixels of a frame, in actor space. Each region is scanned once.
QRectF artBounds(const Sheet &sheet, const Region &region, const Frame &frame = {});
/// Around those of every frame of a clip. Null if it has none.
QRectF artBounds(const Asset &asset, const Animation &clip, const QString &skin = {});

} // namespace peg
