#include "core/checks/checks.h"

#include "core/base/tr.h"

namespace peg::checks {

void offerDeletion(Problem &problem)
{
    problem.fixLabel = Tr::tr("Delete the region");
    problem.fix = [id = problem.region](Atlas &atlas) {
        if (!usedRegions(atlas).contains(id))
            atlas.regions.removeIf([&](const Region &region) { return region.id == id; });
    };
}

void offerMerge(Problem &problem, const Region &kept)
{
    problem.fixLabel = Tr::tr("Merge into “%1”").arg(kept.name);
    problem.fix = [id = problem.region, keptId = kept.id](Atlas &atlas) {
        if (!atlas.regions.find(id) || !atlas.regions.find(keptId))
            return;
        for (int row = 0; row < atlas.clips.size(); ++row) {
            for (qsizetype i = 0; i < atlas.clips.at(row).frames.size(); ++i) {
                if (atlas.clips.at(row).frames[i].region == id)
                    atlas.clips.editAt(row).frames[i].region = keptId;
            }
        }
        atlas.regions.removeIf([&](const Region &region) { return region.id == id; });
    };
}

bool sameButForPlace(const Region &a, const Region &b)
{
    const auto sameShape = [](Shape first, const Shape &second) {
        first.node = second.node;
        first.loan = second.loan;
        return first == second;
    };
    return a.page == b.page && a.area.size() == b.area.size() && a.rotation == b.rotation &&
           a.canvasSize() == b.canvasSize() && a.trim == b.trim && a.origin == b.origin &&
           a.properties == b.properties && a.unusable == b.unusable &&
           std::ranges::equal(a.shapes, b.shapes, sameShape);
}

} // namespace peg::checks
