#pragma once

#include "core/base/writefiles.h"
#include "core/model/atlas.h"

namespace peg {

/// The MonoGame runtime's C# files in `folder`. With `names`, also a class of constants for its
/// region, clip and event names, which is named after the atlas: `HeroNames` for `hero`.
/// Throws an Error rather than replace a file that an earlier export did not write.
OutputFiles runtimeFiles(const QString &folder, const Atlas *names, const QString &atlasName = {});

} // namespace peg
