#include "core/edits/following.h"

#include "core/edits/regions.h"
#include "core/playback/placement.h"

namespace peg {

namespace {

void shiftShapes(Shapes &shapes, QPoint by)
{
    for (Shape &shape : shapes)
        shape.translate(by);
}

/// Gives a region the area of a match. Returns how far its art moved on its canvas, which grows
/// to hold it.
QPoint followMatch(Region &region, const ArtMatch &match)
{
    const QRect asOnOldSheet = match.to.translated(-match.shift);
    if (asOnOldSheet == region.area) {
        region.area = match.to;
        return {};
    }
    const QRect art = placeOnCanvas(region).sheetToActor.mapRect(QRectF(asOnOldSheet)).toRect();
    const QRect canvas = QRect({}, region.canvasSize()) | art;
    const QPoint moved = -canvas.topLeft();
    region.area = match.to;
    region.trim = art.topLeft() + moved;
    region.sourceSize = canvas == art ? QSize(0, 0) : canvas.size();
    if (region.origin)
        *region.origin += moved;
    shiftShapes(region.shapes, moved);
    return moved;
}

} // namespace

QList<ArtMatch> sureMatches(const FollowResult &result)
{
    QList<ArtMatch> sure = result.matches;
    sure.removeIf([](const ArtMatch &match) { return !match.isSure(); });
    return sure;
}

Added applyFollow(Asset &asset, const Sheet &fresh, const QList<ArtMatch> &accepted,
                  const QList<QRect> &newArt, const QString &prefix)
{
    Atlas &atlas = asset.atlas;
    asset.sheet = fresh.withKey(atlas.colorKey);
    QHash<RegionId, QPoint> movedOnCanvas;
    for (const ArtMatch &match : accepted) {
        // The region may have been edited while the matches were being reviewed.
        const Region *region = atlas.regions.find(match.region);
        if (!region || region->area != match.from || match.to == match.from)
            continue;
        if (const QPoint moved = followMatch(*atlas.regions.edit(match.region), match);
            !moved.isNull())
            movedOnCanvas.insert(match.region, moved);
    }
    changeFramesWhere(
        atlas, [&](const Frame &frame) { return movedOnCanvas.contains(frame.region); },
        [&](Frame &frame) { shiftShapes(frame.shapes, movedOnCanvas[frame.region]); });
    return newArt.isEmpty() ? Added() : addSlices(asset, {newArt}, atlas.colorKey, {prefix});
}

} // namespace peg
