#include "core/edits/reimport.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/edits/frames.h"
#include "core/edits/merging.h"
#include "core/edits/numberedclips.h"
#include "core/edits/regions.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/artcomparison.h"

namespace peg {

namespace {

/// A region's visible art, upright, and where it lies on its canvas.
std::pair<QImage, QRect> uprightArt(const Asset &asset, int row)
{
    Region region = asset.atlas.regions.at(row);
    region.origin.reset();
    const QRect box = opaqueBounds(asset.sheet, region);
    return {drawFrame(asset.sheet, place(region), box), box};
}

std::vector<size_t> looksOf(const Asset &asset, Progress &progress)
{
    std::vector<size_t> looks(asset.atlas.regions.size());
    parallelFor(qsizetype(looks.size()), progress, [&](qsizetype row) {
        const auto [art, box] = uprightArt(asset, int(row));
        looks[row] = qHashMulti(0, hashOfLooks(art), box.x(), box.y());
    });
    return looks;
}

/// For each region of `fresh`, the row of `edited` that it is a version of, or -1.
class RegionPairing
{
public:
    RegionPairing(const Asset &edited, const Asset &fresh, Progress &progress)
        : oldRows(fresh.atlas.regions.size(), -1), m_edited(edited), m_fresh(fresh),
          m_taken(edited.atlas.regions.size())
    {
        const std::vector<size_t> oldLooks = looksOf(edited, progress);
        const std::vector<size_t> looks = looksOf(fresh, progress);
        const QHash<QString, RegionId> ids = edited.atlas.regionIds();
        std::vector<int> namesakes;
        for (const Region &region : fresh.atlas.regions)
            namesakes.push_back(edited.atlas.regions.rowOf(ids.value(region.name)));

        const int count = int(looks.size());
        for (int row = 0; row < count; ++row) {
            if (namesakes[row] >= 0 && oldLooks[namesakes[row]] == looks[row])
                pair(row, namesakes[row]);
        }
        QHash<size_t, QList<int>> byLook;
        for (int old = 0; old < int(oldLooks.size()); ++old) {
            if (!m_taken[old])
                byLook[oldLooks[old]].append(old);
        }
        for (int row = 0; row < count; ++row) {
            if (QList<int> &same = byLook[looks[row]]; oldRows[row] < 0 && !same.isEmpty())
                pair(row, same.takeFirst());
        }
        pairRedrawn(namesakes, progress);
    }

    std::vector<int> oldRows;

private:
    void pair(int row, int old)
    {
        if (oldRows[row] < 0 && !m_taken[old]) {
            oldRows[row] = old;
            m_taken[old] = true;
        }
    }

    /// A redrawn frame has its old name, unless frames were renumbered as its neighbours were.
    void pairRedrawn(const std::vector<int> &namesakes, const Progress &progress)
    {
        const int count = int(oldRows.size());
        std::vector<std::array<int, 3>> choices(count);
        const auto renumbered = [&](int row) { return oldRows[row] != namesakes[row]; };
        for (int row = 0, near = -1; row < count; ++row) {
            near = oldRows[row] >= 0 ? row : near;
            choices[row] = {namesakes[row],
                            near >= 0 && renumbered(near) ? oldRows[near] + row - near : -1, -1};
        }
        for (int row = count - 1, near = -1; row >= 0; --row) {
            near = oldRows[row] >= 0 ? row : near;
            if (near >= 0 && renumbered(near))
                choices[row][2] = oldRows[near] + row - near;
        }
        std::vector<std::tuple<double, int, int>> ranked;
        for (int row = 0; row < count; ++row) {
            progress.throwIfCancelled();
            for (const int old : choices[row]) {
                if (oldRows[row] >= 0 || old < 0 || old >= int(m_taken.size()) || m_taken[old])
                    continue;
                const double change = changeBetween(row, old);
                if (old == namesakes[row] || change <= 0.5)
                    ranked.emplace_back(change, row, old);
            }
        }
        std::ranges::sort(ranked);
        for (const auto &[change, row, old] : ranked)
            pair(row, old);
    }

    double changeBetween(int row, int old) const
    {
        const auto [after, at] = uprightArt(m_fresh, row);
        const auto [before, wasAt] = uprightArt(m_edited, old);
        if (!at.intersects(wasAt))
            return 1;
        return differenceOf({after, after.rect(), at.topLeft()},
                            {before, before.rect(), wasAt.topLeft()}, at | wasAt)
            .share();
    }

