#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// One way in which two atlases play differently.
struct Difference {
    enum Part { WholeAtlas, OfRegion, OfClip };
    enum Change { Changed, Added, Removed, Renamed };

    QString subject; ///< Such as `hero/punch` or `region idle-1`.
    QString text;    ///< Such as `hit starts 2 ticks sooner` or `renamed to stand-1`.
    Part part = WholeAtlas;
    Change change = Changed;
    QString oldName; ///< Empty for what was added.
    QString newName; ///< Empty for what was removed.
    RegionId region; ///< In the later atlas, to select.
    ClipId clip;

    /// The subject and the text as one line.
    QString toString() const;
};

/// In one document parts are known by their ids, and frames count from 1, as on its timeline.
enum class DiffOf { Files, OneDocument };

/// Compares by meaning: the order of regions, clips and shapes, the way a value is written, and
/// where art lies on the sheet are no change. If either sheet is missing, rectangles stand in for
/// the art.
QList<Difference> diffAssets(const Asset &before, const Asset &after, Progress &progress,
                             DiffOf of = DiffOf::Files);

} // namespace peg
