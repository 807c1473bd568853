#pragma once

#include "core/formats/json/jsonstream.h"
#include "core/model/atlas.h"

/// As play JSON and `trace` have them.
namespace peg {

/// Adds the key `properties` to an open object.
void putProperties(JsonStream &json, const Element &element);
void putShapes(JsonStream &json, const Shapes &shapes);

} // namespace peg
