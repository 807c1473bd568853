#pragma once

#include "core/model/walk.h"

/// Parts that go from one atlas into another take their text along: spelling, comments, and
/// elements that Spritepeg does not know.
namespace peg {

/// Makes a part, and all inside it, fit to go into another atlas than the one read from `source`.
template <class Part>
void lend(Part &part, const std::shared_ptr<const Loan> &loan)
{
    walk(part, [&](Element &element) {
        if (!element.loan && element.node >= 0)
            element.loan = loan;
    });
}

/// A copy of a part of `from`, for another atlas.
template <class Part>
Part borrowed(Part part, const Atlas &from)
{
    lend(part, std::make_shared<const Loan>(Loan{from.source}));
    return part;
}

/// A copy of a whole atlas whose parts are all for another. Comments on lines of their own go with
/// the region or clip below them, and the rest with the root.
Atlas borrowedWhole(const Atlas &from);

/// Adds to the comments and unknown elements that are written before a part.
void addRemarks(Element &part, const QStringList &remarks);

} // namespace peg
