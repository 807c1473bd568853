#include "core/formats/aseprite/timeline.h"

#include "core/base/tr.h"
#include "core/formats/reading/errors.h"

namespace peg::aseprite {

namespace {

/// Calls `visit(slice, key, first, end)` for each run of frames that a key shows on.
template <class Visitor>
void forEachShownKey(const Timeline &timeline, const Visitor &visit)
{
    const qint64 count = timeline.frames.size();
    for (const Slice &slice : timeline.slices) {
        for (qsizetype k = 0; k < slice.keys.size(); ++k) {
            const qint64 first = std::min(slice.keys[k].frame, count);
            const qint64 end = k + 1 < slice.keys.size() ? slice.keys[k + 1].frame : count;
            if (!slice.keys[k].bounds.isEmpty())
                visit(slice, slice.keys[k], first, std::min(end, count));
        }
    }
}

void applySlices(Timeline &timeline)
{
    for (Slice &slice : timeline.slices)
        std::ranges::stable_sort(slice.keys, {}, &SliceKey::frame);
    qint64 boxes = 0;
    forEachShownKey(timeline, [&](const Slice &, const SliceKey &, qint64 first, qint64 end) {
        requireEntries(boxes += end - first);
    });
    forEachShownKey(timeline, [&](const Slice &slice, const SliceKey &key, qint64 i, qint64 end) {
        Shape box = Shape::box(storableText(slice.name), key.bounds);
        if (!slice.data.isEmpty())
            box.properties.append({"data", storableText(slice.data)});
        for (; i < end; ++i) {
            Region &region = timeline.frames[i];
            if (key.pivot && !region.origin)
                region.origin = key.bounds.topLeft() + *key.pivot;
            if (!key.pivot || slice.name != originSlice || box.size != QSizeF(1, 1))
                region.shapes.append(box);
        }
    });
}

/// The frame numbers of a tag that ends, in the order of play.
QList<int> unrolled(const Tag &tag, const AtlasBuilder &builder)
{
    const bool bounces =
        tag.direction == Direction::PingPong || tag.direction == Direction::PingPongReverse;
    bool backward =
        tag.direction == Direction::Reverse || tag.direction == Direction::PingPongReverse;
    const int length = tag.to - tag.from + 1;
    // The frame at a turn shows once.
    const int shared = bounces && length > 1 ? 1 : 0;
    builder.requireFrames(qint64(length - shared) * tag.repeat + shared);
    QList<int> order;
    for (int pass = 0; pass < tag.repeat; ++pass, backward ^= bounces) {
        for (int i = pass > 0 ? shared : 0; i < length; ++i)
            order.append(backward ? tag.to - i : tag.from + i);
    }
    return order;
}

} // namespace

void addTimeline(AtlasBuilder &builder, Timeline timeline, int page)
{
    applySlices(timeline);
    QList<RegionId> ids;
    QHash<QString, qsizetype> lastNamed;
    for (const Region &region : std::as_const(timeline.frames)) {
        const qsizetype twin = lastNamed.value(region.name, -1);
        lastNamed.insert(region.name, ids.size());
        ids.append(twin >= 0 && timeline.frames.at(twin) == region ? ids.at(twin)
                                                                   : builder.add(region, page));
    }

    const int last = int(ids.size()) - 1;
    if (timeline.tags.isEmpty() && last >= 0)
        timeline.tags.append({builder.stem(), 0, last});
    for (Tag tag : std::as_const(timeline.tags)) {
        if (tag.from > tag.to || tag.to > last)
            builder.warn(Tr::tr("The clip “%1” names frames that the file lacks.").arg(tag.name));
        tag.to = std::min(tag.to, last);
        if (tag.from > tag.to)
            continue;
        Animation clip;
        clip.name = tag.name;
        clip.loop = tag.repeat == 0;
        if (clip.loop)
            clip.direction = tag.direction;
        for (const int index :
             unrolled(clip.loop ? Tag{{}, tag.from, tag.to, {}, 1} : tag, builder))
            clip.frames.emplaceBack(frameOf(ids[index])).delay = timeline.delays.at(index);
        builder.add(std::move(clip));
    }
}

} // namespace peg::aseprite
