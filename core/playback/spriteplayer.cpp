#include "core/playback/spriteplayer.h"

#include "core/playback/collision.h"

namespace peg {

SpritePlayer::Update SpritePlayer::play(const Atlas &atlas, const Animation &clip)
{
    m_player.play(clip);
    ++m_run;
    return enterFrames(atlas, {});
}

void SpritePlayer::seek(Flicks time)
{
    m_passed.clear();
    m_player.seek(time);
}

SpritePlayer::Update SpritePlayer::advance(const Atlas &atlas, Flicks elapsed)
{
    m_passed.clear();
    return enterFrames(atlas, elapsed);
}

SpritePlayer::Update SpritePlayer::enterFrames(const Atlas &atlas, Flicks elapsed)
{
    const auto [entered, moved] = m_player.advance(elapsed);
    Update update{.moved = mirrored(moved)};
    for (qsizetype i = 0; i < entered.size(); ++i) {
        const Frame &frame = clip().frames[entered[i]];
        const bool isOver = i + 1 < entered.size() || isFinished();
        update.events += frame.events;
        if (!hasHit(atlas, frame))
            ++m_run;
        else if (isOver)
            m_passed.append(hitFrameOf(atlas, frame));
    }
    return update;
}

SpritePlayer::HitFrame SpritePlayer::hitFrameOf(const Atlas &atlas, const Frame &frame) const
{
    Shapes hits = poseOf(atlas, frame, m_turned).shapes;
    hits.removeIf([](const Shape &shape) { return shape.name != hitKind; });
    return {m_run, clip().name, hits};
}

Pose SpritePlayer::pose(const Atlas &atlas) const
{
    return frame() ? poseOf(atlas, *frame(), m_turned) : Pose();
}

Shapes SpritePlayer::passedHits() const
{
    Shapes hits;
    for (const HitFrame &passed : m_passed)
        hits += passed.hits;
    return hits;
}

QList<SpritePlayer::Hit> SpritePlayer::landHits(const Atlas &atlas, int target,
                                                const std::function<bool(const Shape &)> &touches)
{
    QList<HitFrame> frames = m_passed;
    if (frame() && hasHit(atlas, *frame()))
        frames.append(hitFrameOf(atlas, *frame()));
    QList<Hit> landed;
    for (const HitFrame &each : std::as_const(frames)) {
        if (each.run <= m_struck.value(target, -1))
            continue;
        const auto hit = std::ranges::find_if(each.hits, touches);
        if (hit == each.hits.end())
            continue;
        m_struck.insert(target, each.run);
        landed.append({each.clip, *hit});
    }
    return landed;
}

} // namespace peg
