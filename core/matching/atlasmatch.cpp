#include "core/matching/atlasmatch.h"

#include "core/base/parallel.h"
#include "core/imaging/pixels.h"
#include "core/matching/listmatch.h"
#include "core/matching/regionart.h"
#include "core/playback/timing.h"

#include <QMap>
#include <QSet>

namespace peg {

namespace {

enum Age { Earlier, Later };

/// The rows of two tables, as they are paired off.
template <class Row>
class Pairing
{
public:
    using RowId = decltype(Row::id);
    /// What two rows must share; nothing for a row that cannot be told this way.
    using Key = std::function<std::optional<size_t>(const Row &, Age)>;

    Pairing(const Table<Row> &before, const Table<Row> &after)
    {
        for (const Row &row : before)
            left[Earlier].append(&row);
        for (const Row &row : after)
            left[Later].append(&row);
    }

    bool isDone() const { return left[Earlier].isEmpty() || left[Later].isEmpty(); }
    bool isFree(RowId earlier, RowId later) const
    {
        return !pairs.contains(earlier) && !m_taken.contains(later);
    }
    void pair(RowId earlier, RowId later)
    {
        if (isFree(earlier, later)) {
            pairs.insert(earlier, later);
            m_taken.insert(later);
        }
    }
    void dropPaired()
    {
        left[Earlier].removeIf([&](const Row *row) { return pairs.contains(row->id); });
        left[Later].removeIf([&](const Row *row) { return m_taken.contains(row->id); });
    }

    void pairBy(const Key &key)
    {
        if (isDone())
            return;
        QHash<size_t, QList<RowId>> waiting;
        for (const Row *row : std::as_const(left[Later])) {
            if (const std::optional<size_t> value = key(*row, Later))
                waiting[*value].append(row->id);
        }
        for (const Row *row : std::as_const(left[Earlier])) {
            const std::optional<size_t> value = key(*row, Earlier);
            if (value && !waiting.value(*value).isEmpty())
                pair(row->id, waiting[*value].takeFirst());
        }
        dropPaired();
    }
    void pairByIds()
    {
        pairBy([](const Row &row, Age) { return size_t(row.id.value); });
    }
    void pairByNames()
    {
        pairBy([](const Row &row, Age) { return qHash(row.name); });
    }

    QHash<RowId, RowId> pairs;
    std::array<QList<const Row *>, 2> left;

private:
    QSet<RowId> m_taken;
};

size_t hashOfArea(const Region &region)
{
    const QRect &area = region.area;
    return qHashMulti(region.page, area.x(), area.y(), area.width(), area.height());
}

QString withoutDigits(QString name)
{
    return name.removeIf([](QChar c) { return c.isDigit(); });
}

/// `attack2-` of `attack2-15`.
QStringView runOf(QStringView name)
{
    while (!name.isEmpty() && name.back().isDigit())
        name.chop(1);
    return name;
}

class RegionMatcher
{
public:
    RegionMatcher(const Asset &before, const Asset &after, Progress &progress)
        : m_assets{&before, &after}, m_pairing(before.atlas.regions, after.atlas.regions),
          m_progress(progress)
    {}

    QHash<RegionId, RegionId> run(const MatchOptions &options)
    {
        const bool hasArt = !m_assets[Earlier]->sheet.isNull() && !m_assets[Later]->sheet.isNull();
        if (options.knowsAll)
            return options.known;
        for (const auto &[earlier, later] : options.known.asKeyValueRange())
            m_pairing.pair(earlier, later);
        if (!options.known.isEmpty())
            m_pairing.dropPaired();
        if (options.sharesIds)
            m_pairing.pairByIds();
        if (!options.namesAreNumbers || !hasArt)
            m_pairing.pairByNames();
        if (hasArt && !m_pairing.isDone()) {
            lookAtLeftovers();
            if (options.namesAreNumbers)
                pairNumbered();
            pairByArt([](const Region &region) { return hashOfArea(region); });
            pairByArt([](const Region &) { return size_t(); });
        }
        // An import lays its art out afresh, so its rectangles say nothing.
        if (!options.namesAreNumbers && !options.ignoresPlaces)
            m_pairing.pairBy([](const Region &region, Age) { return hashOfArea(region); });
        return m_pairing.pairs;
    }

private:
    struct Looks {
        size_t onCanvas = 0;
        std::optional<size_t> pixels; ///< Nothing for a blank region.
    };

    RegionArt artOf(const Region &region, Age age) const
    {
        return {m_assets[age]->sheetOf(region), region};
    }
    const Looks &looksOf(const Region &region, Age age) const
    {
        return m_looks[age][m_assets[age]->atlas.regions.rowOf(region.id)];
    }

