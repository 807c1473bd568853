#include "core/project/projectmerge.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace peg {

namespace {

QString textOf(const QJsonValue &value)
{
    if (value.isUndefined())
        return Tr::tr("removed");
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(list.sliced(1).chopped(1));
}

QStringList pathsIn(const QJsonValue &item)
{
    return (item.isObject() ? item["path"] : item).toVariant().toStringList();
}

/// The items of a list by their paths, and those keys in order. An item that shares a path with one
/// of `base` has that one's key.
struct Keyed {
    Keyed(const QJsonValue &list, const QJsonValue &base)
    {
        QHash<QString, QString> firstPaths;
        for (const auto &item : base.toArray()) {
            const QStringList paths = pathsIn(item);
            for (const QString &path : paths)
                firstPaths.insert(path, paths.first());
        }
        for (const auto &item : list.toArray()) {
            const QStringList paths = pathsIn(item);
            const auto known = std::ranges::find_if(
                paths, [&](const QString &path) { return firstPaths.contains(path); });
            QString key = known == paths.end() ? paths.value(0) : firstPaths[*known];
            while (items.contains(key))
                key += u'\'';
            items.insert(key, item);
            order.append(key);
        }
    }

    QJsonObject items;
    QStringList order;
};

class JsonMerger
{
public:
    QList<Conflict> conflicts;

    QJsonValue merge(const QJsonValue &base, const QJsonValue &ours, const QJsonValue &theirs,
                     const QStringList &keys)
    {
        if (ours == base || theirs == base || ours == theirs)
            return ours == base ? theirs : ours;
        if (ours.isObject() && theirs.isObject())
            return mergeObjects(base.toObject(), ours.toObject(), theirs.toObject(), keys);
        if (ours.isArray() && theirs.isArray()) {
            if (QStringList{"sources", "exports", "path", "skin"}.contains(keys.last()))
                return mergeSets({base, base}, {ours, base}, {theirs, base}, keys);
            // In any other list, such as the names of rows, an item's place is its meaning.
            QJsonArray merged = ours.toArray();
            if (merged.size() == base.toArray().size() &&
                merged.size() == theirs.toArray().size()) {
                for (qsizetype i = 0; i < merged.size(); ++i)
                    merged[i] = merge(base[i], ours[i], theirs[i], keys);
                return merged;
            }
        }
        conflicts.append(
            {keys.first(keys.size() - 1).join(", "), keys.last(), textOf(ours), textOf(theirs)});
        return ours;
    }

    QJsonObject mergeObjects(const QJsonObject &base, const QJsonObject &ours,
                             const QJsonObject &theirs, const QStringList &keys)
    {
        QStringList names = ours.keys() + theirs.keys();
        names.removeDuplicates();
        QJsonObject merged;
        for (const QString &name : std::as_const(names))
            merged.insert(name,
                          merge(base[name], ours[name], theirs[name], keys + QStringList{name}));
        return merged;
    }

private:
    QJsonArray mergeSets(const Keyed &base, const Keyed &ours, const Keyed &theirs,
                         const QStringList &keys)
    {
        QJsonObject items = mergeObjects(base.items, ours.items, theirs.items, keys);
        QJsonArray merged;
        for (const QString &key : ours.order + theirs.order) {
            if (items.contains(key))
                merged.append(items.take(key));
        }
        return merged;
    }
};

} // namespace

std::optional<MergedFile> mergeProjectFiles(const QByteArray &base, const QByteArray &ours,
                                            const QByteArray &theirs)
{
    QList<QJsonObject> sides;
    for (const QByteArray &bytes : {base.isEmpty() ? "{}" : base, ours, theirs}) {
        const QJsonDocument document = QJsonDocument::fromJson(decodeText(bytes).toUtf8());
        if (!document.isObject())
            return std::nullopt;
        sides.append(document.object());
    }
    JsonMerger merger;
    const QJsonObject merged = merger.mergeObjects(sides[0], sides[1], sides[2], {});
    // Where the lines merge to the same effect, they keep the layout that was typed.
    const std::optional<MergedLines> lines = mergeLines(base, ours, theirs);
    const bool linesWill =
        lines && lines->isClean &&
        QJsonDocument::fromJson(decodeText(lines->bytes).toUtf8()).object() == merged;
    return MergedFile{linesWill ? lines->bytes : QJsonDocument(merged).toJson(), merger.conflicts};
}

} // namespace peg
