#pragma once

#include "app/editor/workspace.h"

namespace peg {

/// A tab's status bar: a hint, the pixel under the cursor, the sheet, and problems.
QWidget *makeStatusBar(Editor &editor, Workspace &workspace);

} // namespace peg
