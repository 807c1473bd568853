#include "core/base/tr.h"
#include "core/formats/json/asepriteruns.h"
#include "core/formats/json/json.h"
#include "core/formats/keptsettings.h"
#include "core/formats/reading/value.h"

#include <QDir>

namespace peg {

namespace {

QSize jsonSize(const Value &value)
{
    return QSize{value[u"w"].length(), value[u"h"].length()};
}

QPointF jsonPoint(const Value &value)
{
    return QPointF{value[u"x"].number(), value[u"y"].number()};
}

QString textOrNone(const Value &value)
{
    return value ? value.text() : QString();
}

QList<Value::Member> frameEntries(const Value &frames)
{
    if (frames.type() == Value::Map)
        return frames.members();
    if (frames.type() != Value::List)
        throw frames.error();
    QList<Value::Member> entries;
    for (const Value &entry : frames.items())
        entries.append({QString::number(entries.size()), entry});
    return entries;
}

Region jsonRegion(const QString &key, const Value &entry)
{
    Region region;
    region.name = entry[u"filename"] ? entry[u"filename"].text() : key;
    const Value frame = entry[u"frame"];
    const Value rotated = entry[u"rotated"];
    const QPoint corner = jsonPoint(frame).toPoint();
    setGeometry(region, corner, jsonSize(frame), rotated && rotated.boolean() ? 90 : 0);
    const Value trimmed = entry[u"trimmed"];
    const Value trim = entry[u"spriteSourceSize"];
    if ((!trimmed || trimmed.boolean()) && trim && entry[u"sourceSize"])
        setTrim(region, jsonPoint(trim).toPoint(), jsonSize(entry[u"sourceSize"]));
    if (const Value anchor = entry[u"anchor"] ? entry[u"anchor"] : entry[u"pivot"])
        setAnchor(region, jsonPoint(anchor));
    return region;
}

/// On the sheet. The rectangle of a sprite that was packed as a polygon may hold parts of others.
QList<QPolygonF> meshOf(const Value &entry)
{
    const QList<Value> corners = entry[u"verticesUV"].items();
    QList<QPolygonF> triangles;
    for (const Value &triangle : corners.isEmpty() ? corners : entry[u"triangles"].items()) {
        QPolygonF &points = triangles.emplaceBack();
        for (const Value &index : triangle.items()) {
            const QList<Value> at = corners.value(index.length()).items();
            if (at.size() != 2)
                throw index.error();
            points.append({at[0].number(), at[1].number()});
        }
    }
    return triangles;
}

/// TexturePacker's layout for MonoGame.Extended, whose `frame` is as it lies on the sheet.
Region extendedRegion(const QString &name, const Value &entry)
{
    Region region;
    region.name = name;
    region.area = QRect(jsonPoint(entry[u"frame"]).toPoint(), jsonSize(entry[u"frame"]));
    if (const Value rotated = entry[u"rotated"])
        region.rotation = rotated.text() == u"90" || rotated.boolean() ? 90 : 0;
    if (const Value offset = entry[u"offset"]; entry[u"size"])
        setTrim(region, offset ? jsonPoint(offset).toPoint() : QPoint(), jsonSize(entry[u"size"]));
    if (entry[u"pivot"])
        setAnchor(region, jsonPoint(entry[u"pivot"]));
    return region;
}

/// Aseprite counts its inner padding as part of `frame`, but not of `spriteSourceSize`.
Region asepriteRegion(const QString &key, const Value &entry)
{
    Region region = jsonRegion(key, entry);
    const Value art = entry[u"spriteSourceSize"];
    if (!art[u"w"] || region.rotation)
        return region;
    const QSize spare = region.area.size() - jsonSize(art);
    if (const int pad = spare.width() / 2; pad > 0 && spare == QSize(2 * pad, 2 * pad)) {
        region.area.adjust(pad, pad, -pad, -pad);
        region.sourceSize = {0, 0};
        if (entry[u"sourceSize"])
            setTrim(region, jsonPoint(art).toPoint(), jsonSize(entry[u"sourceSize"]));
    }
    return region;
}

/// Exporters spell a page's size in several ways, and a wrong one is no reason to refuse a file.
QSize statedSizeOf(const Value &page)
{
    const Value size = page[u"size"];
    const bool isUsual = size.type() == Value::Map && size[u"w"] && size[u"h"];
    return isUsual ? jsonSize(size) : QSize();
}

aseprite::Timeline jsonTimeline(const QList<Value::Member> &entries, const Value &meta)
{
    aseprite::Timeline timeline;
    for (const auto &[key, entry] : entries) {
        timeline.frames.append(asepriteRegion(key, entry));
        const Value delay = entry[u"duration"];
        timeline.delays.append(delay ? delay.length() : Animation::newDelay);
    }
    for (const Value &tag : meta[u"frameTags"].items()) {
        timeline.tags.append(
            {tag[u"name"].text(),
             tag[u"from"].length(),
             tag[u"to"].length(),
             parseDirection(textOrNone(tag[u"direction"])).value_or(Direction::Forward),
             tag[u"repeat"] ? tag[u"repeat"].length() : 0,
             {textOrNone(tag[u"data"])}});
    }
    for (const Value &entry : meta[u"slices"].items()) {
        aseprite::Slice slice{entry[u"name"].text(), {textOrNone(entry[u"data"])}};
        for (const Value &key : entry[u"keys"].items()) {
            const Value bounds = key[u"bounds"];
            slice.keys.append({key[u"frame"].length(), {jsonPoint(bounds), jsonSize(bounds)}});
            if (key[u"pivot"])
                slice.keys.last().pivot = jsonPoint(key[u"pivot"]);
        }
        timeline.slices.append(slice);
    }
    return timeline;
}

class JsonReader
{
public:
    JsonReader(const Input &input, Progress &progress)
        : m_builder(input, progress), m_input(input), m_progress(progress)
    {}

