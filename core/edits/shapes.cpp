#include "core/edits/shapes.h"

#include "core/base/tr.h"
#include "core/edits/frames.h"
#include "core/edits/moves.h"
#include "core/playback/placement.h"

#include <QMap>

namespace peg {

namespace {

Shapes ofKind(Shapes shapes, const QString &kind)
{
    shapes.removeIf([&](const Shape &shape) { return shape.name != kind; });
    return shapes;
}

void extend(QList<FrameSpan> &spans, int frame)
{
    if (!spans.isEmpty() && spans.last().last >= frame - 1)
        spans.last().last = frame;
    else
        spans.append({frame, frame});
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
    return a.type == b.type && a.bounds() == b.bounds() && a.points == b.points &&
           a.angle == b.angle && a.properties == b.properties;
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
        if (ref.level() < Level::Clip && meanTheSame(*shapeAt(atlas, ref), shape))
            return ref;
    }
    // A frame's own shape would hide those that it inherits.
    if (site.frame && !shown.isEmpty() && !shown.first().frame)
        changeOwner(atlas, shown.first(), site, Level::Frame);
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

ShapeRef changeOwner(Atlas &atlas, const ShapeRef &shape, const Site &site, Level level)
{
    // A frame shows one level's shapes of a kind, so they go together.
    const Atlas before = atlas;
    const Shapes source = *shapesAt(before, shape);
    const QString kind = source[shape.index].name;
    for (int nearer = int(shape.level()); nearer < int(level); ++nearer) {
        const std::optional<ShapeRef> owner = site.ownerAt(atlas, Level(nearer));
        if (owner && !ofKind(*shapesAt(atlas, *owner), kind).isEmpty())
            removeKind(*editShapesAt(atlas, *owner), kind);
    }
    if (footingOf(before, site).frame.without.contains(kind) && level != Level::Frame) {
        Animation &clip = *atlas.clips.edit(site.clip);
        clip.frames[clip.indexOf(site.frame)].without.removeAll(kind);
    }
    ShapeRef moved = site.ownerAt(atlas, level).value_or(shape);
    Shapes &target = *editShapesAt(atlas, moved);
    removeKind(target, kind);
    moved.index = int(target.size() + ofKind(source.first(shape.index), kind).size());
    for (const Shape &each : asNew(ofKind(source, kind)))
        target.append(
            carried(each, footingOf(before, site, shape.level()), footingOf(before, site, level)));
    return moved;
}

QList<Lane> lanesOf(const Atlas &atlas, const Animation &clip)
{
    QMap<QString, QList<FrameSpan>> spansByKind;
    QMap<std::pair<QString, bool>, QList<FrameSpan>> spansByCancel;
    for (int i = 0; i < clip.frames.size(); ++i) {
        for (const ShapeSource &source : shapeSources(atlas, clip, clip.frames[i]))
            extend(spansByKind[source.shape->name], i);
        for (const Cancel &cancel : clip.frames[i].cancels)
            extend(spansByCancel[{cancel.name, cancel.onHit}], i);
    }
    QList<Lane> lanes;
    for (const QString &kind : QStringList{bodyKind, hurtKind, hitKind} + spansByKind.keys()) {
        if (spansByKind.contains(kind))
            lanes.append({kind, spansByKind.take(kind)});
    }
    for (const auto &[key, spans] : spansByCancel.asKeyValueRange())
        lanes.append({{}, spans, Cancel{.name = key.first, .onHit = key.second}});
    return lanes;
}

void changeSpan(Animation &clip, const Cancel &cancel, FrameSpan from, FrameSpan to)
{
    for (int i = std::min(from.first, to.first); i <= std::max(from.last, to.last); ++i) {
        const bool is = i >= to.first && i <= to.last;
        if (is || (i >= from.first && i <= from.last))
            setCancel(clip.frames[i], cancel, is);
    }
}

void changeSpan(Atlas &atlas, ClipId id, const QString &kind, FrameSpan from, FrameSpan to)
{
    const Atlas old = atlas;
    const QList<Frame> before = atlas.clips.find(id)->frames;
    const auto shows = [&](const Frame &frame) {
        return showsKind(atlas, *atlas.clips.find(id), frame, kind);
    };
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
            if (shows(frame))
                exclude(frame, kind);
            continue;
        }
        frame.without.removeAll(kind);
        if (was && !ofKind(before[model].shapes, kind).isEmpty())
            removeKind(frame.shapes, kind);
        if (shows(frame))
            continue;
        const Footing source{footingOf(atlas, {before[model].region}).region, before[model]};
        const Footing target{footingOf(atlas, {frame.region}).region, frame};
        for (const Shape &shape : asNew(shownOnCanvas(old, Site::of(id, before[model]), kind)))
            frame.shapes.append(carried(shape, source, target));
    }
}

} // namespace peg
