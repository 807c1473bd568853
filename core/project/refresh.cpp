#include "core/project/refresh.h"

#include "core/base/tr.h"
#include "core/edits/reimport.h"
#include "core/edits/skins.h"
#include "core/formats/atlas/writer.h"
#include "core/formats/writing/picturename.h"
#include "core/imaging/drawing.h"
#include "core/imaging/outfit.h"
#include "core/imaging/pixels.h"
#include "core/matching/regionart.h"
#include "core/packing/inplace.h"
#include "core/project/readsource.h"
#include "core/project/skinart.h"

#include <QtEndian>

namespace peg {

namespace {

using RegionLinks = QHash<RegionId, RegionId>;

/// The same on every machine, for art that looks the same on its canvas.
QByteArray lookOf(const Sheet &sheet, const Region &region)
{
    const RegionArt art(sheet, region);
    const QSize canvas = region.canvasSize();
    std::vector<quint32_le> values;
    for (const int value :
         {canvas.width(), canvas.height(), art.box.x(), art.box.y(), art.box.width()})
        values.emplace_back(value);
    for (int y = 0; y < art.pixels.height(); ++y) {
        const QRgb *row = pixelRow(art.pixels, y);
        for (int x = 0; x < art.pixels.width(); ++x)
            values.emplace_back(visiblePixel(row[x]));
    }
    return versionOf({reinterpret_cast<const char *>(values.data()), qsizetype(4 * values.size())})
        .left(16);
}

using Looks = QHash<RegionId, QByteArray>;

Looks looksOf(const Asset &asset, Progress &progress)
{
    Looks looks;
    for (const Region &region : asset.atlas.regions) {
        progress.report(looks.size(), asset.atlas.regions.size());
        if (!asset.sheetOf(region).isNull())
            looks.insert(region.id, lookOf(asset.sheetOf(region), region));
    }
    return looks;
}

/// Gives each trace the id of its region: the one that it has, or of its name, or of its look.
void findTraces(Sources &sources, const Atlas &atlas, const Looks &looks)
{
    QList<ArtTrace *> lost;
    for (ArtSource &source : sources) {
        for (const Region &region : source.last ? source.last->atlas.regions : Table<Region>())
            lost.append(&source.traces[region.name]);
    }
    QSet<RegionId> claimed;
    const auto claim = [&](const std::function<RegionId(const ArtTrace &)> &find) {
        lost.removeIf([&](ArtTrace *trace) {
            const Region *region = atlas.regions.find(find(*trace));
            if (!region || claimed.contains(region->id))
                return false;
            *trace = {trace->look, region->name, *claimed.insert(region->id), trace->isOwn};
            return true;
        });
    };
    claim([](const ArtTrace &trace) { return trace.id; });
    claim([ids = atlas.regionIds()](const ArtTrace &trace) { return ids.value(trace.name); });
    QHash<QByteArray, QList<RegionId>> unclaimed;
    for (const Region &region : atlas.regions) {
        if (!claimed.contains(region.id))
            unclaimed[looks.value(region.id)].append(region.id);
    }
    claim([&](const ArtTrace &trace) {
        QList<RegionId> &alike = unclaimed[trace.look];
        return alike.isEmpty() ? RegionId() : alike.takeFirst();
    });
    for (ArtTrace *trace : std::as_const(lost))
        *trace = {trace->look};
}

bool liesOnSource(const Sheet &sheet, const ArtSource &source)
{
    return source.paths.size() == 1 && isSameFile(sheet.basis().path, source.paths.first());
}

void noteOwnArt(ArtSource &source, const Asset &asset, const Looks &looks)
{
    const bool isPainted = mayBePainted(asset.sheet);
    const bool isOnSource = liesOnSource(asset.sheet, source);
    for (const Region &gave : source.last->atlas.regions) {
        ArtTrace &trace = source.traces[gave.name];
        const Region *region = asset.atlas.regions.find(trace.id);
        if (!region || !looks.contains(region->id))
            continue;
        const bool isRecut = isOnSource && !asset.sheet.path().isEmpty()
                                 ? region->area != gave.area
                                 : region->canvasSize() != gave.canvasSize();
        trace.isOwn = looks[region->id] != trace.look &&
                      (trace.isOwn || isRecut || (isPainted && !isOnSource));
    }
}

/// What a source gave, with no pixels or layout that could change from one build to the next.
std::shared_ptr<const Asset> recordOf(const Asset &gave)
{
    Atlas atlas = gave.atlas;
    atlas.colorKey.reset();
    atlas.texture.clear();
    atlas.laterPages.clear();
    atlas.skins.clear();
    for (int row = 0; gave.sheet.path().isEmpty() && row < atlas.regions.size(); ++row) {
        Region &region = atlas.regions.editAt(row);
        PackedImage{{{}, region.canvasSize()}}.applyTo(region);
    }
    return std::make_shared<const Asset>(Asset{atlas});
}

/// The parts that the other sources last gave.
Atlas partsOfOthers(const Sources &sources, const ArtSource &own)
{
    Atlas parts;
    for (const ArtSource &source : sources) {
        if (&source == &own || !source.last)
            continue;
        for (const Region &region : source.last->atlas.regions)
            parts.add(region);
        for (const Animation &clip : source.last->atlas.clips)
            parts.add(clip);
    }
    return parts;
}

class Refresher
{
public:
    Refresher(const Asset &asset, Progress &progress)
        : m_before(asset), m_looks(looksOf(asset, progress)), m_progress(progress), m_result{asset}
    {}

