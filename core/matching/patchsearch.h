#pragma once

#include "core/base/progress.h"

#include <QImage>

namespace peg {

/// Which small squares of a piece of art are looked for.
enum class Patches {
    Rarest, ///< To find the art itself.
    Spread  ///< To find whatever resembles it.
};

/// For each box of `source`, the shifts that may lay its art on the same or similar art in
/// `target`, likeliest first. Both are ARGB32. A few small squares of each box vote for the places
/// where they occur, so the time depends on the pixels, and not on boxes times places.
std::vector<QList<QPoint>> likelyShifts(const QImage &source, const QList<QRect> &boxes,
                                        const QImage &target, Patches patches, Progress &progress);

} // namespace peg
