#pragma once

#include "core/base/diagnostic.h"
#include "core/base/progress.h"
#include "core/base/tr.h"

#include <QTimer>

#include <functional>
#include <future>
#include <memory>

namespace peg {

/// What to tell the user of a std::bad_alloc.
inline Error outOfMemory()
{
    return Error(Tr::tr("There is not enough memory for this file."));
}

/// Redoes some work off the UI thread after each burst of changes. Only the latest result counts.
class BackgroundJob : public QObject
{
public:
    /// Runs on the UI thread with the work's result.
    using Finish = std::function<void()>;
    /// Runs on another thread, so it must hold copies of whatever it reads.
    using Work = std::function<Finish(Progress &)>;

    /// `prepare` is called on the UI thread, `delay` milliseconds after the last schedule().
    BackgroundJob(int delay, std::function<Work()> prepare);
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void schedule();
    /// Drops what is scheduled or running, and waits until no work is being done.
    void stop();
    bool isPending() const { return m_timer.isActive() || m_progress; }

    /// -1 while unknown.
    int percent() const { return m_progress ? m_progress->percent() : -1; }

private:
    void start();

    std::function<Work()> m_prepare;
    QTimer m_timer;
    std::shared_ptr<Progress> m_progress;
    std::future<void> m_running;
};

} // namespace peg
