#include "core/edits/sites.h"

#include "core/playback/placement.h"

#include <QLineF>

namespace peg {

namespace {

const Frame *frameAt(const Atlas &atlas, ClipId id, FrameId frame)
{
    const Animation *clip = frame ? atlas.clips.find(id) : nullptr;
    const int index = clip ? clip->indexOf(frame) : -1;
    return index < 0 ? nullptr : &clip->frames[index];
}

double gapBetween(const Shape &a, const Shape &b)
{
    return QLineF(a.bounds().topLeft(), b.bounds().topLeft()).length() +
           QLineF(a.bounds().bottomRight(), b.bounds().bottomRight()).length();
}

ShapeRef nearestTo(const Atlas &atlas, const Shape &shape, const QList<ShapeRef> &refs)
{
    return std::ranges::min(
        refs, {}, [&](const ShapeRef &ref) { return gapBetween(*shapeAt(atlas, ref), shape); });
}

} // namespace

const Shapes *shapesAt(const Atlas &atlas, const ShapeRef &ref)
{
    if (!ref.frame) {
        const Region *region = atlas.regions.find(ref.region);
        return region ? &region->shapes : nullptr;
    }
    const Frame *frame = frameAt(atlas, ref.clip, ref.frame);
    return frame ? &frame->shapes : nullptr;
}

Shapes *editShapesAt(Atlas &atlas, const ShapeRef &ref)
{
    if (!shapesAt(atlas, ref))
        return nullptr;
    if (!ref.frame)
        return &atlas.regions.edit(ref.region)->shapes;
    Animation &clip = *atlas.clips.edit(ref.clip);
    return &clip.frames[clip.indexOf(ref.frame)].shapes;
}

const Shape *shapeAt(const Atlas &atlas, const ShapeRef &ref)
{
    const Shapes *shapes = shapesAt(atlas, ref);
    return shapes && ref.index < shapes->size() ? &shapes->at(ref.index) : nullptr;
}

Footing footingOf(const Atlas &atlas, const Site &site)
{
    static const Region noRegion;
    static const Frame noFrame;
    const Region *region = atlas.regions.find(site.region);
    const Frame *frame = frameAt(atlas, site.clip, site.frame);
    return {region ? *region : noRegion, frame ? *frame : noFrame};
}

QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site)
{
    const auto [region, frame] = footingOf(atlas, site);
    QList<ShapeRef> shown;
    const Shapes stated = statedShapes(region, frame);
    const qsizetype inherited = stated.size() - frame.shapes.size();
    for (int i = 0; i < region.shapes.size() && shown.size() < inherited; ++i) {
        if (region.shapes[i].name == stated[shown.size()].name)
            shown.append({.region = region.id, .index = i});
    }
    for (int i = 0; i < frame.shapes.size(); ++i)
        shown.append({.clip = site.clip, .frame = site.frame, .index = i});
    return shown;
}

QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site, const QString &kind)
{
    QList<ShapeRef> shown = shapesShown(atlas, site);
    shown.removeIf([&](const ShapeRef &ref) { return shapeAt(atlas, ref)->name != kind; });
    return shown;
}

Shape carried(const Shape &shape, const Footing &from, const Footing &to)
{
    const bool byOrigin = from.region.origin && to.region.origin;
    const auto placed = [byOrigin](const Footing &footing) {
        // An offset moves the origin along with the art.
        Frame flips;
        flips.flipX = footing.frame.flipX;
        flips.flipY = footing.frame.flipY;
        return byOrigin ? place(footing.region, flips) : placeOnCanvas(footing.region, flips);
    };
    Placement across;
    across.canvasToActor = placed(from).canvasToActor * placed(to).canvasToActor.inverted();
    return across.map(shape);
}

std::optional<ShapeRef> twinOf(const Atlas &atlas, const ShapeRef &shape, const Site &home,
                               const Site &site)
{
    const Shape &model = *shapeAt(atlas, shape);
    const auto alikeAt = [&](const Site &where) {
        QList<ShapeRef> alike = shapesShown(atlas, where, model.name);
        alike.removeIf(
            [&](const ShapeRef &ref) { return shapeAt(atlas, ref)->type != model.type; });
        return alike;
    };
    const QList<ShapeRef> siblings = alikeAt(home);
    const QList<ShapeRef> candidates = alikeAt(site);
    if (candidates.isEmpty() || !siblings.contains(shape))
        return std::nullopt;
    if (candidates.size() == siblings.size())
        return candidates[siblings.indexOf(shape)];
    const Footing here = footingOf(atlas, home);
    const Footing there = footingOf(atlas, site);
    const ShapeRef twin = nearestTo(atlas, carried(model, here, there), candidates);
    // Where only the legs have a box, it does not stand for the head's.
    if (nearestTo(atlas, carried(*shapeAt(atlas, twin), there, here), siblings) != shape)
        return std::nullopt;
    return twin;
}

} // namespace peg
