#include "core/edits/sides.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/frames.h"
#include "core/edits/moves.h"
#include "core/edits/sites.h"
#include "core/playback/actions.h"

#include <QRegularExpression>

namespace peg {

namespace {

struct NamedSide {
    QString action;
    Heading heading;
    bool isLetter = false; ///< Such as `n`, which may well mean something else.
};

std::optional<QPoint> stepOfWord(const QString &word)
{
    static const QRegularExpression pattern(
        R"(\A(?:(up|north|n|back|u)|(down|south|s|front|d))?(?:(left|west|w|l)|(right|east|e|r|side))?\z)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression mixed(
        R"(\A(?:.{1,2}|(?:up|down|north|south|back|front)?(?:left|right|west|east)?|side)\z)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(word);
    if (word.isEmpty() || !match.hasMatch() || !mixed.match(word).hasMatch())
        return std::nullopt;
    const auto has = [&](int group) { return int(match.hasCaptured(group)); };
    return QPoint(has(4) - has(3), has(2) - has(1));
}

/// A name without its last word for a direction, or its last two if they make a diagonal.
std::optional<NamedSide> sideInName(const QString &name)
{
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+)");
    QList<QRegularExpressionMatch> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(name))
        words.append(match);
    for (qsizetype last = words.size() - 1; last >= 0; --last) {
        std::optional<QPoint> step = stepOfWord(words[last].captured());
        if (!step)
            continue;
        qsizetype begin = words[last].capturedStart();
        qsizetype end = words[last].capturedEnd();
        const std::optional<QPoint> before = last > 0 &&
                                                     begin - words[last - 1].capturedEnd() <= 1 &&
                                                     words[last - 1].capturedLength() > 1
                                                 ? stepOfWord(words[last - 1].captured())
                                                 : std::nullopt;
        if (before && before->x() == 0 && step->y() == 0) {
            *step += *before;
            begin = words[last - 1].capturedStart();
        }
        const auto isGap = [&](qsizetype at) {
            return at >= 0 && at < name.size() && QStringView(u"-_ ./").contains(name[at]);
        };
        if (isGap(begin - 1) && (name[begin - 1] != u'/' || end == name.size()))
            --begin;
        else if (isGap(end))
            ++end;
        const QString action = name.left(begin) + name.mid(end);
        return NamedSide{action.isEmpty() ? "move" : action, headingAlong(*step),
                         words[last].capturedLength() <= 2 &&
                             words[last].captured().toLower() != u"up"};
    }
    return std::nullopt;
}

template <class Part, class Value>
void follow(Part &part, const Part &was, const Part &now, Value Part::*field)
{
    if (was.*field != now.*field)
        part.*field = now.*field;
}

void matchSide(Animation &side, const Animation &was, const Animation &now)
{
    follow(side, was, now, &Animation::delay);
    follow(side, was, now, &Animation::loop);
    follow(side, was, now, &Animation::direction);
    follow(side, was, now, &Animation::loopStart);
    follow(side, was, now, &Animation::tickRate);
    follow(side, was, now, &Animation::next);
    if (!std::ranges::equal(was.frames, now.frames, {}, &Frame::id, &Frame::id))
        return;
    for (qsizetype i = 0; i < std::min(side.frames.size(), now.frames.size()); ++i) {
        const Frame &old = was.frames[i];
        const Frame &model = now.frames[i];
        if (old.delay != model.delay)
            setFrameDelay(side, side.frames[i], now.delayOf(model));
        if (old.events != model.events)
            side.frames[i].events = asNew(model.events);
        if (old.cancels != model.cancels)
            side.frames[i].cancels = asNew(model.cancels);
    }
}

void mirrorShapes(Atlas &atlas, const Animation &from, ClipId to)
{
    const Atlas before = atlas;
    Animation &target = *atlas.clips.edit(to);
    const Site first = Site::of(from.id, from.frames.first());
    target.shapes.clear();
    for (const Shape &shape : asNew(from.shapes))
        target.shapes.append(footingOf(before, first, Level::Clip).placement(true).map(shape));
    for (qsizetype i = 0; i < std::min(from.frames.size(), target.frames.size()); ++i) {
        Frame &frame = target.frames[i];
        const Footing source = footingOf(before, Site::of(from.id, from.frames[i]));
        const QTransform across =
            source.placement(true).canvasToActor *
            footingOf(before, Site::of(to, frame)).placement().canvasToActor.inverted();
        frame.without = source.frame.without;
        frame.shapes.clear();
        for (const Shape &shape : asNew(statedShapes(source.region, source.frame)))
            frame.shapes.append(shape.mapped(across));
        for (Shape &shape : frame.shapes) {
            // A point that states no angle looks ahead, which is now the other way.
            if (shape.type == Shape::Point && !shape.angle && across.m11() < 0)
                shape.angle = 180;
        }
    }
}

} // namespace

