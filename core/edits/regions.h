#pragma once

#include "core/model/atlas.h"

#include <QSet>

namespace peg {

/// What new regions are named after: the sheet.
QString regionStem(const Atlas &atlas);
/// Adds a region with the first free name of `stem-1`, `stem-2` and so on.
RegionId addRegion(Atlas &atlas, const QRect &area, const QString &stem, int page = 0);
QList<RegionId> duplicateRegions(Atlas &atlas, const QList<RegionId> &ids);
/// Also removes the frames that show them, unless another region has the same name.
void removeRegions(Atlas &atlas, const QList<RegionId> &ids);
void moveRegions(Atlas &atlas, const QList<RegionId> &ids, QPoint by);
/// Changes which part of the sheet a region covers. Its origin and shapes, and those of the frames
/// that show it, stay on the same art.
void resizeRegion(Atlas &atlas, RegionId id, const QRect &area);

/// Puts the origin at a fraction of the canvas: (0.5, 1) is the bottom centre.
void setOriginAt(Region &region, QPointF fraction);

QSet<RegionId> usedRegions(const Atlas &atlas);
QList<ClipId> clipsUsing(const Atlas &atlas, const QList<RegionId> &ids);

/// Points each frame at the first region with its name, as the game will.
void relinkFrames(Atlas &atlas);

/// Calls `change` on each frame that `matches`, and detaches only the clips that hold one.
template <class Match, class Change>
void changeFramesWhere(Atlas &atlas, const Match &matches, const Change &change)
{
    QList<ClipId> touched;
    for (const Animation &clip : atlas.clips) {
        if (std::ranges::any_of(clip.frames, matches))
            touched.append(clip.id);
    }
    for (const ClipId id : touched) {
        for (Frame &frame : atlas.clips.edit(id)->frames) {
            if (matches(frame))
                change(frame);
        }
    }
}

} // namespace peg
