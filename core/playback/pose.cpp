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

Pose poseOf(const Region &region, const Frame &frame, bool turned, const Animation *clip,
            const Character *character)
{
    const Placement placement = place(region, frame, turned);
    Pose pose;
    pose.quads.append({&region, placement});
    pose.canvas = placement.canvas;
    pose.origin = placement.canvasToActor.map(region.origin.value_or(QPointF()));
    for (const ShapeSource &source : shapeSources(region, frame, clip, character)) {
        Shape shape = *source.shape;
        if (shape.type == Shape::Point)
            shape.angle = shape.angle.value_or(0);
        pose.shapes.append(source.level < Level::Clip ? placement.map(shape)
                                                      : placeShared(region, turned).map(shape));
    }
    pose.statedCount = pose.shapes.size();
    addImpliedShapes(pose.shapes, pose.canvas, frame);
    return pose;
}

Pose poseOf(const Atlas &atlas, const Animation &clip, const Frame &frame, bool turned)
{
    const Region *region = atlas.regionOf(frame);
    return region ? poseOf(*region, frame, turned, &clip, atlas.characterOf(clip)) : Pose();
}

} // namespace peg
