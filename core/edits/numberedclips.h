#pragma once

#include "core/model/atlas.h"

namespace peg {

/// `hero_walk` of `hero_walk_12`, `hero_walk12.png`, `hero_walk (12)` or `hero_walk/12`. Empty for
/// a name that is only a number, and nothing for one that does not end in a number.
std::optional<QString> numberedStem(const QString &name);

/// Names that count the frames of one clip.
struct NumberedGroup {
    QString stem;       ///< What is left without the counter; it may be empty.
    QList<int> members; ///< Indexes of the names, in the order of their numbers.
};

/// Groups names that differ only in a number and in letter case. The number is most often last, but
/// may be anywhere: `walk_01@2x`, `01_run`, `_0002_Layer-3`. A lone name is a group only if it ends
/// in its number.
QList<NumberedGroup> groupNumbered(const QStringList &names);

/// The milliseconds that a frame's name states, as in `frame_02_delay-0.25s`.
std::optional<double> delayInName(const QString &name);

/// Makes a clip of each group of regions, at 100 ms a frame unless their names say otherwise. A
/// stem that already names a clip is passed over, and an empty one is called `unnamed`.
QList<ClipId> clipsFromNumberedNames(Atlas &atlas, const QString &unnamed = QStringLiteral("clip"));

} // namespace peg
