#pragma once

#include "core/playback/animationplayer.h"
#include "core/playback/pose.h"

#include <functional>

namespace peg {

/// Plays a sprite as a game does: its frames, events, root motion and hits. Each runtime is a port
/// of this. It keeps no atlas, so that its owner may edit one while it plays.
class SpritePlayer
{
public:
    struct Update {
        QList<Event> events; ///< Of each frame entered, in order, those passed over included.
        QPointF moved;       ///< Root motion, mirrored with the sprite.
    };
    struct Hit {
        QString clip;
        Shape shape; ///< In actor space.
    };

    SpritePlayer() = default;
    /// Shows the start of `clip`, but enters no frame yet.
    explicit SpritePlayer(const Animation &clip) : m_player(clip) {}

    /// Starts `clip` and enters its first frame. What the last update passed over may still land.
    Update play(const Atlas &atlas, const Animation &clip);
    void stop() { m_player = {}; }
    /// Takes an edited version of the clip and keeps the elapsed time.
    void replace(const Animation &clip) { m_player.replace(clip); }
    /// Jumps without entering any frame.
    void seek(Flicks time);
    Update advance(const Atlas &atlas, Flicks elapsed);
    /// Whether the sprite faces the other way from its art.
    void setTurned(bool turned) { m_turned = turned; }

    const Animation &clip() const { return m_player.clip(); }
    const Timing &timing() const { return m_player.timing(); }
    const Timing::Position &position() const { return m_player.position(); }
    Flicks time() const { return m_player.time(); }
    /// Null for a clip with no frames.
    const Frame *frame() const { return m_player.frame(); }
    bool isFinished() const { return m_player.isFinished(); }
    Pose pose(const Atlas &atlas) const;
    /// Root motion from the clip's start until `time`, mirrored with the sprite.
    QPointF travel(Flicks time) const { return mirrored(timing().travel(time)); }

    /// The `hit` shapes of the frames that the last update passed over, in actor space.
    Shapes passedHits() const;
    /// The hits that land on a target now, from the frames passed over and the one that shows. An
    /// unbroken run of `hit` frames lands once on each target. `touches` is given actor space.
    QList<Hit> landHits(const Atlas &atlas, int target,
                        const std::function<bool(const Shape &)> &touches);

private:
    struct HitFrame {
        qint64 run = 0;
        QString clip;
        Shapes hits;
    };

    Update enterFrames(const Atlas &atlas, Flicks elapsed);
    HitFrame hitFrameOf(const Atlas &atlas, const Frame &frame) const;
    QPointF mirrored(QPointF way) const { return {m_turned ? -way.x() : way.x(), way.y()}; }

    AnimationPlayer m_player;
    bool m_turned = false;
    qint64 m_run = 0;            ///< Grows whenever a run of `hit` frames is broken.
    QList<HitFrame> m_passed;    ///< Begun and ended within the last update.
    QHash<int, qint64> m_struck; ///< For each target that was hit, the last run that did it.
};

} // namespace peg
