#include "core/edits/threeway.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/artmerge.h"
#include "core/edits/frames.h"
#include "core/edits/layeredmerge.h"
#include "core/edits/moves.h"
#include "core/edits/partmerge.h"
#include "core/edits/regions.h"
#include "core/model/loan.h"

namespace peg {

namespace {

using namespace threeway;

/// The rows of three tables, matched up: the lead's first and in its order, then the other side's.
/// `areOne` says whether two rows that each side added under one name are the same.
template <class Row, class RowId, class AreOne>
std::vector<Versions<Row>> lineUp(const Versions<Table<Row>> &tables, Side lead,
                                  const Versions<QHash<RowId, RowId>> &matches,
                                  const AreOne &areOne)
{
    std::vector<Versions<Row>> rows;
    QHash<RowId, size_t> byBase;
    QHash<QString, size_t> addedByName;
    for (const Side side : {lead, opposite(lead)}) {
        QHash<RowId, RowId> baseOf;
        for (auto pair = matches.of(side)->begin(); pair != matches.of(side)->end(); ++pair)
            baseOf.insert(pair.value(), pair.key());
        for (const Row &row : *tables.of(side)) {
            const Row *base = tables.base->find(baseOf.value(row.id));
            const auto with = [&](Versions<Row> versions) {
                (side == Side::Ours ? versions.ours : versions.theirs) = &row;
                return versions;
            };
            const size_t next = rows.size();
            size_t index = base ? byBase.value(base->id, next) : addedByName.value(row.name, next);
            if (!base && index < next && (rows[index].of(side) || !areOne(with(rows[index]))))
                index = next;
            if (index == next)
                rows.push_back({base});
            rows[index] = with(rows[index]);
            if (base)
                byBase.insert(base->id, index);
            else if (side == lead)
                addedByName.insert(row.name, index);
        }
    }
    return rows;
}

Region withoutPlace(const Region *region)
{
    Region values = region ? *region : Region();
    PackedImage().applyTo(values);
    return values;
}

class AtlasMerger
{
public:
    AtlasMerger(const Versions<Asset> &assets, const MergeOptions &options, Progress &progress)
        : m_assets(assets), m_options(options), m_progress(progress),
          m_ourMatch(matchAtlases(*assets.base, *assets.ours, options.ours, progress)),
          m_theirMatch(matchAtlases(*assets.base, *assets.theirs, options.theirs, progress)),
          m_referee(options.yielded),
          m_parts(options, m_referee, [this](const RegionRef &ref) { return nameOf(ref); }),
          m_atlas{m_parts.merge(
              Versions<Atlas>{&assets.base->atlas, &atlasOf(Side::Ours), &atlasOf(Side::Theirs)})},
          m_art(assets, options.sheet, m_atlas.colorKey, m_referee), m_mergesLayers(mergesLayers())
    {
        m_atlas.lastId.value =
            std::max(atlasOf(Side::Ours).lastId.value, atlasOf(Side::Theirs).lastId.value);
    }

    Merged run()
    {
        lineUpRegions();
        mergeClips();
        mergeRegions();
        relinkFrames(m_atlas);
        const Asset asset = withArt();
        return {asset, m_referee.conflicts, m_theirIds};
    }

private:
    const Atlas &atlasOf(Side side) const { return m_assets.of(side)->atlas; }

    bool hasSeveralSheets() const
    {
        return !m_assets.base->atlas.hasOneSheet() || !atlasOf(Side::Ours).hasOneSheet() ||
               !atlasOf(Side::Theirs).hasOneSheet();
    }
    /// With no pixels to compare, or none that changed, only places are merged.
    bool mergesLayers() const
    {
        return hasSeveralSheets() && m_assets.ours->hasArt() && m_assets.theirs->hasArt() &&
               (hasOtherSheets(*m_assets.ours, *m_assets.base) ||
                hasOtherSheets(*m_assets.theirs, *m_assets.base));
    }

    Asset withArt()
    {
        if (m_options.skipsArt)
            return {m_atlas};
        if (m_mergesLayers) {
            const Side changed =
                hasOtherSheets(*m_assets.ours, *m_assets.base) ? Side::Ours : Side::Theirs;
            return mergeLayeredArt(m_atlas, m_assets, m_origins,
                                   m_options.sheet == Side::Ours ? Side::Ours : changed, m_referee,
                                   m_progress);
        }
        Asset asset = m_art.finish(m_atlas, m_progress);
        asset.others = (m_assets.ours->hasArt() ? m_assets.ours : m_assets.theirs)->others;
        asset.fitSheets();
        return asset;
    }

    QString nameOf(const RegionRef &ref) const { return ref ? m_names.value(ref) : ref.name; }

