#pragma once

#include "core/base/progress.h"
#include "core/document/snapshot.h"

#include <QMap>

namespace peg {

/// Which frames have shapes that were worked out, not drawn, and so may be worked out again. It is
/// undone with the atlas, but never saved.
struct Guesses {
    enum Way { ByPixels, BetweenKeys };
    enum Mark { Key, Sure, Unsure };

    /// One kind of shape in one clip.
    struct Run {
        Way way = ByPixels;
        Site source; ///< The key that it started from, perhaps in another clip.
        QHash<FrameId, Mark>
            marks; ///< The frames that it leaves out are keys, if they have shapes.
    };
    QMap<std::pair<ClipId, QString>, Run> runs;
};

/// Null where nothing of that kind was worked out.
const Guesses::Run *guessesIn(const Snapshot &snapshot, ClipId clip, const QString &kind);

struct UnsureShape {
    Site site;
    QString kind;
};
/// In the order of the clips and their frames.
QList<UnsureShape> unsureShapes(const Snapshot &snapshot);

/// Carries the shapes of a kind from `shown` through the selected frames or, with only one
/// selected, through its clip. Frames that have other shapes of the kind by hand keep them, as
/// further keys. Returns how many frames it worked out, and throws an Error that says why if there
/// are none.
int trackSelection(Snapshot &snapshot, const QString &kind, const Site &shown, Progress &progress);
/// Likewise for in-betweens. The keys are the first and last of several selected frames, or else
/// the frames that have the kind by hand.
int fillBetweenKeys(Snapshot &snapshot, const QString &kind);

/// After an edit: a guess that it changed becomes a key, and the rest of its clip follows.
void guessAgain(Snapshot &snapshot, const Snapshot &before);

} // namespace peg
