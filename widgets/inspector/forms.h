#pragma once

#include "widgets/inspector/form.h"

namespace peg {

Form *makeAtlasForm(Document &document);
Form *makeRegionForm(Document &document);
Form *makeClipForm(Document &document);
Form *makeFrameForm(Document &document);
Form *makeShapeForm(Document &document);

} // namespace peg
