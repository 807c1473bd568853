#include "core/formats/libgdx.h"

#include "core/base/tr.h"
#include "core/formats/keptsettings.h"
#include "core/formats/reading/atlasbuilder.h"
#include "core/formats/reading/errors.h"
#include "core/formats/writing/sheetfile.h"

#include <QRegularExpression>

#include <map>

namespace peg {

namespace {

const QString gdxFormat = QStringLiteral("RGBA8888");
const QString gdxFilter = QStringLiteral("Nearest, Nearest");
const QString gdxRepeat = QStringLiteral("none");

/// A name on a line of its own, and the `key: value` lines below it.
struct GdxEntry {
    struct Field {
        QStringView text;
        int line = 0;
    };
    QString name;
    int line = 0;
    QHash<QStringView, Field> fields;

    QList<int> integers(QStringView key, int count, int firstLength) const
    {
        if (!fields.contains(key))
            throw missingValue(key.toString(), line);
        const Field field = fields[key];
        QList<int> values;
        if (field.text.count(u',') == count - 1) {
            for (const QStringView part : field.text.split(u',')) {
                const std::optional<int> value = parseInteger(part.trimmed());
                if (value && (*value >= 0 || values.size() < firstLength))
                    values.append(*value);
            }
        }
        if (values.size() != count)
            throw badValue(key.toString(), field.text, field.line);
        return values;
    }

    /// A field's values, as `1, 2`.
    QString values(QStringView key) const
    {
        return fields.value(key).text.toString().remove(u' ').remove(u'\t').replace(",", ", ");
    }

    bool isUpsideDown() const { return fields.value(u"rotate").text == u"180"; }

    /// libGDX turns counter-clockwise.
    int rotation() const
    {
        if (isUpsideDown())
            return 0;
        const Field field = fields.value(u"rotate", {u"false"});
        if (field.text == u"90" || field.text == u"270")
            return 360 - field.text.toInt();
        const std::optional<bool> turned = parseBoolean(field.text);
        if (!turned)
            throw badValue("rotate", field.text, field.line);
        return *turned ? 270 : 0;
    }

    Region region() const
    {
        QList<int> bounds;
        if (fields.contains(u"xy")) {
            bounds = integers(u"xy", 2, 2);
            bounds += integers(u"size", 2, 0);
        } else {
            bounds = integers(u"bounds", 4, 2);
        }
        QList<int> offsets(4, 0);
        if (fields.contains(u"offsets"))
            offsets = integers(u"offsets", 4, 2);
        if (fields.contains(u"offset"))
            offsets = integers(u"offset", 2, 2) + offsets.last(2);
        if (fields.contains(u"orig"))
            offsets = offsets.first(2) + integers(u"orig", 2, 0);

        Region region;
        region.name = name;
        const QSize art(bounds[2], bounds[3]);
        const QSize canvas = offsets[2] || offsets[3] ? QSize(offsets[2], offsets[3]) : art;
        setGeometry(region, {bounds[0], bounds[1]}, art, rotation());
        // The offset counts up from the bottom.
        setTrim(region, {offsets[0], canvas.height() - art.height() - offsets[1]}, canvas);
        for (const QString &key : QStringList{"split", "pad"}) {
            if (fields.contains(key))
                region.properties.append({key, storableText(values(key))});
        }
        return region;
    }
};

class GdxReader
{
public:
    GdxReader(const Input &input, Progress &progress)
        : m_builder(input, progress), m_text(decodeText(input.bytes))
    {
        m_text.replace("\r\n", "\n").replace(u'\r', u'\n');
    }

