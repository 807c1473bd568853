#include "core/edits/rename.h"

#include "core/base/tr.h"
#include "core/edits/moves.h"
#include "core/edits/regions.h"

namespace peg {

namespace {

template <class T>
void renameRows(Table<T> &table, const QList<decltype(T::id)> &ids, const QStringList &names)
{
    QHash<QString, int> uses;
    for (qsizetype i = 0; i < ids.size(); ++i) {
        if (names[i] == table.find(ids[i])->name)
            continue;
        if (names[i].trimmed().isEmpty())
            throw Error(Tr::tr("A name cannot be empty."));
        table.edit(ids[i])->name = names[i];
        uses.insert(names[i], 0);
    }
    // Hashing every name costs more than comparing it with a single one.
    const QString only = uses.size() == 1 ? uses.begin().key() : QString();
    for (const T &row : table) {
        if (uses.size() == 1 && row.name != only)
            continue;
        if (const auto count = uses.find(row.name); count != uses.end() && ++*count > 1)
            throw Error(Tr::tr("The name “%1” is already taken.").arg(row.name));
    }
}

} // namespace

void renameRegions(Atlas &atlas, const QList<RegionId> &ids, const QStringList &names)
{
    renameRows(atlas.regions, ids, names);
    relinkFrames(atlas);
}

void renameClips(Atlas &atlas, const QList<ClipId> &ids, const QStringList &names)
{
    QHash<QString, QString> changed;
    for (qsizetype i = 0; i < ids.size(); ++i) {
        if (const QString old = atlas.clips.find(ids[i])->name; old != names[i])
            changed.insert(old, names[i]);
    }
    renameRows(atlas.clips, ids, names);
    const QSet<QString> given(changed.cbegin(), changed.cend());
    for (const Animation &clip : std::as_const(atlas.clips)) {
        if (!clip.action.isEmpty() && given.contains(clip.action))
            throw Error(Tr::tr("The name “%1” is already taken.").arg(clip.action));
        // One that had the name of an earlier clip was never what references meant.
        if (!given.contains(clip.name))
            changed.remove(clip.name);
    }
    followRenamedClips(atlas, changed);
}

QStringList RenamePattern::apply(const QStringList &names) const
{
    QStringList renamed;
    for (QString old : names) {
        if (!find.isEmpty())
            old.replace(find, replacement);
        const QString number = QString::number(firstNumber + renamed.size());
        QString name;
        for (qsizetype i = 0; i < pattern.size(); ++i) {
            const qsizetype start = i;
            while (pattern[i] == u'#' && i + 1 < pattern.size() && pattern[i + 1] == u'#')
                ++i;
            if (pattern[i] == u'#')
                name += number.rightJustified(i - start + 1, u'0');
            else
                name += pattern[i] == u'*' ? old : QString(pattern[i]);
        }
        renamed.append(name);
    }
    return renamed;
}

} // namespace peg
