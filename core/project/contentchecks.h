#pragma once

#include "core/checks/problem.h"

namespace peg {

/// Those of findProblems(), and where the game around the atlas at `path` would not show what the
/// editor shows. Looks at the disk. `path` is empty for what is not saved as an atlas.
Problems findProblemsInGame(const Asset &asset, const QString &path, const Diagnostics &notes,
                            Progress &progress);

} // namespace peg
