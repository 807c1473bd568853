#pragma once

#include "widgets/inspector/form.h"

namespace peg {

Form *makeAtlasForm(Document &document);
Form *makeRegionForm(Document &document);
Form *makeClipForm(Document &document);
/// What follows a clip, and its action.
void addMoveRows(PartForm<Animation> &form);
Form *makeCharacterForm(Document &document);
Form *makeFrameForm(Document &document);
Form *makeShapeForm(Document &document);

} // namespace peg
