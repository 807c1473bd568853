#pragma once

#include "core/project/artpiece.h"

/// Works out what some files and folders hold, for the user to correct before anything is made.
namespace peg {

/// Tells strips from frames, guesses how to cut each picture, and gives all names that `atlas`
/// lacks. Throws an Error.
ArtPieces planArt(const QStringList &paths, const Atlas &atlas, Progress &progress);

/// Reads a source again, as it was read before. Only what is new in its folders, or has changed its
/// size, is guessed.
ArtPieces planAgain(const ArtSource &source, const Atlas &atlas, Progress &progress);

/// Reads items that have their names already, and cuts the pictures among them.
ArtPieces planItems(const QList<ArtItem> &items, Progress &progress);

/// Each of some frames as a strip, and some pictures as the frames of one clip.
ArtPieces splitIntoPictures(const ArtPiece &frames, Progress &progress);
ArtPiece joinAsFrames(const ArtPieces &pictures, Progress &progress);

} // namespace peg
