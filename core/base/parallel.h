#pragma once

#include "core/base/progress.h"

#include <functional>

namespace peg {

/// Calls `work(0)` to `work(count - 1)` on every core. The lowest failing index's exception is
/// rethrown, so that errors do not depend on scheduling.
void parallelFor(qsizetype count, Progress &progress, const std::function<void(qsizetype)> &work);

} // namespace peg
