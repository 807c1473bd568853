#include "core/formats/exportjob.h"

#include "core/base/tr.h"
#include "core/formats/formats.h"
#include "core/formats/runtime.h"

#include <QDir>

namespace peg {

namespace {

Exported everyFileOf(const ExportJob &job, const Asset &asset, Progress &progress)
{
    if (job.kind == ExportJob::Runtime)
        return {runtimeFiles(job.path, job.constants ? &asset.atlas : nullptr, job.name)};
    if (job.kind == ExportJob::ClipPicture) {
        const Animation *clip = asset.atlas.clipNamed(job.clip);
        if (!clip)
            throw Error(Tr::tr("No clip is named “%1”.").arg(job.clip));
        return renderClip(asset, *clip, job.path, job.render, progress);
    }
    const std::optional<Format> format = findFormat(job.format);
    if (!format || !format->write)
        throw Error(Tr::tr("Choose a format."));
    return format->write(asset, job.path, progress);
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
    return everyFileOf(*this, {asset.atlas, asset.sheet.verified()}, progress);
}

QJsonObject ExportJob::toJson() const
{
    return {{"kind", kind},           {"format", format},      {"path", path},
            {"clip", clip},           {"scale", render.scale}, {"shapes", render.shapes},
            {"constants", constants}, {"name", name}};
}

ExportJob ExportJob::fromJson(const QJsonObject &json)
{
    return {Kind(std::clamp<int>(json["kind"].toInt(), WholeAtlas, Runtime)),
            json["format"].toString(),
            json["path"].toString(),
            json["clip"].toString(),
            {std::max(1, json["scale"].toInt()), json["shapes"].toBool()},
            json["constants"].toBool(true),
            json["name"].toString()};
}

} // namespace peg
