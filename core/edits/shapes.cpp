#include "core/edits/shapes.h"

#include "core/base/tr.h"
#include "core/edits/frames.h"
#include "core/playback/placement.h"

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

bool wouldStack(const Shape &a, const Shape &b)
{
    if (a.type != b.type)
        return false;
    const auto areaOf = [](const QRectF &box) { return box.width() * box.height(); };
    return 2 * areaOf(a.bounds() & b.bounds()) >= std::max(areaOf(a.bounds()), areaOf(b.bounds()));
}

bool meanTheSame(const Shape &a, const Shape &b)
{
    return a.type == b.type && a.bounds() == b.bounds() && a.properties == b.properties;
}

} // namespace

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

ShapeRef pasteShape(Atlas &atlas, const Site &site, const Shape &shape)
{
    const QList<ShapeRef> shown = shapesShown(atlas, site, shape.name);
    for (const ShapeRef &ref : shown) {
        if (meanTheSame(*shapeAt(atlas, ref), shape))
            return ref;
    }
    // A frame's own shape would hide those that it inherits.
    if (site.frame && !shown.isEmpty() && !shown.first().frame)
        changeOwner(atlas, shown.first(), site.owner());
    Shapes &shapes = *editShapesAt(atlas, site.owner());
    ShapeRef pasted = site.owner();
    const auto under = std::ranges::find_if(shapes, [&](const Shape &other) {
        return other.name == shape.name && wouldStack(other, shape);
    });
    pasted.index = int(under - shapes.begin());
    if (under == shapes.end())
        shapes.append(shape);
    else
        *under = shape;
    return pasted;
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
    removeKind(target, kind);
    ShapeRef moved = owner;
    moved.index = int(target.size() + ofKind(source.first(shape.index), kind).size());
    target += asNew(ofKind(source, kind));
    return moved;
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
        if (!shownOfKind(atlas, frame, kind).isEmpty())
            continue;
        const Footing source{footingOf(atlas, {before[model].region}).region, before[model]};
        const Footing target{footingOf(atlas, {frame.region}).region, frame};
        for (const Shape &shape : asNew(shownOfKind(atlas, before[model], kind)))
            frame.shapes.append(carried(shape, source, target));
    }
}

} // namespace peg