    Imported read()
    {
        int number = 0;
        for (QStringView line : QStringView(m_text).tokenize(u'\n')) {
            line = line.trimmed();
            ++number;
            if (const qsizetype colon = line.indexOf(u':'); colon >= 0) {
                requireEntries(m_entry.fields.size());
                m_entry.fields.insert(line.first(colon).trimmed(),
                                      {line.sliced(colon + 1).trimmed(), number});
                continue;
            }
            finishEntry();
            m_entry = {line.toString(), number};
            m_startsPage |= line.isEmpty();
        }
        finishEntry();

        for (const QString &name : std::as_const(m_clipNames)) {
            Animation clip;
            clip.name = name;
            for (const auto &[index, region] : m_indexed[name])
                clip.frames.append(frameOf(region));
            m_builder.add(std::move(clip));
        }
        if (m_clipNames.isEmpty())
            m_builder.addNumberedClips();
        return m_builder.finish();
    }

private:
    void finishEntry()
    {
        if (m_entry.name.isEmpty())
            return;
        // A blank line that was typed between two regions does not make the second a page.
        const bool isRegion = m_entry.fields.contains(u"xy") || m_entry.fields.contains(u"bounds");
        if (std::exchange(m_startsPage, false) && (m_page < 0 || !isRegion)) {
            const bool premultiplied = m_entry.fields.value(u"pma").text == u"true";
            m_page = m_builder.addPage(m_entry.name,
                                       {{}, premultiplied, statedSize(m_entry.values(u"size"))});
            m_builder.keepSetting(kept::filter, m_entry.values(u"filter"), gdxFilter);
            m_builder.keepSetting(kept::repeat, m_entry.values(u"repeat"), gdxRepeat);
            m_builder.keepSetting(kept::pixelFormat, m_entry.values(u"format"), gdxFormat);
            return;
        }
        Region region = m_entry.region();
        const int index =
            m_entry.fields.contains(u"index") ? m_entry.integers(u"index", 1, 1)[0] : -1;
        if (index >= 0)
            region.name += u'_' + QString::number(index);
        const bool turned = m_entry.isUpsideDown();
        const RegionId id = m_builder.addMirrored(std::move(region), m_page, turned, turned);
        if (index >= 0) {
            if (!m_indexed.contains(m_entry.name))
                m_clipNames.append(m_entry.name);
            m_indexed[m_entry.name].emplace(index, id);
        }
    }

    AtlasBuilder m_builder;
    QString m_text;
    GdxEntry m_entry;
    bool m_startsPage = true;
    int m_page = -1;
    QStringList m_clipNames;
    QHash<QString, std::multimap<int, RegionId>> m_indexed;
};

/// A name is a line of its own, trimmed, and a colon would make it a field.
QString gdxName(QString name)
{
    static const QRegularExpression special(R"([:\r\n]|^\s|\s$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    return storableText(std::move(name)).replace(special, "_");
}

/// Takes a kept setting, if libGDX can read it.
std::optional<QString> takeGdxValue(Element &element, const QString &name, const QString &pattern)
{
    return kept::take(element, name, [&](const QString &value) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern))
            .match(value)
            .hasMatch();
    });
}

/// Takes the page's settings out of the atlas's properties, as lines of the file.
QString takeGdxPageLines(Atlas &atlas)
{
    const QString filter = "(Nearest|Linear|MipMap|MipMap(Nearest|Linear){2})";
    const QString formats = "Alpha|Intensity|LuminanceAlpha|RGB565|RGBA4444|RGB888|RGBA8888";
    return QString("format: %1\nfilter: %2\nrepeat: %3\n")
        .arg(takeGdxValue(atlas, kept::pixelFormat, formats).value_or(gdxFormat),
             takeGdxValue(atlas, kept::filter, filter + ", ?" + filter).value_or(gdxFilter),
             takeGdxValue(atlas, kept::repeat, "x|y|xy|none").value_or(gdxRepeat));
}

/// Likewise each region's nine-patch, by row.
QStringList takeGdxPatchLines(Atlas &atlas)
{
    const QString sides = R"(-?\d{1,9}(, ?-?\d{1,9}){3})";
    QStringList lines(atlas.regions.size());
    for (int row = 0; row < atlas.regions.size(); ++row) {
        if (atlas.regions.at(row).properties.isEmpty())
            continue;
        Region &region = atlas.regions.editAt(row);
        const std::optional<QString> split = takeGdxValue(region, "split", sides);
        const std::optional<QString> pad = takeGdxValue(region, "pad", sides);
        // Older loaders read a `pad` only after a `split`.
        if (split || pad)
            lines[row] = "  split: " + split.value_or("0, 0, 0, 0") + u'\n';
        if (pad)
            lines[row] += "  pad: " + *pad + u'\n';
    }
    return lines;
}

