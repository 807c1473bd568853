#include "core/base/parallel.h"

#include <QThread>

#include <mutex>
#include <thread>
#include <vector>

namespace peg {

// Plain threads rather than Qt's pool: QImage converts on that pool, and would wait for us.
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
    std::vector<std::thread> threads;
    for (qsizetype i = 1; i < std::min<qsizetype>(count, QThread::idealThreadCount()); ++i)
        threads.emplace_back(run);
    run();
    for (std::thread &thread : threads)
        thread.join();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace peg
