#pragma once

#include "core/playback/animationplayer.h"
#include "core/playback/collision.h"
#include "core/stage/stagesetup.h"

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
    QHash<QString, ClipId> clipIds;

    void setAtlas(const Atlas &value);
    /// Null when there is no such clip, or it has no frames.
    const Animation *clip(const QString &name) const;
};

struct StageShape {
    Shape shape;              ///< On the stage.
    bool overlapping = false; ///< With a shape of another actor.
};

/// One actor of a running Stage, which alone changes it.
class Actor
{
public:
    QPointF position() const { return m_position; }
    /// Pixels a second, without root motion and falling.
    QPointF velocity() const { return m_velocity; }
    Facing facing() const { return m_facing; }
    const AnimationPlayer &player() const { return m_player; }
    /// The frame that shows, in actor space. Its sheet area is empty when there is nothing to draw.
    const Placement &placement() const { return m_placement; }
    /// From actor space to the stage.
    QTransform toStage() const { return {m_scale, 0, 0, m_scale, m_position.x(), m_position.y()}; }
    QRectF canvas() const { return toStage().mapRect(m_placement.canvas); }
    /// Around its bodies, or its canvas if it has none.
    QRectF bounds() const;
    /// The implied `body` and `hurt` are included.
    const QList<StageShape> &shapes() const { return m_shapes; }

private:
    friend class Stage;

    /// Less than this many pixels is rounding.
    static constexpr double negligible = 1e-6;

    /// The shapes of a frame that may land a hit.
    struct HitFrame {
        qint64 run = 0;
        QString clip;
        Shapes shapes;
    };

    Actor(const Scene &scene, ActorSetup setup);

    void step(const Scene &scene, Flicks elapsed, const StageInput &input,
              const QSet<int> &pressed);
    void takeHit(const Scene &scene, const Actor &attacker);
    /// Is pushed by another body.
    void giveWay(const Scene &scene, QPointF push);
    /// Follows an edit of the atlas or the stage.
    void refresh(const Scene &scene);
    void putAt(const Scene &scene, QPointF position);
    void setVelocity(const Scene &scene, QPointF velocity);
    bool falls(const Scene &scene) const;
    /// Those that this step passed over and the one that shows, in order, on the stage.
    QList<HitFrame> hitFrames() const;

    bool isControlled() const { return m_setup.role == ActorSetup::Controlled; }
    void enter(const Scene &scene, const QList<int> &frames);
    void updateAction(const Scene &scene, const QSet<int> &held, const QSet<int> &pressed);
    void startAction(const Scene &scene, const KeyBinding &action);
    QPointF steer(const Scene &scene, const StageInput &input);
    void chooseClip(const Scene &scene, QPointF heading);
    void play(const Scene &scene, const Animation &clip);
    void noteHitFrames(const Scene &scene);
    void updateGeometry(const Scene &scene);
    Shape onStage(Shape shape) const;
    void shift(QPointF by);
    void meetEdges(const Scene &scene);
    void keepInside(const Scene &scene);
    void land(const Scene &scene);
    /// How far it sticks out of the stage: negative to the left and at the top.
    QPointF outside(const Scene &scene) const;
    void rebound(const Scene &scene, QPointF away);

    ActorSetup m_setup;
    AnimationPlayer m_player;
    std::optional<KeyBinding> m_action; ///< The clip that a key or a hit started, while it lasts.
    QPointF m_position;
    QPointF m_velocity;
    QPointF m_moved; ///< During this step.
    double m_fallSpeed = 0;
    bool m_grounded = true; ///< Always, for an actor that does not fall.
    Facing m_facing = Facing::Right;
    std::optional<bool> m_fixedTurn; ///< Set while a clip for one direction plays.
    bool m_turned = false;

    double m_scale = 1;
    /// From the position, while idle, so that neither changes with the frame or with turning.
    QPointF m_centre;
    double m_feet = 0;
    Placement m_placement;
    QList<StageShape> m_shapes;

    QList<Event> m_fired;        ///< Not yet logged.
    QList<bool> m_hasHit;        ///< For each frame of the clip.
    qint64 m_run = 0;            ///< Grows whenever a run of `hit` frames is broken.
    QList<HitFrame> m_passed;    ///< Begun and ended within this step. In actor space.
    QHash<int, qint64> m_struck; ///< For each actor that was hit, the last run that did it.
};

} // namespace peg
