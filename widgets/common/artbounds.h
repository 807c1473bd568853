#pragma once

#include "core/imaging/sheet.h"
#include "core/playback/placement.h"

namespace peg {

/// Around the visible pixels of a frame, in actor space. Each region is scanned once.
QRectF artBounds(const Sheet &sheet, const Placement &placement);
/// Around those of every frame of a clip. Null if it has none.
QRectF artBounds(const Asset &asset, const Animation &clip, const QString &skin = {});

/// Whether a clip is short enough to scan while the user waits. If not, its whole regions count.
bool isQuickToScan(const Animation &clip);

} // namespace peg
