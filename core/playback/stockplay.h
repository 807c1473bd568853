#pragma once

#include "core/model/atlas.h"

namespace peg {

/// What the stock loader makes of the saved file, for the same player and place() to show.
struct StockClip {
    /// Loops forward at one delay, no faster than a frame a 60 Hz update. Its frames keep their
    /// ids and regions, and state nothing else.
    Animation clip;
    /// The regions of those frames, as bare rectangles with their ids, and nothing else.
    Atlas atlas;
};

StockClip asStock(const Atlas &atlas, const Animation &clip);

/// A phrase for each feature of the clip that the stock loader ignores, such as "it plays once".
/// Empty when a stock game shows just what the editor does.
QStringList whyNotStock(const Atlas &atlas, const Animation &clip);

} // namespace peg