QList<ProposedSide> proposeSides(const Atlas &atlas)
{
    struct Group {
        QList<ProposedSide> sides;
        QSet<int> headings;
        bool byLetters = false;
    };
    QMap<QString, Group> groups;
    UniqueNames clipNames;
    for (const Animation &clip : atlas.clips) {
        clipNames.reserve(clip.name);
        if (!clip.action.isEmpty())
            groups[clip.action].headings.insert(int(drawnHeading(atlas, clip)));
    }
    for (const Animation &clip : atlas.clips) {
        const auto side = clip.action.isEmpty() ? sideInName(clip.name) : std::nullopt;
        if (!side || groups[side->action].headings.contains(int(side->heading)))
            continue;
        Group &group = groups[side->action];
        group.sides.append({clip.id, side->action, side->heading});
        group.headings.insert(int(side->heading));
        group.byLetters |= side->isLetter;
    }
    // `attack_up` and `attack_down` beside `attack` are other moves, and so are two lone letters.
    const auto isSure = [&](const QString &action, const Group &group) {
        const auto has = [&](Heading heading) { return group.headings.contains(int(heading)); };
        const bool onlyVertical = group.headings.size() == has(Heading::Up) + has(Heading::Down);
        return !clipNames.contains(action) && !onlyVertical &&
               (group.headings.size() > (group.byLetters ? 2 : 1) ||
                (has(Heading::Left) && has(Heading::Right)));
    };
    QSet<QString> turning;
    for (const auto &[action, group] : groups.asKeyValueRange()) {
        if (isSure(action, group))
            turning.insert(action.section(u'/', 0, -2));
    }
    QList<ProposedSide> sides;
    for (const auto &[action, group] : groups.asKeyValueRange()) {
        if (isSure(action, group) || (turning.contains(action.section(u'/', 0, -2)) &&
                                      !group.byLetters && !clipNames.contains(action)))
            sides += group.sides;
    }
    return sides;
}

void groupSides(Atlas &atlas, const QList<ProposedSide> &sides)
{
    for (const ProposedSide &side : sides) {
        if (Animation *clip = atlas.clips.edit(side.clip)) {
            clip->action = side.action;
            clip->heading = side.heading;
        }
    }
}

QList<ClipId> withAllSides(const Atlas &atlas, const QList<ClipId> &clips)
{
    QSet<QString> actions;
    for (const ClipId id : clips)
        actions.insert(atlas.clips.find(id)->action);
    actions.remove(QString());
    if (actions.isEmpty())
        return clips;
    const QSet<ClipId> given(clips.begin(), clips.end());
    QList<ClipId> others;
    for (const Animation &clip : atlas.clips) {
        if (actions.contains(clip.action) && !given.contains(clip.id))
            others.append(clip.id);
    }
    return others + clips; // The last is the one in view.
}

void renameAction(Atlas &atlas, const QString &from, const QString &to)
{
    if (from == to || from.isEmpty())
        return;
    if (!to.isEmpty() && (atlas.clipNamed(to) || moveNames(atlas).contains(to)))
        throw Error(Tr::tr("The name “%1” is already taken.").arg(to));
    const Offer shown = firstOffer(atlas, from);
    const QString heir = to.isEmpty() && shown.clip ? shown.clip->name : to;
    for (int row = 0; row < atlas.clips.size(); ++row) {
        if (atlas.clips.at(row).action != from)
            continue;
        atlas.clips.editAt(row).action = to;
        if (to.isEmpty())
            atlas.clips.editAt(row).heading.reset();
    }
    renameReferences(atlas, {{from, heir}});
}

void joinAction(Atlas &atlas, ClipId id, const QString &action)
{
    if (!action.isEmpty() && atlas.clipNamed(action))
        throw Error(Tr::tr("The name “%1” is already taken.").arg(action));
    Animation &clip = *atlas.clips.edit(id);
    const QString old = std::exchange(clip.action, action);
    if (const std::optional<NamedSide> side = sideInName(clip.name);
        side && !clip.heading && !action.isEmpty())
        clip.heading = side->heading;
    if (const QString heir = clip.move(); !old.isEmpty() && !moveNames(atlas).contains(old))
        renameReferences(atlas, {{old, heir}});
}

void matchOtherSides(Atlas &atlas, const Atlas &before, const QList<ClipId> &clips)
{
    QHash<QString, ClipId> models;
    for (const ClipId id : clips)
        models.insert(atlas.clips.find(id)->action, id);
    models.remove(QString());
    const QSet<ClipId> edited(clips.begin(), clips.end());
    for (int row = 0; !models.isEmpty() && row < atlas.clips.size(); ++row) {
        Animation side = atlas.clips.at(row);
        const Animation *was = before.clips.find(models.value(side.action));
        if (!was || edited.contains(side.id))
            continue;
        matchSide(side, *was, *atlas.clips.find(was->id));
        if (side != atlas.clips.at(row))
            atlas.clips.editAt(row) = side;
    }
}

void mirrorShapesToOpposite(Atlas &atlas, const QList<ClipId> &clips)
{
    const Atlas before = atlas;
    bool hasMirrored = false;
    // Where both sides are selected, the one in view is the model.
    const Animation *shown = before.clips.find(clips.value(clips.size() - 1));
    const auto model = shown ? sideOf(drawnHeading(before, *shown)) : std::nullopt;
    for (const ClipId id : clips) {
        const Animation &clip = *before.clips.find(id);
        const Heading heading = drawnHeading(before, clip);
        const Offer opposite =
            offerAt(before, sidesOf(before, clip.action), mirroredHeading(heading));
        if (!opposite.clip || opposite.mirrored || !sideOf(heading) || clip.frames.isEmpty() ||
            (clips.contains(opposite.clip->id) && sideOf(heading) != model.value_or(Facing::Right)))
            continue;
        mirrorShapes(atlas, clip, opposite.clip->id);
        hasMirrored = true;
    }
    if (!hasMirrored)
        throw Error(Tr::tr("No selected clip has an opposite side that is drawn."));
}

} // namespace peg
