#include "core/formats/json/playjson.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/json/shapejson.h"
#include "core/formats/writing/picturename.h"
#include "core/formats/writing/sheetfile.h"
#include "core/playback/actions.h"
#include "core/playback/pose.h"
#include "core/playback/timing.h"

#include <numeric>

namespace peg {

namespace {

class PlayWriter
{
public:
    PlayWriter(const Atlas &atlas, const QMap<SheetKey, QString> &pictures)
        : m_atlas(atlas), m_pictures(pictures)
    {
        QSet<QString> names;
        for (const Animation &clip : atlas.clips) {
            if (!names.contains(clip.name) && !clip.frames.isEmpty())
                m_clips.append(&clip);
            names.insert(clip.name);
        }
        for (const Animation *clip : std::as_const(m_clips))
            m_playable.insert(clip->name);
        m_actions = actionsOf(atlas);
        m_actions.removeIf([&](const Sides &sides) {
            const auto isLeftOut = [&](const Animation *clip) {
                return !m_playable.contains(clip->name);
            };
            return names.contains(sides.first()->action) || std::ranges::any_of(sides, isLeftOut);
        });
        for (const Sides &sides : std::as_const(m_actions))
            m_playable.insert(sides.first()->action);
    }

    QByteArray write(Progress &progress)
    {
        m_json.beginObject(JsonStream::LinePerItem);
        m_json.key("format").text("spritepeg-play").key("version").integer(1);
        putProperties(m_json, m_atlas);
        putPages({});
        m_json.key("skins").beginArray(JsonStream::LinePerItem);
        for (const Skin &skin : distinctSkins(m_atlas)) {
            m_json.beginObject().key("name").text(skin.name);
            m_json.key("layer").text(skin.layer).key("z").integer(skin.z);
            putPages(skin.name);
            putProperties(m_json, skin);
            m_json.end();
        }
        m_json.end().key("actions").beginObject(JsonStream::LinePerItem);
        for (const Sides &sides : std::as_const(m_actions))
            putAction(sides);
        m_json.end().key("clips").beginObject(JsonStream::LinePerItem);
        for (qsizetype i = 0; i < m_clips.size(); ++i) {
            progress.report(i, m_clips.size());
            putClip(*m_clips[i]);
        }
        return m_json.end().end().bytes();
    }

private:
    static QString wordFor(Facing facing) { return headingName(headingOf(facing)); }

    void putName(const QString &key, const QString &name)
    {
        name.isEmpty() ? m_json.key(key).null() : m_json.key(key).text(name);
    }

    void putPages(const QString &skin)
    {
        m_json.key("pages").beginArray();
        for (int page = 0; page < m_atlas.pageCount(); ++page)
            m_json.text(m_pictures.value({skin, page}));
        m_json.end();
    }

    void putAction(const Sides &sides)
    {
        m_json.key(sides.first()->action).beginObject(JsonStream::LinePerItem);
        m_json.key("facing").text(wordFor(m_atlas.facingOf(*sides.first())));
        for (const Facing side : {Facing::Right, Facing::Left}) {
            m_json.key(wordFor(side)).beginObject(JsonStream::LinePerItem);
            for (const Heading heading : allHeadings) {
                const Offer offer = offerFor(m_atlas, sides, Bearing{heading, side});
                m_json.key(headingName(heading)).beginObject().key("clip").text(offer.clip->name);
                m_json.key("mirrored").boolean(offer.mirrored).end();
            }
            m_json.end();
        }
        m_json.end();
    }

    void putClip(const Animation &clip)
    {
        constexpr qint64 second = Flicks::period::den;
        const qint64 rate = clip.tickRate ? clip.tickRate : second;
        const qint64 common = std::gcd(second, rate);
        const Character *character = m_atlas.characterOf(clip);
        m_json.key(clip.name).beginObject(JsonStream::LinePerItem).key("loop").boolean(clip.loop);
        m_json.key("loopStart").integer(clip.effectiveLoopStart());
        m_json.key("flicksPerTick")
            .beginArray()
            .integer(second / common)
            .integer(rate / common)
            .end();
        m_json.key("facing").text(wordFor(m_atlas.facingOf(clip)));
        putName("heading", clip.heading ? headingName(*clip.heading) : QString());
        putName("action", clip.action);
        putName("next", m_playable.contains(clip.next) ? clip.next : QString());
        m_json.key("buffer").integer(
            fromMilliseconds(character ? character->buffer : Character::usualBuffer).count());
        putProperties(m_json, clip);
        m_json.key("frames").beginArray(JsonStream::LinePerItem);
        const Timing timing(clip);
        for (int step = 0; step < timing.stepCount(); ++step) {
            putFrame(clip, timing.step(step).frame);
            limits::requireFileBytes(m_json.bytes().size());
        }
        m_json.end().end();
    }