    Refreshed run(Sources &sources)
    {
        findTraces(sources, m_before.atlas, m_looks);
        for (ArtSource &source : sources) {
            source.stamp = stampOf(source.paths);
            if (!source.skin.isEmpty())
                continue;
            if (source.last)
                noteOwnArt(source, m_before, m_looks);
            takeIn(source, partsOfOthers(sources, source));
        }
        if (sources.packing && sources.packing->dropUnused)
            dropUnusedRegions(m_result.asset.atlas);
        const bool afresh = sources.packing && sources.packing != sources.packedWith;
        takeStatedSkins(sources);
        const QList<ArtToPlace> arts = gatherArt(sources, afresh);
        if (afresh || m_hasNewArt)
            layOut(arts, sources.packing.value_or(likelyPacking(m_before)));
        recolourSkins(m_result.asset, {}, m_progress);
        sources.packedWith = sources.packing;
        findTraces(sources, m_result.asset.atlas, {});
        return m_result;
    }

private:
    /// What a source last gave, with the art of those regions that it no longer gives as they were.
    Asset lastWithArt(const ArtSource &source, const RegionLinks &unchanged, const Asset &fresh,
                      const Looks &freshLooks) const
    {
        QHash<QByteArray, std::pair<const Asset *, RegionId>> byLook;
        for (const auto &[id, look] : m_looks.asKeyValueRange())
            byLook.insert(look, {&m_before, id});
        for (const auto &[id, look] : freshLooks.asKeyValueRange())
            byLook.insert(look, {&fresh, id});
        Asset last = *source.last;
        QList<QImage> images;
        for (const Region &region : std::as_const(last.atlas.regions)) {
            const auto [asset, id] = byLook.value(source.traces[region.name].look);
            const Region *alike = asset ? asset->atlas.regions.find(id) : nullptr;
            images.append(alike && !unchanged.contains(region.id)
                              ? drawCanvas(asset->sheetOf(*alike), *alike)
                              : blankImage({1, 1}));
        }
        const Packed packed = packImages(images, {.trim = true}, m_progress);
        for (int row = 0; row < images.size(); ++row)
            packed.places[row].applyTo(last.atlas.regions.editAt(row));
        last.sheet = Sheet(packed.sheet);
        return last;
    }

    Merged mergeValues(const ArtSource &source, const Asset &fresh, const Looks &freshLooks) const
    {
        if (!source.last)
            return importValuesAgain(m_result.asset, fresh, {}, {}, {}, m_progress);
        RegionLinks inAtlas;
        RegionLinks inFresh;
        const QHash<QString, RegionId> freshIds = fresh.atlas.regionIds();
        // Frames that look alike may have shifted onto each other's names.
        QHash<QByteArray, int> alike;
        for (const ArtTrace &trace : source.traces)
            ++alike[trace.look];
        for (const Region &region : source.last->atlas.regions) {
            const ArtTrace trace = source.traces[region.name];
            if (trace.id)
                inAtlas.insert(region.id, trace.id);
            if (const RegionId id = freshIds.value(region.name);
                freshLooks.value(id) == trace.look && alike[trace.look] == 1)
                inFresh.insert(region.id, id);
        }
        return importValuesAgain(m_result.asset, fresh,
                                 lastWithArt(source, inFresh, fresh, freshLooks), inAtlas, inFresh,
                                 m_progress);
    }

