#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

#include <functional>

namespace peg {

/// A mistake in an atlas, with its culprit and, where it is clear, its remedy.
struct Problem {
    Severity severity = Severity::Warning;
    QString code; ///< A stable name for programs, such as `duplicate-region`.
    QString text;
    int line = 0;
    RegionId region;
    ClipId clip;
    FrameId frame;
    QString fixLabel;
    std::function<void(Atlas &)> fix;
    /// In place of `fix`, where the remedy lies outside the atlas. It may throw an Error.
    std::function<void()> fixElsewhere;
    /// What a hint is about, by names that outlast a session. Only the editor fills it in.
    QString subject;
};
using Problems = QList<Problem>;

/// The errors and warnings that can be found without looking at pixels. Sorted by line.
Problems findMistakes(const Asset &asset, Progress &progress);
/// Runs every check, and adds `notes` from reading the file. Sorted by line.
Problems findProblems(const Asset &asset, const Diagnostics &notes, Progress &progress);

} // namespace peg
