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
    Progress() = default;
    /// For a part of some work, which is cancelled with the whole but does not move its figure.
    explicit Progress(const Progress *whole) : m_whole(whole) {}

    /// Notes how far the current stage has got. Throws Cancelled once cancel() was called.
    void report(qint64 done, qint64 total)
    {
        m_percent = total > 0 ? int(done * 100 / total) : -1;
        throwIfCancelled();
    }
    void throwIfCancelled() const
    {
        if (isCancelled())
            throw Cancelled();
    }
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled || (m_whole && m_whole->isCancelled()); }
    /// -1 while unknown.
    int percent() const { return m_percent; }

private:
    const Progress *m_whole = nullptr;
    std::atomic<int> m_percent = -1;
    std::atomic<bool> m_cancelled = false;
};

} // namespace peg
