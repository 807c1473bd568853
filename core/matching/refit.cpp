#include "core/matching/refit.h"

#include "core/matching/atlasmatch.h"
#include "core/matching/regionart.h"

namespace peg {

namespace {

/// More of a region's pixels than this differ in other art.
constexpr double mostRetouched = 0.5;

} // namespace

QSet<RegionId> regionsMadeFor(const Sheet &fresh, const Asset &now, const Asset &fitted,
                              const Atlas &file, Progress &progress)
{
    const Sheet keyed = fresh.withKey(now.atlas.colorKey);
    const AtlasMatch toFitted = matchAtlases({now.atlas}, {fitted.atlas}, {}, progress);
    const AtlasMatch toFile = matchAtlases({now.atlas}, {file}, {}, progress);
    QSet<RegionId> settled;
    QSet<RegionId> placedByFile;
    int votes = 0;
    for (const Region &region : now.atlas.regions) {
        progress.throwIfCancelled();
        const Region *old = fitted.atlas.regions.find(toFitted.regions.value(region.id));
        if (old && old->area == region.area)
            continue;
        const Region *stated = file.regions.find(toFile.regions.value(region.id));
        const bool isFiles = stated && stated->area == region.area;
        if (isFiles)
            placedByFile.insert(region.id);
        const RegionArt present(now.sheet, region);
        const RegionArt coming(keyed, region);
        if (!old) {
            if (present.box.isEmpty() && !coming.box.isEmpty())
                settled.insert(region.id);
            continue;
        }
        const RegionArt right(fitted.sheet, *old);
        const double change = coming.changeFrom(right);
        const bool fits = change <= mostRetouched && change < present.changeFrom(right);
        if (fits)
            settled.insert(region.id);
        if (isFiles)
            votes += fits ? 1 : -1;
    }
    // Those that were also redrawn, or are new, go with the majority.
    return votes > 0 ? settled + placedByFile : settled;
}

bool isStillForOldSheet(const Atlas &file, const Asset &fitted, const Sheet &fresh,
                        Progress &progress)
{
    const Sheet keyed = fresh.withKey(fitted.atlas.colorKey);
    const AtlasMatch match = matchAtlases({fitted.atlas}, {file}, {}, progress);
    int votes = 0;
    for (const Region &old : fitted.atlas.regions) {
        progress.throwIfCancelled();
        const Region *stated = file.regions.find(match.regions.value(old.id));
        if (stated && RegionArt(keyed, old).changeFrom({fitted.sheet, old}) > mostRetouched)
            votes += stated->area == old.area ? 1 : -1;
    }
    return votes > 0;
}

FollowResult followRest(const Asset &old, const QSet<RegionId> &settled, const Sheet &fresh,
                        Progress &progress)
{
    Asset rest = old;
    rest.atlas.regions.removeIf([&](const Region &region) { return settled.contains(region.id); });
    if (rest.atlas.regions.isEmpty())
        return {};
    FollowResult result = followArt(rest, fresh, progress);
    result.newArt.removeIf([&](const QRect &art) {
        return std::ranges::any_of(
            settled, [&](RegionId id) { return old.atlas.regions.find(id)->area.intersects(art); });
    });
    return result;
}

} // namespace peg
