#include "core/formats/aseprite/timeline.h"
#include "core/formats/json/json.h"
#include "core/formats/reading/value.h"
#include "core/formats/writing/sheetfile.h"

#include <map>

// QJsonObject would sort the keys, and readers take the order of frames from the file.
namespace peg {

namespace {

QString jsonField(const QString &key, const QString &value)
{
    return quoted(key) + ": " + value;
}

QString jsonFlag(bool value)
{
    return value ? "true" : "false";
}

QString jsonLine(const QStringList &fields)
{
    return "{ " + fields.join(", ") + " }";
}

/// One item on each line, between the two `brackets`.
QString jsonBlock(QStringView brackets, const QStringList &items, int depth)
{
    if (items.isEmpty())
        return brackets.toString();
    const QString outer = u'\n' + QString(2 * depth, u' ');
    const QString inner = outer + "  ";
    return brackets[0] + inner + items.join(u',' + inner) + outer + brackets[1];
}

QString jsonRect(const QRect &r)
{
    return QString::asprintf(R"({ "x": %d, "y": %d, "w": %d, "h": %d })", r.x(), r.y(), r.width(),
                             r.height());
}

QString jsonExtent(QSize size)
{
    return QString::asprintf(R"({ "w": %d, "h": %d })", size.width(), size.height());
}

QStringList spriteFields(const Region &region, bool named)
{
    const QSize canvas = region.canvasSize();
    QStringList fields{jsonField("frame", jsonRect({region.area.topLeft(), region.artSize()})),
                       jsonField("rotated", jsonFlag(false)),
                       jsonField("trimmed", jsonFlag(region.isTrimmed())),
                       jsonField("spriteSourceSize", jsonRect({region.trim, region.artSize()})),
                       jsonField("sourceSize", jsonExtent(canvas))};
    if (named)
        fields.prepend(jsonField("filename", quoted(region.name)));
    if (region.origin) {
        const QString fractions =
            jsonLine({jsonField("x", formatNumber(region.origin->x() / canvas.width())),
                      jsonField("y", formatNumber(region.origin->y() / canvas.height()))});
        // PixiJS reads the first, and most other engines the second.
        fields << jsonField("anchor", fractions) << jsonField("pivot", fractions);
    }
    return fields;
}

Exported jsonExport(const Baked &baked, const Asset &source, const QString &path, QStringList root,
                    const QStringList &moreMeta)
{
    const SheetFile sheet = planSheetFile(baked, source, path);
    const QStringList meta{
        jsonField("app", quoted("Spritepeg")), jsonField("image", quoted(sheet.name())),
        jsonField("format", quoted("RGBA8888")), jsonField("size", jsonExtent(baked.sheet.size())),
        jsonField("scale", quoted("1"))};
    root.append(jsonField("meta", jsonBlock(u"{}", meta + moreMeta, 1)));
    return exportOf(baked, sheet, {path, jsonBlock(u"{}", root, 0).toUtf8() + '\n'});
}

Exported writePackerJson(const Asset &asset, const QString &path, bool asArray, Progress &progress)
{
    // The format can turn sprites, but Phaser draws those wrongly.
    const Baked baked = bake(asset,
                             {.trim = true,
                              .origins = true,
                              .alignment = Abilities::Origin,
                              .delays = Abilities::Unstated,
                              .playOnce = true,
                              .mendName = scriptSafeName},
                             progress);
    QStringList frames;
    for (const Region &region : baked.atlas.regions) {
        const QString entry = jsonLine(spriteFields(region, asArray));
        frames.append(asArray ? entry : jsonField(region.name, entry));
    }
    QStringList animations;
    QStringList timings;
    for (const Animation &clip : baked.atlas.clips) {
        QStringList names;
        for (const Frame &frame : clip.frames)
            names.append(quoted(baked.atlas.regionName(frame)));
        animations.append(jsonField(clip.name, u'[' + names.join(", ") + u']'));
        timings.append(
            jsonField(clip.name, jsonLine({jsonField("frameRate", formatNumber(1000 / clip.delay)),
                                           jsonField("loop", jsonFlag(clip.loop))})));
    }
    return jsonExport(baked, asset, path,
                      {jsonField("frames", jsonBlock(asArray ? u"[]" : u"{}", frames, 1)),
                       jsonField("animations", jsonBlock(u"{}", animations, 1))},
                      {jsonField("clips", jsonBlock(u"{}", timings, 2))});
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
                addKey(slot, index, QRect());
        }
        for (const auto &[slot, bounds] : shown) {
            if (const auto old = m_shown.find(slot); old == m_shown.end() || old->second != bounds)
                addKey(slot, index, bounds);
        }
        m_shown = std::move(shown);
    }

