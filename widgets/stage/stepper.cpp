#include "widgets/stage/stepper.h"

namespace peg {

Stepper::Stepper(Clock &clock) : m_clock(clock)
{
    connect(&clock, &Clock::ticked, this, &Stepper::tick);
}

void Stepper::setRate(int rate)
{
    if (std::exchange(m_rate, rate) == rate)
        return;
    m_last = m_clock.now();
    m_time = {};
    m_clock.setWanted(this, rate > 0);
}

void Stepper::tick()
{
    if (m_rate == 0)
        return;
    // After a stall, catching up all at once would only cause the next one.
    constexpr Flicks longestGap = fromMilliseconds(250);
    const Flicks now = m_clock.now();
    const Flicks elapsed = std::min(now - std::exchange(m_last, now), longestGap);
    const qint64 before = tickAt(m_time, m_rate);
    m_time += Flicks(qRound64(double(elapsed.count()) * m_speed));
    if (const qint64 steps = tickAt(m_time, m_rate) - before)
        emit due(int(steps));
}

} // namespace peg