    void lookAtLeftovers()
    {
        for (const Age age : {Earlier, Later}) {
            const Table<Region> &regions = m_assets[age]->atlas.regions;
            const QList<const Region *> &left = m_pairing.left[age];
            m_looks[age].resize(regions.size());
            parallelFor(left.size(), m_progress, [&](qsizetype i) {
                const RegionArt art = artOf(*left[i], age);
                Looks &looks = m_looks[age][regions.rowOf(left[i]->id)];
                looks.onCanvas = art.look();
                if (!art.box.isEmpty())
                    looks.pixels = hashOfLooks(art.pixels);
            });
        }
    }

    /// Pairs the same visible pixels, where `also` agrees too.
    void pairByArt(const std::function<size_t(const Region &)> &also)
    {
        m_pairing.pairBy([&](const Region &region, Age age) -> std::optional<size_t> {
            const std::optional<size_t> pixels = looksOf(region, age).pixels;
            return pixels ? std::optional(qHashMulti(0, *pixels, also(region))) : std::nullopt;
        });
    }

    /// The regions of both, by the names that they number, and in the order of those numbers.
    std::map<QStringView, std::array<QList<const Region *>, 2>> numberedRuns() const
    {
        std::map<QStringView, std::array<QList<const Region *>, 2>> runs;
        for (const Age age : {Earlier, Later}) {
            for (const Region &region : m_assets[age]->atlas.regions)
                runs[runOf(region.name)][age].append(&region);
            for (auto &[stem, run] : runs) {
                std::ranges::stable_sort(run[age], {}, [from = stem.size()](const Region *region) {
                    return QStringView(region->name).sliced(from).toInt();
                });
            }
        }
        return runs;
    }

    /// A pose that is held for several frames keeps their order, though one may now have another's
    /// number.
    void pairRepeats(const QList<const Region *> &was, const QList<const Region *> &now)
    {
        QHash<size_t, int> counts;
        for (const Region *region : was) {
            if (!m_pairing.pairs.contains(region->id))
                ++counts[looksOf(*region, Earlier).onCanvas];
        }
        if (std::ranges::all_of(counts, [](int count) { return count == 1; }))
            return;
        const auto isSame = [&](int a, int b) {
            return m_pairing.isFree(was[a]->id, now[b]->id)
                       ? looksOf(*was[a], Earlier).onCanvas == looksOf(*now[b], Later).onCanvas
                       : m_pairing.pairs.value(was[a]->id) == now[b]->id;
        };
        // Two frames that were redrawn in place are a little likelier than one that went and one
        // that came.
        const auto likeness = [&](int a, int b) {
            const bool hasItsName = was[a]->name == now[b]->name;
            return isSame(a, b) ? 1000 + hasItsName : hasItsName ? 501 : 0;
        };
        for (const auto &[a, b] : alignInOrder(int(was.size()), int(now.size()), likeness)) {
            if (isSame(a, b) && counts.value(looksOf(*was[a], Earlier).onCanvas) > 1)
                m_pairing.pair(was[a]->id, now[b]->id);
        }
    }

    void pairNumbered()
    {
        for (const auto &[stem, run] : numberedRuns())
            pairRepeats(run[Earlier], run[Later]);
        m_pairing.dropPaired();
        m_pairing.pairBy([&](const Region &region, Age age) {
            return qHashMulti(0, looksOf(region, age).onCanvas, region.name);
        });
        pairRedrawnInPlace();
        m_pairing.pairBy([&](const Region &region, Age age) {
            return qHashMulti(0, looksOf(region, age).onCanvas, withoutDigits(region.name));
        });
        // Regions that were renamed, as against those that were redrawn under their name.
        const QHash<QString, RegionId> laterNames = m_assets[Later]->atlas.regionIds();
        m_pairing.pairBy([&](const Region &region, Age age) -> std::optional<size_t> {
            if (age == Earlier && laterNames.contains(region.name))
                return std::nullopt;
            return looksOf(region, age).onCanvas;
        });
        pairRedrawn();
    }

    /// From each later row that is paired, to how far from it its earlier one lies.
    QMap<int, int> shiftsOfPairs() const
    {
        QMap<int, int> shifts;
        for (auto pair = m_pairing.pairs.begin(); pair != m_pairing.pairs.end(); ++pair) {
            const int row = m_assets[Later]->atlas.regions.rowOf(pair.value());
            shifts.insert(row, m_assets[Earlier]->atlas.regions.rowOf(pair.key()) - row);
        }
        return shifts;
    }