    void takeIn(ArtSource &source, const Atlas &taken)
    {
        const Imported art = readSource(source, taken, m_progress);
        m_result.notes += art.notes;
        m_result.inputs += art.inputs;
        Asset fresh = dressed(art.asset, {});
        fresh.atlas.colorKey = m_before.atlas.colorKey;
        for (const SheetKey &key : fresh.atlas.sheetKeys())
            fresh.setSheet(key, Sheet(art.asset.sheetAt(key).pixels()));
        fresh.atlas.colorKey.reset();
        const Looks freshLooks = looksOf(fresh, m_progress);
        const Merged merged = mergeValues(source, fresh, freshLooks);
        m_result.asset.atlas = merged.asset.atlas;
        m_result.asset.atlas.laterPages = m_before.atlas.laterPages;
        for (const Conflict &conflict : merged.conflicts)
            m_result.notes.append(warning(Tr::tr("Yours was kept. %1").arg(conflict.toString())));

        QHash<RegionId, ArtTrace> earlier;
        for (const ArtTrace &trace : std::as_const(source.traces))
            earlier.insert(trace.id, trace);
        const bool isOnSource = isSameFile(art.asset.sheet.path(), m_before.sheet.path());
        QHash<QString, ArtTrace> traces;
        for (const Region &gave : std::as_const(fresh.atlas.regions)) {
            ArtTrace trace{freshLooks[gave.id], {}, merged.theirRegions.value(gave.id)};
            m_result.sourcesChanged |= source.traces.value(gave.name).look != trace.look;
            if (m_result.asset.atlas.regions.find(trace.id))
                takeArt(trace, earlier.value(trace.id), {fresh.sheetOf(gave), gave}, isOnSource);
            traces.insert(gave.name, trace);
        }
        const std::shared_ptr<const Asset> record = recordOf(art.asset);
        m_result.sourcesChanged |=
            !source.last || plainTextOf(source.last->atlas) != plainTextOf(record->atlas);
        source.traces = traces;
        source.last = record;
    }

    void takeArt(ArtTrace &trace, const ArtTrace &earlier, const ArtOnSheet &art, bool isOnSource)
    {
        Region &region = *m_result.asset.atlas.regions.edit(trace.id);
        const bool isChanged = m_looks.value(region.id) != trace.look;
        trace.isOwn = earlier.isOwn && isChanged;
        if (trace.isOwn && earlier.look != trace.look) {
            m_result.notes.append(warning(
                Tr::tr("The art of “%1” was changed here and in its source. Yours was kept.")
                    .arg(region.name)));
        }
        if (trace.isOwn)
            return;
        if (isOnSource) {
            PackedImage::of(art.region).applyTo(region);
            return;
        }
        m_hasNewArt = m_hasNewArt || isChanged;
        if (isChanged)
            m_incoming.insert(region.id, art);
        // It must not be taken for other art by the sources that follow.
        if (!m_before.atlas.regions.find(region.id))
            PackedImage{.sourceSize = art.region.canvasSize()}.applyTo(region);
    }

    void takeStatedSkins(const Sources &sources)
    {
        Atlas &atlas = m_result.asset.atlas;
        for (const Skin &stated : sources.skins) {
            if (!atlas.skinNamed(stated.name))
                addSkin(atlas, stated);
            Skin &skin = editSkin(atlas, stated.name);
            skin.layer = stated.layer;
            skin.z = stated.z;
        }
    }

