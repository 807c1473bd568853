#pragma once

#include "core/playback/collision.h"
#include "core/stage/controller.h"
#include "core/stage/prop.h"

namespace peg {

/// A body, a controller and a player, on a running Stage, which alone changes them.
class Actor
{
public:
    QPointF position() const { return m_body.position; }
    /// Pixels a second, without root motion and falling.
    QPointF velocity() const { return m_body.velocity; }
    Facing facing() const { return m_player.bearing().side; }
    const ActorSetup &setup() const { return m_controller.setup; }
    const Atlas &atlas() const { return m_controller.atlas; }
    const SpritePlayer &player() const { return m_player; }
    const Pose &pose() const { return m_body.pose; }
    /// From actor space to the stage.
    QTransform toStage() const { return m_body.toStage(); }
    QRectF canvas() const { return toStage().mapRect(pose().canvas); }
    /// Around its bodies, or its canvas if it has none.
    QRectF bounds() const { return m_body.bounds(); }
    /// A point that neither its frames nor turning move.
    QPointF centre() const { return position() + m_body.centre; }
    /// The pose's, on the stage.
    const QList<StageShape> &shapes() const { return m_body.shapes; }
    const QList<Prop> &props() const { return m_props; }
    /// Whether a move, a held key or a hit keeps it from walking.
    bool isBusy() const;
    /// How many hits it has taken since it was last free to act.
    int combo() const { return m_combo; }

private:
    friend class Stage;

    Actor(const Scene &scene, const ActorSetup &setup);

    void step(const Scene &scene, Flicks elapsed, const Intent &intent);
    bool isGuarding() const { return m_hold && m_hold->mode == KeyBinding::Held; }
    bool isReeling() const;
    void freeze(const Scene &scene, const Shape &hit);
    /// `push` is on the stage.
    void takeHit(const Scene &scene, const Shape &hit, QPointF from, QPointF push);
    /// Is pushed by another body.
    void giveWay(const Scene &scene, QPointF push);
    /// Follows a change of the atlas.
    void carryOver(const Scene &scene, const RefindClip &refind);
    /// Follows a change of the atlas or the stage. `playing` is its clip in the scene's atlas.
    void refresh(const Scene &scene, const ClipRef &playing);
    void putAt(const Scene &scene, QPointF position);
    void setVelocity(QPointF velocity);

    bool isControlled() const { return m_controller.isSteered(); }
    void takeKeys(const Intent &intent);
    void take(const SpritePlayer::Update &update);
    void turn(Heading heading);
    /// The heading that looks along a way, as far as this actor can.
    Heading headingFor(QPointF way) const;
    void playMovement();
    void updatePose();
    void stepProps(const Scene &scene, Flicks elapsed);
    void addProp(const PropSetup &setup);
    void measureAtRest();
    void meetEdges(const Scene &scene);
    void rebound(QPointF away);

    Body m_body;
    Controller m_controller;
    SpritePlayer m_player;
    QString m_movement;               ///< What was last played for how it moves.
    std::optional<KeyBinding> m_hold; ///< A Held or Stay key whose clip plays.
    QList<Event> m_fired;             ///< Not yet logged.
    QList<Prop> m_props;
    ClipId m_heldWith; ///< Its clip when the props that it holds last started.
    // These count steps.
    int m_stop = 0;
    int m_stun = 0;
    int m_pushed = 0;
    QPointF m_push; ///< In each of those.
    int m_combo = 0;
};

} // namespace peg
