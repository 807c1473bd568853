#include "core/edits/reimport.h"

#include "core/edits/changedart.h"
#include "core/edits/newart.h"
#include "core/edits/numberedclips.h"
#include "core/packing/packing.h"

#include <QSet>

namespace peg {

namespace {

/// The names of an import, and the stems that it numbers. Any other name was given in the editor.
QSet<QString> importedNames(const Atlas &fresh)
{
    QSet<QString> names;
    for (const Region &region : fresh.regions)
        names << region.name << numberedStem(region.name).value_or(region.name);
    return names;
}

/// What the source must have given, if it has changed nothing but its art and added the rest: its
/// parts that the atlas has too, with the atlas's art. Each has the id of its part in `fresh`,
/// which takes over the names that were given in the editor.
Asset presumedLast(const Asset &edited, Asset &fresh, Progress &progress)
{
    const AtlasMatch match = matchAtlases(fresh, edited, {.namesAreNumbers = true}, progress);
    const QSet<QString> names = importedNames(fresh.atlas);
    Asset last{{fresh.atlas.root()}, edited.sheet, edited.others};
    last.atlas.skins.clear();
    last.atlas.laterPages = edited.atlas.laterPages;
    last.atlas.colorKey.reset();
    last.atlas.properties.clear();
    for (int row = 0; row < fresh.atlas.regions.size(); ++row) {
        Region &imported = fresh.atlas.regions.editAt(row);
        const Region *own = edited.atlas.regions.find(match.regions.value(imported.id));
        if (!own)
            continue;
        Region region;
        region.id = imported.id;
        region.name = own->name;
        if (!names.contains(numberedStem(own->name).value_or(own->name)))
            imported.name = own->name;
        PackedImage::of(*own).applyTo(region);
        last.atlas.regions.append(region);
    }
    for (Animation clip : fresh.atlas.clips) {
        if (!match.clips.contains(clip.id))
            continue;
        clip.properties.clear();
        clip.frames.removeIf([&](const Frame &frame) { return !last.atlas.regionOf(frame); });
        for (Frame &frame : clip.frames) {
            frame.properties.clear();
            frame.shapes.clear();
            frame.events.clear();
        }
        last.atlas.clips.append(clip);
    }
    return last;
}

Merged mergeImport(const Asset &edited, const Asset &fresh, const std::optional<Asset> &last,
                   MergeOptions options, Progress &progress)
{
    options.lead = Side::Ours;
    options.theirs.sharesIds = !last;
    options.theirs.namesAreNumbers = true;
    // The source knows nothing of a key that was set here, and must still look like the atlas.
    const auto keyed = [&](const Asset &asset) {
        Atlas atlas = asset.atlas;
        atlas.colorKey = atlas.colorKey ? atlas.colorKey : edited.atlas.colorKey;
        Asset same = asset.with(atlas);
        same.atlas.colorKey = asset.atlas.colorKey;
        return same;
    };
    Asset incoming = keyed(fresh);
    Asset base = last ? keyed(*last) : presumedLast(edited, incoming, progress);
    base.atlas.texture = incoming.atlas.texture = edited.atlas.texture;
    const SourceChange change{edited, base, incoming,
                              matchAtlases(base, edited, options.ours, progress).regions,
                              matchAtlases(base, incoming, options.theirs, progress).regions};
    options.ours.known = change.inEdited;
    options.theirs.known = change.inFresh;
    options.ours.knowsAll = options.theirs.knowsAll = true;
    Asset bare = edited;
    bare.atlas = withoutClipWideWork(change);
    Merged merged = mergeAssets(base, bare, incoming, options, progress);
    restoreClipWideWork(merged.asset.atlas, change);
    followCanvases(merged.asset.atlas, change);
    fitInNewFrames(merged.asset.atlas, edited.atlas, fresh.atlas);
    fitInNewClips(merged.asset.atlas, edited.atlas);
    return merged;
}

} // namespace

Merged importAgain(const Asset &edited, const Asset &fresh, const std::optional<Asset> &last,
                   Progress &progress, Side sheet)
{
    return mergeImport(edited, fresh, last,
                       {.sheet = sheet, .ours = {.namesAreNumbers = last.has_value()}}, progress);
}

Merged importValuesAgain(const Asset &edited, const Asset &fresh, const std::optional<Asset> &last,
                         const QHash<RegionId, RegionId> &inEdited,
                         const QHash<RegionId, RegionId> &inFresh, Progress &progress)
{
    return mergeImport(edited, fresh, last,
                       {.ours = {.known = inEdited, .knowsAll = last.has_value()},
                        .theirs = {.known = inFresh},
                        .skipsArt = true},
                       progress);
}

} // namespace peg
