#include "core/edits/newart.h"

#include "core/edits/frames.h"
#include "core/edits/sides.h"
#include "core/edits/sites.h"
#include "core/stage/stagesetup.h"

namespace peg {

namespace {

QSet<QString> kindsOf(const Shapes &shapes)
{
    QSet<QString> kinds;
    for (const Shape &shape : shapes)
        kinds.insert(shape.name);
    return kinds;
}

class FrameFitter
{
public:
    FrameFitter(Atlas &atlas, const Atlas &before, const Atlas &source)
        : m_atlas(atlas), m_before(before), m_stated(kindsStatedIn(source))
    {}

    void run()
    {
        const Table<Animation> clips = m_atlas.clips;
        QList<const Animation *> wholly;
        for (const Animation &clip : clips) {
            if (std::ranges::none_of(clip.frames, [&](const Frame &f) { return isNew(f); }))
                continue;
            if (std::ranges::any_of(clip.frames, [&](const Frame &f) { return isOld(f); }))
                fitAmongOld(clip);
            else if (!clip.character().isEmpty())
                wholly.append(&clip);
        }
        if (!wholly.isEmpty())
            fitIntoCharacters(wholly);
    }

private:
    bool isNew(const Frame &frame) const
    {
        return m_atlas.regionOf(frame) && !m_before.regionOf(frame);
    }
    bool isOld(const Frame &frame) const
    {
        return m_atlas.regionOf(frame) && m_before.regionOf(frame);
    }

    void fitAmongOld(const Animation &clip)
    {
        QList<qsizetype> old;
        Habits ofClip;
        for (qsizetype i = 0; i < clip.frames.size(); ++i) {
            if (isOld(clip.frames[i])) {
                old.append(i);
                ofClip.add(m_atlas, clip.frames[i]);
            }
        }
        for (qsizetype i = 0; i < clip.frames.size(); ++i) {
            if (!isNew(clip.frames[i]))
                continue;
            const auto next = std::ranges::upper_bound(old, i);
            Habits habits = ofClip;
            if (next == old.end()) {
                habits.model = clip.frames[old.last()];
            } else if (next != old.begin()) {
                habits = {};
                habits.add(m_atlas, clip.frames[*std::prev(next)]);
                habits.add(m_atlas, clip.frames[*next]);
            }
            fit(m_atlas.clips.edit(clip.id)->frames[i], habits);
        }
    }

    void fitIntoCharacters(const QList<const Animation *> &clips)
    {
        const auto keyOf = [&](const Animation &clip, const Frame &frame) {
            const QSize canvas = m_atlas.regionOf(frame)->canvasSize();
            return std::tuple(clip.character(), canvas.width(), canvas.height());
        };
        std::map<std::tuple<QString, int, int>, Habits> habits;
        for (const Animation &clip : m_atlas.clips) {
            for (const Frame &frame : clip.frames) {
                if (isOld(frame))
                    habits[keyOf(clip, frame)].add(m_atlas, frame);
            }
        }
        for (const Animation *clip : clips) {
            for (Frame &frame : m_atlas.clips.edit(clip->id)->frames) {
                if (isNew(frame))
                    fit(frame, habits[keyOf(*clip, frame)]);
            }
        }
    }

    void fit(Frame &frame, const Habits &habits)
    {
        if (!habits.model)
            return;
        frame.flipX = frame.flipX || habits.flipX;
        frame.flipY = frame.flipY || habits.flipY;
        Region &region = *m_atlas.regions.edit(frame.region);
        const Region model = *m_atlas.regionOf(*habits.model);
        const bool sharesCanvas = region.canvasSize() == model.canvasSize();
        if (!region.origin && habits.hasOrigin && sharesCanvas)
            region.origin = model.origin;
        // Nothing then says where on the new canvas a shape belongs.
        if (!sharesCanvas && !(region.origin && model.origin))
            return;
        const QSet<QString> wanted =
            habits.kinds - m_stated - kindsOf(region.shapes) - kindsOf(frame.shapes);
        const Frame plain;
        for (const Shape &shape : asNew(model.shapes)) {
            if (wanted.contains(shape.name))
                region.shapes.append(carried(shape, {model, plain}, {region, plain}));
        }
        for (const Shape &shape : asNew(habits.model->shapes)) {
            if (wanted.contains(shape.name))
                frame.shapes.append(carried(shape, {model, plain}, {region, plain}));
        }
    }

    Atlas &m_atlas;
    const Atlas &m_before;
    QSet<QString> m_stated;
};

} // namespace

void Habits::add(const Atlas &atlas, const Frame &frame)
{
    const Region &region = *atlas.regionOf(frame);
    const QSet<QString> own = kindsOf(statedShapes(region, frame));
    kinds = model ? kinds & own : own;
    hasOrigin = hasOrigin && region.origin;
    flipX = flipX && frame.flipX;
    flipY = flipY && frame.flipY;
    if (!model)
        model = frame;
}

QSet<QString> kindsStatedIn(const Atlas &source)
{
    QSet<QString> kinds;
    for (const Region &region : source.regions)
        kinds += kindsOf(region.shapes);
    for (const Animation &clip : source.clips) {
        for (const Frame &frame : clip.frames)
            kinds += kindsOf(frame.shapes);
    }
    return kinds;
}

void fitInNewFrames(Atlas &atlas, const Atlas &before, const Atlas &source)
{
    FrameFitter(atlas, before, source).run();
}

void fitInNewClips(Atlas &atlas, const Atlas &before)
{
    const auto isNew = [&](const Animation &clip) { return !before.clips.find(clip.id); };
    if (std::ranges::none_of(atlas.clips, isNew))
        return;
    QSet<QString> turning;
    QHash<QString, bool> playOnce;
    for (const Animation &clip : before.clips) {
        if (!clip.action.isEmpty())
            turning.insert(clip.character());
        if (endsByItself(guessRole(clip)))
            playOnce[clip.character()] = playOnce.value(clip.character(), true) && !clip.loop;
    }
    QList<ProposedSide> sides = proposeSides(atlas);
    sides.removeIf([&](const ProposedSide &side) {
        const Animation &clip = *atlas.clips.find(side.clip);
        return !isNew(clip) || !turning.contains(clip.character());
    });
    groupSides(atlas, sides);
    for (int row = 0; row < atlas.clips.size(); ++row) {
        const Animation &clip = atlas.clips.at(row);
        if (isNew(clip) && playOnce.value(clip.character()) && endsByItself(guessRole(clip)))
            atlas.clips.editAt(row).loop = false;
    }
}

} // namespace peg
