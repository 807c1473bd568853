#pragma once

#include "core/formats/aseprite/tags.h"
#include "core/formats/reading/atlasbuilder.h"

namespace peg::aseprite {

struct SliceKey {
    qint64 frame = 0;
    QRectF bounds;                ///< Empty hides the slice.
    std::optional<QPointF> pivot; ///< From the top-left of the bounds.
};

struct Slice {
    QString name;
    UserData data;
    QList<SliceKey> keys;
};

/// A one-pixel slice of this name only carries a pivot, and makes no box.
inline const QString originSlice = QStringLiteral("origin");

/// The events and properties that a frame has in every clip.
struct Cue : Element {
    QList<Event> events;
    qint64 length = 0; ///< Of their text.
};

/// What Aseprite's own files and its JSON both say.
struct Timeline {
    QList<Region> frames;
    QList<double> delays;
    QList<Tag> tags;
    QList<Slice> slices;
    QList<Cue> cues; ///< By frame, or none.
};

/// Makes regions of the frames, clips of the tags, and boxes and origins of the slices.
void addTimeline(AtlasBuilder &builder, Timeline timeline, int page);

} // namespace peg::aseprite
