#include "core/edits/sites.h"

#include "core/edits/moves.h"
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
    const auto shapesOf = [](const auto *owner) { return owner ? &owner->shapes : nullptr; };
    switch (ref.level()) {
    case Level::Frame: return shapesOf(frameAt(atlas, ref.clip, ref.frame));
    case Level::Region: return shapesOf(atlas.regions.find(ref.region));
    case Level::Clip: return shapesOf(atlas.clips.find(ref.clip));
    case Level::Character: break;
    }
    return shapesOf(atlas.characterNamed(ref.character.value_or(QString())));
}

Shapes *editShapesAt(Atlas &atlas, const ShapeRef &ref)
{
    if (ref.character)
        return &editCharacter(atlas, *ref.character).shapes;
    if (!shapesAt(atlas, ref))
        return nullptr;
    if (!ref.clip)
        return &atlas.regions.edit(ref.region)->shapes;
    Animation &clip = *atlas.clips.edit(ref.clip);
    return ref.frame ? &clip.frames[clip.indexOf(ref.frame)].shapes : &clip.shapes;
}

const Shape *shapeAt(const Atlas &atlas, const ShapeRef &ref)
{
    const Shapes *shapes = shapesAt(atlas, ref);
    return shapes && ref.index < shapes->size() ? &shapes->at(ref.index) : nullptr;
}

std::optional<ShapeRef> Site::ownerAt(const Atlas &atlas, Level level) const
{
    const Animation *owner = frame ? atlas.clips.find(clip) : nullptr;
    if (level == Level::Region)
        return region ? std::optional(onRegion()) : std::nullopt;
    if (!owner)
        return std::nullopt;
    if (level == Level::Character)
        return ShapeRef{.character = owner->character()};
    return ShapeRef{.clip = clip, .frame = level == Level::Frame ? frame : FrameId()};
}

Footing footingOf(const Atlas &atlas, const Site &site, Level level)
{
    static const Region noRegion;
    static const Frame noFrame;
    const Region *region = atlas.regions.find(site.region);
    const Frame *frame = frameAt(atlas, site.clip, site.frame);
    return {region ? *region : noRegion, frame ? *frame : noFrame, level >= Level::Clip};
}

QList<ShapeRef> shapesShown(const Atlas &atlas, const Site &site)
{
    const Footing on = footingOf(atlas, site);
    const Animation *clip = on.frame.id ? atlas.clips.find(site.clip) : nullptr;
    QList<ShapeRef> shown;
    for (const ShapeSource &source :
         shapeSources(on.region, on.frame, clip, clip ? atlas.characterOf(*clip) : nullptr)) {
        shown.append(site.ownerAt(atlas, source.level).value_or(ShapeRef()));
        shown.last().index = source.index;
    }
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
    if (from.isShared && to.isShared)
        return shape;
    if (from.isShared || to.isShared)
        return shape.mapped(from.placement().canvasToActor *
                            to.placement().canvasToActor.inverted());
    const bool byOrigin = from.region.origin && to.region.origin;
    const auto placed = [byOrigin](const Footing &footing) {
        // An offset moves the origin along with the art.
        Frame flips;
        flips.flipX = footing.frame.flipX;
        flips.flipY = footing.frame.flipY;
        return byOrigin ? place(footing.region, flips) : placeOnCanvas(footing.region, flips);
    };
    return shape.mapped(placed(from).canvasToActor * placed(to).canvasToActor.inverted());
}

Shapes shownOnCanvas(const Atlas &atlas, const Site &site, const QString &kind)
{
    Shapes shapes;
    for (const ShapeRef &ref : shapesShown(atlas, site, kind)) {
        const Shape &shape = *shapeAt(atlas, ref);
        shapes.append(
            ref.level() < Level::Clip
                ? shape
                : carried(shape, footingOf(atlas, site, ref.level()), footingOf(atlas, site)));
    }
    return shapes;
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
    const Footing here = footingOf(atlas, home, shape.level());
    const Footing there = footingOf(atlas, site, candidates.first().level());
    const ShapeRef twin = nearestTo(atlas, carried(model, here, there), candidates);
    // Where only the legs have a box, it does not stand for the head's.
    if (nearestTo(atlas, carried(*shapeAt(atlas, twin), there, here), siblings) != shape)
        return std::nullopt;
    return twin;
}

} // namespace peg
