#include "core/playback/spriteplayer.h"

#include "core/playback/collision.h"

namespace peg {

bool SpritePlayer::start(const Atlas &atlas, const QString &name)
{
    if (const Offer first = m_hasSide ? Offer() : firstOffer(atlas, name); first.clip) {
        m_bearing.side = atlas.facingOf(*first.clip);
        m_bearing.heading = m_hasHeading ? m_bearing.heading : headingOf(m_bearing.side);
        m_hasHeading = m_hasSide = true;
    }
    const Offer offer = offerFor(atlas, name, m_bearing);
    if (!offer.clip)
        return false;
    m_isAction = offer.clip->name != name;
    m_mirrored = offer.mirrored;
    m_request.clear();
    m_hasLanded = false;
    m_furthest = -1;
    m_firstRun = ++m_run;
    m_unseen.reset();
    m_player.play(*offer.clip);
    return true;
}

SpritePlayer::Update SpritePlayer::restart(const Atlas &atlas, const QString &name)
{
    // The name may be one of the clip's that is about to be replaced.
    return start(atlas, QString(name)) ? run(atlas, {}) : Update();
}

SpritePlayer::Update SpritePlayer::play(const Atlas &atlas, const QString &name)
{
    m_request.clear();
    return clip().id && name == playing() ? Update() : restart(atlas, name);
}

SpritePlayer::Update SpritePlayer::request(const Atlas &atlas, const QString &name)
{
    if (!frame() || clip().loop)
        return play(atlas, name);
    const Character *character = atlas.characterOf(clip());
    m_request = name;
    m_patience = fromMilliseconds(character ? character->buffer : Character::usualBuffer);
    return run(atlas, {});
}

void SpritePlayer::turn(const Atlas &atlas, Heading heading)
{
    m_bearing = m_bearing.turnedTo(heading);
    m_hasHeading = true;
    m_hasSide = m_hasSide || sideOf(heading);
    if (!clip().id)
        return;
    const Offer offer = m_isAction ? offerFor(atlas, sidesOf(atlas, clip().action), m_bearing)
                                   : offerFor(atlas, clip(), m_bearing);
    m_mirrored = offer.mirrored;
    if (offer.clip && offer.clip->id != clip().id) {
        const qint64 furthest = std::max(m_furthest, position().entry);
        m_player.replace(*offer.clip);
        // Where the sides differ in timing, frames may come again. Only a loop's should count
        // again.
        m_furthest = clip().loop ? -1 : furthest;
        if (position().entry > furthest && !hasHit(atlas, clip(), *frame()))
            ++m_run;
    }
    if (m_unseen)
        m_unseen = hitFrameOf(atlas, *frame());
}

void SpritePlayer::stop()
{
    m_player = {};
    m_request.clear();
    m_unseen.reset();
}

void SpritePlayer::seek(Flicks time)
{
    m_passed.clear();
    m_unseen.reset();
    m_furthest = -1;
    m_player.seek(time);
}

SpritePlayer::Update SpritePlayer::advance(const Atlas &atlas, Flicks elapsed)
{
    m_passed.clear();
    const Update update = run(atlas, std::max(elapsed, Flicks(0)));
    m_unseen.reset();
    return update;
}

SpritePlayer::Update SpritePlayer::run(const Atlas &atlas, Flicks left)
{
    // It only matters for a ring of clips that last less than a microsecond.
    constexpr int mostStarts = 10'000;
    Update update;
    enterFrames(atlas, {}, update);
    for (int starts = 0; starts < mostStarts;) {
        Flicks span{};
        if (startWhatWaits(atlas)) {
            ++starts;
        } else if (left > Flicks(0)) {
            span = std::min(left, timeToNextChoice());
            left -= span;
            m_patience -= span;
            if (m_patience < Flicks(0))
                m_request.clear();
        } else {
            break;
        }
        enterFrames(atlas, span, update);
    }
    return update;
}

bool SpritePlayer::startWhatWaits(const Atlas &atlas)
{
    if (!frame())
        return false;
    if (!m_request.isEmpty() && allowsRequest(atlas) && start(atlas, QString(m_request)))
        return true;
    return isFinished() && !clip().next.isEmpty() && start(atlas, QString(clip().next));
}

bool SpritePlayer::allowsRequest(const Atlas &atlas) const
{
    if (isFinished() || clip().loop)
        return true;
    const Animation *wanted =
        frame()->cancels.isEmpty() ? nullptr : offerFor(atlas, m_request, m_bearing).clip;
    return wanted && std::ranges::any_of(frame()->cancels, [&](const Cancel &cancel) {
               return (m_hasLanded || !cancel.onHit) &&
                      (cancel.name == Cancel::anything || cancel.name == wanted->name ||
                       cancel.name == wanted->move());
           });
}

Flicks SpritePlayer::timeToNextChoice() const
{
    if (!frame() || clip().loop || isFinished())
        return Flicks::max();
    return (m_request.isEmpty() ? timing().length() : timing().step(position().step).end) - time();
}

void SpritePlayer::enterFrames(const Atlas &atlas, Flicks elapsed, Update &update)
{
    const auto passOver = [this] {
        if (m_unseen)
            m_passed.append(*m_unseen);
        m_unseen.reset();
    };
    const auto [entered, moved] = m_player.advance(elapsed);
    update.moved += mirrored(moved);
    qint64 entry = position().entry - entered.size();
    for (const int index : entered) {
        const Frame &frame = clip().frames[index];
        passOver();
        m_unseen = hitFrameOf(atlas, frame);
        if (++entry <= m_furthest)
            continue;
        update.events += frame.events;
        m_run += !m_unseen;
    }
    if (isFinished())
        passOver();
}

std::optional<SpritePlayer::HitFrame> SpritePlayer::hitFrameOf(const Atlas &atlas,
                                                               const Frame &frame) const
{
    if (!hasHit(atlas, clip(), frame))
        return std::nullopt;
    Shapes hits = poseOf(atlas, clip(), frame, m_mirrored).shapes;
    hits.removeIf([](const Shape &shape) { return shape.name != hitKind; });
    return HitFrame{m_run, clip().name, hits};
}

Pose SpritePlayer::pose(const Atlas &atlas) const
{
    return frame() ? poseOf(atlas, clip(), *frame(), m_mirrored) : Pose();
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
    if (const auto showing = frame() ? hitFrameOf(atlas, *frame()) : std::nullopt)
        frames.append(*showing);
    QList<Hit> landed;
    for (const HitFrame &each : std::as_const(frames)) {
        if (each.run <= m_struck.value(target, -1))
            continue;
        const auto hit = std::ranges::find_if(each.hits, touches);
        if (hit == each.hits.end())
            continue;
        m_struck.insert(target, each.run);
        m_hasLanded = m_hasLanded || each.run >= m_firstRun;
        landed.append({each.clip, *hit});
    }
    return landed;
}

void SpritePlayer::noteHit(const Atlas &atlas)
{
    m_hasLanded = m_hasLanded || (frame() && hasHit(atlas, clip(), *frame()));
}

} // namespace peg
