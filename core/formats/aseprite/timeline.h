#pragma once

#include "core/formats/reading/atlasbuilder.h"

namespace peg::aseprite {

struct Tag {
    QString name;
    int from = 0;
    int to = 0;
    Direction direction = Direction::Forward;
    int repeat = 0; ///< 0 for ever. Each one-way pass of a ping-pong counts.
};

struct SliceKey {
    qint64 frame = 0;
    QRectF bounds;                ///< Empty hides the slice.
    std::optional<QPointF> pivot; ///< From the top-left of the bounds.
};

struct Slice {
    QString name;
    QString data;
    QList<SliceKey> keys;
};

/// A one-pixel slice of this name only carries a pivot, and makes no box.
inline const QString originSlice = QStringLiteral("origin");

/// What Aseprite's own files and its JSON both say.
struct Timeline {
    QList<Region> frames;
    QList<double> delays;
    QList<Tag> tags;
    QList<Slice> slices;
};

/// Makes regions of the frames, clips of the tags, and boxes and origins of the slices.
void addTimeline(AtlasBuilder &builder, Timeline timeline, int page);

} // namespace peg::aseprite
