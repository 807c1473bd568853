#include "core/formats/atlas/unusable.h"

#include "core/formats/atlas/attributes.h"

namespace peg {

namespace {

template <class Part, class Visit>
void visitParts(Part &part, const Visit &visit)
{
    const auto visitAll = [&](auto &parts) {
        for (auto &child : parts)
            visitParts(child, visit);
    };
    visit(part);
    if constexpr (requires { part.frames; })
        visitAll(part.frames);
    if constexpr (requires { part.shapes; })
        visitAll(part.shapes);
}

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
            visitParts(*row,
                       [&](const auto &part) { replaced |= stillWritten(part) != part.unusable; });
        }
        if (replaced)
            ids.append(row->id);
    });
    for (const auto id : ids)
        visitParts(*table.edit(id), [](auto &part) { part.unusable = stillWritten(part); });
}

} // namespace

void forgetReplacedText(Atlas &atlas, const Atlas &before)
{
    atlas.unusable = stillWritten(atlas);
    forgetInRows(atlas.regions, before.regions);
    forgetInRows(atlas.clips, before.clips);
}

} // namespace peg
