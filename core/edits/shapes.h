#pragma once

#include "core/imaging/sheet.h"

namespace peg {

/// Names one shape: by its index in a frame's own shapes or, with no frame, in a region's.
struct ShapeRef {
    RegionId region;
    ClipId clip;
    FrameId frame;
    int index = 0;

    bool operator==(const ShapeRef &) const = default;
};

/// The list that `ref` points into; null if its owner is gone.
const Shapes *shapesAt(const Atlas &atlas, const ShapeRef &ref);
Shapes *editShapesAt(Atlas &atlas, const ShapeRef &ref);
const Shape *shapeAt(const Atlas &atlas, const ShapeRef &ref);

/// The shapes that a frame shows, inherited ones first. `clip` is null for a region on its own.
QList<ShapeRef> shapesShown(const Region &region, const Frame &frame, ClipId clip);

/// Appends a shape to the list that `owner` points into, and returns where it is.
ShapeRef addShape(Atlas &atlas, ShapeRef owner, Shape shape);
/// Puts `shape` in place of the shapes of its kind.
void replaceKind(Shapes &shapes, const Shape &shape);
/// Moves a shape from its frame to the frame's region, or copies it the other way.
ShapeRef changeOwner(Atlas &atlas, const ShapeRef &shape, const ShapeRef &owner);

/// The canvas, or the visible pixels, less `inset` on every side. Empty if nothing is left.
QRectF insetBox(const Sheet &sheet, const Region &region, bool fitToPixels, int inset);

/// Frames `first` to `last`, both included.
struct FrameSpan {
    int first = 0;
    int last = 0;
    bool operator==(const FrameSpan &) const = default;
};

/// The unbroken runs of frames that state or inherit one kind of shape.
struct Lane {
    QString kind;
    QList<FrameSpan> spans;
};
QList<Lane> lanesOf(const Atlas &atlas, const Animation &clip);
/// Frames that join the span get the shapes of its nearest frame; those that leave lose theirs.
void changeSpan(Atlas &atlas, ClipId clip, const QString &kind, FrameSpan from, FrameSpan to);

} // namespace peg
