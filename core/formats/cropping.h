#pragma once

#include "core/model/atlas.h"

namespace peg {

/// A region that looks the same, and whose art overhangs neither its canvas nor the sheet.
Region croppedToSheet(Region region, QSize sheet);

} // namespace peg