    QStringList slices() const
    {
        QStringList slices;
        for (const auto &[slot, keys] : m_keys) {
            slices.append(jsonLine({jsonField("name", quoted(slot.first)),
                                    jsonField("keys", jsonBlock(u"[]", keys, 3))}));
        }
        return slices;
    }

private:
    using Slot = std::pair<QString, int>; ///< A kind of box, and which one of that kind.
    static constexpr int pivotSlot = -1;

    void addKey(const Slot &slot, qsizetype frame, const QRect &bounds)
    {
        QStringList fields{jsonField("frame", QString::number(frame)),
                           jsonField("bounds", jsonRect(bounds))};
        if (slot.second == pivotSlot)
            fields.append(jsonField("pivot", R"({ "x": 0, "y": 0 })"));
        m_keys[slot].append(jsonLine(fields));
    }

    std::map<Slot, QRect> m_shown;
    std::map<Slot, QStringList> m_keys;
};

} // namespace

Exported writeJsonHash(const Asset &asset, const QString &path, Progress &progress)
{
    return writePackerJson(asset, path, false, progress);
}

Exported writeJsonArray(const Asset &asset, const QString &path, Progress &progress)
{
    return writePackerJson(asset, path, true, progress);
}

Exported writeAsepriteJson(const Asset &asset, const QString &path, Progress &progress)
{
    const Baked baked = bake(asset,
                             {.trim = true,
                              .origins = true,
                              .boxes = true,
                              .delays = Abilities::PerFrame,
                              .wholeMilliseconds = true,
                              .directions = true,
                              .playOnce = true},
                             progress);
    QStringList frames;
    SliceKeys keys;
    QSet<RegionId> shown;
    const auto addFrame = [&](const Region &region, const Shapes &shapes, double delay) {
        keys.addFrame(frames.size(), shapes, region.origin);
        shown.insert(region.id);
        // Phaser finds a tag's frames by their numbers, so those are the keys.
        frames.append(jsonField(
            QString::number(frames.size()),
            jsonLine(spriteFields(region, true) << jsonField("duration", formatNumber(delay)))));
    };
    QStringList tags;
    for (Animation clip : baked.atlas.clips) {
        // Phaser, and readers from before Aseprite 1.3, would play this direction forward.
        if (clip.direction == Direction::PingPongReverse) {
            clip.direction = Direction::PingPong;
            std::ranges::reverse(clip.frames);
        }
        QStringList tag{jsonField("name", quoted(clip.name)),
                        jsonField("from", QString::number(frames.size())),
                        jsonField("to", QString::number(frames.size() + clip.frames.size() - 1)),
                        jsonField("direction", quoted(directionName(clip.direction)))};
        if (!clip.loop)
            tag.append(
                jsonField("repeat", quoted(clip.direction == Direction::PingPong ? "2" : "1")));
        tags.append(jsonLine(tag));
        for (const Frame &frame : clip.frames)
            addFrame(*baked.atlas.regionOf(frame), frame.shapes, clip.delayOf(frame));
    }
    for (const Region &region : baked.atlas.regions) {
        if (!shown.contains(region.id))
            addFrame(region, region.shapes, Animation::newDelay);
    }
    return jsonExport(baked, asset, path, {jsonField("frames", jsonBlock(u"{}", frames, 1))},
                      {jsonField("frameTags", jsonBlock(u"[]", tags, 2)),
                       jsonField("slices", jsonBlock(u"[]", keys.slices(), 2))});
}

} // namespace peg
