#include "core/edits/shapes.h"

#include "core/base/tr.h"
#include "core/edits/frames.h"
#include "core/imaging/drawing.h"

#include <QMap>

namespace peg {

namespace {

Shapes ofKind(Shapes shapes, const QString &kind)
{
    shapes.removeIf([&](const Shape &shape) { return shape.name != kind; });
    return shapes;
}

Shapes shownOfKind(const Atlas &atlas, const Frame &frame, const QString &kind)
{
    const Region *region = atlas.regionOf(frame);
    return ofKind(region ? statedShapes(*region, frame) : frame.shapes, kind);
}

void removeKind(Shapes &shapes, const QString &kind)
{
    shapes.removeIf([&](const Shape &shape) { return shape.name == kind; });
}

void exclude(Frame &frame, const QString &kind)
{
    // The file separates the kinds in `without` by spaces.
    if (kind.isEmpty() || std::ranges::any_of(kind, [](QChar c) { return c.isSpace(); })) {
        throw Error(Tr::tr("A frame cannot leave out “%1”. Give the shape a name without spaces.")
                        .arg(kind));
    }
    frame.without.append(kind);
}

} // namespace

const Shapes *shapesAt(const Atlas &atlas, const ShapeRef &ref)
{
    if (!ref.frame) {
        const Region *region = atlas.regions.find(ref.region);
        return region ? &region->shapes : nullptr;
    }
    const Animation *clip = atlas.clips.find(ref.clip);
    const int index = clip ? clip->indexOf(ref.frame) : -1;
    return index < 0 ? nullptr : &clip->frames[index].shapes;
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

QList<ShapeRef> shapesShown(const Region &region, const Frame &frame, ClipId clip)
{
    QList<ShapeRef> shown;
    const Shapes stated = statedShapes(region, frame);
    const qsizetype inherited = stated.size() - frame.shapes.size();
    for (int i = 0; i < region.shapes.size() && shown.size() < inherited; ++i) {
        if (region.shapes[i].name == stated[shown.size()].name)
            shown.append({.region = region.id, .index = i});
    }
    for (int i = 0; i < frame.shapes.size(); ++i)
        shown.append({.clip = clip, .frame = frame.id, .index = i});
    return shown;
}

ShapeRef addShape(Atlas &atlas, ShapeRef owner, Shape shape)
{
    Shapes &shapes = *editShapesAt(atlas, owner);
    owner.index = int(shapes.size());
    shapes += asNew(Shapes{std::move(shape)});
    return owner;
}

void replaceKind(Shapes &shapes, const Shape &shape)
{
    removeKind(shapes, shape.name);
    shapes += asNew(Shapes{shape});
}

ShapeRef changeOwner(Atlas &atlas, const ShapeRef &shape, const ShapeRef &owner)
{
    // A frame shows either its own shapes of a kind or its region's, so they go together.
    const Shapes source = *shapesAt(atlas, shape);
    const QString kind = source[shape.index].name;
    if (shape.frame) {
        Animation &clip = *atlas.clips.edit(shape.clip);
        Frame &frame = clip.frames[clip.indexOf(shape.frame)];
        removeKind(frame.shapes, kind);
        frame.without.removeAll(kind);
    }
    Shapes &target = *editShapesAt(atlas, owner);
    ShapeRef moved = owner;
    moved.index = int(target.size() + ofKind(source.first(shape.index), kind).size());
    target += asNew(ofKind(source, kind));
    return moved;
}

QRectF insetBox(const Sheet &sheet, const Region &region, bool fitToPixels, int inset)
{
    const QRectF box = fitToPixels ? opaqueBounds(sheet, region) : QRect({}, region.canvasSize());
    return box.isEmpty() ? QRectF() : box.adjusted(inset, inset, -inset, -inset);
}

QList<Lane> lanesOf(const Atlas &atlas, const Animation &clip)
{
    QMap<QString, QList<FrameSpan>> spansByKind;
    for (int i = 0; i < clip.frames.size(); ++i) {
        const Frame &frame = clip.frames[i];
        const Region *region = atlas.regionOf(frame);
        for (const Shape &shape : region ? statedShapes(*region, frame) : frame.shapes) {
            QList<FrameSpan> &spans = spansByKind[shape.name];
            if (!spans.isEmpty() && spans.last().last >= i - 1)
                spans.last().last = i;
            else
                spans.append({i, i});
        }
    }
    QList<Lane> lanes;
    for (const QString &kind : QStringList{bodyKind, hurtKind, hitKind} + spansByKind.keys()) {
        if (spansByKind.contains(kind))
            lanes.append({kind, spansByKind.take(kind)});
    }
    return lanes;
}

void changeSpan(Atlas &atlas, ClipId id, const QString &kind, FrameSpan from, FrameSpan to)
{
    const QList<Frame> before = atlas.clips.find(id)->frames;
    const bool slides = to.last - to.first == from.last - from.first;
    for (int i = std::min(from.first, to.first); i <= std::max(from.last, to.last); ++i) {
        const bool was = i >= from.first && i <= from.last;
        const bool is = i >= to.first && i <= to.last;
        const int model = slides ? i - to.first + from.first : std::clamp(i, from.first, from.last);
        if (is ? model == i : !was)
            continue;
        Frame &frame = atlas.clips.edit(id)->frames[i];
        if (!is) {
            removeKind(frame.shapes, kind);
            if (!shownOfKind(atlas, frame, kind).isEmpty())
                exclude(frame, kind);
            continue;
        }
        frame.without.removeAll(kind);
        if (was && !ofKind(before[model].shapes, kind).isEmpty())
            removeKind(frame.shapes, kind);
        if (shownOfKind(atlas, frame, kind).isEmpty())
            frame.shapes += asNew(shownOfKind(atlas, before[model], kind));
    }
}

} // namespace peg
