#include "core/edits/canvases.h"

#include "core/base/parallel.h"
#include "core/matching/regionart.h"

#include <QSet>

#include <map>
#include <numeric>

namespace peg {

namespace {

/// Where a region's art is on its canvas.
struct CanvasArt {
    const Region *region = nullptr;
    QRect box;   ///< Empty for a blank region.
    QPoint spot; ///< Its feet, or its centre.
    ColorCounts colors;
    qsizetype clip = -1;    ///< One number for the clips that have regions in common.
    bool leadsClip = false; ///< Most of some clip's frames have a canvas of its size.
};
using CanvasArts = QList<const CanvasArt *>;

void measureCanvasArt(CanvasArt &art, const Asset &asset, OriginAlignment alignment)
{
    const RegionArt shown(asset.sheetOf(*art.region), *art.region);
    art.box = shown.box;
    if (art.box.isEmpty())
        return;
    const QPoint centre(art.box.width() / 2, art.box.height() / 2);
    art.spot =
        art.box.topLeft() + (alignment == OriginAlignment::Feet ? feetOf(shown.pixels) : centre);
    art.colors.add(shown.pixels);
}

void noteClipsOfArt(std::vector<CanvasArt> &arts, const Atlas &atlas)
{
    QHash<RegionId, CanvasArt *> byId;
    for (CanvasArt &art : arts)
        byId.insert(art.region->id, &art);
    std::vector<qsizetype> joinedTo(atlas.clips.size());
    std::iota(joinedTo.begin(), joinedTo.end(), 0);
    const auto rootOf = [&](qsizetype clip) {
        while (joinedTo[clip] != clip)
            clip = joinedTo[clip] = joinedTo[joinedTo[clip]];
        return clip;
    };
    for (int row = 0; row < atlas.clips.size(); ++row) {
        const QList<Frame> &frames = atlas.clips.at(row).frames;
        QHash<QSize, qsizetype> framesOfSize;
        for (const Frame &frame : frames) {
            if (const Region *region = atlas.regionOf(frame))
                ++framesOfSize[region->canvasSize()];
        }
        for (const Frame &frame : frames) {
            CanvasArt *art = byId.value(frame.region);
            if (!art)
                continue;
            if (art->clip >= 0)
                joinedTo[rootOf(art->clip)] = row;
            art->clip = row;
            const qsizetype alike = framesOfSize[art->region->canvasSize()];
            art->leadsClip = art->leadsClip || alike * 2 > frames.size();
        }
    }
    for (CanvasArt &art : arts)
        art.clip = art.clip < 0 ? -1 : rootOf(art.clip);
}

/// Whether regions of one size are cells of one grid, most of them side by side.
bool areAbuttingCells(const CanvasArts &arts)
{
    QSet<QPoint> corners;
    for (const CanvasArt *art : arts)
        corners.insert(art->region->area.topLeft());
    const auto abuts = [&](const CanvasArt *art) {
        const QRect &area = art->region->area;
        return corners.contains(area.topLeft() + QPoint(area.width(), 0)) ||
               corners.contains(area.topLeft() + QPoint(0, area.height()));
    };
    return std::ranges::count_if(arts, abuts) * 2 >= arts.size();
}

/// Whether regions of one size were drawn on one canvas, rather than cut to that size by chance.
bool shareCanvas(const CanvasArts &arts, qsizetype amongRegions)
{
    if (arts.size() < 2)
        return false;
    if (std::ranges::any_of(arts, [](auto *art) { return art->region->isTrimmed(); }))
        return true;
    const auto isAtHome = [&](const CanvasArt *art) {
        return art->leadsClip ||
               (art->clip < 0 && (arts.size() >= 4 || arts.size() * 2 > amongRegions));
    };
    const auto hasRoom = [](const CanvasArt *art) {
        return art->box.size() != art->region->canvasSize();
    };
    return std::ranges::any_of(arts, isAtHome) &&
           (std::ranges::any_of(arts, hasRoom) || areAbuttingCells(arts));
}

/// Frames that must keep one origin: a clip's, or a run of like regions that are in no clip.
QList<CanvasArts> runsOfFrames(const CanvasArts &arts)
{
    QList<CanvasArts> runs;
    QHash<qsizetype, qsizetype> runOfClip;
    const CanvasArt *last = nullptr;
    for (const CanvasArt *art : arts) {
        if (art->box.isEmpty())
            continue;
        qsizetype run = runs.size();
        if (art->clip >= 0)
            run = runOfClip[art->clip] = runOfClip.value(art->clip, run);
        else if (last && last->clip < 0 && last->colors.isLike(art->colors))
            --run;
        if (run == runs.size())
            runs.emplace_back();
        runs[run].append(art);
        last = art;
    }
    return runs;
}

CanvasGroup groupOfArt(const CanvasArts &arts, OriginAlignment alignment)
{
    CanvasGroup group;
    QList<QPoint> spots;
    for (const CanvasArt *art : arts) {
        group.regions.append(art->region->id);
        group.colors.add(art->colors);
        spots.append(art->spot);
    }
    group.spot = alignment == OriginAlignment::Feet ? usualFeet(spots) : medianPoint(spots);
    return group;
}

/// Takes the runs of the commonest subject: those that are ever at its spot, or have its colours.
CanvasArts takeSubject(QList<CanvasArts> &runs, OriginAlignment alignment)
{
    CanvasArts all;
    for (const CanvasArts &run : std::as_const(runs))
        all += run;
    const QPoint usual = groupOfArt(all, alignment).spot;
    const auto distance = [&](const CanvasArt *art) {
        return (art->spot - usual).manhattanLength();
    };
    const QPoint spot = std::ranges::min(all, {}, distance)->spot;
    const auto isThere = [&](const CanvasArt *art) {
        const QPoint off = art->spot - spot;
        const int slack = alignment == OriginAlignment::Feet ? 1 : 1 + art->box.height() / 8;
        return std::abs(off.y()) <= slack && std::abs(off.x()) <= 1 + art->box.width() / 4;
    };
    CanvasArts there;
    std::ranges::copy_if(all, std::back_inserter(there), isThere);
    const ColorCounts colors = groupOfArt(there, alignment).colors;
    const bool areMostThere = there.size() * 3 >= all.size() * 2;
    const auto belongs = [&](const CanvasArt *art) {
        return isThere(art) || (areMostThere && art->clip < 0) || colors.isLike(art->colors);
    };
    CanvasArts subject;
    QList<CanvasArts> others;
    for (const CanvasArts &run : std::as_const(runs)) {
        if (std::ranges::any_of(run, belongs))
            subject += run;
        else
            others.append(run);
    }
    runs = others;
    return subject;
}

QList<CanvasGroup> subjectsOnCanvas(const CanvasArts &arts, OriginAlignment alignment)
{
    // Past this many, the sheet is one of odds and ends, and each run is a subject.
    constexpr int mostSought = 16;
    QList<CanvasArts> runs = runsOfFrames(arts);
    QList<CanvasArts> subjects;
    while (!runs.isEmpty() && subjects.size() < mostSought)
        subjects.append(takeSubject(runs, alignment));
    QList<CanvasGroup> groups;
    QHash<qsizetype, qsizetype> groupOfClip;
    for (const CanvasArts &subject : subjects + runs) {
        for (const CanvasArt *art : subject)
            groupOfClip.insert(art->clip, art->clip < 0 ? 0 : groups.size());
        groups.append(groupOfArt(subject, alignment));
        groups.last().isShared = true;
    }
    for (const CanvasArt *art : arts) {
        if (art->box.isEmpty() && !groups.isEmpty())
            groups[groupOfClip.value(art->clip)].blanks.append(art->region->id);
    }
    return groups;
}

} // namespace

QList<CanvasGroup> groupByCanvas(const Asset &asset, const QList<RegionId> &regions,
                                 OriginAlignment alignment, Progress &progress)
{
    std::vector<CanvasArt> arts;
    QSet<RegionId> seen;
    for (const RegionId id : regions) {
        if (const Region *region = asset.atlas.regions.find(id); region && !seen.contains(id))
            arts.push_back({region});
        seen.insert(id);
    }
    parallelFor(std::ssize(arts), progress,
                [&](qsizetype i) { measureCanvasArt(arts[i], asset, alignment); });
    noteClipsOfArt(arts, asset.atlas);

    std::map<std::pair<int, int>, CanvasArts> bySize;
    for (const CanvasArt &art : arts)
        bySize[{art.region->canvasSize().width(), art.region->canvasSize().height()}].append(&art);
    QList<CanvasGroup> groups;
    for (const auto &[size, alike] : bySize) {
        if (shareCanvas(alike, std::ssize(arts))) {
            groups += subjectsOnCanvas(alike, alignment);
            continue;
        }
        for (const CanvasArt *art : alike) {
            if (!art->box.isEmpty())
                groups.append(groupOfArt({art}, alignment));
        }
    }
    return groups;
}

} // namespace peg
