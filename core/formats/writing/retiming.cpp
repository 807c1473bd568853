#include "core/formats/writing/retiming.h"

#include "core/base/tr.h"
#include "core/playback/timing.h"

#include <cmath>
#include <numeric>
#include <set>

namespace peg {

namespace {

constexpr double exactEnough = 1e-4;

/// Gives each step a whole number of `unit`s by rounding the running total, and returns the error.
double fitToUnit(QList<Retimed::Step> &steps, double unit)
{
    double wanted = 0;
    double error = 0;
    qint64 units = 0;
    for (Retimed::Step &step : steps) {
        wanted += step.delay;
        // Only a frame that is well short of a unit may be passed over.
        const bool mustShow = step.delay >= 0.9 * unit || units == 0;
        step.repeats = std::max<qint64>(mustShow ? 1 : 0, qRound64(wanted / unit) - units);
        units += step.repeats;
        error = std::max(error, std::abs(double(units) * unit - wanted));
    }
    return error;
}

/// The longest time that divides every delay.
double exactUnit(const Animation &clip)
{
    qint64 unit = 0;
    for (const Frame &frame : clip.frames) {
        unit = std::gcd(unit, clip.tickRate ? ticksOf(clip.delayOf(frame), clip.tickRate)
                                            : durationOf(clip, frame).count());
    }
    return clip.tickRate ? double(unit) * 1000 / clip.tickRate : toMilliseconds(Flicks(unit));
}

/// The whole delay that fits best; of those that fit about as well, the longest.
double closestUnit(QList<Retimed::Step> steps, int shortest)
{
    const double least = std::ranges::min(steps, {}, &Retimed::Step::delay).delay;
    std::set<int, std::greater<>> candidates;
    for (int unit = shortest; unit <= shortest + 40 && unit <= least; ++unit)
        candidates.insert(unit);
    for (int parts = 1; parts <= 12; ++parts) {
        candidates.insert(std::max(shortest, int(least / parts)));
        candidates.insert(std::max(shortest, int(least / parts) + 1));
    }
    int best = 0;
    double bestError = std::numeric_limits<double>::max();
    for (const int unit : candidates) {
        if (const double error = fitToUnit(steps, unit); error < bestError - 0.25) {
            best = unit;
            bestError = error;
        }
    }
    return best;
}

} // namespace

Retimed retime(const Animation &clip, const Abilities &abilities)
{
    Retimed result;
    Animation played = clip;
    if (abilities.directions && clip.effectiveLoopStart() == 0 && clip.frames.size() > 1)
        result.direction = std::exchange(played.direction, Direction::Forward);
    const Timing timing(played);
    for (int i = 0; i < timing.stepCount(); ++i) {
        const int index = timing.step(i).frame;
        const Frame &frame = clip.frames[index];
        const int rate = clip.tickRate;
        result.steps.append({index, rate ? double(ticksOf(clip.delayOf(frame), rate)) * 1000 / rate
                                         : toMilliseconds(durationOf(clip, frame))});
    }

    if (abilities.delays == Abilities::PerFrame) {
        if (abilities.wholeMilliseconds) {
            result.error = fitToUnit(result.steps, 1);
            for (Retimed::Step &step : result.steps) {
                step.delay = double(step.repeats);
                step.repeats = std::min<qint64>(step.repeats, 1);
            }
        }
    } else {
        double unit = exactUnit(clip);
        const bool isWhole = std::abs(unit - std::round(unit)) < 1e-9;
        if (isWhole)
            unit = std::round(unit);
        if (abilities.fixedDelay)
            unit = abilities.fixedDelay;
        else if (unit < abilities.shortestDelay || (abilities.wholeMilliseconds && !isWhole))
            unit = closestUnit(result.steps, abilities.shortestDelay);
        result.error = fitToUnit(result.steps, unit);
        for (Retimed::Step &step : result.steps)
            step.delay = unit;
    }
    if (result.error < exactEnough)
        result.error = 0;
    return result;
}

Diagnostic timingNote(const QString &clip, double error)
{
    return warning(Tr::tr("The format cannot hold the exact timing. The largest error is %1 ms, "
                          "in “%2”.")
                       .arg(formatNumber(std::ceil(error * 10 - exactEnough) / 10), clip));
}

bool hasLeadIn(const Animation &clip)
{
    return clip.loop && clip.effectiveLoopStart() > 0;
}

Diagnostic leadInNote(const QStringList &clips)
{
    return warning(Tr::tr("The format has no loop start, so these clips loop from their first "
                          "frame: %1.")
                       .arg(someOf(clips)));
}

} // namespace peg
