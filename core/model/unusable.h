#pragma once

#include "core/model/atlas.h"

namespace peg {

/// Drops the text that made no sense from each field that an edit of `before` has given a value,
/// so that it does not come back when the field is later set to its default.
void forgetReplacedText(Atlas &atlas, const Atlas &before);

} // namespace peg
