#include "core/edits/merging.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/delays.h"
#include "core/edits/frames.h"
#include "core/edits/moves.h"
#include "core/edits/regions.h"
#include "core/imaging/drawing.h"
#include "core/model/loan.h"

namespace peg {

namespace {

/// Appends other atlases' parts under free names.
class PartAppender
{
public:
    explicit PartAppender(Atlas &into) : m_into(into)
    {
        for (const Region &region : into.regions)
            m_regionNames.reserve(region.name);
        for (const Animation &clip : into.clips) {
            m_clipNames.reserve(clip.name);
            m_frames += clip.frames.size();
        }
    }

    /// `places` has one entry for each region of `from`.
    Added append(const Atlas &other, const PackedImage *places)
    {
        const Atlas from = borrowedWhole(other);
        takeRoot(from);
        bringCharacters(m_into, from);
        QStringList oldNames;
        limits::requireRegions(m_into.regions.size() + from.regions.size());
        Added added;
        QHash<RegionId, RegionId> ids;
        for (const QString &name : freeNames(from.regions, m_regionNames)) {
            Region region = from.regions.at(int(added.regions.size()));
            region.name = name;
            places++->applyTo(region);
            added.regions.append(m_into.add(region));
            ids.insert(region.id, added.regions.last());
        }
        for (const QString &name : freeNames(from.clips, m_clipNames)) {
            Animation clip = from.clips.at(int(added.clips.size()));
            limits::requireFrames(m_frames += clip.frames.size());
            // Only an atlas file says which way its art faces.
            if (from.source)
                faceLike(clip, from, m_into);
            oldNames.append(clip.name);
            clip.name = name;
            makeDelaysWhole(clip);
            for (Frame &frame : clip.frames) {
                if (frame.region)
                    frame.region = ids.value(frame.region);
            }
            added.clips.append(m_into.add(std::move(clip)));
        }
        settleCopies(m_into, added.clips, oldNames);
        return added;
    }

private:
    /// A property that both have, with different values, is kept under a numbered name.
    void takeRoot(const Atlas &from)
    {
        UniqueNames names;
        for (const Property &property : std::as_const(m_into.properties))
            names.reserve(property.name);
        for (const Property &property : from.properties) {
            if (!m_into.properties.contains(property))
                m_into.properties.append({names.take(property.name), property.value});
        }
        if (from.loan)
            addRemarks(m_into, from.loan->remarks);
    }

    /// Names that are free are handed out first, so that no renamed part takes one.
    template <class T>
    static QStringList freeNames(const Table<T> &parts, UniqueNames &taken)
    {
        QStringList names;
        QList<qsizetype> clashes;
        for (const T &part : parts) {
            if (!part.name.isEmpty() && taken.contains(part.name))
                clashes.append(names.size());
            taken.reserve(part.name);
            names.append(part.name);
        }
        for (const qsizetype i : std::as_const(clashes))
            names[i] = taken.take(names[i]);
        return names;
    }

