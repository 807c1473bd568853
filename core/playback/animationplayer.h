#pragma once

#include "core/playback/timing.h"

namespace peg {

/// Plays one clip. It has no timer: its owner says how much time has passed.
class AnimationPlayer
{
public:
    struct Update {
        QList<int> entered; ///< The frames entered, in order, skipped ones included.
        QPointF moved;      ///< Root motion along the canvas's axes.
    };

    AnimationPlayer() = default;
    explicit AnimationPlayer(const Animation &clip) { play(clip); }

    /// Starts `clip`. The next advance() enters its first frame, even if no time passes.
    void play(const Animation &clip);
    /// Takes an edited version of the clip and keeps the elapsed time.
    void replace(const Animation &clip);
    /// Jumps without entering any frame.
    void seek(Flicks time);
    Update advance(Flicks elapsed);

    const Animation &clip() const { return m_clip; }
    const Timing &timing() const { return m_timing; }
    const Timing::Position &position() const { return m_position; }
    Flicks time() const { return m_time; }
    /// Null for a clip with no frames.
    const Frame *frame() const;
    bool isFinished() const { return m_position.finished; }

private:
    Animation m_clip;
    Timing m_timing;
    Timing::Position m_position;
    Flicks m_time{};
    qint64 m_lastEntry = -1;
};

} // namespace peg
