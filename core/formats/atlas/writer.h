#pragma once

#include "core/model/atlas.h"

namespace peg {

/// The atlas file's bytes. Whatever was read and not edited comes out as it went in.
QByteArray writeAtlas(const Atlas &atlas);

/// The same without the spelling, comments and unknown elements of any file that it came from.
QByteArray plainTextOf(Atlas atlas);

/// Throws an Error if raising the format version would give a meaning to what the user had put in
/// the file for other ends.
void requireSameMeaning(const Atlas &atlas);

} // namespace peg