    /// A frame that was retouched between neighbours that kept their numbers is still that frame,
    /// even if a copy of how it was has turned up elsewhere.
    void pairRedrawnInPlace()
    {
        const Table<Region> &before = m_assets[Earlier]->atlas.regions;
        const QMap<int, int> shifts = shiftsOfPairs();
        const QHash<QString, RegionId> names = m_assets[Earlier]->atlas.regionIds();
        for (const Region *region : std::as_const(m_pairing.left[Later])) {
            const int row = m_assets[Later]->atlas.regions.rowOf(region->id);
            const Region *namesake = before.find(names.value(region->name));
            const auto next = shifts.upperBound(row);
            if (!namesake || next == shifts.end())
                continue;
            const int shift = before.rowOf(namesake->id) - row;
            const bool staysPut =
                *next == shift && (next == shifts.begin() || *std::prev(next) == shift);
            if (staysPut && artOf(*region, Later).changeFrom(artOf(*namesake, Earlier)) <= 0.25)
                m_pairing.pair(namesake->id, region->id);
        }
        m_pairing.dropPaired();
    }

    /// A redrawn frame has its old name, or lies as far from a known neighbour as it did. One of
    /// the same run may also have shifted by less, and have nothing left but its outline.
    void pairRedrawn()
    {
        const Table<Region> &before = m_assets[Earlier]->atlas.regions;
        const Table<Region> &after = m_assets[Later]->atlas.regions;
        const QMap<int, int> shifts = shiftsOfPairs();

        struct Candidate {
            double change;
            RegionId later;
            RegionId earlier;
            auto operator<=>(const Candidate &) const = default;
        };
        std::vector<Candidate> candidates;
        const QHash<QString, RegionId> names = m_assets[Earlier]->atlas.regionIds();
        for (const Region *region : std::as_const(m_pairing.left[Later])) {
            m_progress.throwIfCancelled();
            const int row = after.rowOf(region->id);
            QSet<int> rows{before.rowOf(names.value(region->name))};
            const auto next = shifts.upperBound(row);
            if (next != shifts.cend())
                rows.insert(row + *next);
            if (next != shifts.cbegin())
                rows.insert(row + *std::prev(next));
            const int first = next == shifts.cbegin() ? 0 : *std::prev(next);
            const int last = next == shifts.cend() ? before.size() - after.size() : *next;
            constexpr int mostTried = 8;
            QSet<int> between{row + last};
            for (int step = 0; step < std::min(std::abs(last - first), mostTried); ++step)
                between.insert(row + first + (last < first ? -step : step));
            std::optional<RegionArt> now;
            for (const int old : rows + between) {
                if (old < 0 || old >= before.size() ||
                    !m_pairing.isFree(before.at(old).id, region->id))
                    continue;
                const Region &earlier = before.at(old);
                const bool isOfItsRun = runOf(earlier.name) == runOf(region->name);
                if (!isOfItsRun && !rows.contains(old))
                    continue;
                if (!now)
                    now = artOf(*region, Later);
                const RegionArt was = artOf(earlier, Earlier);
                const double change = isOfItsRun ? now->distanceFrom(was) : now->changeFrom(was);
                if (earlier.name == region->name || change <= 0.5)
                    candidates.push_back({change, region->id, earlier.id});
            }
        }
        std::ranges::sort(candidates, std::less());
        for (const Candidate &candidate : candidates)
            m_pairing.pair(candidate.earlier, candidate.later);
        m_pairing.dropPaired();
    }

