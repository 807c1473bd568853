#include "core/base/parallel.h"

#include <QThread>

#include <mutex>
#include <vector>

namespace peg {

void parallelFor(qsizetype count, Progress &progress, const std::function<void(qsizetype)> &work)
{
    std::atomic<qsizetype> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    qsizetype failedAt = count;
    const auto run = [&] {
        for (qsizetype index = next++; index < count; index = next++) {
            try {
                progress.report(index, count);
                work(index);
            } catch (...) {
                next = count;
                const std::lock_guard lock(mutex);
                if (index < failedAt) {
                    failedAt = index;
                    failure = std::current_exception();
                }
            }
        }
    };
    std::vector<std::future<void>> threads;
    for (qsizetype i = 1; i < std::min<qsizetype>(count, QThread::idealThreadCount()); ++i)
        threads.push_back(startThread(run));
    run();
    for (const std::future<void> &thread : threads)
        thread.wait();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace peg
