#include "widgets/common/clock.h"

namespace peg {

Clock::Clock()
{
    m_elapsed.start();
    // Twice a 60 Hz display's rate, so that a frame one tick long is never missed.
    m_timer.setInterval(8);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Clock::ticked);
}

Flicks Clock::now() const
{
    return timeOfTick(m_elapsed.nsecsElapsed() / 1000, 1'000'000);
}

void Clock::setWanted(const QObject *listener, bool wanted)
{
    const bool before = isWanted();
    if (wanted)
        m_listeners.insert(listener);
    else
        m_listeners.remove(listener);
    if (isWanted() != before)
        setTicking(isWanted());
}

void Clock::setTicking(bool ticking)
{
    if (ticking)
        m_timer.start();
    else
        m_timer.stop();
}

} // namespace peg
