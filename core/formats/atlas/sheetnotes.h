#pragma once

#include "core/base/diagnostic.h"
#include "core/imaging/sheet.h"

namespace peg {

/// The line to blame for what is wrong with the sheet.
int textureLine(const Atlas &atlas);

/// What is wrong with the way an atlas at `path` names its sheet. Looks at the disk.
Diagnostics sheetNotes(const Asset &asset, const QString &path);

} // namespace peg
