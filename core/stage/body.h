#pragma once

#include "core/playback/pose.h"
#include "core/stage/stagesetup.h"

namespace peg {

struct StageShape {
    Shape shape;              ///< On the stage.
    bool overlapping = false; ///< With a shape of another actor.
};

/// Where an actor is, how it moves, and the room that it takes on the stage.
struct Body {
    /// Less than this many pixels is rounding.
    static constexpr double negligible = 1e-6;

    QPointF position;
    QPointF velocity; ///< Pixels a second, without root motion and falling.
    QPointF moved;    ///< During this step.
    bool falls = false;
    double fallSpeed = 0;
    bool grounded = true; ///< Always, for one that does not fall.

    double scale = 1;
    /// From the position, while idle, so that neither changes with the frame or with turning.
    QPointF centre;
    double feet = 0;
    Pose pose;
    QList<StageShape> shapes; ///< The pose's, on the stage.

    QTransform toStage() const { return {scale, 0, 0, scale, position.x(), position.y()}; }
    Shape onStage(const Shape &shape) const { return shape.mapped(toStage()); }
    QRectF bounds() const { return toStage().mapRect(pose.bodyBounds()); }
    /// How far it sticks out of the stage: negative to the left and at the top.
    QPointF outside(const StageSetup &stage) const;

    void setPose(Pose value);
    void shift(QPointF by);
    /// Moves through one step: by the root motion in `moved`, at `pace`, and by falling.
    void move(const StageSetup &stage, QPointF pace);
    void jump(const StageSetup &stage, double height);
    void land(const StageSetup &stage);
    void keepInside(const StageSetup &stage);
    /// Comes in at the opposite edge, if it has left the stage.
    void wrap(const StageSetup &stage);
    /// Is pushed by another body, which may be one to stand on.
    void giveWay(QPointF push);
};

} // namespace peg
