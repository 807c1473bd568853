#pragma once

#include "core/document/snapshot.h"

/// What is selected is what is changed. Every command and field finds its parts here, whichever
/// kind of thing was picked: clips stand for their frames, and frames for their regions.
namespace peg {

/// The selected clips, or else the current one.
QList<ClipId> clipsInScope(const Snapshot &snapshot);
/// The selected frames, or else all the frames of those clips.
QList<Site> framesInScope(const Snapshot &snapshot);
/// The selected regions if those were picked, or else those frames.
QList<Site> sitesInScope(const Snapshot &snapshot);
/// The regions of those sites, each once.
QList<RegionId> regionsInScope(const Snapshot &snapshot);

struct ShownShape {
    Site site;
    ShapeRef ref;
};
/// The selected shape, first, and its twin at each other site. A region's comes once for each frame
/// that shows it.
QList<ShownShape> twinsInScope(const Snapshot &snapshot);
/// Those, with each shape once.
QList<ShownShape> shapesInScope(const Snapshot &snapshot);

/// The other sides of their actions follow, as far as matchOtherSides() goes.
void changeClips(Snapshot &snapshot, const std::function<void(Animation &)> &change);
void changeFrames(Snapshot &snapshot,
                  const std::function<void(const Animation &, Frame &)> &change);
void changeRegions(Snapshot &snapshot, const std::function<void(Region &)> &change);
/// `change` is told what the shape was seen on.
void changeShapes(Snapshot &snapshot, const std::function<void(Shape &, const Footing &)> &change);
/// The same, and what it does to their properties is done on the linked sides of the action too.
void changeShapesOnAllSides(Snapshot &snapshot, const std::function<void(Shape &)> &change);

/// Puts a shape that was drawn on the canvas at `home` on every site, at a level, and selects it.
void addShapes(Snapshot &snapshot, const Shape &shape, const Site &home, Level level);
void changeOwners(Snapshot &snapshot, Level level);

} // namespace peg
