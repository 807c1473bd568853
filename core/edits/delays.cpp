#include "core/edits/delays.h"

#include "core/playback/timing.h"

#include <cmath>
#include <map>

namespace peg {

namespace {

/// The lowest tick rate at which every delay is whole; 0 if whole milliseconds will do, or none.
int tickRateFor(const std::map<double, int> &delays)
{
    const auto wholeAt = [&](int rate) {
        return std::ranges::all_of(delays, [&](const auto &entry) {
            const double ticks = entry.first * rate / 1000;
            return ticks > 0.5 && std::abs(ticks - std::round(ticks)) * 1000 / rate < 0.002;
        });
    };
    for (int rate = wholeAt(1000) ? 1000 : 1; rate <= Animation::maxTickRate; ++rate) {
        if (wholeAt(rate))
            return rate;
    }
    return 0;
}

} // namespace

void storeDelays(Animation &clip)
{
    std::map<double, int> counts;
    for (Frame &frame : clip.frames) {
        frame.delay = std::min(clip.delayOf(frame), longestDelay);
        ++counts[*frame.delay];
    }
    if (counts.empty())
        return;
    const auto whole = [](double delay) {
        return delay > 0 ? std::max(1.0, std::round(delay)) : 0;
    };
    clip.tickRate = tickRateFor(counts);
    clip.delay = whole(std::ranges::max_element(counts, {}, [](const auto &entry) {
                           return entry.second;
                       })->first);
    for (Frame &frame : clip.frames) {
        frame.delay = whole(*frame.delay);
        if (frame.delay == clip.delay)
            frame.delay.reset();
    }
}

void makeDelaysWhole(Animation &clip)
{
    const auto isFraction = [](double delay) { return delay != std::floor(delay); };
    const auto hasFraction = [&](const Frame &frame) { return isFraction(clip.delayOf(frame)); };
    if (!isFraction(clip.delay) && std::ranges::none_of(clip.frames, hasFraction))
        return;
    if (!clip.tickRate)
        storeDelays(clip);
    const auto whole = [&](double delay) {
        if (!isFraction(delay))
            return delay;
        return clip.tickRate ? delayOfTicks(ticksOf(delay, clip.tickRate), clip.tickRate)
                             : std::round(delay);
    };
    clip.delay = whole(clip.delay);
    for (Frame &frame : clip.frames) {
        if (frame.delay)
            frame.delay = whole(*frame.delay);
    }
}

} // namespace peg
