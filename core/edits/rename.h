#pragma once

#include "core/base/text.h"
#include "core/model/atlas.h"

namespace peg {

/// Gives each id the name at its index. Throws an Error for an empty name, or one that is taken.
void renameRegions(Atlas &atlas, const QList<RegionId> &ids, const QStringList &names);
void renameClips(Atlas &atlas, const QList<ClipId> &ids, const QStringList &names);

/// How to rename many things at once.
struct RenamePattern {
    /// `*` stands for the old name, and a run of `#` for a counter padded to that many digits.
    QString pattern = "*";
    int firstNumber = 1;
    /// Applied to the old name, as plain text.
    QString find;
    QString replacement;

    QStringList apply(const QStringList &names) const;
};

/// The names in a table that could collide with ones made from `stem`.
template <class T>
UniqueNames namesLike(const Table<T> &table, const QString &stem)
{
    UniqueNames names;
    for (const T &row : table) {
        if (row.name.startsWith(stem))
            names.reserve(row.name);
    }
    return names;
}

} // namespace peg
