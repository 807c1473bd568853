#include "core/playback/pose.h"

namespace peg {

QRectF Pose::bodyBounds() const
{
    QRectF bounds;
    for (const Shape &shape : shapes) {
        if (shape.name == bodyKind)
            bounds |= shape.bounds();
    }
    return bounds.isEmpty() ? canvas : bounds;
}

Pose poseOf(const Region &region, const Frame &frame, bool turned)
{
    const Placement placement = place(region, frame, turned);
    Pose pose;
    pose.quads.append({&region, placement});
    pose.canvas = placement.canvas;
    pose.origin = placement.canvasToActor.map(region.origin.value_or(QPointF()));
    pose.shapes = statedShapes(region, frame);
    pose.statedCount = pose.shapes.size();
    addImpliedShapes(pose.shapes, region, frame);
    for (Shape &shape : pose.shapes)
        shape = placement.map(shape);
    return pose;
}

Pose poseOf(const Atlas &atlas, const Frame &frame, bool turned)
{
    const Region *region = atlas.regionOf(frame);
    return region ? poseOf(*region, frame, turned) : Pose();
}

} // namespace peg
