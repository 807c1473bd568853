#include "core/base/tr.h"
#include "core/formats/aseprite/timeline.h"
#include "core/formats/json/json.h"
#include "core/formats/json/jsonstream.h"
#include "core/formats/keptsettings.h"
#include "core/formats/writing/sheetfile.h"

#include <map>

namespace peg {

namespace {

void putRect(JsonStream &json, const QString &key, const QRect &rect)
{
    json.key(key).beginObject().key("x").integer(rect.x()).key("y").integer(rect.y());
    json.key("w").integer(rect.width()).key("h").integer(rect.height()).end();
}

void putSize(JsonStream &json, const QString &key, QSize size)
{
    json.key(key).beginObject();
    json.key("w").integer(size.width()).key("h").integer(size.height()).end();
}

void putPoint(JsonStream &json, const QString &key, QPointF point)
{
    json.key(key).beginObject().key("x").number(point.x()).key("y").number(point.y()).end();
}

void putSpriteFields(JsonStream &json, const Region &region, bool named)
{
    const QSize canvas = region.canvasSize();
    if (named)
        json.key("filename").text(region.name);
    putRect(json, "frame", {region.area.topLeft(), region.artSize()});
    json.key("rotated").boolean(false).key("trimmed").boolean(region.isTrimmed());
    putRect(json, "spriteSourceSize", {region.trim, region.artSize()});
    putSize(json, "sourceSize", canvas);
    if (region.origin) {
        const QPointF fractions(region.origin->x() / canvas.width(),
                                region.origin->y() / canvas.height());
        // PixiJS reads the first, and most other engines the second.
        putPoint(json, "anchor", fractions);
        putPoint(json, "pivot", fractions);
    }
}

QString takeScale(Atlas &atlas)
{
    const auto isScale = [](const QString &text) { return parseNumber(text) > 0; };
    return kept::take(atlas, kept::scale, isScale).value_or("1");
}

void putPicture(JsonStream &json, const Sheet &page, const SheetFile &sheet, const QString &scale)
{
    json.key("image").text(sheet.name()).key("format").text("RGBA8888");
    putSize(json, "size", page.size());
    json.key("scale").text(scale);
}

JsonStream &beginMeta(JsonStream &json)
{
    return json.key("meta").beginObject(JsonStream::LinePerItem).key("app").text("Spritepeg");
}

void putFramesOfPage(JsonStream &json, const Atlas &atlas, int page, bool asArray)
{
    json.key("frames");
    if (asArray)
        json.beginArray(JsonStream::LinePerItem);
    else
        json.beginObject(JsonStream::LinePerItem);
    for (const Region &region : atlas.regions) {
        if (region.page != page)
            continue;
        if (!asArray)
            json.key(region.name);
        putSpriteFields(json.beginObject(), region, asArray);
        json.end();
    }
    json.end();
}

void putAnimations(JsonStream &json, const Atlas &atlas)
{
    json.key("animations").beginObject(JsonStream::LinePerItem);
    for (const Animation &clip : atlas.clips) {
        json.key(clip.name).beginArray();
        for (const Frame &frame : clip.frames)
            json.text(atlas.regionName(frame));
        json.end();
    }
    json.end();
}

/// PixiJS has a file for each page, beside its picture.
OutputFiles laterPacks(const Baked &baked, const QList<SheetFile> &sheets, const QString &scale)
{
    OutputFiles packs;
    for (int page = 1; page < sheets.size(); ++page) {
        JsonStream json;
        putFramesOfPage(json.beginObject(JsonStream::LinePerItem), baked.atlas, page, false);
        putPicture(beginMeta(json), baked.pages[page], sheets[page], scale);
        packs.append({sheets[page].path.section(u'.', 0, -2) + ".pack.json",
                      json.end().end().bytes(),
                      [](const QByteArray &old) { return old.contains(R"("app": "Spritepeg")"); }});
    }
    return packs;
}

Exported writePackerJson(Asset asset, const QString &path, bool asArray, Progress &progress)
{
    const QString scale = takeScale(asset.atlas);
    // The format can turn sprites, but Phaser draws those wrongly.
    Baked baked = bake(asset,
                       {.trim = true,
                        .origins = true,
                        .pages = true,
                        .alignment = Abilities::Origin,
                        .delays = Abilities::Unstated,
                        .playOnce = true,
                        .mendName = scriptSafeName},
                       progress);
    const QList<SheetFile> sheets = planSheetFiles(baked, asset, path);
    const bool isMultiAtlas = asArray && sheets.size() > 1;
    JsonStream json;
    json.beginObject(JsonStream::LinePerItem);
    if (isMultiAtlas) {
        json.key("textures").beginArray(JsonStream::LinePerItem);
        for (int page = 0; page < sheets.size(); ++page) {
            putPicture(json.beginObject(JsonStream::LinePerItem), baked.pages[page], sheets[page],
                       scale);
            putFramesOfPage(json, baked.atlas, page, true);
            json.end();
        }
        json.end();
        baked.notes.append(
            warning(Tr::tr("It has several pages, so load it with Phaser's multiatlas().")));
    } else {
        putFramesOfPage(json, baked.atlas, 0, asArray);
    }
    putAnimations(json, baked.atlas);
    beginMeta(json);
    if (!isMultiAtlas)
        putPicture(json, baked.pages.first(), sheets.first(), scale);
    const OutputFiles packs = asArray ? OutputFiles() : laterPacks(baked, sheets, scale);
    if (!packs.isEmpty()) {
        json.key("related_multi_packs").beginArray();
        for (const OutputFile &pack : packs)
            json.text(pack.path.section(u'/', -1));
        json.end();
        baked.notes.append(warning(
            Tr::tr("It has several pages. In PixiJS, make sprites with fromFrames() and the "
                   "names in data.animations. For Phaser, export a JSON array.")));
    }
    json.key("clips").beginObject(JsonStream::LinePerItem);
    for (const Animation &clip : baked.atlas.clips) {
        json.key(clip.name).beginObject();
        json.key("frameRate").number(1000 / clip.delay).key("loop").boolean(clip.loop).end();
    }
    return exportOf(baked, sheets, packs + OutputFiles{{path, json.end().end().end().bytes()}});
}

/// Turns each frame's boxes and origin into slices, with a key wherever one changes.
class SliceKeys
{
public:
    void addFrame(qsizetype index, const Shapes &shapes, std::optional<QPointF> origin)
    {
        std::map<Slot, QRect> shown;
        QHash<QString, int> counts;
        for (const Shape &shape : shapes) {
            if (shape.type == Shape::Box)
                shown[{shape.name, counts[shape.name]++}] = shape.bounds().toRect();
        }
        if (origin)
            shown[{aseprite::originSlice, pivotSlot}] = QRect(origin->toPoint(), QSize(1, 1));
        for (const auto &[slot, bounds] : m_shown) {
            if (!shown.contains(slot))
                m_keys[slot].append({index, QRect()});
        }
        for (const auto &[slot, bounds] : shown) {
            if (const auto old = m_shown.find(slot); old == m_shown.end() || old->second != bounds)
                m_keys[slot].append({index, bounds});
        }
        m_shown = std::move(shown);
    }