    Atlas &m_into;
    UniqueNames m_regionNames;
    UniqueNames m_clipNames;
    qint64 m_frames = 0;
};

QList<Skin> borrowedSkins(const Atlas &from)
{
    QList<Skin> skins;
    for (const Skin &skin : distinctSkins(from))
        skins.append(borrowed(skin, from));
    return skins;
}

/// Below or to the right, whichever keeps the sheet smaller and squarer.
QPoint placeBeside(QSize used, QSize block)
{
    if (used.isEmpty())
        return {};
    const auto cost = [&](QPoint at) {
        const QSize size = used.expandedTo({at.x() + block.width(), at.y() + block.height()});
        return qint64(size.width()) + size.height();
    };
    return std::ranges::min(QPoint(0, used.height() + 1), QPoint(used.width() + 1, 0), {}, cost);
}

QList<PackedImage> appendPages(Asset &into, Packed packed)
{
    const int first = into.atlas.pageCount();
    const QStringList planes = into.atlas.planes();
    limits::requireSheets(first + packed.planes.first().size(), planes.size() - 1);
    into.atlas.setPageCount(first + int(packed.planes.first().size()));
    for (const SheetKey &key : into.atlas.sheetKeys()) {
        if (key.page >= first)
            into.setSheet(key, Sheet(packed.planes[planes.indexOf(key.skin)][key.page - first]));
    }
    for (PackedImage &place : packed.places)
        place.page += first;
    return packed.places;
}

} // namespace

QList<PackedImage> appendArt(Asset &into, const Asset &from, Progress &progress)
{
    if (into.sheet.isNull() && !into.atlas.regions.isEmpty())
        throw Error(Tr::tr("The sheet is missing."));
    PackOptions options = likelyPacking(into);
    options.trim = std::ranges::any_of(from.atlas.regions, &Region::isTrimmed);
    for (const Region &region : options.pages ? from.atlas.regions : Table<Region>())
        options.maxSize = std::max({options.maxSize, region.area.width(), region.area.height()});
    Packed packed = packRegions({from}, options, progress, distinctSkins(into.atlas));
    if (options.pages)
        return appendPages(into, packed);

    // A region that overhangs the sheet must not come to show the new art.
    QSize used = into.sheet.size();
    for (const Region &region : into.atlas.regions) {
        const QSize reach = used.expandedTo({region.area.right() + 1, region.area.bottom() + 1});
        if (limits::fitsSheet(reach.width(), reach.height()))
            used = reach;
    }
    const QRect block(placeBeside(used, packed.sheet.size()), packed.sheet.size());
    const QSize size = (into.sheet.rect() | block | QRect(0, 0, 1, 1)).size();
    into.atlas.colorKey.reset();
    for (int plane = 0; const QString &skin : into.atlas.planes()) {
        QImage sheet = blankImage(size);
        copyPixels(sheet, {}, into.sheetAt({skin}).pixels());
        copyPixels(sheet, block.topLeft(), packed.planes[plane++].first());
        into.setSheet({skin}, Sheet(sheet));
    }
    for (PackedImage &place : packed.places)
        place.area.translate(block.topLeft());
    return packed.places;
}

Added mergeAsset(Asset &into, const Asset &from, Progress &progress)
{
    Asset merged = into;
    const QList<PackedImage> places =
        from.atlas.regions.isEmpty() ? QList<PackedImage>() : appendArt(merged, from, progress);
    const Added added = PartAppender(merged.atlas).append(from.atlas, places.data());
    relinkFrames(merged.atlas);
    into = merged;
    return added;
}

Added adoptAsset(Asset &into, const Asset &from)
{
    QList<PackedImage> places;
    for (const Region &region : from.atlas.regions)
        places.append(PackedImage::of(region));
    into.sheet = from.sheet;
    into.others = from.others;
    into.atlas.laterPages = from.atlas.laterPages;
    into.atlas.skins = borrowedSkins(from.atlas);
    into.atlas.colorKey = from.atlas.colorKey;
    const Added added = PartAppender(into.atlas).append(from.atlas, places.data());
    relinkFrames(into.atlas);
    return added;
}

Asset packTogether(const QList<Asset> &assets, const PackOptions &options, Progress &progress)
{
    QList<Asset> kept = assets;
    if (options.dropUnused) {
        for (Asset &asset : kept)
            dropUnusedRegions(asset.atlas);
    }
    Atlas atlas = kept.value(0).atlas;
    for (const Asset &asset : kept.mid(1)) {
        for (const Skin &skin : borrowedSkins(asset.atlas)) {
            if (!atlas.skinNamed(skin.name))
                atlas.skins.append(skin);
        }
    }
    const Packed packed = packRegions(kept, options, progress, distinctSkins(atlas));
    const PackedImage *place = packed.places.data();
    atlas.colorKey.reset();
    if (const auto stating = std::ranges::find_if(
            kept, [](const Asset &asset) { return asset.atlas.source != nullptr; });
        stating != kept.end())
        atlas.facing = stating->atlas.facing;
    for (int row = 0; row < atlas.regions.size(); ++row)
        place++->applyTo(atlas.regions.editAt(row));
    PartAppender appender(atlas);
    for (const Asset &asset : kept.mid(1))
        place += appender.append(asset.atlas, place).regions.size();
    relinkFrames(atlas);
    Asset all{atlas};
    packed.putSheets(all);
    return all;
}

Asset assetFromStrip(const Sheet &strip, const QString &name, const SliceOptions &options,
                     Progress &progress)
{
    Asset asset{{}, strip.withKey(options.key)};
    const RectRows rows = sliceRects(asset.sheet, options, progress);
    if (rows.isEmpty())
        throw Error(Tr::tr("No sprites were found with these settings."));
    const bool uneven = options.mode == SliceOptions::Islands;
    const Added added =
        addSlices(asset, rows, options.key,
                  {.prefix = name,
                   .clips = SliceOutput::OneClip,
                   .origins = uneven ? OriginAlignment::Feet : OriginAlignment::None});
    if (uneven)
        alignClips(asset, added.clips, progress);
    return asset;
}

} // namespace peg
