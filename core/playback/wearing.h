#pragma once

#include "core/model/atlas.h"

namespace peg {

/// The skins to draw, from the back. The empty name is the base art. Of two skins of one layer the
/// later counts, and names that no skin has are passed over.
QStringList drawingOrder(const AtlasRoot &atlas, const Outfit &outfit);
/// `outfit` with a skin put on, in place of any of its layer.
Outfit wearing(const AtlasRoot &atlas, Outfit outfit, const QString &skin);

} // namespace peg
