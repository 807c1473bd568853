#pragma once

#include "core/document/document.h"

#include <QComboBox>

namespace peg {

/// Chooses the page that is in view. It is out of sight while there is only one.
QComboBox *makePageChooser(Document &document);

} // namespace peg
