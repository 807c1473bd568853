#pragma once

#include "core/formats/format.h"

namespace peg {

/// Files that an atlas, or some of its art, is read from.
struct ArtSource {
    enum Reading {
        AsFile,   ///< One file, of any format.
        AsFrames, ///< Images or folders, with a frame in each image.
        AsStrips  ///< The same, with an action in each image.
    };

    QStringList paths;
    Reading reading = AsFile;

    /// Throws an Error.
    Imported read(Progress &progress) const;
    bool operator==(const ArtSource &) const = default;
};

/// Whether some images are named as actions are, rather than numbered as frames are.
bool couldBeStrips(const QStringList &paths);

} // namespace peg