    void putFrame(const Animation &clip, int index)
    {
        const Frame &frame = clip.frames[index];
        const Flicks duration = durationOf(clip, frame);
        m_json.beginObject().key("index").integer(index);
        m_json.key("ms").number(std::round(toMilliseconds(duration) * 1000) / 1000);
        m_json.key("ticks").integer(clip.tickRate ? ticksOf(clip.delayOf(frame), clip.tickRate)
                                                  : duration.count());
        m_json.key("move").beginArray().number(frame.move.x()).number(frame.move.y()).end();
        Pose pose = poseOf(m_atlas, clip, frame);
        const Region *region = m_atlas.regionOf(frame);
        m_json.key("axis").number(region ? placeShared(*region, true).canvasToActor.dx() / 2 : 0);
        m_json.key("quads").beginArray();
        for (const Quad &quad : std::as_const(pose.quads)) {
            if (!quad.placement.sheetArea.isEmpty() && quad.region->page < m_atlas.pageCount())
                putQuad(quad);
        }
        m_json.end().key("events").beginArray();
        for (const Event &event : frame.events) {
            putProperties(m_json.beginObject().key("name").text(event.name), event);
            m_json.end();
        }
        m_json.end().key("cancels").beginArray();
        for (const Cancel &cancel : frame.cancels)
            m_json.beginObject()
                .key("to")
                .text(cancel.name)
                .key("ifHit")
                .boolean(cancel.onHit)
                .end();
        pose.shapes.removeIf([](const Shape &shape) {
            return shape.type == Shape::Polygon && shape.points.isEmpty();
        });
        putShapes(m_json.end().key("shapes"), pose.shapes);
        putProperties(m_json, frame);
        m_json.end();
    }

    void putQuad(const Quad &quad)
    {
        const QRect area = quad.placement.sheetArea;
        const QTransform &toActor = quad.placement.sheetToActor;
        const QPointF corner = toActor.map(QPointF(area.topLeft()));
        const bool isTurned = toActor.m12() != 0;
        m_json.beginObject().key("page").integer(quad.region->page).key("source").beginArray();
        m_json.integer(area.x())
            .integer(area.y())
            .integer(area.width())
            .integer(area.height())
            .end();
        m_json.key("x").number(corner.x()).key("y").number(corner.y());
        m_json.key("scaleX").number(isTurned ? toActor.m12() : toActor.m11());
        m_json.key("scaleY").number(isTurned ? -toActor.m21() : toActor.m22());
        m_json.key("angle").integer(isTurned ? 90 : 0).end();
    }

    const Atlas &m_atlas;
    const QMap<SheetKey, QString> &m_pictures;
    Sides m_clips;
    QList<Sides> m_actions;
    QSet<QString> m_playable;
    JsonStream m_json;
};

} // namespace

QByteArray playJson(const Atlas &atlas, const QMap<SheetKey, QString> &pictures, Progress &progress)
{
    return PlayWriter(atlas, pictures).write(progress);
}

Exported writePlayJson(const Asset &asset, const QString &path, Progress &progress)
{
    Exported exported;
    QMap<SheetKey, QString> pictures;
    UniqueNames endings;
    for (const SheetKey &key : asset.atlas.sheetKeys()) {
        const Sheet &sheet = asset.sheetAt(key);
        if (sheet.isNull())
            throw Error(key.skin.isEmpty()
                            ? Tr::tr("The sheet is missing.")
                            : Tr::tr("A sheet of the skin “%1” is missing.").arg(key.skin));
        const QString ending =
            (key.skin.isEmpty() ? QString() : u'_' + fileNamePart(key.skin).toLower()) +
            (key.page ? "_page" + QString::number(key.page) : QString());
        // No engine but MonoGame applies a colour key.
        const SheetFile file = planSheetFile(asset.atlas.colorKey ? Sheet(sheet.pixels()) : sheet,
                                             endings.take(ending), asset.sheetPaths(), path);
        pictures.insert(key, file.name());
        exported.files += file.files;
    }
    exported.files.append(
        {path, blaming(path, [&] { return playJson(asset.atlas, pictures, progress); })});
    QStringList empty;
    for (const Animation &clip : asset.atlas.clips) {
        if (clip.frames.isEmpty())
            empty.append(clip.name);
    }
    if (!empty.isEmpty())
        exported.notes.append(
            warning(Tr::tr("Clips with no frames are left out: %1.").arg(someOf(empty))));
    return exported;
}

} // namespace peg
