#pragma once

#include "core/model/atlas.h"

/// Actions: clips that are one move, seen from several sides.
namespace peg {

struct ProposedSide {
    ClipId clip;
    QString action;
    Heading heading = Heading::Right;
};
/// For the clips that are in no action, by the words for directions in their names. A lone side
/// makes an action only if its character has others.
QList<ProposedSide> proposeSides(const Atlas &atlas);
void groupSides(Atlas &atlas, const QList<ProposedSide> &sides);

/// These clips, and the other sides of their actions.
QList<ClipId> withAllSides(const Atlas &atlas, const QList<ClipId> &clips);
/// Throws an Error for a name that is taken. An empty one leaves the clips on their own.
void renameAction(Atlas &atlas, const QString &from, const QString &to);
/// Throws an Error for a name that a clip has.
void joinAction(Atlas &atlas, ClipId clip, const QString &action);

/// Makes the same change to the other sides' timing, events and cancels as was made to these clips.
void matchOtherSides(Atlas &atlas, const Atlas &before, const QList<ClipId> &clips);
/// Gives the opposite side of each clip its shapes, mirrored. Throws an Error if none has one.
void mirrorShapesToOpposite(Atlas &atlas, const QList<ClipId> &clips);

} // namespace peg
