#include "core/edits/partmerge.h"

#include "core/base/tr.h"
#include "core/edits/lineup.h"
#include "core/model/attributes.h"

#include <QMap>

namespace peg::threeway {

namespace {

/// A part's attributes as its file would state them, by the value that they make up. Going by the
/// file means that no field can be left out of a merge.
using Values = QMap<QString, Properties>;

template <class T>
QString valueNameOf(const QString &attribute)
{
    const bool isShape = std::is_same_v<T, Shape>;
    if (isShape && (attribute == u"x" || attribute == u"y"))
        return "x, y";
    if (isShape && (attribute == u"width" || attribute == u"height"))
        return "width, height";
    if (std::is_same_v<T, Region> && (attribute == u"originX" || attribute == u"originY"))
        return "originX, originY";
    return attribute;
}

template <class T>
Values valuesOf(const T &part)
{
    Attributes attributes;
    if constexpr (std::is_same_v<T, Frame>)
        attributes = encode(part, {});
    else
        attributes = encode(part);
    Values values;
    for (const Attribute &attribute : std::as_const(attributes)) {
        if (!attribute.isDefault || attribute.presence != Attribute::Optional)
            values[valueNameOf<T>(attribute.name)].append({attribute.name, attribute.value});
    }
    return values;
}

QString showValue(const Properties &attributes)
{
    QStringList texts;
    for (const Property &attribute : attributes)
        texts.append(attribute.value);
    return texts.isEmpty() ? Tr::tr("not set") : texts.join(", ");
}

QString summaryOfChanges(const QStringList &changes)
{
    if (changes.isEmpty())
        return Tr::tr("changed");
    return Tr::tr("changed: %1").arg(changes.mid(0, 4).join("; "));
}

QStringList namesIn(const Values &a, const Values &b)
{
    QStringList names = a.keys() + b.keys();
    names.removeDuplicates();
    return names;
}

/// `like` with these values in place of its own.
template <class T>
T withValues(const T &like, const Values &values)
{
    if (values == valuesOf(like))
        return like;
    QXmlStreamAttributes attributes;
    for (const Properties &value : values) {
        for (const Property &attribute : value)
            attributes.append(attribute.name, attribute.value);
    }
    T part;
    if constexpr (std::is_same_v<T, Shape>)
        part.type = like.type;
    if constexpr (requires { part.id; })
        part.id = like.id;
    if constexpr (requires { decode(attributes, part, 1); }) {
        const auto isOurs = [](const Property &property) {
            return property.name.startsWith(u"peg-");
        };
        decode(attributes, part, std::ranges::any_of(like.properties, isOurs) ? 1 : 2);
    } else {
        decode(attributes, part);
    }
    if constexpr (std::is_same_v<T, Skin>)
        part.textures = like.textures;
    part.node = like.node;
    part.loan = like.loan;
    forEachList([](auto &list, const auto &own) { list = own; }, part, like);
    return part;
}

} // namespace

template <class T>
struct PartMerger::MergedList {
    QList<T> items;
    QHash<const T *, int> indexes; ///< Where each version of an item ended up.
};

template <class T>
QString PartMerger::label(const T &item) const
{
    if constexpr (std::is_same_v<T, Frame>)
        return m_regionName(item.region);
    else
        return item.name;
}

template <class T>
QString PartMerger::describeChanges(const T &base, const T &now) const
{
    if (meaningOf(base) == meaningOf(now))
        return {};
    const Values before = valuesOf(base);
    const Values after = valuesOf(now);
    QStringList changes;
    for (const QString &name : namesIn(before, after)) {
        if (before.value(name) != after.value(name))
            changes.append(name + u' ' + showValue(after.value(name)));
    }
    forEachList(
        [&](const auto &old, const auto &list) {
            const std::vector<int> match = matchLists(old, list, false);
            for (int i = 0; i < list.size(); ++i) {
                if (match[i] < 0 || meaningOf(old[match[i]]) != meaningOf(list[i]))
                    changes.append(label(list[i]));
            }
        },
        base, now);
    changes.removeDuplicates();
    return summaryOfChanges(changes);
}

template <class T>
T PartMerger::mergeValues(const Versions<T> &part, const QString &subject)
{
    const Values base = part.base ? valuesOf(*part.base) : Values();
    const Values ours = valuesOf(*part.ours);
    const Values theirs = valuesOf(*part.theirs);
    Values merged;
    for (const QString &name : namesIn(ours, theirs)) {
        const Properties was = base.value(name);
        const Side side =
            m_referee.pick(&was, ours.value(name), theirs.value(name), subject, name, showValue);
        if (const Properties value = (side == Side::Ours ? ours : theirs).value(name);
            !value.isEmpty())
            merged.insert(name, value);
    }
    return withValues(*part.of(m_options.lead), merged);
}

template <class T>
T PartMerger::mergeWhole(const Versions<T> &part, const QString &subject)
{
    const T &lead = *part.of(m_options.lead);
    const T other = meaningOf(*part.of(opposite(m_options.lead)));
    if ((part.base && meaningOf(*part.base) == other) || meaningOf(lead) == other)
        return lead;
    T merged = mergeValues(part, subject);
    if constexpr (std::is_same_v<T, Frame>) {
        const Side side =
            m_referee.pick(part.base ? &part.base->region : nullptr, part.ours->region,
                           part.theirs->region, subject, "region", m_regionName);
        merged.region = part.of(side)->region;
    }
    const T none;
    forEachList(
        [&]<class Item>(QList<Item> &list, const QList<Item> &base, const QList<Item> &ours,
                        const QList<Item> &theirs) {
            list = mergeList<Item>({&base, &ours, &theirs}, subject).items;
        },
        merged, part.base ? *part.base : none, *part.ours, *part.theirs);
    return merged;
}

template <class T>
PartMerger::MergedList<T> PartMerger::mergeList(const Versions<QList<T>> &lists,
                                                const QString &subject)
{
    const Lineup<T> lineup(lists, m_options);
    std::vector<int> baseOrder = lineup.orderOf(Side::Ours);
    std::ranges::sort(baseOrder);
    const auto showOrder = [&](const std::vector<int> &order) {
        QStringList labels;
        for (const int item : order)
            labels.append(label(*lineup.items[item].base));
        return labels.join(", ");
    };
    const Side first =
        m_referee.pick(&baseOrder, lineup.orderOf(Side::Ours), lineup.orderOf(Side::Theirs),
                       subject, Tr::tr("order"), showOrder);

    MergedList<T> merged;
    for (const int index : lineup.interleaved(first)) {
        const Versions<T> &item = lineup.items[index];
        const Side side = item.ours ? Side::Ours : Side::Theirs;
        QString name = label(*item.of(side));
        if constexpr (std::is_same_v<T, Frame>)
            name = Tr::tr("frame %1").arg(item.of(side) - lists.of(side)->constData() + 1);
        const QString inside = subject + ", " + name;
        if (lineup.isShared(index)) {
            merged.items.append(mergeWhole(item, inside));
        } else {
            const QString changes = item.base ? describeChanges(*item.base, *item.of(side)) : "";
            if (item.base && (changes.isEmpty() || !m_referee.keeps(side, inside, changes)))
                continue;
            merged.items.append(*item.of(side));
        }
        for (const T *version : {item.base, item.ours, item.theirs})
            merged.indexes.insert(version, int(merged.items.size()) - 1);
    }
    return merged;
}

AtlasRoot PartMerger::merge(const Versions<Atlas> &roots)
{
    const QString subject = Tr::tr("atlas");
    AtlasRoot root = mergeValues(roots, subject).root();
    const Side side = m_referee.pick(&roots.base->texture, roots.ours->texture,
                                     roots.theirs->texture, subject, "Texture", std::identity());
    root.texture = roots.of(side)->texture;
    root.source = roots.of(m_options.lead)->source;
    // Pages that both have added are built again, so the longer list will do.
    const auto pagesOf = [](const QStringList &base, const QStringList &ours,
                            const QStringList &theirs) {
        return theirs != base && (ours == base || theirs.size() > ours.size()) ? theirs : ours;
    };
    root.laterPages =
        pagesOf(roots.base->laterPages, roots.ours->laterPages, roots.theirs->laterPages);
    root.skins = mergeList<Skin>({&roots.base->skins, &roots.ours->skins, &roots.theirs->skins},
                                 Tr::tr("skins"))
                     .items;
    root.characters = mergeList<Character>({&roots.base->characters, &roots.ours->characters,
                                            &roots.theirs->characters},
                                           Tr::tr("characters"))
                          .items;
    for (Skin &skin : root.skins) {
        const auto texturesIn = [&](const Atlas *atlas) {
            const Skin *namesake = atlas->skinNamed(skin.name);
            return namesake ? namesake->textures : QStringList();
        };
        if (roots.ours->skinNamed(skin.name) && roots.theirs->skinNamed(skin.name))
            skin.textures =
                pagesOf(texturesIn(roots.base), texturesIn(roots.ours), texturesIn(roots.theirs));
    }
    return root;
}

Region PartMerger::merge(const Versions<Region> &regions)
{
    return mergeWhole(regions, Tr::tr("region %1").arg(regions.ours->name));
}

Animation PartMerger::merge(const Versions<Animation> &clips)
{
    const QString subject = Tr::tr("clip %1").arg(clips.ours->name);
    const MergedList<Frame> frames = mergeList<Frame>(
        {clips.base ? &clips.base->frames : nullptr, &clips.ours->frames, &clips.theirs->frames},
        subject);
    // The loop starts at a frame, whatever that frame's number has become.
    const auto renumbered = [&](const Animation &clip) {
        Animation values = clip;
        values.frames.clear();
        for (int i = clip.effectiveLoopStart(); i > 0 && i < clip.frames.size(); ++i) {
            values.loopStart = frames.indexes.value(&clip.frames.at(i), 0);
            if (frames.indexes.contains(&clip.frames.at(i)))
                break;
        }
        return values;
    };
    const Animation base = clips.base ? renumbered(*clips.base) : Animation();
    const Animation ours = renumbered(*clips.ours);
    const Animation theirs = renumbered(*clips.theirs);
    Animation merged =
        mergeWhole<Animation>({clips.base ? &base : nullptr, &ours, &theirs}, subject);
    merged.frames = frames.items;
    return merged;
}

QString PartMerger::changesIn(const Region &base, const Region &now) const
{
    return describeChanges(base, now);
}

QString PartMerger::changesIn(const Animation &base, const Animation &now) const
{
    return describeChanges(base, now);
}

} // namespace peg::threeway
