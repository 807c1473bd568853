#pragma once

#include "core/stage/body.h"

#include <QSet>

namespace peg {

/// What the player does during one step.
struct StageInput {
    QPointF direction;             ///< From the pad: -1 to 1 on each axis, y down.
    std::optional<QPointF> target; ///< The point to follow, while there is no direction.
    /// The Qt::Key values that are down, or were at some time since the last step. Arrows and WASD
    /// add to the direction, unless they are bound to a clip.
    QSet<int> keys;
};

/// What the actors of a stage share.
struct Scene {
    Atlas atlas;
    StageSetup setup;

    /// Null when there is no such clip, or it has no frames.
    const Animation *clip(ClipId id) const;
};

/// Decides where an actor goes and what it plays. A controlled one obeys the keys. An automatic one
/// keeps its velocity, so it patrols, or with none stands as a dummy.
struct Controller {
    struct Choice {
        const Animation *clip = nullptr;
        std::optional<bool> fixedTurn; ///< Set for a clip that was drawn for one direction.
    };

    ActorSetup setup;
    std::optional<KeyBinding> action; ///< The clip that a key or a hit started, while it lasts.

    bool obeysKeys() const { return setup.role == ActorSetup::Controlled; }
    bool atEdge(ActorSetup::Edge edge) const { return !obeysKeys() && setup.edge == edge; }
    bool flies() const { return !obeysKeys() && setup.velocity.y() != 0; }

    /// Ends and starts actions by the keys. These two return whether one started.
    bool updateAction(const Scene &scene, bool clipFinished, const QSet<int> &held,
                      const QSet<int> &pressed);
    bool flinch(const Scene &scene);
    /// Sets the body's velocity, and makes it jump.
    void steer(const StageSetup &stage, const StageInput &input, Body &body) const;
    /// The clip for how the body moves, while there is no action.
    Choice chooseClip(const Scene &scene, const Body &body) const;
};

} // namespace peg
