#include "core/edits/artmerge.h"

#include "core/base/tr.h"
#include "core/edits/following.h"
#include "core/edits/merging.h"
#include "core/imaging/drawing.h"
#include "core/matching/regionart.h"

namespace peg::threeway {

namespace {

QString showPlace(const PackedImage &place)
{
    return Tr::tr("%1 at %2")
        .arg(QString("%1×%2").arg(place.area.width()).arg(place.area.height()),
             QString("(%1, %2)").arg(place.area.x()).arg(place.area.y()));
}

bool isOtherPicture(const Sheet &a, const Sheet &b)
{
    return !a.isNull() && !b.isNull() && a.original() != b.original();
}

bool looksAlike(const Sheet &sheet, const Region &region, const Sheet &otherSheet,
                const Region &other)
{
    return region.canvasSize() == other.canvasSize() &&
           RegionArt(sheet, region).look() == RegionArt(otherSheet, other).look();
}

/// A key that only one side has set must not make all its art look changed.
Sheet keyedSheet(const Asset &asset, std::optional<QRgb> key)
{
    return asset.sheet.withKey(asset.atlas.colorKey ? asset.atlas.colorKey : key);
}

Side likelySheet(const Versions<Asset> &assets)
{
    const Sheet &base = assets.base->sheet;
    const Sheet &ours = assets.ours->sheet;
    const Sheet &theirs = assets.theirs->sheet;
    if (ours.isNull())
        return Side::Theirs;
    if (ours.path().isEmpty() || ours.path() != base.path())
        return isOtherPicture(ours, base) || !isOtherPicture(theirs, base) ? Side::Ours
                                                                           : Side::Theirs;
    const bool renamed = assets.theirs->atlas.texture != assets.base->atlas.texture;
    return renamed || isOtherPicture(theirs, base) ? Side::Theirs : Side::Ours;
}

} // namespace

ArtMerger::ArtMerger(const Versions<Asset> &assets, std::optional<Side> sheet,
                     std::optional<QRgb> key, Referee &referee)
    : m_assets(assets), m_base(keyedSheet(*assets.base, key)),
      m_ours(keyedSheet(*assets.ours, key)), m_theirs(keyedSheet(*assets.theirs, key)),
      m_oursIsNew(isOtherPicture(m_ours, m_base)), m_theirsIsNew(isOtherPicture(m_theirs, m_base)),
      m_kept(sheet.value_or(likelySheet(assets))), m_key(key), m_referee(referee)
{
    // Packing drops a key because its own sheet no longer needs one.
    if (!m_key && hasNewSheet(opposite(m_kept)))
        m_key = assets.of(m_kept)->atlas.colorKey;
}

bool ArtMerger::hasChanged(const Versions<Region> &region, Side side) const
{
    if (!region.base)
        return true;
    if (const Region &now = *region.of(side); now.page || region.base->page) {
        const Sheet &sheet = m_assets.of(side)->sheetOf(now);
        if (const Sheet &old = m_assets.base->sheetOf(*region.base); isOtherPicture(sheet, old))
            return !looksAlike(old, *region.base, sheet, now);
        return PackedImage::of(*region.base) != PackedImage::of(now);
    }
    if (!hasNewSheet(side))
        return PackedImage::of(*region.base) != PackedImage::of(*region.of(side));
    return !looksAlike(m_base, *region.base, sheetOf(side), *region.of(side));
}

bool ArtMerger::isAlike(const Versions<Region> &region) const
{
    if (m_ours.isNull() || m_theirs.isNull())
        return PackedImage::of(*region.ours) == PackedImage::of(*region.theirs);
    return looksAlike(
        region.ours->page ? m_assets.ours->sheetOf(*region.ours) : m_ours, *region.ours,
        region.theirs->page ? m_assets.theirs->sheetOf(*region.theirs) : m_theirs, *region.theirs);
}

Side ArtMerger::winner(const Versions<Region> &region)
{
    if (!region.ours || !region.theirs)
        return region.ours ? Side::Ours : Side::Theirs;
    const bool ours = hasChanged(region, Side::Ours);
    const bool theirs = hasChanged(region, Side::Theirs);
    if (ours != theirs)
        return ours ? Side::Ours : Side::Theirs;
    if (!ours || isAlike(region))
        return m_kept;
    // One side only moved the rectangle, and the other only repainted under it.
    for (const Side side : {Side::Ours, Side::Theirs}) {
        if (region.base && !hasNewSheet(side) &&
            PackedImage::of(*region.base) == PackedImage::of(*region.of(opposite(side))))
            return side;
    }
    const auto show = [&](Side side) {
        return hasNewSheet(side) ? Tr::tr("repainted")
                                 : showPlace(PackedImage::of(*region.of(side)));
    };
    return m_referee.decide({Tr::tr("region %1").arg(region.ours->name), Tr::tr("art"),
                             show(Side::Ours), show(Side::Theirs)});
}

void ArtMerger::place(Region &merged, const Versions<Region> &region)
{
    const Side side = winner(region);
    const Region &right = *region.of(side);
    PackedImage::of(right).applyTo(merged);
    if (side == m_kept || (!m_oursIsNew && !m_theirsIsNew && !m_base.isNull()) ||
        sheetOf(side).isNull() || sheetOf(m_kept).isNull() ||
        looksAlike(sheetOf(side), right, sheetOf(m_kept), right))
        return;
    m_elsewhere.insert(merged.id);
    if (const Region *home = region.of(m_kept);
        home && home->canvasSize() == right.canvasSize() && !home->rotation)
        m_homes.insert(merged.id, *home);
}

// Only where nothing else shows those pixels, and no extruded edge would be left stale.
void ArtMerger::paintInPlace(Asset &merged, Asset &stranded) const
{
    QList<QRect> used;
    for (const Region &region : merged.atlas.regions) {
        if (!stranded.atlas.regions.find(region.id))
            used.append(region.area);
    }
    QImage pixels = merged.sheet.original();
    QSet<RegionId> painted;
    for (const Region &region : stranded.atlas.regions) {
        const auto home = m_homes.find(region.id);
        if (home == m_homes.end())
            continue;
        const QRect &area = home->area;
        const QRect onCanvas(home->trim, area.size());
        const QRect art = opaqueBounds(stranded.sheet, region);
        const QRect around = opaqueBounds(merged.sheet.pixels(), area.adjusted(-1, -1, 1, 1));
        if (!merged.sheet.rect().contains(area) || (!art.isEmpty() && !onCanvas.contains(art)) ||
            (!around.isEmpty() && !area.contains(around)) ||
            std::ranges::any_of(used, [&](const QRect &other) { return other.intersects(area); }))
            continue;
        copyPixels(pixels, area.topLeft(),
                   drawFrame(stranded.sheet, placeOnCanvas(region), onCanvas));
        PackedImage::of(*home).applyTo(*merged.atlas.regions.edit(region.id));
        used.append(area);
        painted.insert(region.id);
    }
    if (!painted.isEmpty())
        merged.sheet = Sheet(pixels).withKey(m_key).madeFrom(merged.sheet.basis());
    stranded.atlas.regions.removeIf([&](const Region &r) { return painted.contains(r.id); });
}

Asset ArtMerger::finish(const Atlas &atlas, Progress &progress) const
{
    Asset merged{atlas, sheetOf(m_kept).withKey(m_key)};
    merged.atlas.colorKey = m_key;
    if (m_elsewhere.isEmpty())
        return merged;
    const Side other = opposite(m_kept);
    Asset stranded{atlas, sheetOf(other)};
    stranded.atlas.regions.removeIf([&](const Region &r) { return !m_elsewhere.contains(r.id); });
    // Art of the old sheet is most likely on the new one too, and that spares making a third.
    if (!hasNewSheet(other) && !merged.sheet.path().isEmpty()) {
        const QList<ArtMatch> found = sureMatches(followArt(stranded, merged.sheet, progress));
        applyFollow(merged, Sheet(merged.sheet), found);
        QSet<RegionId> followed;
        for (const ArtMatch &match : found)
            followed.insert(match.region);
        stranded.atlas.regions.removeIf([&](const Region &r) { return followed.contains(r.id); });
    }
    // Art that the key would eat into needs a sheet with real transparency.
    if (stranded.sheet != stranded.sheet.withKey(m_key) && m_key) {
        merged.atlas.colorKey.reset();
        merged.sheet = Sheet(merged.sheet.pixels()).madeFrom(merged.sheet.basis());
    } else {
        paintInPlace(merged, stranded);
    }
    if (stranded.atlas.regions.isEmpty())
        return merged;
    Asset host{{}, merged.sheet.withKey({})};
    const QList<PackedImage> places = appendArt(host, stranded, progress);
    for (auto place = places.begin(); const Region &region : stranded.atlas.regions)
        place++->applyTo(*merged.atlas.regions.edit(region.id));
    merged.sheet = host.sheet.withKey(merged.atlas.colorKey).madeFrom(merged.sheet.basis());
    return merged;
}

} // namespace peg::threeway
