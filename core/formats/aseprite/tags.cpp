#include "core/formats/aseprite/tags.h"

#include "core/base/limits.h"
#include "core/formats/reading/atlasbuilder.h"

#include <QRegularExpression>

namespace peg::aseprite {

namespace {

bool bounces(const Tag &tag)
{
    return tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse;
}

/// An endless tag counts for one lap.
int passesOf(const Tag &tag)
{
    if (tag.repeat > 0)
        return tag.repeat;
    return bounces(tag) && tag.from < tag.to ? 2 : 1;
}

} // namespace

TagPlayer::TagPlayer(const QList<Tag> &tags, const AtlasBuilder &builder) : m_builder(builder)
{
    for (const Tag &tag : tags) {
        const bool turns = tag.direction != Direction::Forward && tag.from < tag.to;
        if (tag.from <= tag.to && (turns || tag.repeat > 1))
            m_special.try_emplace({tag.from, -tag.to}, tag);
    }
}

TagPlay TagPlayer::play(const Tag &tag) const
{
    // Tags had no repeat count before Aseprite 1.3, so artists say it in the name.
    static const QRegularExpression once(R"(\s*\[(one[ _-]?shot|once)\])",
                                         QRegularExpression::CaseInsensitiveOption);
    const bool saysOnce = tag.name.contains(once);
    TagPlay play{saysOnce ? QString(tag.name).remove(once).trimmed() : tag.name};
    play.loop = tag.repeat == 0 && !saysOnce;

    const QList<Step> steps = stepsOf(tag);
    if (play.loop && std::ranges::none_of(steps, [](const Step &step) { return step.inner; })) {
        play.direction = tag.direction;
        for (const Step &step : steps)
            play.frames.append(step.frame);
        return play;
    }
    unroll(tag, false, 0, play.frames);
    if (play.loop && bounces(tag)) {
        // The next lap plays the step at the turn.
        const Step &turn = tag.direction == Direction::PingPong ? steps.first() : steps.last();
        QList<int> repeated;
        if (turn.inner)
            unroll(*turn.inner, false, 1, repeated);
        play.frames.resize(play.frames.size() - (turn.inner ? repeated.size() : 1));
    }
    return play;
}

QList<TagPlayer::Step> TagPlayer::stepsOf(const Tag &tag) const
{
    QList<Step> steps;
    for (int frame = tag.from; frame <= tag.to; ++frame) {
        // A tag over the very same frames is another way to play them, and no part of this one.
        const int farthest = frame == tag.from ? tag.to - 1 : tag.to;
        const auto found = m_special.lower_bound({frame, -farthest});
        const bool starts = found != m_special.end() && found->second.from == frame;
        steps.append({frame, starts ? &found->second : nullptr});
        if (starts)
            frame = found->second.to;
    }
    return steps;
}

void TagPlayer::unroll(const Tag &tag, bool mirrored, int depth, QList<int> &frames) const
{
    limits::requireNesting(depth);
    const QList<Step> steps = stepsOf(tag);
    bool backward = mirrored != (tag.direction == Direction::Reverse ||
                                 tag.direction == Direction::PingPongReverse);
    // The step at a turn shows once.
    const int shared = bounces(tag) && steps.size() > 1 ? 1 : 0;
    for (int pass = 0; pass < passesOf(tag); ++pass, backward ^= bounces(tag)) {
        for (qsizetype i = pass > 0 ? shared : 0; i < steps.size(); ++i) {
            const Step &step = steps[backward ? steps.size() - 1 - i : i];
            if (step.inner)
                unroll(*step.inner, backward, depth + 1, frames);
            else
                frames.append(step.frame);
        }
        m_builder.requireFrames(frames.size());
    }
}

} // namespace peg::aseprite