    Imported read()
    {
        // Packs name each other, so only the first file's list is followed.
        const QStringList related = readDocument(m_input.path, m_input.bytes);
        const QString format = m_format;
        QSet<QString> seen{QFileInfo(m_input.path).canonicalFilePath()};
        for (const QString &name : related) {
            const QString path = QFileInfo(m_input.path).dir().filePath(name);
            if (const QString real = QFileInfo(path).canonicalFilePath(); !seen.contains(real)) {
                seen.insert(real);
                blaming(path, [&] { readDocument(path, m_builder.readAlso(path)); });
            }
        }
        addListedClips();
        if (m_builder.atlas().clips.isEmpty())
            m_builder.addNumberedClips();
        Imported result = m_builder.finish();
        result.format = format;
        return result;
    }

private:
    struct ListedClip {
        Animation clip;
        QStringList frames;
    };

    /// Returns the names of the related files.
    QStringList readDocument(const QString &path, const QByteArray &bytes)
    {
        ValueParser parser(decodeText(bytes), ValueParser::Json, m_progress);
        const Value root = parser.read(u"JSON");
        if (!parser.atEnd())
            throw parser.unexpected();
        if (root[u"clips"] && root[u"actions"] && !root[u"frames"])
            throw Error(Tr::tr("This is play JSON, which only games read. Open the atlas that it "
                               "was exported from."));
        const Value meta = root[u"meta"];
        if (root[u"textures"] && !root[u"frames"]) {
            for (const Value &texture : root[u"textures"].items())
                readPage(path, texture[u"frames"], texture);
        } else {
            readPage(path, root[u"frames"], meta);
        }
        listClips(root[u"animations"], meta[u"clips"]);
        QStringList related;
        for (const Value &name : meta[u"related_multi_packs"].items())
            related.append(name.text());
        return related;
    }

    void readPage(const QString &path, const Value &frames, const Value &meta)
    {
        const QList<Value::Member> entries = frameEntries(frames);
        const bool isExtended = !meta[u"image"] && meta[u"filename"];
        const int page = m_builder.addPage(textOrNone(meta[isExtended ? u"filename" : u"image"]),
                                           {path, false, statedSizeOf(meta)});
        if (const Value scale = meta[u"scale"];
            scale && (scale.type() == Value::Word || scale.type() == Value::String))
            m_builder.keepSetting(kept::scale, formatNumber(parseNumber(scale.text()).value_or(1)),
                                  "1");
        if (meta[u"frameTags"] || (!entries.isEmpty() && entries.first().second[u"duration"])) {
            m_format = "aseprite-json";
            addAseprite(jsonTimeline(entries, meta), meta, page);
            return;
        }
        m_format = frames.type() == Value::Map ? "json-hash" : "json-array";
        for (const auto &[key, entry] : entries)
            m_builder.addMasked(isExtended ? extendedRegion(key, entry) : jsonRegion(key, entry),
                                page, meshOf(entry));
    }

    void addAseprite(const aseprite::Timeline &listed, const Value &meta, int page)
    {
        // Our own export keeps the names that the regions came with, in any order.
        if (textOrNone(meta[u"app"]) == u"Spritepeg") {
            aseprite::addTimeline(m_builder, listed, page);
            return;
        }
        QStringList layers;
        for (const Value &layer : meta[u"layers"].items())
            layers.append(textOrNone(layer[u"name"]));
        for (const aseprite::Timeline &run : aseprite::splitIntoRuns(listed, layers, m_builder))
            aseprite::addTimeline(m_builder, run, page);
    }

    void listClips(const Value &animations, const Value &timings)
    {
        QHash<QString, Value> timingOf;
        for (const auto &[name, timing] : timings.members())
            timingOf.insert(name, timing);
        for (const auto &[name, frames] : animations.members()) {
            ListedClip &listed = m_listed.emplaceBack();
            listed.clip.name = name;
            const Value timing = timingOf.value(name);
            if (const Value rate = timing[u"frameRate"]; rate && rate.number() > 0)
                listed.clip.delay = 1000 / rate.number();
            listed.clip.loop = !timing[u"loop"] || timing[u"loop"].boolean();
            const QList<Value> names = frames.items();
            m_builder.requireFrames(m_listedFrames += std::max<qint64>(1, names.size()));
            for (const Value &frame : names)
                listed.frames.append(storableText(frame.text()));
        }
    }

    void addListedClips()
    {
        const QHash<QString, RegionId> ids = m_builder.atlas().regionIds();
        QSet<QString> added;
        for (auto &[clip, frames] : m_listed) {
            // Each file of a pack may list the same clips.
            if (added.contains(clip.name))
                continue;
            added.insert(clip.name);
            for (const QString &name : std::as_const(frames)) {
                if (const RegionId id = ids.value(name))
                    clip.frames.append(frameOf(id));
            }
            if (clip.frames.size() < frames.size()) {
                m_builder.warn(
                    Tr::tr("The clip “%1” names frames that the file lacks.").arg(clip.name));
            }
            m_builder.add(std::move(clip));
        }
    }

    AtlasBuilder m_builder;
    const Input &m_input;
    Progress &m_progress;
    QString m_format;
    QList<ListedClip> m_listed;
    qint64 m_listedFrames = 0;
};

} // namespace

bool isJson(const Input &input)
{
    return input.head.startsWith(u'{') || (!input.head.isEmpty() && input.xmlRoot.isEmpty() &&
                                           input.path.endsWith(u".json", Qt::CaseInsensitive));
}

Imported readJson(const Input &input, Progress &progress)
{
    return JsonReader(input, progress).read();
}

} // namespace peg
