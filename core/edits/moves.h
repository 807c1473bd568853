#pragma once

#include "core/model/atlas.h"

/// Characters, and what leads from one clip to another.
namespace peg {

/// Adds it if the atlas lacks it.
Character &editCharacter(Atlas &atlas, const QString &name);
/// Removes the characters that an edit has left with nothing to say.
void dropEmptiedCharacters(Atlas &atlas, const Atlas &before);

void setCancel(Frame &frame, const Cancel &cancel, bool wanted);
/// Every action, and every clip that is in none, once.
QStringList moveNames(const Atlas &atlas);

/// Points each `next` and cancel that has an old name at the new one.
void renameReferences(Animation &clip, const QHash<QString, QString> &names);
void renameReferences(Atlas &atlas, const QHash<QString, QString> &names);
/// Call it once clips have been renamed. References follow, as does a character whose clips have
/// all gone to one name, and its actions.
void followRenamedClips(Atlas &atlas, const QHash<QString, QString> &names);

/// Makes a copy of a clip of `from` look the same way in `into`.
void faceLike(Animation &clip, const Atlas &from, const Atlas &into);
/// Gives `into` the characters that some clips of `from` need and it lacks.
void bringCharacters(Atlas &into, const Atlas &from);
/// Call it once copies have been added under free names, with the names that they had. They then
/// refer to each other, and take no side that an action already has.
void settleCopies(Atlas &atlas, const QList<ClipId> &copies, const QStringList &oldNames);

} // namespace peg
