#pragma once

#include "core/formats/format.h"

/// cocos2d sprite frame lists, formats 0 to 3.
namespace peg {

bool isPlist(const Input &input);
Imported readPlist(const Input &input, Progress &progress);

} // namespace peg
