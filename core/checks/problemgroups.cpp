#include "core/checks/problemgroups.h"

#include "core/base/tr.h"
#include "core/edits/regions.h"

namespace peg {

namespace {

QString textOfGroup(const Problems &members)
{
    const QString &code = members.first().code;
    const QString count = QString::number(members.size());
    if (code == u"unused-region")
        return Tr::tr("%1 regions are in no clip, though others of their series are.").arg(count);
    if (code == u"same-art")
        return Tr::tr("%1 regions are duplicates of others.").arg(count);
    if (code == u"cuts-art")
        return Tr::tr("The edges of %1 regions cut through art.").arg(count);
    if (code == u"jump")
        return Tr::tr("%1 frames jump against those on either side.").arg(count);
    if (code == u"missing-body")
        return Tr::tr("%1 frames lack the body box that their neighbours have.").arg(count);
    return Tr::tr("%1 hints like this: %2").arg(count, members.first().text);
}

/// In one pass, where each hint's own fix would walk the whole atlas.
void deleteSpares(Atlas &atlas, const Problems &hints)
{
    QSet<RegionId> doomed;
    for (const Problem &hint : hints)
        doomed.insert(hint.region);
    doomed -= usedRegions(atlas);
    atlas.regions.removeIf([&](const Region &region) { return doomed.contains(region.id); });
}

} // namespace

Problem ProblemGroup::summary() const
{
    const Problem &first = members.first();
    if (members.size() == 1)
        return first;
    Problem all{first.severity, first.code, textOfGroup(members)};
    const auto fixable =
        std::ranges::count_if(members, [](const Problem &hint) { return bool(hint.fix); });
    if (first.code == u"unused-region" || first.code == u"same-art") {
        all.fixLabel = Tr::tr("Delete %1 regions").arg(members.size());
        all.fix = [hints = members](Atlas &atlas) { deleteSpares(atlas, hints); };
    } else if (fixable > 0) {
        all.fixLabel = fixable == members.size() ? Tr::tr("Fix them all")
                                                 : Tr::tr("Fix %1 of them").arg(fixable);
        all.fix = [hints = members](Atlas &atlas) {
            for (const Problem &hint : hints) {
                if (hint.fix)
                    hint.fix(atlas);
            }
        };
    }
    return all;
}

QList<ProblemGroup> groupProblems(const Problems &problems)
{
    QList<ProblemGroup> groups;
    QHash<QString, qsizetype> groupOfCode;
    for (const Problem &problem : problems) {
        const bool isHint = problem.severity == Severity::Hint;
        if (isHint && groupOfCode.contains(problem.code)) {
            groups[groupOfCode[problem.code]].members.append(problem);
            continue;
        }
        if (isHint)
            groupOfCode.insert(problem.code, groups.size());
        groups.append(ProblemGroup{{problem}});
    }
    return groups;
}

} // namespace peg
