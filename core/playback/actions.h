#pragma once

#include "core/model/atlas.h"

/// Which clip a name stands for, as a sprite turns.
namespace peg {

/// A clip as it is shown.
struct Offer {
    const Animation *clip = nullptr;
    bool mirrored = false;

    bool operator==(const Offer &) const = default;
};

/// Where a sprite looks.
struct Bearing {
    Heading heading = Heading::Right;
    Facing side = Facing::Right; ///< The last left or right that its heading had.

    static Bearing of(Facing facing) { return {headingOf(facing), facing}; }
    Bearing turnedTo(Heading next) const { return {next, sideOf(next).value_or(side)}; }
    bool operator==(const Bearing &) const = default;
};

/// The clips of an action that have frames, in the file's order.
using Sides = QList<const Animation *>;
Sides sidesOf(const Atlas &atlas, const QString &action);
/// Those of every action, in the order of their first clips.
QList<Sides> actionsOf(const Atlas &atlas);

/// Its own, or else the way that its art faces.
Heading drawnHeading(const Atlas &atlas, const Animation &clip);
/// What an action has for exactly this heading; no clip if it has nothing.
Offer offerAt(const Atlas &atlas, const Sides &sides, Heading heading);
/// The nearest that it has.
Offer offerFor(const Atlas &atlas, const Sides &sides, Bearing bearing);
/// A clip that is played by its own name.
Offer offerFor(const Atlas &atlas, const Animation &clip, Bearing bearing);
/// A clip or, failing that, an action. No clip if it is neither.
Offer offerFor(const Atlas &atlas, const QString &name, Bearing bearing);
/// As a sprite would first show it, or turned to `heading`.
Offer firstOffer(const Atlas &atlas, const QString &name, std::optional<Heading> heading = {});

} // namespace peg
