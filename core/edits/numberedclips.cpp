#include "core/edits/numberedclips.h"

#include "core/base/text.h"
#include "core/edits/delays.h"

#include <QMap>
#include <QRegularExpression>

namespace peg {

namespace {

struct NumberedName {
    QString stem;
    QString number;
};

QStringView withoutSuffix(QStringView name)
{
    for (const char *suffix : {".png", ".bmp", ".jpg", ".jpeg", ".tga", ".webp", ".gif"}) {
        if (name.endsWith(QLatin1String(suffix), Qt::CaseInsensitive))
            name.chop(qsizetype(qstrlen(suffix)));
    }
    return name;
}

std::optional<NumberedName> splitNumbered(QStringView name)
{
    name = withoutSuffix(name);
    if (name.endsWith(u')') || name.endsWith(u']'))
        name.chop(1);
    qsizetype start = name.size();
    while (start > 0 && name[start - 1].isDigit())
        --start;
    if (start == name.size())
        return std::nullopt;
    QStringView stem = name.first(start);
    while (!stem.isEmpty() && QStringView(u"_-. ([/").contains(stem.back()))
        stem.chop(1);
    return NumberedName{stem.toString(), name.sliced(start).toString()};
}

const QRegularExpression &statedDelay()
{
    static const QRegularExpression delay(R"([_ -]delay[-_ ](\d+(?:\.\d+)?)(m?s)\b)");
    return delay;
}

/// A name as its numbers, and the text around them.
struct Pieces {
    int index = 0;
    QStringList texts; ///< One more than there are numbers.
    QStringList numbers;

    Pieces(const QString &whole, int index) : index(index)
    {
        // Neither a scale, a size nor the folder is ever the counter.
        static const QRegularExpression number(R"(@\d+x|\d\d+x\d\d+|.*/|(\d+))");
        const QString name = withoutSuffix(whole).toString().remove(statedDelay());
        qsizetype position = 0;
        for (const QRegularExpressionMatch &match : number.globalMatch(name)) {
            if (!match.hasCaptured(1))
                continue;
            texts.append(name.sliced(position, match.capturedStart() - position));
            numbers.append(match.captured());
            position = match.capturedEnd();
        }
        texts.append(name.sliced(position));
    }

    QString stemWithout(const QList<int> &counters) const
    {
        static const QRegularExpression before(R"([-_. (\[]+$)");
        static const QRegularExpression edges(R"((^|(?<=/))[-_. )\]]+|@\d+x$|/$)");
        QString stem = texts.first();
        for (int i = 0; i < numbers.size(); ++i)
            stem = (counters.contains(i) ? stem.remove(before) : stem + numbers[i]) + texts[i + 1];
        return stem.remove(edges);
    }
};

struct Counted {
    QString number;
    int index;
};

/// Collects groups by their stem, whatever its letter case.
class Groups
{
public:
    void add(const QString &stem, const Counted &member)
    {
        const QString key = stem.toCaseFolded();
        if (!m_members.contains(key))
            m_stems.append(stem);
        m_members[key].append(member);
    }
    QList<NumberedGroup> all() const
    {
        QList<NumberedGroup> groups;
        for (const QString &stem : m_stems) {
            QList<Counted> members = m_members[stem.toCaseFolded()];
            std::ranges::stable_sort(members, naturalLess, &Counted::number);
            NumberedGroup &group = groups.emplaceBack(NumberedGroup{stem});
            for (const Counted &member : std::as_const(members))
                group.members.append(member.index);
        }
        return groups;
    }

private:
    QStringList m_stems;
    QHash<QString, QList<Counted>> m_members;
};

/// Groups names of one pattern by the last number that differs between them.
QList<NumberedGroup> groupByInnerNumber(const QList<Pieces> &names)
{
    QList<int> varying;
    for (int i = 0; i < names.first().numbers.size(); ++i) {
        const auto differs = [&](const Pieces &p) {
            return p.numbers[i] != names.first().numbers[i];
        };
        if (std::ranges::any_of(names, differs))
            varying.append(i);
    }
    if (varying.isEmpty())
        return {};
    const int counter = varying.last();
    const Pieces &model = names.first();
    // In `attack1_0` and `attack2_0`, the number that differs is part of the action's name.
    const bool endsInNumber = model.texts.last().isEmpty();
    if (endsInNumber && counter < model.numbers.size() - 1 && !model.texts[counter].isEmpty() &&
        model.texts[counter].back().isLetter())
        return {};
    // Photoshop counts layers a second time, in four digits.
    QList<int> dropped = varying;
    dropped.removeIf([&](int i) { return i != counter && model.numbers[i].size() < 4; });
    Groups groups;
    for (const Pieces &name : names)
        groups.add(name.stemWithout(dropped), {name.numbers[counter], name.index});
    QList<NumberedGroup> found = groups.all();
    found.removeIf([](const NumberedGroup &group) { return group.members.size() < 2; });
    return found;
}

} // namespace

std::optional<QString> numberedStem(const QString &name)
{
    const std::optional<NumberedName> parts = splitNumbered(name);
    return parts ? std::optional(parts->stem) : std::nullopt;
}

QList<NumberedGroup> groupNumbered(const QStringList &names)
{
    Groups byEnd;
    for (int i = 0; i < names.size(); ++i) {
        if (const std::optional<NumberedName> parts = splitNumbered(names[i]))
            byEnd.add(parts->stem, {parts->number, i});
    }
    QList<NumberedGroup> groups = byEnd.all();
    std::vector<bool> isGrouped(names.size());
    const auto mark = [&](const NumberedGroup &group) {
        for (const int member : group.members)
            isGrouped[member] = group.members.size() > 1;
    };
    std::ranges::for_each(groups, mark);

    QMap<QString, QList<Pieces>> patterns;
    for (int i = 0; i < names.size(); ++i) {
        if (isGrouped[i])
            continue;
        if (const Pieces pieces(names[i], i); !pieces.numbers.isEmpty())
            patterns[pieces.texts.join(QChar()).toCaseFolded()].append(pieces);
    }
    QList<NumberedGroup> inner;
    for (const QList<Pieces> &pattern : std::as_const(patterns))
        inner += groupByInnerNumber(pattern);
    std::ranges::for_each(inner, mark);
    groups.removeIf([&](const NumberedGroup &group) {
        return group.members.size() == 1 && isGrouped[group.members.first()];
    });
    return groups + inner;
}

std::optional<double> delayInName(const QString &name)
{
    const QRegularExpressionMatch match = statedDelay().match(name);
    const std::optional<double> value = parseNumber(match.captured(1));
    return value && match.captured(2) == u"s" ? *value * 1000 : value;
}

QList<ClipId> clipsFromNumberedNames(Atlas &atlas, const QString &unnamed)
{
    QStringList names;
    for (const Region &region : atlas.regions)
        names.append(region.name);
    UniqueNames taken;
    for (const Animation &clip : atlas.clips)
        taken.reserve(clip.name);

    QList<ClipId> added;
    for (const NumberedGroup &group : groupNumbered(names)) {
        Animation clip;
        clip.name = group.stem.isEmpty() ? unnamed : group.stem;
        if (taken.contains(clip.name))
            continue;
        taken.reserve(clip.name);
        for (const int row : group.members) {
            clip.frames.append(frameOf(atlas.regions.at(row).id));
            clip.frames.last().delay = delayInName(names[row]);
        }
        storeDelays(clip);
        added.append(atlas.add(std::move(clip)));
    }
    return added;
}

} // namespace peg
