#include "core/model/loan.h"

#include "core/model/layout.h"

namespace peg {

namespace {

/// The text of a file that belongs to no region or clip, by the node below it; 0 for none.
QHash<int, QStringList> looseText(const Source &source)
{
    QHash<int, QStringList> found;
    const auto note = [&](int node, int from, int to) {
        if (const QString text = source.text.sliced(from, to - from).trimmed(); !text.isEmpty())
            found[node].append(text);
    };
    const SourceNode &root = source.nodes[0];
    found[0] = commentsIn(source.text.left(root.begin));
    int position = root.tagEnd;
    for (const Slot &section : slotsOf(source, 0)) {
        const SourceNode &element = source.nodes[section.node];
        note(0, position, element.begin);
        position = element.end;
        if (element.kind != SourceNode::Regions && element.kind != SourceNode::Animations)
            continue;
        int inside = element.tagEnd;
        for (const Slot &row : slotsOf(source, section.node)) {
            note(row.node, inside, row.lead);
            inside = row.end;
        }
        note(0, inside, endTagOf(source, section.node));
    }
    note(0, position, endTagOf(source, 0));
    found[0] += commentsIn(source.text.mid(root.end));
    return found;
}

} // namespace

Atlas borrowedWhole(const Atlas &from)
{
    if (!from.source)
        return from;
    Atlas atlas = from;
    const auto loan = std::make_shared<const Loan>(Loan{from.source});
    const QHash<int, QStringList> remarks = looseText(*from.source);
    const auto lendRows = [&](auto &table) {
        for (int row = 0; row < table.size(); ++row) {
            auto &part = table.editAt(row);
            const bool isOwn = !part.loan;
            lend(part, loan);
            if (isOwn)
                addRemarks(part, remarks.value(part.node));
        }
    };
    lendRows(atlas.regions);
    lendRows(atlas.clips);
    addRemarks(atlas, remarks[0]);
    return atlas;
}

void addRemarks(Element &part, const QStringList &remarks)
{
    if (remarks.isEmpty())
        return;
    Loan loan = part.loan ? *part.loan : Loan();
    loan.remarks += remarks;
    part.loan = std::make_shared<const Loan>(loan);
}

} // namespace peg
