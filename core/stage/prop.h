#pragma once

#include "core/playback/spriteplayer.h"
#include "core/stage/body.h"

namespace peg {

/// A clip that an actor holds, or has sent off.
struct Prop {
    PropSetup setup;
    SpritePlayer player;
    std::optional<QTransform> toStage; ///< None while its holder's frame lacks the point.
    QPointF velocity;

    bool isHeld() const { return setup.event.isEmpty(); }
    /// Puts it at its point of the body's pose, turned to that point's angle.
    void putOn(const Body &body, bool mirrored);
    /// Along the ground or through the air. False once it has ended, or left the stage.
    bool fly(const StageSetup &stage);
    QList<StageShape> shapes(const Atlas &atlas) const;
};

} // namespace peg
