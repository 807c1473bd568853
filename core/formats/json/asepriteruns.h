#pragma once

#include "core/formats/aseprite/timeline.h"

namespace peg::aseprite {

/// Aseprite's JSON lists the frames that were exported, but its tags and slices count the frames of
/// their own sprite. The two differ when empty frames are left out, when one tag is exported, and
/// when sprites, layers or tags follow one another. Only the frames' names tell.
///
/// Returns a timeline for each run of frames, whose tags and slices count that run's frames.
/// `layers` are the names in `meta.layers`.
QList<Timeline> splitIntoRuns(const Timeline &listed, const QStringList &layers,
                              AtlasBuilder &builder);

} // namespace peg::aseprite
