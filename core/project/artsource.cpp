#include "core/project/artsource.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/frames/framefiles.h"
#include "core/formats/frames/looseframes.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>

namespace peg {

namespace {

bool isNamedAsArt(const QFileInfo &file)
{
    static const QStringList suffixes = artSuffixes();
    return suffixes.contains(file.suffix().toLower()) && !file.fileName().startsWith(u'.');
}

QJsonArray rectJson(const QRect &rect)
{
    return {rect.x(), rect.y(), rect.width(), rect.height()};
}

QRect rectFrom(const QJsonValue &json)
{
    return {json[0].toInt(), json[1].toInt(), json[2].toInt(), json[3].toInt()};
}

template <class Enum>
Enum enumFrom(const QJsonValue &json, Enum last)
{
    return Enum(std::clamp(json.toInt(), 0, int(last)));
}

QJsonObject cutJson(const SliceOptions &cut)
{
    const GridOptions &grid = cut.grid;
    return {{"mode", cut.mode},
            {"cell", rectJson({grid.offset, grid.cell})},
            {"columns", grid.columns},
            {"rows", grid.rows},
            {"margin", grid.margin},
            {"spacing", grid.spacing},
            {"skipEmpty", grid.skipEmpty},
            {"keepPartial", grid.keepPartial},
            {"minAlpha", cut.islands.minAlpha},
            {"minSize", cut.islands.minSize},
            {"join", cut.islands.joinDistance},
            {"key", cut.key ? formatColor(*cut.key) : QString()},
            {"area", rectJson(cut.area)}};
}

SliceOptions cutFrom(const QJsonObject &json)
{
    const QRect cell = rectFrom(json["cell"]);
    return {enumFrom(json["mode"], SliceOptions::Islands),
            {.cell = cell.size(),
             .columns = json["columns"].toInt(),
             .rows = json["rows"].toInt(),
             .margin = json["margin"].toInt(),
             .spacing = json["spacing"].toInt(),
             .offset = cell.topLeft(),
             .skipEmpty = json["skipEmpty"].toBool(),
             .keepPartial = json["keepPartial"].toBool()},
            {json["minAlpha"].toInt(1), json["minSize"].toInt(1), json["join"].toInt()},
            parseColor(json["key"].toString()),
            rectFrom(json["area"])};
}

bool isArtInFolder(const QFileInfo &file)
{
    return isNamedAsArt(file) && !isGeneratedSheet(file.filePath());
}

} // namespace

QJsonObject ArtItem::toJson() const
{
    QJsonArray rows;
    for (const QList<QRect> &row : islands) {
        QJsonArray rects;
        for (const QRect &rect : row)
            rects.append(rectJson(rect));
        rows.append(rects);
    }
    QJsonObject layers;
    for (const auto &[name, use] : aseprite.layers.asKeyValueRange())
        layers[name] = use;
    return {{"kind", kind},
            {"paths", QJsonArray::fromStringList(paths)},
            {"used", isUsed},
            {"character", character},
            {"name", name},
            {"cut", cutJson(cut)},
            {"size", rectJson({{}, size})},
            {"islands", rows},
            {"clips", clips},
            {"clipNames", QJsonArray::fromStringList(clipNames)},
            {"layers", layers},
            {"clipPerLayer", aseprite.clipPerLayer}};
}

ArtItem ArtItem::fromJson(const QJsonObject &json)
{
    ArtItem item{.kind = enumFrom(json["kind"], ArtItem::File),
                 .paths = json["paths"].toVariant().toStringList(),
                 .isUsed = json["used"].toBool(true),
                 .character = json["character"].toString(),
                 .name = json["name"].toString(),
                 .cut = cutFrom(json["cut"].toObject()),
                 .size = rectFrom(json["size"]).size(),
                 .clips = enumFrom(json["clips"], SliceOutput::ClipPerColumn),
                 .clipNames = json["clipNames"].toVariant().toStringList()};
    for (const auto &row : json["islands"].toArray()) {
        QList<QRect> &rects = item.islands.emplaceBack();
        for (const auto &rect : row.toArray())
            rects.append(rectFrom(rect));
    }
    const QJsonObject layers = json["layers"].toObject();
    for (auto layer = layers.begin(); layer != layers.end(); ++layer)
        item.aseprite.layers[layer.key()] = enumFrom(*layer, AsepriteLayer::Unused);
    item.aseprite.clipPerLayer = json["clipPerLayer"].toBool();
    return item;
}

QString ArtItem::inCharacter(const QString &own) const
{
    return character.isEmpty() ? own : character + u'/' + own;
}

QJsonObject ArtSource::toJson() const
{
    QJsonArray listed;
    for (const ArtItem &item : items)
        listed.append(item.toJson());
    return {{"paths", QJsonArray::fromStringList(paths)},
            {"items", listed},
            {"skin", skin},
            {"flags", flags ? QJsonValue(*flags) : QJsonValue()},
            {"stamp", QString::fromLatin1(stamp)}};
}

ArtSource ArtSource::fromJson(const QJsonObject &json)
{
    ArtSource source{json["paths"].toVariant().toStringList()};
    for (const auto &item : json["items"].toArray())
        source.items.append(ArtItem::fromJson(item.toObject()));
    source.items.removeIf([](const ArtItem &item) { return item.paths.isEmpty(); });
    if (json["flags"].isObject())
        source.flags = json["flags"].toObject();
    source.skin = json["skin"].toString();
    source.stamp = json["stamp"].toString().toLatin1();
    return source;
}

QStringList artSuffixes()
{
    QStringList suffixes = imageSuffixes() + QStringList{"aseprite", "ase", "gif", "apng"};
    suffixes.removeDuplicates();
    return suffixes;
}

bool isArt(const QString &path)
{
    return QFileInfo(path).isDir() || isNamedAsArt(QFileInfo(path));
}

QStringList artFilesIn(const QStringList &paths, Progress &progress)
{
    QStringList found;
    for (const QString &path : paths) {
        const QFileInfo given(path);
        if (!given.exists())
            throw Error(Tr::tr("This source of art is missing."), path);
        if (!given.isDir()) {
            found.append(path);
            continue;
        }
        for (const QFileInfo &file : filesUnder(path, progress)) {
            if (isArtInFolder(file))
                found.append(file.filePath());
            limits::requireRegions(found.size());
        }
    }
    found.removeDuplicates();
    std::ranges::sort(found, naturalLess);
    return found;
}

bool holdsOnlyAnimations(const QString &folder, Progress &progress)
{
    bool holdsAny = false;
    for (const QFileInfo &file : filesUnder(folder, progress)) {
        if (!isArtInFolder(file))
            continue;
        if (isFolderOrPicture(file.filePath()))
            return false;
        holdsAny = true;
    }
    return holdsAny;
}

QByteArray stampOf(const QStringList &paths)
{
    Progress progress;
    QStringList stamps;
    for (const QString &path : paths) {
        const QFileInfo given(path);
        for (const QFileInfo &file :
             given.isDir() ? filesUnder(path, progress) : QFileInfoList{given}) {
            if (given.isDir() && !isNamedAsArt(file))
                continue;
            stamps.append(file.filePath().mid(path.size()) +
                          QString(" %1 %2 %3")
                              .arg(file.size())
                              .arg(file.lastModified().toMSecsSinceEpoch())
                              .arg(file.metadataChangeTime().toMSecsSinceEpoch()));
        }
    }
    stamps.sort();
    return versionOf(stamps.join(u'\n').toUtf8());
}

} // namespace peg
