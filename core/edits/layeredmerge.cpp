#include "core/edits/layeredmerge.h"

#include "core/base/tr.h"
#include "core/matching/regionart.h"
#include "core/packing/inplace.h"

namespace peg::threeway {

namespace {

struct PlaneArt {
    ArtOnSheet art;
    size_t look = 0;
};

std::optional<PlaneArt> artIn(const Asset &asset, const Region *region, const QString &skin)
{
    if (!region || asset.sheetOf(*region, skin).isNull())
        return std::nullopt;
    const Sheet &sheet = asset.sheetOf(*region, skin);
    const QSize canvas = region->canvasSize();
    return PlaneArt{{sheet, *region},
                    qHashMulti(RegionArt(sheet, *region).look(), canvas.width(), canvas.height())};
}

} // namespace

bool hasOtherSheets(const Asset &side, const Asset &base)
{
    const QList<SheetKey> keys = side.atlas.sheetKeys();
    return keys != base.atlas.sheetKeys() || std::ranges::any_of(keys, [&](const SheetKey &key) {
               return side.sheetAt(key).original() != base.sheetAt(key).original();
           });
}

Asset mergeLayeredArt(const Atlas &atlas, const Versions<Asset> &assets,
                      const QHash<RegionId, Versions<Region>> &origins, Side kept, Referee &referee,
                      Progress &progress)
{
    const Asset &host = *assets.of(kept);
    Asset merged{atlas, host.sheet, host.others};
    merged.atlas.setPageCount(host.atlas.pageCount());
    for (const SheetKey &key : merged.atlas.sheetKeys()) {
        if (key.skin.isEmpty() || host.atlas.skinNamed(key.skin))
            merged.atlas.setTexture(key, host.atlas.textureOf(key));
    }
    merged.fitSheets();
    QList<ArtToPlace> arts;
    bool isAllThere = true;
    for (int row = 0; row < atlas.regions.size(); ++row) {
        progress.report(row, atlas.regions.size());
        const Versions<Region> region = origins[atlas.regions.at(row).id];
        ArtToPlace &art = arts.emplaceBack();
        PackedImage::of(*region.preferring(kept)).applyTo(merged.atlas.regions.editAt(row));
        if (region.of(kept))
            art.home = PackedImage::of(*region.of(kept));
        for (const QString &skin : atlas.planes()) {
            const std::optional<PlaneArt> base = artIn(*assets.base, region.base, skin);
            const std::optional<PlaneArt> own = artIn(host, region.of(kept), skin);
            const std::optional<PlaneArt> other =
                artIn(*assets.of(opposite(kept)), region.of(opposite(kept)), skin);
            bool takesOther =
                other &&
                (!own || (own->look != other->look && (!base || base->look != other->look)));
            if (takesOther && own && (!base || base->look != own->look)) {
                const QString what = skin.isEmpty() ? Tr::tr("art") : Tr::tr("skin %1").arg(skin);
                takesOther = referee.decide({Tr::tr("region %1").arg(region.ours->name), what,
                                             Tr::tr("repainted"), Tr::tr("repainted")}) != kept;
            }
            const bool isBase = !skin.isEmpty() && atlas.skinNamed(skin)->layer.isEmpty();
            art.planes.append(takesOther ? other->art
                              : own      ? own->art
                              : isBase   ? art.planes.first()
                                         : ArtOnSheet{{}, *region.preferring(kept)});
            art.isChanged = art.isChanged || takesOther;
        }
        isAllThere = isAllThere && !art.isChanged;
    }
    if (!isAllThere)
        packInPlace(merged, arts, likelyPacking(host), progress);
    return merged;
}

} // namespace peg::threeway
