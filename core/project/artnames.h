#pragma once

#include "core/project/artpiece.h"

namespace peg {

/// Names pieces after their files and folders. Each `name` starts as its file's, without any
/// counter. A folder becomes the character, and words that all of a character's names share are
/// dropped. `roots` are what the user gave.
void nameAfterFiles(ArtPieces &pieces, const QStringList &roots);

/// Renames each piece from `first` on that would take a name of `atlas`, or of an earlier piece.
void makeNamesFree(ArtPieces &pieces, const Atlas &atlas, Progress &progress, qsizetype first = 0);

} // namespace peg
