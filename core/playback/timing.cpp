#include "core/playback/timing.h"

#include <cmath>
#include <numeric>

namespace peg {

namespace {

QList<int> playOrder(const Animation &clip)
{
    QList<int> order(clip.frames.size());
    std::iota(order.begin(), order.end(), 0);
    const int start = clip.effectiveLoopStart();
    if (clip.direction == Direction::Reverse || clip.direction == Direction::PingPongReverse)
        std::reverse(order.begin() + start, order.end());
    if (clip.direction == Direction::PingPong || clip.direction == Direction::PingPongReverse) {
        // A loop leaves out the last frame of the way back, because the next lap begins with it.
        for (qsizetype i = order.size() - 2; i >= start + (clip.loop ? 1 : 0); --i)
            order.append(order.at(i));
    }
    return order;
}

} // namespace

qint64 ticksOf(double delay, int rate)
{
    return std::max<qint64>(1,
                            qint64(std::floor(std::min(delay, longestDelay) * rate / 1000 + 0.5)));
}

double delayOfTicks(qint64 ticks, int rate)
{
    return std::round(double(ticks) * 1000 / rate);
}

Flicks durationOf(const Animation &clip, const Frame &frame)
{
    const double delay = clip.delayOf(frame);
    if (clip.tickRate)
        return timeOfTick(ticksOf(delay, clip.tickRate), clip.tickRate);
    if (delay <= 0)
        return timeOfTick(1, defaultRate);
    return std::max(Flicks(1), fromMilliseconds(std::min(delay, longestDelay)));
}

Timing::Timing(const Animation &clip)
    : m_frames(playOrder(clip)), m_lapStep(clip.effectiveLoopStart()), m_loops(clip.loop)
{
    if (clip.tickRate)
        m_rate = clip.tickRate;
    for (const int index : std::as_const(m_frames)) {
        const Frame &frame = clip.frames[index];
        m_starts.append(m_starts.last() + (clip.tickRate
                                               ? ticksOf(clip.delayOf(frame), clip.tickRate)
                                               : durationOf(clip, frame).count()));
        m_travel.append(m_travel.last() + frame.move);
    }
}

Timing::Step Timing::step(int index) const
{
    return {m_frames[index], timeOfTick(m_starts[index], m_rate),
            timeOfTick(m_starts[index + 1], m_rate)};
}

Timing::Position Timing::at(Flicks time) const
{
    if (m_frames.isEmpty())
        return {.finished = !m_loops};
    time = std::max(time, Flicks(0));
    qint64 units = tickAt(time, m_rate);
    qint64 laps = 0;
    if (units >= m_starts.last()) {
        if (!m_loops)
            return {m_frames.last(), stepCount() - 1, stepCount() - 1, 1, true};
        laps = (units - m_starts[m_lapStep]) / lapUnits();
        units -= laps * lapUnits();
    }
    const int index = int(std::ranges::upper_bound(m_starts, units) - m_starts.begin()) - 1;
    const Flicks start = timeOfTick(m_starts[index] + laps * lapUnits(), m_rate);
    const Flicks end = timeOfTick(m_starts[index + 1] + laps * lapUnits(), m_rate);
    return {m_frames[index], index, index + laps * (stepCount() - m_lapStep),
            double((time - start).count()) / double((end - start).count()), false};
}

qint64 Timing::lapsOf(const Position &position) const
{
    return (position.entry - position.step) / (stepCount() - m_lapStep);
}

int Timing::frameOfEntry(qint64 entry) const
{
    if (entry >= stepCount())
        entry = m_lapStep + (entry - m_lapStep) % (stepCount() - m_lapStep);
    return m_frames[entry];
}

QPointF Timing::travel(Flicks time) const
{
    const Position position = at(time);
    if (position.frame < 0)
        return {};
    const QPointF lap = m_travel.last() - m_travel[m_lapStep];
    const QPointF before = m_travel[position.step];
    return lap * double(lapsOf(position)) + before +
           (m_travel[position.step + 1] - before) * position.within;
}

} // namespace peg
