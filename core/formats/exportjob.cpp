#include "core/formats/exportjob.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/formats/runtime.h"
#include "core/formats/writing/picturename.h"
#include "core/imaging/outfit.h"
#include "core/playback/actions.h"

#include <QDir>
#include <QJsonArray>

namespace peg {

namespace {

Exported everyFileOf(const ExportJob &job, const Asset &asset, Progress &progress)
{
    if (job.kind == ExportJob::Runtime)
        return {runtimeFiles(job.path, job.constants ? &asset.atlas : nullptr, job.name,
                             runtimeTarget(job.format))};
    if (job.kind == ExportJob::ClipPicture) {
        const auto [clip, mirrored] = firstOffer(asset.atlas, job.clip, job.render.heading);
        if (!clip)
            throw Error(Tr::tr("No clip is named “%1”.").arg(job.clip));
        return renderClip(asset, *clip, job.path, job.render, progress, mirrored);
    }
    const std::optional<Format> format = findFormat(job.format);
    if (!format || !format->write)
        throw Error(Tr::tr("Choose a format."));
    return format->write(asset, job.path, progress);
}

QJsonObject renderToJson(const RenderOptions &render)
{
    const QRect &area = render.area;
    QJsonObject json{{"scale", render.scale},
                     {"shapes", render.shapes},
                     {"crop", render.crop},
                     {"area", QJsonArray{area.x(), area.y(), area.width(), area.height()}}};
    if (render.plays)
        json.insert("plays", *render.plays);
    if (render.heading)
        json.insert("heading", headingName(*render.heading));
    if (render.background)
        json.insert("background", formatColor(*render.background));
    return json;
}

RenderOptions renderFromJson(const QJsonObject &json)
{
    RenderOptions render{std::max(1, json["scale"].toInt()), json["shapes"].toBool()};
    if (json.contains("plays"))
        render.plays = std::clamp(json["plays"].toInt(), 0, RenderOptions::mostPlays);
    render.background = parseColor(json["background"].toString());
    render.heading = parseHeading(json["heading"].toString());
    render.crop = RenderOptions::Crop(
        std::clamp<int>(json["crop"].toInt(), RenderOptions::Uncropped, RenderOptions::ToArea));
    const auto area = [&](int i) {
        return std::clamp(json["area"][i].toInt(), -limits::sheetSide, limits::sheetSide);
    };
    render.area = {area(0), area(1), area(2), area(3)};
    return render;
}

} // namespace

QString ExportJob::suffix() const
{
    if (kind == WholeAtlas)
        return findFormat(format).value_or(Format()).suffixes.value(0);
    return kind == ClipPicture ? format : QString();
}

Exported ExportJob::plan(const Asset &asset, Progress &progress) const
{
    if (!QDir::isAbsolutePath(path))
        throw Error(Tr::tr("Choose where to export."));
    Asset present = asset;
    for (const SheetKey &key : asset.atlas.sheetKeys())
        present.setSheet(key, asset.sheetAt(key).verified());
    const auto wearing = [&](const Outfit &worn, const QString &to) {
        requireOutfit(present, worn);
        ExportJob job = *this;
        job.path = to;
        return everyFileOf(
            job,
            kind == Runtime || (worn.isEmpty() && !eachSkin) ? present : dressed(present, worn),
            progress);
    };
    Exported all = wearing(outfit, path);
    UniqueNames names;
    for (const QString &skin :
         eachSkin &&kind != Runtime ? asset.atlas.planes().mid(1) : QStringList()) {
        const QString ending = isFolder() ? QString() : u'.' + QFileInfo(path).suffix();
        const QString to =
            path.chopped(ending.size()) + u'_' + names.take(fileNamePart(skin).toLower()) + ending;
        OutputFiles files = wearing(outfit + Outfit{skin}, to).files;
        // They are replaced along with the file that was named.
        for (OutputFile &file : files) {
            if (file.path == to)
                file.isEarlier = [isRepeated = QFileInfo::exists(path)](const QByteArray &) {
                    return isRepeated;
                };
        }
        all.files = files + all.files;
    }
    return all;
}

QJsonObject ExportJob::toJson() const
{
    QJsonObject json = renderToJson(render);
    json.insert("kind", kind);
    json.insert("format", format);
    json.insert("path", path);
    json.insert("clip", clip);
    json.insert("constants", constants);
    json.insert("name", name);
    json.insert("outfit", QJsonArray::fromStringList(outfit));
    json.insert("eachSkin", eachSkin);
    return json;
}

ExportJob ExportJob::fromJson(const QJsonObject &json)
{
    return {Kind(std::clamp<int>(json["kind"].toInt(), WholeAtlas, Runtime)),
            json["format"].toString(),
            json["path"].toString(),
            json["clip"].toString(),
            renderFromJson(json),
            json["constants"].toBool(true),
            json["name"].toString(),
            json["outfit"].toVariant().toStringList(),
            json["eachSkin"].toBool()};
}

} // namespace peg
