#include "core/playback/actions.h"

namespace peg {

Sides sidesOf(const Atlas &atlas, const QString &action)
{
    Sides sides;
    if (action.isEmpty())
        return sides;
    for (const Animation &clip : atlas.clips) {
        if (clip.action == action && !clip.frames.isEmpty())
            sides.append(&clip);
    }
    return sides;
}

QList<Sides> actionsOf(const Atlas &atlas)
{
    QList<Sides> actions;
    QHash<QString, qsizetype> indexes;
    for (const Animation &clip : atlas.clips) {
        if (clip.action.isEmpty() || clip.frames.isEmpty())
            continue;
        if (!indexes.contains(clip.action)) {
            indexes.insert(clip.action, actions.size());
            actions.emplaceBack();
        }
        actions[indexes[clip.action]].append(&clip);
    }
    return actions;
}

Heading drawnHeading(const Atlas &atlas, const Animation &clip)
{
    return clip.heading.value_or(headingOf(atlas.facingOf(clip)));
}

Offer offerAt(const Atlas &atlas, const Sides &sides, Heading heading)
{
    for (const bool mirrored : {false, true}) {
        for (const Animation *clip : sides) {
            if (drawnHeading(atlas, *clip) == (mirrored ? mirroredHeading(heading) : heading))
                return {clip, mirrored};
        }
    }
    return {};
}

Offer offerFor(const Atlas &atlas, const Sides &sides, Bearing bearing)
{
    const auto rank = [&](Heading heading) {
        const int apart = std::abs(int(heading) - int(bearing.heading));
        const QPoint step = stepOf(heading);
        const int steepness = step.y() == 0 ? 0 : step.x() != 0 ? 1 : 2;
        return std::tuple(std::min(apart, 8 - apart), steepness, sideOf(heading) != bearing.side,
                          -step.y());
    };
    auto headings = allHeadings;
    std::ranges::sort(headings, {}, rank);
    for (const Heading heading : headings) {
        if (const Offer offer = offerAt(atlas, sides, heading); offer.clip)
            return offer;
    }
    return {};
}

Offer offerFor(const Atlas &atlas, const Animation &clip, Bearing bearing)
{
    return {&clip, !clip.heading && bearing.side != atlas.facingOf(clip)};
}

Offer offerFor(const Atlas &atlas, const QString &name, Bearing bearing)
{
    const Animation *clip = atlas.clipNamed(name);
    return clip ? offerFor(atlas, *clip, bearing) : offerFor(atlas, sidesOf(atlas, name), bearing);
}

Offer firstOffer(const Atlas &atlas, const QString &name, std::optional<Heading> heading)
{
    const Animation *clip = atlas.clipNamed(name);
    clip = clip ? clip : sidesOf(atlas, name).value(0);
    if (!clip)
        return {};
    const Bearing bearing = Bearing::of(atlas.facingOf(*clip));
    return offerFor(atlas, name, bearing.turnedTo(heading.value_or(bearing.heading)));
}

} // namespace peg
