#pragma once

#include "app/editor/workspace.h"

namespace peg {

/// Fills the window's status bar: a hint, the pixel under the cursor, the sheet, and problems.
void fillStatusBar(Editor &editor, Workspace &workspace);

} // namespace peg
