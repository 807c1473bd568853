#pragma once

#include <QtGlobal>

#include <chrono>

namespace peg {

/// Divides evenly into milliseconds and the usual tick rates.
using Flicks = std::chrono::duration<qint64, std::ratio<1, 705'600'000>>;

/// The rate of a stock game, and of ticks in a clip that states none.
inline constexpr int defaultRate = 60;

/// When tick number `tick` starts. Rounds up, so that tickAt() gives `tick` back at any rate.
constexpr Flicks timeOfTick(qint64 tick, qint64 rate)
{
    constexpr qint64 second = Flicks::period::den;
    return Flicks(tick / rate * second + (tick % rate * second + rate - 1) / rate);
}

constexpr qint64 tickAt(Flicks time, qint64 rate)
{
    constexpr qint64 second = Flicks::period::den;
    return time.count() / second * rate + time.count() % second * rate / second;
}

constexpr double toMilliseconds(Flicks time)
{
    return std::chrono::duration<double, std::milli>(time).count();
}

constexpr Flicks fromMilliseconds(double milliseconds)
{
    return Flicks(qRound64(milliseconds * (Flicks::period::den / 1000.0)));
}

} // namespace peg