    /// Gives each region of the three one id, which it has in the result if it stays.
    void lineUpRegions()
    {
        const Table<Region> &base = m_assets.base->atlas.regions;
        m_regions = lineUp<Region, RegionId>(
            {&base, &atlasOf(Side::Ours).regions, &atlasOf(Side::Theirs).regions}, m_options.lead,
            {nullptr, &m_ourMatch.regions, &m_theirMatch.regions},
            [&](const Versions<Region> &region) {
                return m_options.skipsArt || m_art.isAlike(region);
            });
        for (const Versions<Region> &region : m_regions) {
            const Region *lead = region.of(m_options.lead);
            const RegionId id = lead ? lead->id : RegionId{++m_atlas.lastId.value};
            m_regionIds.push_back(id);
            m_names.insert(id, region.preferring(Side::Ours)->name);
            if (region.base)
                m_baseIds.insert(region.base->id, id);
            if (region.ours)
                m_ourIds.insert(region.ours->id, id);
            if (region.theirs)
                m_theirIds.insert(region.theirs->id, id);
        }
    }

    static std::optional<Animation> withMergedIds(const Animation *clip,
                                                  const QHash<RegionId, RegionId> &ids)
    {
        if (!clip)
            return std::nullopt;
        Animation translated = *clip;
        translated.frames = withRegions(clip->frames, ids);
        return translated;
    }

    /// Whether both sides made the same clip, rather than two that happen to share a name.
    bool shareArt(const Versions<Animation> &clip) const
    {
        QSet<RegionId> shown;
        for (const Frame &frame : clip.ours->frames)
            shown.insert(m_ourIds.value(frame.region));
        const auto isShown = [&](const Frame &frame) {
            return shown.contains(m_theirIds.value(frame.region));
        };
        return shown.isEmpty() || clip.theirs->frames.isEmpty() ||
               std::ranges::any_of(clip.theirs->frames, isShown);
    }

    std::optional<Animation> mergeClip(const Versions<Animation> &clip)
    {
        const std::optional<Animation> base = withMergedIds(clip.base, m_baseIds);
        std::optional<Animation> ours = withMergedIds(clip.ours, m_ourIds);
        std::optional<Animation> theirs = withMergedIds(clip.theirs, m_theirIds);
        if (ours && theirs)
            return m_parts.merge(Versions<Animation>{base ? &*base : nullptr, &*ours, &*theirs});
        std::optional<Animation> only = ours ? ours : theirs;
        if (!base)
            return only;
        const QString changes = m_parts.changesIn(*base, *only);
        const bool stays =
            !changes.isEmpty() && m_referee.keeps(ours ? Side::Ours : Side::Theirs,
                                                  Tr::tr("clip %1").arg(only->name), changes);
        return stays ? only : std::nullopt;
    }

    void mergeClips()
    {
        const std::vector<Versions<Animation>> clips = lineUp<Animation, ClipId>(
            {&m_assets.base->atlas.clips, &atlasOf(Side::Ours).clips, &atlasOf(Side::Theirs).clips},
            m_options.lead, {nullptr, &m_ourMatch.clips, &m_theirMatch.clips},
            [&](const Versions<Animation> &clip) { return shareArt(clip); });
        QHash<ClipId, Versions<Animation>> origins;
        for (const Versions<Animation> &versions : clips) {
            m_progress.throwIfCancelled();
            std::optional<Animation> clip = mergeClip(versions);
            if (!clip)
                continue;
            // Ids of the side that does not lead mean nothing in the result.
            const Animation *lead = versions.of(m_options.lead);
            clip->id = lead ? lead->id : ClipId{++m_atlas.lastId.value};
            QSet<FrameId> unused;
            for (const Frame &frame : lead ? lead->frames : QList<Frame>())
                unused.insert(frame.id);
            for (Frame &frame : clip->frames) {
                if (!unused.remove(frame.id))
                    frame.id = m_atlas.newFrameId();
            }
            origins.insert(clip->id, versions);
            m_atlas.clips.append(*clip);
        }
        separateNames(m_atlas.clips, origins, Tr::tr("clip %1"));
        followRenames(origins);
    }

    /// One side may refer to a clip or an action that the other renamed.
    void followRenames(const QHash<ClipId, Versions<Animation>> &origins)
    {
        QHash<QString, QString> names;
        for (const Animation &clip : std::as_const(m_atlas.clips)) {
            if (const Animation *base = origins[clip.id].base) {
                if (base->name != clip.name)
                    names.insert(base->name, clip.name);
                if (!base->action.isEmpty() && base->action != clip.action)
                    names.insert(base->action, clip.move());
            }
        }
        for (int row = 0; !names.isEmpty() && row < m_atlas.clips.size(); ++row) {
            names.remove(m_atlas.clips.at(row).name);
            names.remove(m_atlas.clips.at(row).action);
        }
        renameReferences(m_atlas, names);
    }

    /// Whether a region that only one side still has stays.
    bool stays(const Versions<Region> &region, bool isShown)
    {
        const Side side = region.ours ? Side::Ours : Side::Theirs;
        QString reason =
            m_parts.changesIn(withoutPlace(region.base), withoutPlace(region.of(side)));
        if (reason.isEmpty() && !m_options.skipsArt && m_art.hasChanged(region, side))
            reason = Tr::tr("changed: %1").arg(Tr::tr("art"));
        if (reason.isEmpty() && isShown)
            reason = Tr::tr("shown in a clip");
        return !reason.isEmpty() &&
               m_referee.keeps(side, Tr::tr("region %1").arg(region.of(side)->name), reason);
    }

