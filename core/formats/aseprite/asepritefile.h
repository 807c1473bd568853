#pragma once

#include "core/formats/format.h"

/// Aseprite's own files, `.aseprite` and `.ase`.
namespace peg {

bool isAseprite(const Input &input);
Imported readAseprite(const Input &input, Progress &progress);

} // namespace peg