    QList<ArtToPlace> gatherArt(const Sources &sources, bool afresh)
    {
        const Asset &asset = m_result.asset;
        QList<ArtToPlace> arts = artsOf(asset, false);
        Asset resized = asset; // A skin's frames have the size of the fresh base art.
        for (int row = 0; row < arts.size(); ++row) {
            const RegionId id = asset.atlas.regions.at(row).id;
            const bool isNew = !m_before.atlas.regions.find(id);
            ArtToPlace &art = arts[row];
            art.isChanged = m_incoming.contains(id);
            if (art.isChanged)
                art.planes.first() = m_incoming[id];
            const QSize canvas = art.planes.first().region.canvasSize();
            if (canvas != asset.atlas.regions.at(row).canvasSize())
                PackedImage{.sourceSize = canvas}.applyTo(resized.atlas.regions.editAt(row));
            if (afresh || isNew)
                art.home.reset();
            for (int plane = 1; const Skin &skin : distinctSkins(asset.atlas)) {
                if (isNew && skin.layer.isEmpty())
                    art.planes[plane] = art.planes.first();
                ++plane;
            }
        }
        for (const QString &skin : asset.atlas.planes().mid(1)) {
            if (std::ranges::count(sources, skin, &ArtSource::skin) == 0)
                continue;
            SkinArt art = readSkin(skin, resized, sources, m_progress);
            m_hasNewArt = takeSkinArt(arts, asset.atlas, skin, art) || m_hasNewArt;
            m_result.notes += art.notes;
            m_result.inputs += art.inputs;
            m_painted.append(skin);
        }
        return arts;
    }

    void layOut(const QList<ArtToPlace> &arts, const PackOptions &options)
    {
        Asset &asset = m_result.asset;
        if (std::ranges::any_of(
                arts, [](const ArtToPlace &art) { return art.planes.first().sheet.isNull(); }))
            throw Error(Tr::tr("The sheet is missing."));
        for (const SheetKey &key : m_before.atlas.sheetKeys()) {
            const Skin *skin = m_before.atlas.skinNamed(key.skin);
            if (skin && m_before.sheetAt(key).isNull() && skin->recolour.isEmpty() &&
                !m_painted.contains(key.skin))
                throw Error(Tr::tr("A sheet of the skin “%1” is missing.").arg(key.skin));
        }
        packInPlace(asset, arts, options, m_progress);
    }

    const Asset m_before;
    const Looks m_looks;
    Progress &m_progress;
    Refreshed m_result;
    QHash<RegionId, ArtOnSheet> m_incoming;
    QStringList m_painted; ///< The skins that have sources.
    bool m_hasNewArt = false;
};

} // namespace

bool givesAllArt(const Sources &sources, const Atlas &atlas)
{
    qsizetype given = 0;
    for (const ArtSource &source : sources) {
        given += std::ranges::count_if(
            source.traces, [](const ArtTrace &trace) { return trace.id && !trace.isOwn; });
    }
    const auto isMade = [&](const Skin &skin) {
        return !skin.recolour.isEmpty() ||
               std::ranges::count(sources, skin.name, &ArtSource::skin) > 0;
    };
    return given == atlas.regions.size() && std::ranges::all_of(atlas.skins, isMade);
}

bool mayBePainted(const Sheet &sheet)
{
    return QFileInfo::exists(sheet.basis().path) && !isGeneratedFor(sheet.basis().path, {});
}

Refreshed refreshAsset(const Asset &asset, Sources &sources, Progress &progress)
{
    return Refresher(asset, progress).run(sources);
}

void traceSources(Sources &sources, const Asset &asset, Progress &progress)
{
    // Art that the editor added still has its pixels, and no traces.
    for (ArtSource &source : sources) {
        if (!source.last || source.last->sheet.isNull())
            continue;
        const Asset gave{source.last->atlas,
                         Sheet(source.last->sheet.pixels()).withKey(asset.atlas.colorKey)};
        const AtlasMatch match = matchAtlases(gave, asset, {.namesAreNumbers = true}, progress);
        for (const Region &region : gave.atlas.regions) {
            source.traces[region.name] = {
                lookOf(gave.sheet, region), {}, match.regions.value(region.id)};
        }
        source.last = recordOf(*source.last);
    }
    const Looks looks = looksOf(asset, progress);
    findTraces(sources, asset.atlas, looks);
    for (ArtSource &source : sources) {
        if (source.last)
            noteOwnArt(source, asset, looks);
    }
}

} // namespace peg