    void putSlices(JsonStream &json) const
    {
        json.key("slices").beginArray(JsonStream::LinePerItem);
        for (const auto &[slot, keys] : m_keys) {
            json.beginObject().key("name").text(slot.first);
            json.key("keys").beginArray(JsonStream::LinePerItem);
            for (const Key &key : keys) {
                json.beginObject().key("frame").integer(key.frame);
                putRect(json, "bounds", key.bounds);
                if (slot.second == pivotSlot)
                    putPoint(json, "pivot", {});
                json.end();
            }
            json.end().end();
        }
        json.end();
    }

private:
    using Slot = std::pair<QString, int>; ///< A kind of box, and which one of that kind.
    static constexpr int pivotSlot = -1;
    struct Key {
        qsizetype frame;
        QRect bounds;
    };

    std::map<Slot, QRect> m_shown;
    std::map<Slot, QList<Key>> m_keys;
};

/// Phaser, and readers from before Aseprite 1.3, would play a reversed ping-pong forward.
Animation asTagged(Animation clip)
{
    if (clip.direction == Direction::PingPongReverse) {
        clip.direction = Direction::PingPong;
        std::ranges::reverse(clip.frames);
    }
    return clip;
}

void putFrameTags(JsonStream &json, const Atlas &atlas)
{
    json.key("frameTags").beginArray(JsonStream::LinePerItem);
    qsizetype first = 0;
    for (const Animation &clip : atlas.clips) {
        const Direction direction = asTagged(clip).direction;
        json.beginObject().key("name").text(clip.name);
        json.key("from").integer(first).key("to").integer(first + clip.frames.size() - 1);
        json.key("direction").text(directionName(direction));
        if (!clip.loop)
            json.key("repeat").text(direction == Direction::PingPong ? "2" : "1");
        json.end();
        first += clip.frames.size();
    }
    json.end();
}

} // namespace

Exported writeJsonHash(const Asset &asset, const QString &path, Progress &progress)
{
    return writePackerJson(asset, path, false, progress);
}

Exported writeJsonArray(const Asset &asset, const QString &path, Progress &progress)
{
    return writePackerJson(asset, path, true, progress);
}

Exported writeAsepriteJson(const Asset &source, const QString &path, Progress &progress)
{
    Asset asset = source;
    const QString scale = takeScale(asset.atlas);
    const Baked baked = bake(asset,
                             {.trim = true,
                              .origins = true,
                              .boxes = true,
                              .delays = Abilities::PerFrame,
                              .wholeMilliseconds = true,
                              .directions = true,
                              .playOnce = true},
                             progress);
    JsonStream json;
    json.beginObject(JsonStream::LinePerItem).key("frames").beginObject(JsonStream::LinePerItem);
    qsizetype count = 0;
    SliceKeys keys;
    QSet<RegionId> shown;
    const auto addFrame = [&](const Region &region, const Shapes &shapes, double delay) {
        keys.addFrame(count, shapes, region.origin);
        shown.insert(region.id);
        // Phaser finds a tag's frames by their numbers, so those are the keys.
        json.key(QString::number(count++)).beginObject();
        putSpriteFields(json, region, true);
        json.key("duration").number(delay).end();
    };
    for (const Animation &clip : baked.atlas.clips) {
        const Animation tagged = asTagged(clip);
        for (const Frame &frame : tagged.frames)
            addFrame(*baked.atlas.regionOf(frame), frame.shapes, clip.delayOf(frame));
    }
    for (const Region &region : baked.atlas.regions) {
        if (!shown.contains(region.id))
            addFrame(region, region.shapes, Animation::newDelay);
    }
    json.end();

    const QList<SheetFile> sheets = planSheetFiles(baked, asset, path);
    putPicture(beginMeta(json), baked.pages.first(), sheets.first(), scale);
    putFrameTags(json, baked.atlas);
    keys.putSlices(json);
    return exportOf(baked, sheets, {{path, json.end().end().bytes()}});
}

} // namespace peg
