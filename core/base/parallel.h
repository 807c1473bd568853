#pragma once

#include "core/base/progress.h"

#include <functional>
#include <future>

namespace peg {

/// Runs `work` on a thread of its own, which is how every thread of ours starts. The future gives
/// its result or its exception, and waits for it when destroyed.
/// Not on Qt's pool: QImage converts on that pool, and would wait for us.
template <class Work>
[[nodiscard]] auto startThread(Work work)
{
    return std::async(std::launch::async, std::move(work));
}

/// Calls `work(0)` to `work(count - 1)` on every core. The lowest failing index's exception is
/// rethrown, so that errors do not depend on scheduling.
void parallelFor(qsizetype count, Progress &progress, const std::function<void(qsizetype)> &work);

} // namespace peg
