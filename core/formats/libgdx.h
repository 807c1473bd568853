#pragma once

#include "core/formats/format.h"

/// libGDX `.atlas` files. Both syntaxes are read; the old one, which every version reads, is
/// written.
namespace peg {

bool isLibgdx(const Input &input);
Imported readLibgdx(const Input &input, Progress &progress);
Exported writeLibgdx(const Asset &asset, const QString &path, Progress &progress);

} // namespace peg
