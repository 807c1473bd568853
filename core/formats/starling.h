#pragma once

#include "core/formats/format.h"

/// Starling and Sparrow XML.
namespace peg {

bool isStarling(const Input &input);
Imported readStarling(const Input &input, Progress &progress);
Exported writeStarling(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
