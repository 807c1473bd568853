#pragma once

#include <QtGlobal>

#include <atomic>
#include <exception>

namespace peg {

/// Thrown out of work that the user cancelled.
struct Cancelled : std::exception {
};

/// Shared between long work and whoever watches it. Any thread may call any member.
class Progress
{
public:
    /// Notes how far the current stage has got. Throws Cancelled once cancel() was called.
    void report(qint64 done, qint64 total)
    {
        m_percent = total > 0 ? int(done * 100 / total) : -1;
        throwIfCancelled();
    }
    void throwIfCancelled() const
    {
        if (m_cancelled)
            throw Cancelled();
    }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    /// -1 while unknown.
    int percent() const { return m_percent; }

private:
    std::atomic<int> m_percent = -1;
    std::atomic<bool> m_cancelled = false;
};

} // namespace peg
