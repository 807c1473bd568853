#pragma once

#include "core/base/diagnostic.h"

namespace peg {

/// A file in which Git has left both sides of a merge.
struct ConflictMarkers : Error {
    using Error::Error;
};

/// Throws ConflictMarkers, with the line of the first, if a text has them.
void refuseConflictMarkers(const QString &text);

struct MarkedSides {
    QString ours;
    QString theirs;
    QString base; ///< Empty unless Git wrote that too.
};
MarkedSides splitAtMarkers(const QString &text);

} // namespace peg