QString gdxRegion(const QString &name, qsizetype index, const Region &region, const QString &patch)
{
    const QSize art = region.artSize();
    const QSize canvas = region.canvasSize();
    return name +
           QString::asprintf("\n  rotate: %s\n  xy: %d, %d\n  size: %d, %d\n",
                             region.rotation ? "true" : "false", region.area.x(), region.area.y(),
                             art.width(), art.height()) +
           patch +
           QString::asprintf("  orig: %d, %d\n  offset: %d, %d\n  index: %d\n", canvas.width(),
                             canvas.height(), region.trim.x(),
                             canvas.height() - art.height() - region.trim.y(), int(index));
}

/// libGDX reads the file in the system's encoding, which before Java 18 is not UTF-8 on Windows.
Diagnostics gdxEncodingNotes(const QString &text)
{
    QStringList names;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (std::ranges::any_of(line, [](QChar c) { return c.unicode() > 127; }))
            names.append(line.toString());
    }
    names.removeDuplicates();
    if (names.isEmpty())
        return {};
    return {warning(Tr::tr("libGDX misreads names outside ASCII unless the game runs with "
                           "-Dfile.encoding=UTF-8, or on Java 18 or later: %1.")
                        .arg(someOf(names)))};
}

} // namespace

bool isLibgdx(const Input &input)
{
    static const QRegularExpression position(R"([\r\n][ \t]*(xy|bounds)[ \t]*:[ \t]*\d+[ \t]*,)");
    return input.xmlRoot.isEmpty() && !input.head.isEmpty() &&
           (input.path.endsWith(u".atlas", Qt::CaseInsensitive) || input.head.contains(position));
}

Imported readLibgdx(const Input &input, Progress &progress)
{
    return GdxReader(input, progress).read();
}

Exported writeLibgdx(const Asset &source, const QString &path, Progress &progress)
{
    Asset asset = source;
    const QString pageLines = takeGdxPageLines(asset.atlas);
    const QStringList patchLines = takeGdxPatchLines(asset.atlas);
    Baked baked = bake(asset,
                       {.trim = true,
                        .rotation = 270,
                        .pages = true,
                        .delays = Abilities::Unstated,
                        .shortestDelay = 5,
                        .mendName = gdxName},
                       progress);
    const Atlas &atlas = baked.atlas;
    const QList<SheetFile> sheets = planSheetFiles(baked, asset, path);
    QHash<RegionId, QString> patches;
    for (int row = 0; row < baked.ownRegions; ++row) {
        if (!patchLines[row].isEmpty())
            patches.insert(atlas.regions.at(row).id, patchLines[row]);
    }

    // A clip is every entry with its name, so no other region may have that name.
    NameMender names("region");
    QStringList frames(sheets.size());
    QSet<RegionId> written;
    for (const Animation &clip : atlas.clips) {
        names.invent(clip.name);
        for (qsizetype i = 0; i < clip.frames.size(); ++i) {
            const Region &region = *atlas.regionOf(clip.frames[i]);
            frames[region.page] += gdxRegion(clip.name, i, region, patches.value(region.id));
            if (region.name == clip.name + u'_' + QString::number(i) ||
                (i == 0 && region.name == clip.name))
                written.insert(region.id);
        }
    }
    QStringList stills(sheets.size());
    for (int row = 0; row < baked.ownRegions; ++row)
        names.expect(atlas.regions.at(row).name);
    for (int row = 0; row < baked.ownRegions; ++row) {
        if (const Region &region = atlas.regions.at(row); !written.contains(region.id))
            stills[region.page] += gdxRegion(names.take(region.name), -1, region, patchLines[row]);
    }
    QString text;
    for (int page = 0; page < sheets.size(); ++page) {
        const QSize size = baked.pages[page].size();
        text += u'\n' + sheets[page].name() +
                QString::asprintf("\nsize: %d, %d\n", size.width(), size.height()) + pageLines +
                stills[page] + frames[page];
    }
    baked.notes += names.notes() + gdxEncodingNotes(text);
    return exportOf(baked, sheets, {{path, text.toUtf8()}});
}

} // namespace peg
