#pragma once

#include "core/base/progress.h"
#include "core/model/atlas.h"

namespace peg {

/// Reads an atlas file, mistakes and all. Throws an Error with a line for one that is not
/// well-formed, is past a limit, or has a later format version.
Atlas readAtlas(const QByteArray &bytes, Progress *progress = nullptr);

} // namespace peg
