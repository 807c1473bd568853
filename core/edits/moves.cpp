#include "core/edits/moves.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edits/frames.h"
#include "core/model/loan.h"

namespace peg {

namespace {

bool saysNothing(const Character &character)
{
    return character.shapes.isEmpty() && !character.facing &&
           character.buffer == Character::usualBuffer && character.properties.isEmpty() &&
           character.unusable.isEmpty();
}

bool refersToAny(const Animation &clip, const QHash<QString, QString> &names)
{
    const auto isNamed = [&](const Cancel &cancel) { return names.contains(cancel.name); };
    return (!clip.next.isEmpty() && names.contains(clip.next)) ||
           std::ranges::any_of(clip.frames, [&](const Frame &frame) {
               return std::ranges::any_of(frame.cancels, isNamed);
           });
}

QString characterIn(const QString &name)
{
    return name.section(u'/', 0, -2);
}

/// The characters that have no clip left, and all of whose clips went to one other.
QHash<QString, QString> movedCharacters(const Atlas &atlas, const QHash<QString, QString> &names)
{
    QHash<QString, QString> moved;
    QSet<QString> split;
    for (const auto &[was, now] : names.asKeyValueRange()) {
        if (moved.value(characterIn(was), characterIn(now)) != characterIn(now))
            split.insert(characterIn(was));
        if (characterIn(was) != characterIn(now))
            moved.insert(characterIn(was), characterIn(now));
    }
    for (int row = 0; !moved.isEmpty() && row < atlas.clips.size(); ++row)
        moved.remove(atlas.clips.at(row).character());
    for (const QString &name : std::as_const(split))
        moved.remove(name);
    return moved;
}

} // namespace

Character &editCharacter(Atlas &atlas, const QString &name)
{
    const auto found = std::ranges::find(atlas.characters, name, &Character::name);
    if (found != atlas.characters.end())
        return *found;
    limits::requireCharacters(atlas.characters.size() + 1);
    return atlas.characters.emplaceBack(Character{.name = name});
}

void dropEmptiedCharacters(Atlas &atlas, const Atlas &before)
{
    if (atlas.source != before.source || atlas.characters == before.characters)
        return;
    atlas.characters.removeIf([&](const Character &character) {
        const Character *old = before.characterNamed(character.name);
        return saysNothing(character) && (!old || !saysNothing(*old));
    });
}

void setCancel(Frame &frame, const Cancel &cancel, bool wanted)
{
    const auto isIt = [&](const Cancel &other) { return other.isLike(cancel); };
    if (!wanted)
        frame.cancels.removeIf(isIt);
    else if (std::ranges::none_of(std::as_const(frame.cancels), isIt))
        frame.cancels.append({.name = cancel.name, .onHit = cancel.onHit});
}

QStringList moveNames(const Atlas &atlas)
{
    QStringList names;
    for (const Animation &clip : atlas.clips)
        names.append(clip.move());
    names.removeDuplicates();
    names.removeAll(QString());
    return names;
}

void renameReferences(Animation &clip, const QHash<QString, QString> &names)
{
    if (!clip.next.isEmpty())
        clip.next = names.value(clip.next, clip.next);
    for (Frame &frame : clip.frames) {
        for (Cancel &cancel : frame.cancels)
            cancel.name = names.value(cancel.name, cancel.name);
    }
}

void renameReferences(Atlas &atlas, const QHash<QString, QString> &names)
{
    for (int row = 0; !names.isEmpty() && row < atlas.clips.size(); ++row) {
        if (refersToAny(atlas.clips.at(row), names))
            renameReferences(atlas.clips.editAt(row), names);
    }
}

void followRenamedClips(Atlas &atlas, const QHash<QString, QString> &names)
{
    QHash<QString, QString> all = names;
    const QHash<QString, QString> moved = movedCharacters(atlas, names);
    for (Character &character : atlas.characters) {
        if (const QString name = moved.value(character.name, character.name);
            !atlas.characterNamed(name))
            character.name = name;
    }
    const QStringList taken = moved.isEmpty() ? QStringList() : moveNames(atlas);
    for (int row = 0; !moved.isEmpty() && row < atlas.clips.size(); ++row) {
        const Animation &clip = atlas.clips.at(row);
        if (clip.action.isEmpty() || !moved.contains(characterIn(clip.action)))
            continue;
        const QString character = moved[characterIn(clip.action)];
        const QString action =
            (character.isEmpty() ? character : character + u'/') + clip.action.section(u'/', -1);
        if (!taken.contains(action)) {
            all.insert(clip.action, action);
            atlas.clips.editAt(row).action = action;
        }
    }
    renameReferences(atlas, all);
}

void faceLike(Animation &clip, const Atlas &from, const Atlas &into)
{
    if (clip.heading || from.facingOf(clip) == into.facingOf(clip))
        return;
    for (Frame &frame : clip.frames)
        turnRound(frame);
    for (Shape &shape : clip.shapes)
        shape = shape.mapped(QTransform::fromScale(-1, 1));
}

void bringCharacters(Atlas &into, const Atlas &from)
{
    QSet<QString> wanted;
    for (int row = 0; !from.characters.isEmpty() && row < from.clips.size(); ++row)
        wanted.insert(from.clips.at(row).character());
    // Clips that are already there must not gain its shapes.
    for (int row = 0; !wanted.isEmpty() && row < into.clips.size(); ++row)
        wanted.remove(into.clips.at(row).character());
    for (const Character &character : from.characters) {
        if (!wanted.contains(character.name) || into.characterNamed(character.name))
            continue;
        Character &brought = editCharacter(into, character.name) = borrowed(character, from);
        if (from.facing != into.facing)
            brought.facing = character.facing.value_or(from.facing);
    }
}

void settleCopies(Atlas &atlas, const QList<ClipId> &copies, const QStringList &oldNames)
{
    QHash<QString, QString> names;
    QMultiHash<QString, std::optional<Heading>> sides;
    for (qsizetype i = 0; i < copies.size(); ++i) {
        const Animation &copy = *atlas.clips.find(copies[i]);
        if (copy.name != oldNames[i])
            names.insert(oldNames[i], copy.name);
        if (!copy.action.isEmpty())
            sides.insert(copy.action, copy.heading);
    }
    const QSet<ClipId> isCopy(copies.begin(), copies.end());
    UniqueNames taken;
    QStringList clashes;
    for (int row = 0; !sides.isEmpty() && row < atlas.clips.size(); ++row) {
        const Animation &clip = atlas.clips.at(row);
        taken.reserve(clip.name);
        taken.reserve(clip.action);
        if (sides.contains(clip.name))
            clashes.append(clip.name);
        else if (!isCopy.contains(clip.id) && sides.contains(clip.action, clip.heading))
            clashes.append(clip.action);
    }
    clashes.removeDuplicates();
    for (const QString &action : std::as_const(clashes))
        names.insert(action, taken.take(action));
    for (const ClipId id : names.isEmpty() ? QList<ClipId>() : copies) {
        Animation &copy = *atlas.clips.edit(id);
        if (clashes.contains(copy.action))
            copy.action = names[copy.action];
        renameReferences(copy, names);
    }
}

} // namespace peg
