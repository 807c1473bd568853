#include "core/playback/stockplay.h"

#include "core/base/tr.h"
#include "core/playback/timing.h"

#include <QMap>

namespace peg {

namespace {

Animation stockTiming(const Animation &clip)
{
    Animation stock;
    stock.id = clip.id;
    stock.name = clip.name;
    stock.delay = clip.delay;
    if (clip.delay < 1000.0 / defaultRate) {
        stock.tickRate = defaultRate;
        stock.delay = delayOfTicks(1, defaultRate);
    }
    return stock;
}

bool playsInFileOrder(const Animation &clip)
{
    const Timing timing(clip);
    for (int step = 0; step < timing.stepCount(); ++step) {
        if (timing.step(step).frame != step)
            return false;
    }
    return true;
}

} // namespace

StockClip asStock(const Atlas &atlas, const Animation &clip)
{
    StockClip stock{stockTiming(clip)};
    QMap<RegionId, const Region *> regions;
    for (const Frame &frame : clip.frames) {
        stock.clip.frames.emplaceBack(frameOf(frame.region)).id = frame.id;
        if (const Region *region = atlas.regionOf(frame))
            regions.insert(region->id, region);
    }
    for (const Region *region : std::as_const(regions)) {
        Region bare;
        bare.id = region->id;
        bare.name = region->name;
        bare.area = region->area;
        stock.atlas.regions.append(bare);
    }
    stock.atlas.lastId = atlas.lastId;
    return stock;
}

QStringList whyNotStock(const Atlas &atlas, const Animation &clip)
{
    QStringList reasons;
    const auto note = [&](bool applies, const QString &reason) {
        if (applies)
            reasons.append(reason);
    };
    const auto anyFrame = [&](auto test) { return std::ranges::any_of(clip.frames, test); };
    const auto anyRegion = [&](auto test) {
        return anyFrame([&](const Frame &frame) {
            const Region *region = atlas.regionOf(frame);
            return region && test(*region);
        });
    };
    if (clip.frames.size() > 1) {
        const Flicks own = durationOf(clip, {});
        const bool holds = anyFrame([&](const Frame &f) { return durationOf(clip, f) != own; });
        note(holds, Tr::tr("frames have delays of their own"));
        // A delay is written in whole milliseconds, and nobody sees what that rounds off a tick.
        const Flicks drift = std::chrono::abs(own - durationOf(stockTiming(clip), {}));
        if (!holds && drift >= fromMilliseconds(1)) {
            reasons.append(own < timeOfTick(1, defaultRate)
                               ? Tr::tr("it is faster than a frame an update")
                               : Tr::tr("its delay is not a whole number of ticks"));
        }
        note(!clip.loop, Tr::tr("it plays once"));
        note(!playsInFileOrder(clip), Tr::tr("it plays in reverse or ping-pong"));
        note(clip.loop && clip.effectiveLoopStart() > 0,
             Tr::tr("its loop starts part of the way in"));
    }
    note(anyRegion([](const Region &r) { return r.isTrimmed() || r.rotation; }),
         Tr::tr("its art is trimmed or rotated"));
    note(anyFrame([](const Frame &f) { return f.flipX || f.flipY || !f.offset.isNull(); }),
         Tr::tr("frames are flipped or offset"));
    note(anyRegion([](const Region &r) { return !r.origin.value_or(QPointF()).isNull(); }),
         Tr::tr("it has origins"));
    note(anyFrame([](const Frame &f) { return !f.shapes.isEmpty() || !f.without.isEmpty(); }) ||
             anyRegion([](const Region &r) { return !r.shapes.isEmpty(); }),
         Tr::tr("it has shapes"));
    note(anyFrame([](const Frame &f) { return !f.events.isEmpty(); }), Tr::tr("it has events"));
    note(anyFrame([](const Frame &f) { return !f.move.isNull(); }), Tr::tr("it has root motion"));
    return reasons;
}

} // namespace peg
