#pragma once

#include "core/playback/collision.h"
#include "core/playback/spriteplayer.h"
#include "core/stage/controller.h"

namespace peg {

/// A body, a controller and a player, on a running Stage, which alone changes them.
class Actor
{
public:
    QPointF position() const { return m_body.position; }
    /// Pixels a second, without root motion and falling.
    QPointF velocity() const { return m_body.velocity; }
    Facing facing() const { return m_body.facing; }
    const ActorSetup &setup() const { return m_controller.setup; }
    const SpritePlayer &player() const { return m_player; }
    const Pose &pose() const { return m_body.pose; }
    /// From actor space to the stage.
    QTransform toStage() const { return m_body.toStage(); }
    QRectF canvas() const { return toStage().mapRect(pose().canvas); }
    /// Around its bodies, or its canvas if it has none.
    QRectF bounds() const { return m_body.bounds(); }
    /// The pose's, on the stage.
    const QList<StageShape> &shapes() const { return m_body.shapes; }

private:
    friend class Stage;

    Actor(const Scene &scene, const ActorSetup &setup);

    void step(const Scene &scene, Flicks elapsed, const StageInput &input,
              const QSet<int> &pressed);
    void takeHit(const Scene &scene, const Actor &attacker);
    /// Is pushed by another body.
    void giveWay(const Scene &scene, QPointF push);
    /// Follows a change of the atlas.
    void carryOver(const Scene &scene, const RefindClip &refind);
    /// Follows a change of the atlas or the stage. `playing` is its clip in the scene's atlas.
    void refresh(const Scene &scene, ClipId playing);
    void putAt(const Scene &scene, QPointF position);
    void setVelocity(const Scene &scene, QPointF velocity);

    bool isControlled() const { return m_controller.obeysKeys(); }
    /// Only an action that is held may loop.
    Animation asPlayed(Animation clip) const;
    void playAction(const Scene &scene);
    void playMovement(const Scene &scene);
    void updatePose(const Scene &scene);
    void measureAtRest(const Scene &scene);
    void meetEdges(const Scene &scene);
    void rebound(const Scene &scene, QPointF away);

    Body m_body;
    Controller m_controller;
    SpritePlayer m_player;
    std::optional<bool> m_fixedTurn; ///< Set while a clip for one direction plays.
    QList<Event> m_fired;            ///< Not yet logged.
};

} // namespace peg
