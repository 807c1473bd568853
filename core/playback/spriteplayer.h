#pragma once

#include "core/playback/actions.h"
#include "core/playback/animationplayer.h"
#include "core/playback/pose.h"

#include <functional>

namespace peg {

/// Plays a sprite as a game does: its frames, events, root motion, hits, headings and moves. Each
/// runtime is a port of this. It keeps no atlas, so that its owner may edit one while it plays.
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

    /// These take a clip's name or an action's, and do nothing for one that is neither. Starting
    /// enters the first frame. What the last update passed over may still land.
    Update restart(const Atlas &atlas, const QString &name);
    /// Likewise, unless it is the one that plays.
    Update play(const Atlas &atlas, const QString &name);
    /// Starts it as soon as the current clip allows, if that is within the character's buffer.
    Update request(const Atlas &atlas, const QString &name);
    /// Keeps the time since the action began.
    void turn(const Atlas &atlas, Heading heading);
    Update advance(const Atlas &atlas, Flicks elapsed);

    void stop();
    /// Takes an edited version of the clip and keeps the elapsed time.
    void replace(const Animation &clip) { m_player.replace(clip); }
    /// Jumps without entering any frame.
    void seek(Flicks time);
    /// Overrides what the heading says, until the next start or turn.
    void setMirrored(bool mirrored) { m_mirrored = mirrored; }

    /// The name that it was started by.
    const QString &playing() const { return m_isAction ? clip().action : clip().name; }
    Bearing bearing() const { return m_bearing; }
    bool isMirrored() const { return m_mirrored; }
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
    /// A cancel that a hit opens is taken at the start of the next update.
    QList<Hit> landHits(const Atlas &atlas, int target,
                        const std::function<bool(const Shape &)> &touches);
    /// Says that the `hit` shape that shows, if there is one, has landed.
    void noteHit(const Atlas &atlas);

private:
    struct HitFrame {
        qint64 run = 0;
        QString clip;
        Shapes hits;
    };

    bool start(const Atlas &atlas, const QString &name);
    Update run(const Atlas &atlas, Flicks left);
    bool startWhatWaits(const Atlas &atlas);
    bool allowsRequest(const Atlas &atlas) const;
    Flicks timeToNextChoice() const;
    void enterFrames(const Atlas &atlas, Flicks elapsed, Update &update);
    std::optional<HitFrame> hitFrameOf(const Atlas &atlas, const Frame &frame) const;
    QPointF mirrored(QPointF way) const { return {m_mirrored ? -way.x() : way.x(), way.y()}; }

    AnimationPlayer m_player;
    bool m_isAction = false;
    bool m_mirrored = false;
    Bearing m_bearing;
    bool m_hasHeading = false; ///< Until then, the first clip's facing will say.
    bool m_hasSide = false;
    qint64 m_furthest = -1; ///< The last entry of a side that was turned from.
    QString m_request;
    Flicks m_patience{};
    bool m_hasLanded = false;
    qint64 m_run = 0;                 ///< Grows whenever a run of `hit` frames is broken.
    qint64 m_firstRun = 0;            ///< Of this play of the clip.
    std::optional<HitFrame> m_unseen; ///< Entered since the last update ended.
    QList<HitFrame> m_passed;         ///< Begun and ended unseen.
    QHash<int, qint64> m_struck;      ///< For each target that was hit, the last run that did it.
};

} // namespace peg