    std::array<const Asset *, 2> m_assets;
    std::array<std::vector<Looks>, 2> m_looks;
    Pairing<Region> m_pairing;
    Progress &m_progress;
};

/// The regions that a clip shows, by their later ids.
QList<RegionId> shownBy(const Animation &clip, Age age, const AtlasMatch &match)
{
    QList<RegionId> shown;
    for (const Frame &frame : clip.frames)
        shown.append(age == Earlier ? match.regions.value(frame.region) : frame.region.id());
    return shown;
}

bool hasSameSettings(const Animation &a, const Animation &b)
{
    return a.delay == b.delay && a.loop == b.loop && a.direction == b.direction &&
           a.properties == b.properties;
}

/// Pairs clips that were renamed and also gained or lost frames: most of their art is the same.
void pairByMostArt(Pairing<Animation> &pairing, const Table<Animation> &later,
                   const AtlasMatch &match)
{
    const auto artOf = [&](const Animation &clip, Age age) {
        const QList<RegionId> shown = shownBy(clip, age, match);
        return QSet<RegionId>(shown.begin(), shown.end());
    };
    QHash<RegionId, QList<ClipId>> showing;
    QHash<ClipId, qsizetype> sizes;
    for (const Animation *clip : std::as_const(pairing.left[Later])) {
        for (const RegionId region : artOf(*clip, Later)) {
            showing[region].append(clip->id);
            ++sizes[clip->id];
        }
    }
    showing.remove({});
    for (const Animation *clip : std::as_const(pairing.left[Earlier])) {
        const QSet<RegionId> art = artOf(*clip, Earlier);
        QMap<ClipId, qsizetype> shared;
        for (const RegionId region : art) {
            for (const ClipId other : showing.value(region))
                ++shared[other];
        }
        for (const auto &[other, count] : shared.asKeyValueRange()) {
            const qsizetype most = std::max(art.size(), sizes[other]);
            if (2 * count > most ||
                (2 * count == most && hasSameSettings(*clip, *later.find(other))))
                pairing.pair(clip->id, other);
        }
    }
}

template <class Row>
Ref<Row> refound(const Ref<Row> &ref, const Table<Row> &before, const Table<Row> &after,
                 const std::function<Id<Row>()> &matched)
{
    if (after.find(ref))
        return ref;
    const Row *old = before.find(ref);
    if (const Id<Row> same = old ? matched() : Id<Row>())
        return same;
    const QString name = old ? old->name : ref.name;
    const auto namesake = name.isEmpty() ? after.end() : std::ranges::find(after, name, &Row::name);
    return namesake == after.end() ? Ref<Row>::named(name) : Ref<Row>(namesake->id);
}

} // namespace

AtlasMatch matchAtlases(const Asset &before, const Asset &after, const MatchOptions &options,
                        Progress &progress)
{
    AtlasMatch match{RegionMatcher(before, after, progress).run(options)};
    Pairing<Animation> clips(before.atlas.clips, after.atlas.clips);
    if (options.sharesIds)
        clips.pairByIds();
    clips.pairByNames();
    clips.pairBy([&](const Animation &clip, Age age) {
        return qHashMulti(0, shownBy(clip, age, match), int(clip.direction),
                          qint64(Timing(clip).length().count()));
    });
    clips.pairBy([&](const Animation &clip, Age age) {
        return clip.frames.isEmpty() ? std::nullopt
                                     : std::optional(qHash(shownBy(clip, age, match)));
    });
    if (!clips.isDone())
        pairByMostArt(clips, after.atlas.clips, match);
    match.clips = clips.pairs;
    return match;
}

Atlas withIdsOf(const Asset &read, const Asset &known, Progress &progress)
{
    const AtlasMatch match = matchAtlases(read, known, {}, progress);
    Atlas atlas{read.atlas.root()};
    atlas.lastId = known.atlas.lastId;
    // A table is in the order of its ids, so a row that is out of order needs a new one.
    const auto append = [&](auto &table, auto row, auto wanted) {
        const bool fits = wanted && (table.isEmpty() || table.at(table.size() - 1).id < wanted);
        row.id.value = fits ? wanted.value : ++atlas.lastId.value;
        table.append(row);
        return row.id;
    };
    QHash<RegionId, RegionId> ids;
    for (const Region &region : read.atlas.regions)
        ids.insert(region.id, append(atlas.regions, region, match.regions.value(region.id)));
    for (Animation clip : read.atlas.clips) {
        const Animation *old = known.atlas.clips.find(match.clips.value(clip.id));
        const QList<Frame> oldFrames = old ? old->frames : QList<Frame>();
        const std::vector<int> indexes =
            matchLists(oldFrames, withRegions(clip.frames, match.regions), false);
        clip.frames = withRegions(clip.frames, ids);
        for (int i = 0; i < clip.frames.size(); ++i)
            clip.frames[i].id = indexes[i] < 0 ? atlas.newFrameId() : oldFrames[indexes[i]].id;
        append(atlas.clips, clip, old ? old->id : ClipId());
    }
    return atlas;
}

QList<Frame> withRegions(QList<Frame> frames, const QHash<RegionId, RegionId> &ids)
{
    for (Frame &frame : frames) {
        if (frame.region)
            frame.region = ids.value(frame.region);
    }
    return frames;
}

const AtlasMatch &Refinder::match()
{
    Progress progress;
    if (!m_match)
        m_match = matchAtlases({m_before}, {m_after}, {.sharesIds = true}, progress);
    return *m_match;
}

RegionRef Refinder::operator()(const RegionRef &ref)
{
    return refound<Region>(ref, m_before.regions, m_after.regions,
                           [&] { return match().regions.value(ref); });
}

ClipRef Refinder::operator()(const ClipRef &ref)
{
    return refound<Animation>(ref, m_before.clips, m_after.clips,
                              [&] { return match().clips.value(ref); });
}

} // namespace peg
