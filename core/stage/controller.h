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

/// What one actor is asked to do in a step.
struct Intent {
    QPointF direction;
    std::optional<QPointF> target;
    std::optional<Heading> heading; ///< To look, without moving.
    bool jumps = false;
    QSet<int> held;
    QSet<int> pressed;
};

/// What the actors of a stage share.
struct Scene {
    Atlas atlas;
    StageSetup setup;
    QHash<QString, Atlas> guests; ///< Other atlases, by their files.
};

/// Decides where an actor goes and which clip shows that. An automatic one keeps its velocity, so
/// it patrols, or with none stands as a dummy.
struct Controller {
    struct Choice {
        const Animation *clip = nullptr;
        std::optional<bool> fixedTurn; ///< Set for a clip that was bound to one direction.
    };

    ActorSetup setup;
    Atlas atlas; ///< In which what a key or a hit plays through does not loop.

    void takeAtlas(const Scene &scene);
    const Animation *clip(const ClipRef &ref) const { return playableClip(atlas, ref); }
    bool isSteered() const { return setup.role != ActorSetup::Automatic; }
    bool atEdge(ActorSetup::Edge edge) const { return !isSteered() && setup.edge == edge; }
    bool flies() const { return !isSteered() && setup.velocity.y() != 0; }

    /// A player's share of the keys.
    Intent intentOf(const StageSetup &stage, const StageInput &input,
                    const QSet<int> &pressed) const;
    /// Sets the body's velocity, and makes it jump.
    void steer(const StageSetup &stage, const Intent &intent, Body &body) const;
    Choice chooseClip(const Body &body, Facing side) const;
};

} // namespace peg
