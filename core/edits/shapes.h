#pragma once

#include "core/edits/sites.h"

namespace peg {

/// Appends a shape to the list that `owner` points into, and returns where it is.
ShapeRef addShape(Atlas &atlas, ShapeRef owner, Shape shape);
/// Puts `shape` in place of the shapes of its kind.
void replaceKind(Shapes &shapes, const Shape &shape);
/// Adds a shape to those that show at a site, or puts it in place of the one that it would be
/// stacked on: a point of its kind, or a shape of its kind that is mostly in the same place.
ShapeRef pasteShape(Atlas &atlas, const Site &site, const Shape &shape);
/// Moves a shape that shows at `site` to a further level, or copies it to a nearer one. It stays
/// where it was on the art.
ShapeRef changeOwner(Atlas &atlas, const ShapeRef &shape, const Site &site, Level level);

/// Frames `first` to `last`, both included.
struct FrameSpan {
    int first = 0;
    int last = 0;
    bool operator==(const FrameSpan &) const = default;
};

/// The unbroken runs of frames that state or inherit one kind of shape, or have one cancel.
struct Lane {
    QString kind;
    QList<FrameSpan> spans;
    std::optional<Cancel> cancel;
};
QList<Lane> lanesOf(const Atlas &atlas, const Animation &clip);
/// Frames that join the span get the shapes of its nearest frame; those that leave lose theirs.
void changeSpan(Atlas &atlas, ClipId clip, const QString &kind, FrameSpan from, FrameSpan to);
void changeSpan(Animation &clip, const Cancel &cancel, FrameSpan from, FrameSpan to);

} // namespace peg
