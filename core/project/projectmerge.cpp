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

/// The items of a list, each under its path or else under itself, and those keys in order.
struct Keyed {
    explicit Keyed(const QJsonValue &list)
    {
        for (const auto &item : list.toArray()) {
            QString key = textOf(item.isObject() ? item.toObject().value("path") : item);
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
        if (ours.isArray() && theirs.isArray() && !isValue(ours) && !isValue(theirs))
            return mergeLists(Keyed(base), Keyed(ours), Keyed(theirs), keys);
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
    /// A list of numbers, such as a rectangle, is one value.
    static bool isValue(const QJsonValue &list) { return list[0].isDouble(); }

    QJsonArray mergeLists(const Keyed &base, const Keyed &ours, const Keyed &theirs,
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
