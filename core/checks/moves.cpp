#include "core/base/tr.h"
#include "core/checks/checks.h"
#include "core/playback/actions.h"
#include "core/playback/collision.h"
#include "core/playback/timing.h"

namespace peg::checks {

namespace {

void checkReferences(const Atlas &atlas, Problems &problems)
{
    QSet<QString> names;
    const auto isKnown = [&](const QString &name) {
        for (int row = names.isEmpty() ? 0 : atlas.clips.size(); row < atlas.clips.size(); ++row)
            names << atlas.clips.at(row).name << atlas.clips.at(row).move();
        return !name.isEmpty() && names.contains(name);
    };
    const auto add = [&](const Culprit &culprit, const QString &name) {
        problems.append(culprit.has(Severity::Error, "unknown-move",
                                    Tr::tr("There is no clip or action named “%1”.").arg(name)));
    };
    for (const Animation &clip : atlas.clips) {
        if (!clip.next.isEmpty() && !isKnown(clip.next)) {
            add({atlas, clip}, clip.next);
            offerFix<Animation>(problems.last(), Tr::tr("Remove %1").arg("peg-next"),
                                [](Animation &edited) { edited.next.clear(); });
        }
        QSet<QString> reported;
        for (const Frame &frame : clip.frames) {
            for (const Cancel &cancel : frame.cancels) {
                if (cancel.name == Cancel::anything || isKnown(cancel.name) ||
                    reported.contains(cancel.name))
                    continue;
                reported.insert(cancel.name);
                Culprit culprit(atlas, clip, frame);
                culprit.line = atlas.lineOf(cancel);
                add(culprit, cancel.name);
                offerFix<Animation>(problems.last(), Tr::tr("Remove %1").arg("Cancel"),
                                    [name = cancel.name](Animation &edited) {
                                        for (Frame &each : edited.frames)
                                            each.cancels.removeIf(
                                                [&](const Cancel &c) { return c.name == name; });
                                    });
            }
        }
    }
}

bool haveSameTiming(const Animation &a, const Animation &b)
{
    const Timing first(a);
    const Timing second(b);
    bool isSame = a.loop == b.loop && first.stepCount() == second.stepCount() &&
                  a.effectiveLoopStart() == b.effectiveLoopStart();
    for (int i = 0; isSame && i < first.stepCount(); ++i)
        isSame = first.step(i).end == second.step(i).end;
    return isSame;
}

void checkHits(const Atlas &atlas, const Sides &sides, Problems &problems)
{
    QStringList harmless;
    for (const Animation *clip : sides) {
        if (!hasHit(atlas, *clip))
            harmless.append(headingName(drawnHeading(atlas, *clip)));
    }
    if (!harmless.isEmpty() && harmless.size() < sides.size()) {
        problems.append(Culprit(atlas, *sides.first())
                            .has(Severity::Warning, "side-hits",
                                 Tr::tr("“%1” has a hit shape on some sides, but not on these: %2.")
                                     .arg(sides.first()->action, harmless.join(", "))));
    }
    if (!harmless.isEmpty())
        return;
    const auto firstHit = [&](const Animation *clip) {
        return std::ranges::find_if(
                   clip->frames, [&](const Frame &frame) { return hasHit(atlas, *clip, frame); }) -
               clip->frames.begin();
    };
    const auto [soonest, latest] = std::ranges::minmax(sides, {}, firstHit);
    if (firstHit(soonest) != firstHit(latest) && haveSameTiming(*soonest, *latest)) {
        problems.append(Culprit(atlas, *latest, latest->frames[firstHit(soonest)])
                            .has(Severity::Hint, "side-startup",
                                 Tr::tr("“%1” starts to hit later than “%2”, so the action depends "
                                        "on where it faces.")
                                     .arg(latest->name, soonest->name)));
    }
}

void checkTiming(const Atlas &atlas, const Sides &sides, Problems &problems)
{
    constexpr qsizetype mostCompared = 8;
    const Sides compared = sides.mid(0, mostCompared);
    const Animation *usual = std::ranges::max(compared, {}, [&](const Animation *clip) {
        return std::ranges::count_if(
            compared, [&](const Animation *other) { return haveSameTiming(*clip, *other); });
    });
    for (const Animation *clip : compared) {
        if (haveSameTiming(*clip, *usual))
            continue;
        problems.append(Culprit(atlas, *clip)
                            .has(Severity::Warning, "side-timing",
                                 Tr::tr("“%1” is timed differently from “%2”, so the action "
                                        "depends on where it faces.")
                                     .arg(clip->name, usual->name)));
        if (clip->frames.size() != usual->frames.size())
            continue;
        offerFix<Animation>(problems.last(), Tr::tr("Time it like “%1”").arg(usual->name),
                            [model = *usual](Animation &edited) {
                                edited.delay = model.delay;
                                edited.loop = model.loop;
                                edited.direction = model.direction;
                                edited.loopStart = model.loopStart;
                                edited.tickRate = model.tickRate;
                                for (qsizetype i = 0; i < edited.frames.size(); ++i)
                                    edited.frames[i].delay = model.frames.value(i).delay;
                            });
    }
}

void checkActions(const Atlas &atlas, Problems &problems)
{
    const QList<Sides> actions = actionsOf(atlas);
    QSet<QString> clipNames;
    for (int row = 0; !actions.isEmpty() && row < atlas.clips.size(); ++row)
        clipNames.insert(atlas.clips.at(row).name);
    QHash<QString, QSet<int>> drawn;
    for (const Sides &sides : actions) {
        for (const Animation *clip : sides)
            drawn[sides.first()->character()].insert(int(drawnHeading(atlas, *clip)));
    }
    for (const Sides &sides : actions) {
        const Animation &first = *sides.first();
        const Culprit culprit(atlas, first);
        if (clipNames.contains(first.action)) {
            problems.append(
                culprit.has(Severity::Error, "action-name",
                            Tr::tr("“%1” names both an action and a clip.").arg(first.action)));
        }
        QStringList missing;
        for (const Heading heading : allHeadings) {
            if (drawn[first.character()].contains(int(heading)) &&
                !offerAt(atlas, sides, heading).clip)
                missing.append(headingName(heading));
        }
        if (!missing.isEmpty()) {
            problems.append(
                culprit.has(Severity::Warning, "missing-side",
                            Tr::tr("“%1” lacks sides that the character's other actions have: %2.")
                                .arg(first.action, missing.join(", "))));
        }
        for (const Animation *clip : sides) {
            const Heading heading = drawnHeading(atlas, *clip);
            if (const Animation *shown = offerAt(atlas, sides, heading).clip; shown != clip) {
                problems.append(
                    Culprit(atlas, *clip)
                        .has(Severity::Warning, "duplicate-side",
                             Tr::tr("“%1” has the heading of “%2”, so its action never shows it.")
                                 .arg(clip->name, shown->name)));
            }
        }
        checkTiming(atlas, sides, problems);
        checkHits(atlas, sides, problems);
    }
}

} // namespace

void checkMoves(const Atlas &atlas, Problems &problems)
{
    checkReferences(atlas, problems);
    checkActions(atlas, problems);
    QSet<QString> unclaimed;
    for (int row = 0; !atlas.characters.isEmpty() && row < atlas.clips.size(); ++row)
        unclaimed.insert(atlas.clips.at(row).character());
    for (const Character &character : atlas.characters) {
        if (unclaimed.remove(character.name))
            continue;
        problems.append(
            {Severity::Warning, "unused-character",
             Tr::tr("The character “%1” has no clips, or is stated twice, so this has no effect.")
                 .arg(character.name),
             atlas.lineOf(character)});
        problems.last().fixLabel = Tr::tr("Remove %1").arg("Character");
        problems.last().fix = [character](Atlas &edited) {
            edited.characters.removeOne(character);
        };
    }
}

} // namespace peg::checks
