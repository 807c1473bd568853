#include "core/edits/clips.h"

#include "core/edits/frames.h"
#include "core/edits/moves.h"
#include "core/edits/rename.h"

#include <QRegularExpression>

namespace peg {

namespace {

QString sharedStem(const Atlas &atlas, const QList<RegionId> &regions)
{
    static const QRegularExpression counter(R"([\s_./-]*\d*(\.[A-Za-z]{3,4})?$)");
    QSet<QString> stems;
    for (qsizetype i = 0; i < regions.size() && stems.size() < 2; ++i)
        stems.insert(QString(atlas.regions.find(regions[i])->name).remove(counter));
    return stems.size() == 1 && !stems.begin()->isEmpty() ? *stems.begin() : "clip";
}

} // namespace

ClipId addClip(Atlas &atlas, const QList<RegionId> &regions, const QString &character)
{
    QString name = sharedStem(atlas, regions);
    if (!character.isEmpty() && !name.contains(u'/'))
        name = character + u'/' + name;
    Animation clip;
    clip.name = namesLike(atlas.clips, name).take(name);
    const ClipId id = atlas.add(clip);
    insertFrames(atlas, id, 0, framesFor(atlas, regions));
    return id;
}

QList<ClipId> duplicateClips(Atlas &atlas, const QList<ClipId> &ids)
{
    UniqueNames names = namesLike(atlas.clips, {});
    QList<ClipId> copies;
    QStringList oldNames;
    for (const ClipId id : ids) {
        Animation copy = *atlas.clips.find(id);
        oldNames.append(copy.name);
        copy.name = names.take(copy.name.isEmpty() ? "clip" : copy.name);
        copies.append(atlas.add(copy));
    }
    requireRoomForFrames(atlas, 0);
    settleCopies(atlas, copies, oldNames);
    return copies;
}

void removeClips(Atlas &atlas, const QList<ClipId> &ids)
{
    const QSet<ClipId> doomed(ids.begin(), ids.end());
    atlas.clips.removeIf([&](const Animation &clip) { return doomed.contains(clip.id); });
}

QList<ClipId> clipsOfCharacters(const Atlas &atlas, const QList<ClipId> &ids)
{
    QSet<QString> characters;
    for (const ClipId id : ids)
        characters.insert(atlas.clips.find(id)->character());
    QList<ClipId> clips;
    for (const Animation &clip : atlas.clips) {
        if (characters.contains(clip.character()))
            clips.append(clip.id);
    }
    return clips;
}

void setProperty(Element &element, const QString &name, const std::optional<QString> &value)
{
    Properties &properties = element.properties;
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end() && value)
        properties.append({name, *value});
    else if (value)
        found->value = *value;
    else if (found != properties.end())
        properties.erase(found);
}

std::optional<QString> propertyOf(const Element &element, const QString &name)
{
    const auto found = std::ranges::find(element.properties, name, &Property::name);
    return found == element.properties.end() ? std::nullopt : std::optional(found->value);
}

} // namespace peg
