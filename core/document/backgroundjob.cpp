#include "core/document/backgroundjob.h"

#include "core/base/parallel.h"

namespace peg {

BackgroundJob::BackgroundJob(int delay, std::function<Work()> prepare)
    : m_prepare(std::move(prepare))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &BackgroundJob::start);
}

BackgroundJob::~BackgroundJob()
{
    stop();
}

void BackgroundJob::schedule()
{
    if (m_progress)
        m_progress->cancel();
    m_timer.start();
}

void BackgroundJob::stop()
{
    m_timer.stop();
    if (m_progress)
        std::exchange(m_progress, nullptr)->cancel();
    if (m_running.valid())
        m_running.get();
}

void BackgroundJob::start()
{
    if (m_progress) { // The cancelled run has not yet noticed.
        m_timer.start(std::max(m_timer.interval(), 1));
        return;
    }
    stop();
    Work work = m_prepare();
    if (!work)
        return;
    m_progress = std::make_shared<Progress>();
    m_running = startThread([this, work = std::move(work), progress = m_progress]() mutable {
        // The future outlives the run, and must not hold on to the work's copies.
        const Work once = std::exchange(work, nullptr);
        Finish finish;
        try {
            finish = once(*progress);
        } catch (const std::exception &) {
            // Work that has an error to report catches it itself.
            progress->cancel();
        }
        QMetaObject::invokeMethod(this, [this, finish, progress] {
            if (m_progress == progress)
                m_progress.reset();
            if (finish && !progress->isCancelled())
                finish();
        });
    });
}

} // namespace peg
