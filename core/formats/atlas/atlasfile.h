#pragma once

#include "core/formats/format.h"

namespace peg {

bool isAtlasFile(const Input &input);
/// Reads an atlas and finds its sheet. A missing or unreadable sheet is a note, not a failure.
Imported readAtlasFile(const Input &input, Progress &progress);

/// An atlas's sheet, as it was before any save of that atlas that was cut off.
Sheet loadSheetOf(const QString &atlasPath, const QString &sheetPath);

} // namespace peg
