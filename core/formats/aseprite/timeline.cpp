#include "core/formats/aseprite/timeline.h"

#include "core/base/tr.h"
#include "core/edits/clips.h"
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
    qint64 length = 0;
    forEachShownKey(timeline, [&](const Slice &, const SliceKey &, qint64 first, qint64 end) {
        requireEntries(boxes += end - first);
    });
    forEachShownKey(timeline, [&](const Slice &slice, const SliceKey &key, qint64 i, qint64 end) {
        Shape box = Shape::box(storableText(slice.name), key.bounds);
        requireNameBytes(length += slice.data.length() * (end - i));
        addProperties(box, SourceNode::Shape, slice.data);
        // A slice's whole text is always its `data`, which is what an export writes back.
        if (!slice.data.text.isEmpty() && !propertyOf(box, "data"))
            box.properties.prepend({"data", storableText(slice.data.text)});
        for (; i < end; ++i) {
            Region &region = timeline.frames[i];
            if (key.pivot && !region.origin)
                region.origin = key.bounds.topLeft() + *key.pivot;
            if (!key.pivot || slice.name != originSlice || box.size != QSizeF(1, 1))
                region.shapes.append(box);
        }
    });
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
    const TagPlayer player(timeline.tags, builder);
    qint64 length = 0;
    for (Tag tag : std::as_const(timeline.tags)) {
        if (tag.from > tag.to || tag.to > last)
            builder.warn(Tr::tr("The clip “%1” names frames that the file lacks.").arg(tag.name));
        tag.to = std::min(tag.to, last);
        if (tag.from > tag.to)
            continue;
        const TagPlay play = player.play(tag);
        builder.requireFrames(play.frames.size());
        Animation clip;
        clip.name = play.name;
        clip.loop = play.loop;
        clip.direction = play.direction;
        addProperties(clip, SourceNode::Animation, tag.data);
        for (const int index : play.frames) {
            Frame &frame = clip.frames.emplaceBack(frameOf(ids[index]));
            frame.delay = timeline.delays.at(index);
            const Cue cue = timeline.cues.value(index);
            requireNameBytes(length += cue.length);
            frame.properties = cue.properties;
            frame.events = cue.events;
        }
        builder.add(std::move(clip));
    }
}

} // namespace peg::aseprite
