#include "core/formats/starling.h"

#include "core/base/limits.h"
#include "core/edits/numberedclips.h"
#include "core/formats/reading/atlasbuilder.h"
#include "core/formats/reading/errors.h"
#include "core/formats/reading/xmlinput.h"
#include "core/formats/writing/sheetfile.h"

#include <map>

namespace peg {

namespace {

Region subTextureOf(const XmlInput &xml)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto number = [&](const char *name, bool mayBeNegative = true) {
        const QStringView text = attributes.value(QLatin1String(name)).trimmed();
        const std::optional<double> value = text.isEmpty() ? 0 : parseNumber(text);
        if (!value || (*value < 0 && !mayBeNegative))
            throw badValue(name, text, xml.line());
        return *value;
    };
    Region region;
    region.name = attributes.value("name").toString();
    region.area = QRect(QPointF(number("x"), number("y")).toPoint(),
                        QSizeF(number("width", false), number("height", false)).toSize());
    region.rotation = parseBoolean(attributes.value("rotated")).value_or(false) ? 90 : 0;
    const QSize canvas = QSizeF(number("frameWidth"), number("frameHeight")).toSize();
    if (!canvas.isEmpty())
        setTrim(region, -QPointF(number("frameX"), number("frameY")).toPoint(), canvas);
    if (const QPointF pivot(number("pivotX"), number("pivotY")); !pivot.isNull())
        region.origin = pivot;
    return region;
}

/// Adobe Animate writes a pivot on a sequence's first frame only, and Starling hands it on to every
/// name that starts the same way.
void inheritPivots(QList<Region> &regions)
{
    std::map<QString, QPointF, std::greater<>> pivots; // A longer prefix comes first, and wins.
    std::multimap<QString, Region *> heirs;
    for (Region &region : regions) {
        QStringView prefix = region.name;
        while (!prefix.isEmpty() && prefix.back().isDigit())
            prefix.chop(1);
        if (!region.origin)
            heirs.emplace(region.name, &region);
        else if (!prefix.isEmpty() && prefix.size() < region.name.size())
            pivots.try_emplace(prefix.toString(), *region.origin);
    }
    for (const auto &[prefix, pivot] : pivots) {
        auto heir = heirs.lower_bound(prefix);
        for (; heir != heirs.end() && heir->first.startsWith(prefix); heir = heirs.erase(heir))
            heir->second->origin = pivot;
    }
}

void writeSubTexture(QXmlStreamWriter &xml, const QString &name, const Region &region)
{
    const auto number = [&](const QString &key, double value) {
        xml.writeAttribute(key, formatNumber(value));
    };
    xml.writeEmptyElement("SubTexture");
    xml.writeAttribute("name", name);
    number("x", region.area.x());
    number("y", region.area.y());
    number("width", region.area.width());
    number("height", region.area.height());
    if (region.isTrimmed()) {
        number("frameX", -region.trim.x());
        number("frameY", -region.trim.y());
        number("frameWidth", region.canvasSize().width());
        number("frameHeight", region.canvasSize().height());
    }
    if (region.origin) {
        number("pivotX", region.origin->x());
        number("pivotY", region.origin->y());
    }
}

/// Whether `numbered`, sorted as Starling sorts names, already are the clip's frames.
bool spellsClip(QList<const Region *> numbered, const Animation &clip)
{
    std::ranges::sort(numbered, {}, [](const Region *region) { return region->name.toLower(); });
    return std::ranges::equal(numbered, clip.frames, {}, &Region::id, &Frame::region);
}

/// A clip is a run of numbered names. Where its regions' own names are not that run, it gets new
/// ones, and the old ones make way.
void writeSubTextures(QXmlStreamWriter &xml, Baked &baked)
{
    const Atlas &atlas = baked.atlas;
    QHash<QString, QList<const Region *>> numbered;
    for (int row = 0; row < baked.ownRegions; ++row) {
        if (const std::optional<QString> stem = numberedStem(atlas.regions.at(row).name))
            numbered[*stem].append(&atlas.regions.at(row));
    }
    NameMender names("region");
    QList<std::pair<QString, const Region *>> frames;
    QSet<RegionId> inTheWay;
    QSet<RegionId> renumbered;
    for (const Animation &clip : atlas.clips) {
        if (spellsClip(numbered.value(clip.name), clip))
            continue;
        QHash<RegionId, const Region *> old;
        for (const Region *region : numbered.value(clip.name)) {
            old.insert(region->id, region);
            inTheWay.insert(region->id);
        }
        const int digits = std::max(4, int(QString::number(clip.frames.size()).size()));
        for (qsizetype i = 0; i < clip.frames.size(); ++i) {
            const QString name = clip.name + u'_' + QString::number(i).rightJustified(digits, u'0');
            const Region *same = old.take(clip.frames[i].region);
            if (same)
                renumbered.insert(same->id);
            frames.append(
                {names.rename(same ? same->name : name, name), atlas.regionOf(clip.frames[i])});
        }
    }
    for (int row = 0; row < baked.ownRegions; ++row) {
        const Region &region = atlas.regions.at(row);
        const QString name = inTheWay.contains(region.id) ? u'_' + region.name : region.name;
        if (!renumbered.contains(region.id))
            writeSubTexture(xml, names.rename(region.name, name), region);
    }
    for (const auto &[name, region] : frames)
        writeSubTexture(xml, name, *region);
    baked.notes += names.notes();
}

} // namespace

bool isStarling(const Input &input)
{
    return input.xmlRoot == u"TextureAtlas" && input.xmlFirstChild == u"SubTexture";
}

Imported readStarling(const Input &input, Progress &progress)
{
    XmlInput xml(input.bytes);
    const QString image = xml.attributes().value("imagePath").trimmed().toString();
    QList<Region> regions;
    for (; xml.nextChild(); xml.readText()) {
        progress.throwIfCancelled();
        if (xml.tag() == u"SubTexture") {
            limits::requireRegions(regions.size() + 1);
            regions.append(subTextureOf(xml));
        }
    }
    inheritPivots(regions);
    AtlasBuilder builder(input, progress);
    const int page = builder.addPage(image);
    for (Region &region : regions)
        builder.add(std::move(region), page);
    builder.addNumberedClips();
    return builder.finish();
}

Exported writeStarling(const Asset &asset, const QString &path, Progress &progress)
{
    // Starling can turn sprites, but Phaser reads the same files and cannot.
    Baked baked = bake(asset,
                       {.trim = true,
                        .origins = true,
                        .delays = Abilities::Unstated,
                        .shortestDelay = 5,
                        .mendName = scriptSafeName},
                       progress);
    const SheetFile sheet = planSheetFile(baked, asset, path);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("TextureAtlas");
    xml.writeAttribute("imagePath", sheet.name());
    writeSubTextures(xml, baked);
    xml.writeEndDocument();
    return exportOf(baked, sheet, {path, bytes});
}

} // namespace peg
