#include "core/model/unusable.h"

#include "core/model/attributes.h"
#include "core/model/walk.h"

namespace peg {

namespace {

/// The unusable attributes that saving would still write.
template <class Part>
Properties stillWritten(const Part &part)
{
    if (part.unusable.isEmpty())
        return {};
    Attributes attributes;
    if constexpr (std::is_same_v<Part, Frame>)
        attributes = encode(part, {});
    else
        attributes = encode(part);
    Properties kept = part.unusable;
    kept.removeIf([&](const Property &old) {
        return std::ranges::find(attributes, old.name, &Attribute::name)->value != old.value;
    });
    return kept;
}

template <class Row>
void forgetInRows(Table<Row> &table, const Table<Row> &before)
{
    QList<decltype(Row::id)> ids;
    table.compare(before, [&](const Row *, const Row *row) {
        bool replaced = false;
        if (row) {
            walk(*row, [&](const auto &part) { replaced |= stillWritten(part) != part.unusable; });
        }
        if (replaced)
            ids.append(row->id);
    });
    for (const auto id : ids)
        walk(*table.edit(id), [](auto &part) { part.unusable = stillWritten(part); });
}

} // namespace

void forgetReplacedText(Atlas &atlas, const Atlas &before)
{
    atlas.unusable = stillWritten(atlas);
    forgetInRows(atlas.regions, before.regions);
    forgetInRows(atlas.clips, before.clips);
}

} // namespace peg
