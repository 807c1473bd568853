#pragma once

#include "core/model/atlas.h"

namespace peg {

/// The atlas file's bytes. Whatever was read and not edited comes out as it went in.
QByteArray writeAtlas(const Atlas &atlas);

} // namespace peg
