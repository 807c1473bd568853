#include "core/playback/animationplayer.h"

#include "core/base/limits.h"

namespace peg {

void AnimationPlayer::play(const Animation &clip)
{
    m_time = {};
    m_lastEntry = -1;
    replace(clip);
}

void AnimationPlayer::replace(const Animation &clip)
{
    const bool started = m_lastEntry >= 0;
    m_clip = clip;
    m_timing = Timing(clip);
    seek(m_time);
    if (!started)
        m_lastEntry = -1;
}

void AnimationPlayer::seek(Flicks time)
{
    m_time = std::max(time, Flicks(0));
    m_position = m_timing.at(m_time);
    m_lastEntry = m_position.entry;
}

AnimationPlayer::Update AnimationPlayer::advance(Flicks elapsed)
{
    const QPointF from = m_timing.travel(m_time);
    const qint64 first = m_lastEntry + 1;
    seek(m_time + std::max(elapsed, Flicks(0)));
    Update update{.moved = m_timing.travel(m_time) - from};
    // The cap only matters for delays of less than a microsecond.
    for (qint64 entry = std::max(first, m_lastEntry - limits::frames); entry <= m_lastEntry;
         ++entry)
        update.entered.append(m_timing.frameOfEntry(entry));
    return update;
}

const Frame *AnimationPlayer::frame() const
{
    return m_position.frame < 0 ? nullptr : &m_clip.frames[m_position.frame];
}

} // namespace peg
