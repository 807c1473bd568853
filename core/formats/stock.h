#pragma once

#include "core/formats/format.h"

/// An atlas for the tutorial's own loader, with only the attributes that it reads.
namespace peg {

Exported writeStock(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