    void mergeRegions()
    {
        const QSet<RegionId> shown = usedRegions(m_atlas);
        for (size_t i = 0; i < m_regions.size(); ++i) {
            m_progress.report(qint64(i), qint64(m_regions.size()));
            const Versions<Region> &region = m_regions[i];
            const RegionId id = m_regionIds[i];
            const bool isShared = region.ours && region.theirs;
            if (!isShared && region.base && !stays(region, shown.contains(id)))
                continue;
            Region merged = *region.preferring(m_options.lead);
            if (isShared) {
                const Region base = withoutPlace(region.base);
                const Region ours = withoutPlace(region.ours);
                const Region theirs = withoutPlace(region.theirs);
                merged =
                    m_parts.merge(Versions<Region>{region.base ? &base : nullptr, &ours, &theirs});
            }
            merged.id = id;
            if (m_options.skipsArt || m_mergesLayers)
                PackedImage::of(*region.preferring(m_options.lead)).applyTo(merged);
            else
                m_art.place(merged, region);
            m_origins.insert(id, region);
            m_atlas.regions.append(merged);
        }
        dropFramesOfLostRegions();
        separateNames(m_atlas.regions, m_origins, Tr::tr("region %1"));
    }

    void dropFramesOfLostRegions()
    {
        for (int row = 0; row < m_atlas.clips.size(); ++row) {
            QList<FrameId> lost;
            for (const Frame &frame : m_atlas.clips.at(row).frames) {
                if (frame.region && !m_atlas.regionOf(frame))
                    lost.append(frame.id);
            }
            if (!lost.isEmpty())
                removeFrames(m_atlas.clips.editAt(row), lost);
        }
    }

    /// Each side may have given one name to a different thing. Both stay, and one keeps the name.
    template <class Row, class RowId>
    void separateNames(Table<Row> &table, const QHash<RowId, Versions<Row>> &origins,
                       const QString &subject)
    {
        UniqueNames names;
        std::array<QHash<QString, RowId>, 2> claims;
        for (const Row &row : table) {
            names.reserve(row.name);
            const auto isNamedBy = [&](Side side) {
                const Row *own = origins[row.id].of(side);
                return own && own->name == row.name;
            };
            if (!row.name.isEmpty() && isNamedBy(Side::Ours) != isNamedBy(Side::Theirs))
                claims[isNamedBy(Side::Ours) ? 0 : 1].insert(row.name, row.id);
        }
        QStringList contested = claims[0].keys();
        contested.sort();
        for (const QString &name : std::as_const(contested)) {
            if (!claims[1].contains(name))
                continue;
            const QString spare = names.take(name);
            // What an import has dropped gives its number up to what it now has there.
            const Versions<Row> ours = origins[claims[0][name]];
            const bool givesWay = m_options.theirs.namesAreNumbers && ours.base && !ours.theirs;
            const Side side =
                givesWay ? Side::Theirs
                         : m_referee.decide({subject.arg(name), "name",
                                             Tr::tr("kept by mine; theirs becomes %1").arg(spare),
                                             Tr::tr("kept by theirs; mine becomes %1").arg(spare)});
            table.edit(claims[side == Side::Ours ? 1 : 0][name])->name = spare;
        }
    }

    Versions<Asset> m_assets;
    const MergeOptions &m_options;
    Progress &m_progress;
    AtlasMatch m_ourMatch;
    AtlasMatch m_theirMatch;
    Referee m_referee;
    PartMerger m_parts;
    Atlas m_atlas;
    ArtMerger m_art;
    bool m_mergesLayers;
    QHash<RegionId, Versions<Region>> m_origins;
    std::vector<Versions<Region>> m_regions;
    std::vector<RegionId> m_regionIds;
    QHash<RegionId, QString> m_names;
    QHash<RegionId, RegionId> m_baseIds;
    QHash<RegionId, RegionId> m_ourIds;
    QHash<RegionId, RegionId> m_theirIds;
};

/// The side that does not lead brings its own text, for the parts that only it has.
Asset asGuest(Asset asset)
{
    const auto loan = std::make_shared<const Loan>(Loan{asset.atlas.source});
    for (int row = 0; row < asset.atlas.regions.size(); ++row)
        lend(asset.atlas.regions.editAt(row), loan);
    for (int row = 0; row < asset.atlas.clips.size(); ++row)
        lend(asset.atlas.clips.editAt(row), loan);
    for (Skin &skin : asset.atlas.skins)
        lend(skin, loan);
    for (Character &character : asset.atlas.characters)
        lend(character, loan);
    return asset;
}

} // namespace

Merged mergeAssets(const Asset &base, const Asset &ours, const Asset &theirs,
                   const MergeOptions &options, Progress &progress)
{
    const bool oursLeads = options.lead == Side::Ours;
    const Asset guest = asGuest(oursLeads ? theirs : ours);
    return AtlasMerger({&base, oursLeads ? &ours : &guest, oursLeads ? &guest : &theirs}, options,
                       progress)
        .run();
}

} // namespace peg
