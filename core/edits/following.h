#pragma once

#include "core/edits/slicing.h"
#include "core/matching/follow.h"

namespace peg {

/// The matches that may be applied without asking.
QList<ArtMatch> sureMatches(const FollowResult &result);

/// Puts `fresh` in place of the sheet, moves the regions of the `accepted` matches, and adds a
/// region named `prefix-1` and so on for each of `newArt`. Origins and shapes, the frames' too,
/// stay on the same art. A cell that now lies too close to other art becomes a trimmed region.
Added applyFollow(Asset &asset, const Sheet &fresh, const QList<ArtMatch> &accepted,
                  const QList<QRect> &newArt = {}, const QString &prefix = QStringLiteral("new"));

} // namespace peg
