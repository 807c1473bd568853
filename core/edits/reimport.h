#pragma once

#include "core/base/progress.h"
#include "core/imaging/sheet.h"

namespace peg {

/// Whose frame order and timing a clip keeps.
enum class TimingFrom {
    Import, ///< For a file that has its own, such as an `.aseprite` file.
    Editor  ///< For a folder of frames, which has none: frames only come and go.
};

/// Brings `edited` up to date with a new import of its source. Regions are paired by their pixels
/// and names, so that work stays with its frame when frames were inserted, and clips by name.
/// Names given here, ids, origins, shapes, events and properties are kept, and the import adds
/// those that are missing. Clips that the import lacks are kept, and so are regions, with their
/// art, unless only frames that have now gone showed them.
void updateFromImport(Asset &edited, const Asset &fresh, Progress &progress,
                      TimingFrom timing = TimingFrom::Import);

} // namespace peg