    const Asset &m_edited;
    const Asset &m_fresh;
    std::vector<bool> m_taken;
};

/// Appends the parts whose names `kept` has none of.
template <class T>
void addMissing(QList<T> &kept, const QList<T> &imported)
{
    QSet<QString> names;
    for (const T &part : std::as_const(kept))
        names.insert(part.name);
    for (const T &part : imported) {
        if (!names.contains(part.name))
            kept.append(part);
    }
}

void takeRegion(Region &region, const Region &imported)
{
    PackedImage{imported.area, imported.rotation, imported.sourceSize, imported.trim}.applyTo(
        region);

    if (!region.origin)
        region.origin = imported.origin;
    addMissing(region.shapes, asNew(imported.shapes));
    addMissing(region.properties, imported.properties);
}

/// Each imported frame takes the place of the next old one that shows the same region.
void takeTiming(Atlas &atlas, Animation &clip, const Animation &imported)
{
    QHash<RegionId, QList<Frame>> oldFrames;
    for (const Frame &frame : std::as_const(clip.frames))
        oldFrames[frame.region].append(frame);
    clip.frames.clear();
    for (const Frame &frame : imported.frames) {
        QList<Frame> &same = oldFrames[frame.region];
        Frame kept = same.isEmpty() ? frame : same.takeFirst();
        if (!kept.id)
            kept.id = atlas.newFrameId();
        kept.delay = frame.delay;
        addMissing(kept.shapes, frame.shapes);
        addMissing(kept.events, frame.events);
        addMissing(kept.properties, frame.properties);
        clip.frames.append(kept);
    }
    clip.delay = imported.delay;
    clip.loop = imported.loop;
    clip.direction = imported.direction;
    clip.loopStart = imported.loopStart;
}

/// New regions follow the frame that they follow in the import, and deleted files' frames go.
void takeFrameSet(Atlas &atlas, Animation &clip, const Animation &imported,
                  const QSet<RegionId> &added, const QSet<RegionId> &unpaired)
{
    QSet<RegionId> shown;
    for (const Frame &frame : std::as_const(clip.frames))
        shown.insert(frame.region);
    QHash<RegionId, QList<Frame>> followers;
    RegionId before;
    for (Frame frame : imported.frames) {
        frame.id = atlas.newFrameId();
        if (added.contains(frame.region))
            followers[before].append(frame);
        else if (shown.contains(frame.region))
            before = frame.region;
    }
    QList<Frame> frames = followers.take({});
    const int loopStart = clip.effectiveLoopStart();
    for (int index = 0; const Frame &frame : std::as_const(clip.frames)) {
        if (index++ == loopStart && loopStart > 0)
            clip.loopStart = int(frames.size());
        const bool holdsWork = !frame.shapes.isEmpty() || !frame.events.isEmpty();
        if (!unpaired.contains(frame.region) || holdsWork ||
            numberedStem(atlas.regionName(frame)) != clip.name)
            frames.append(frame);
        frames += followers.take(frame.region);
    }
    clip.frames = frames;
}

/// The names of an import, and the stems that it numbers. Any other name was given in the editor.
QSet<QString> importedNames(const Atlas &fresh)
{
    QSet<QString> names;
    for (const Region &region : fresh.regions)
        names << region.name << numberedStem(region.name).value_or(region.name);
    return names;
}

/// The clip that was renamed from `imported`: of `candidates`, one that shows just the same art.
ClipId takeRenamedClip(const Atlas &atlas, QList<ClipId> &candidates, const Animation &imported,
                       const QSet<RegionId> &unmatched)
{
    const auto artOf = [&](const Animation &clip) {
        QSet<RegionId> art;
        for (const Frame &frame : clip.frames) {
            if (!unmatched.contains(frame.region))
                art.insert(frame.region);
        }
        return art;
    };
    const QSet<RegionId> art = artOf(imported);
    for (qsizetype i = 0; i < candidates.size() && !art.isEmpty(); ++i) {
        if (artOf(*atlas.clips.find(candidates[i])) == art)
            return candidates.takeAt(i);
    }
    return {};
}

/// Carries regions that the import lacks over to its sheet, under names that it does not use.
void keepUnpaired(Asset &result, const Asset &edited, const QSet<RegionId> &unpaired,
                  Progress &progress)
{
    const QSet<RegionId> shownBefore = usedRegions(edited.atlas);
    const QSet<RegionId> shown = usedRegions(result.atlas);
    result.atlas.regions.removeIf([&](const Region &r) {
        return unpaired.contains(r.id) && r.shapes.isEmpty() && shownBefore.contains(r.id) &&
               !shown.contains(r.id);
    });
    Asset kept{result.atlas, edited.sheet};
    kept.atlas.regions.removeIf([&](const Region &r) { return !unpaired.contains(r.id); });
    if (kept.atlas.regions.isEmpty() || edited.sheet.isNull() ||
        isSameFile(edited.sheet.path(), result.sheet.path()))
        return;

    Asset imported = result;
    imported.atlas.regions.removeIf([&](const Region &r) { return unpaired.contains(r.id); });
    const QList<PackedImage> places = appendArt(imported, kept, progress);
    result.sheet = imported.sheet;
    result.atlas.colorKey.reset();
    UniqueNames names;
    for (const Region &region : imported.atlas.regions)
        names.reserve(region.name);
    for (auto place = places.begin(); const Region &old : kept.atlas.regions) {
        Region &region = *result.atlas.regions.edit(old.id);
        region.name = old.name.isEmpty() ? old.name : names.take(old.name);
        place++->applyTo(region);
    }
}

} // namespace

void updateFromImport(Asset &edited, const Asset &fresh, Progress &progress, TimingFrom timing)
{
    Asset result{edited.atlas, fresh.sheet};
    Atlas &atlas = result.atlas;
    if (fresh.atlas.colorKey || !isSameFile(edited.sheet.path(), fresh.sheet.path()))
        atlas.colorKey = fresh.atlas.colorKey;
    result.sheet = result.sheet.withKey(atlas.colorKey);

    QSet<RegionId> unpaired;
    for (const Region &region : atlas.regions)
        unpaired.insert(region.id);
    QSet<RegionId> added;
    QHash<RegionId, RegionId> ids;
    const RegionPairing pairing(edited, fresh, progress);
    const QSet<QString> names = importedNames(fresh.atlas);
    for (auto old = pairing.oldRows.begin(); const Region &imported : fresh.atlas.regions) {
        const RegionId id = *old < 0 ? atlas.add(Region()) : atlas.regions.at(*old).id;
        Region &region = *atlas.regions.edit(id);
        takeRegion(region, imported);
        if (region.name.isEmpty() || names.contains(region.name) ||
            names.contains(numberedStem(region.name).value_or(region.name)))
            region.name = imported.name;
        ids.insert(imported.id, id);
        if (!unpaired.remove(id))
            added.insert(id);
        ++old;
    }

    QHash<QString, ClipId> clips;
    for (int row = atlas.clips.size() - 1; row >= 0; --row)
        clips.insert(atlas.clips.at(row).name, atlas.clips.at(row).id);
    QHash<QString, ClipId> unclaimed = clips;
    for (const Animation &imported : fresh.atlas.clips)
        unclaimed.remove(imported.name);
    QList<ClipId> renamed = unclaimed.values();
    std::ranges::sort(renamed);
    const QSet<RegionId> unmatched = added + unpaired;
    for (Animation imported : fresh.atlas.clips) {
        imported.node = -1;
        imported.frames = asNew(imported.frames);
        for (Frame &frame : imported.frames) {
            frame.id = {};
            if (frame.region)
                frame.region = ids.value(frame.region);
        }
        const ClipId namesake = clips.take(imported.name);
        Animation *clip = atlas.clips.edit(
            namesake ? namesake : takeRenamedClip(atlas, renamed, imported, unmatched));
        if (!clip) {
            atlas.add(std::move(imported));
            continue;
        }
        addMissing(clip->properties, imported.properties);
        if (timing == TimingFrom::Import)
            takeTiming(atlas, *clip, imported);
        else
            takeFrameSet(atlas, *clip, imported, added, unpaired);
    }
    keepUnpaired(result, edited, unpaired, progress);
    relinkFrames(atlas);
    edited = result;
}

} // namespace peg
