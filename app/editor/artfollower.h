#pragma once

#include "app/editor/editor.h"

namespace peg {

/// Puts `fresh` in the document as one undo step, and moves the regions to where their art on
/// `old` now is, as far as the user agrees.
void followOntoSheet(Editor &editor, const Sheet &old, const Sheet &fresh, const QString &label);
/// Notes that the atlas file fits the sheet file as they now are, if nothing unsaved says
/// otherwise.
void rememberSheet(Editor &editor);

} // namespace peg
