#include "core/edits/numberedclips.h"

#include "core/base/text.h"

namespace peg {

namespace {

struct NumberedName {
    QString stem;
    QString number;
};

std::optional<NumberedName> splitNumbered(QStringView name)
{
    for (const char *suffix : {".png", ".bmp", ".jpg", ".jpeg", ".tga", ".webp", ".gif"}) {
        if (name.endsWith(QLatin1String(suffix), Qt::CaseInsensitive))
            name.chop(qsizetype(qstrlen(suffix)));
    }
    if (name.endsWith(u')'))
        name.chop(1);
    qsizetype start = name.size();
    while (start > 0 && name[start - 1].isDigit())
        --start;
    if (start == name.size())
        return std::nullopt;
    QStringView stem = name.first(start);
    while (!stem.isEmpty() && QStringView(u"_-. (/").contains(stem.back()))
        stem.chop(1);
    return NumberedName{stem.toString(), name.sliced(start).toString()};
}

} // namespace

std::optional<QString> numberedStem(const QString &name)
{
    const std::optional<NumberedName> parts = splitNumbered(name);
    return parts ? std::optional(parts->stem) : std::nullopt;
}

QList<ClipId> clipsFromNumberedNames(Atlas &atlas, const QString &unnamed)
{
    using Member = std::pair<QString, RegionId>;
    QStringList stems;
    QHash<QString, QList<Member>> members;
    for (const Region &region : atlas.regions) {
        if (const std::optional<NumberedName> parts = splitNumbered(region.name)) {
            const QString stem = parts->stem.isEmpty() ? unnamed : parts->stem;
            if (!members.contains(stem))
                stems.append(stem);
            members[stem].append({parts->number, region.id});
        }
    }
    for (const Animation &clip : atlas.clips)
        members.remove(clip.name);

    QList<ClipId> added;
    for (const QString &stem : std::as_const(stems)) {
        QList<Member> group = members.take(stem);
        if (group.isEmpty())
            continue;
        std::ranges::stable_sort(group, naturalLess, &Member::first);
        Animation clip;
        clip.name = stem;
        for (const Member &member : std::as_const(group))
            clip.frames.append(frameOf(member.second));
        added.append(atlas.add(std::move(clip)));
    }
    return added;
}

} // namespace peg
