#include "core/base/tr.h"
#include "core/formats/godot/godot.h"
#include "core/formats/reading/value.h"
#include "core/formats/writing/sheetfile.h"

#include <QDir>
#include <QRegularExpression>

namespace peg {

namespace {

/// From the project's root, or else from the resource, which Godot accepts too.
QString godotPath(const SheetFile &sheet)
{
    for (QString folder = QFileInfo(sheet.path).absolutePath();;) {
        if (QDir(folder).exists("project.godot"))
            return "res://" + QDir(folder).relativeFilePath(sheet.path);
        const QString parent = QFileInfo(folder).absolutePath();
        if (std::exchange(folder, parent) == parent)
            return sheet.name();
    }
}

QString godotFloat(double value)
{
    const QString text = formatNumber(QString::number(value, 'g', 12).toDouble());
    return text.contains(u'.') ? text : text + ".0";
}

QString godotRect2(QPoint corner, QSize size)
{
    return QString::asprintf("Rect2(%d, %d, %d, %d)", corner.x(), corner.y(), size.width(),
                             size.height());
}

QString godotId(RegionId region, int version)
{
    return QString(version == 3 ? "%1" : R"("AtlasTexture_%1")").arg(region.value);
}

/// The ` uid="…"` of the resource that is being replaced, by which scenes refer to it.
QString godotUidAt(const QString &path)
{
    static const QRegularExpression uid(R"(\[gd_resource[^\]]*( uid="uid://\w+"))");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return uid.match(QString::fromUtf8(file.read(4096))).captured(1);
}

/// The delay that a relative duration of 1 stands for.
double godotUnitDelay(const Animation &clip)
{
    double shortest = clip.delay;
    for (const Frame &frame : clip.frames) {
        if (clip.delayOf(frame) > 0)
            shortest = std::min(shortest, clip.delayOf(frame));
    }
    return shortest < clip.delay * godotLeastDuration ? shortest : clip.delay;
}

QString godotAnimation(const Animation &clip, int version)
{
    const double unit = godotUnitDelay(clip);
    QStringList frames;
    for (const Frame &frame : clip.frames) {
        const QString texture = "SubResource(" + godotId(frame.region, version) + u')';
        frames.append(version == 3 ? texture
                                   : QString("{\n\"duration\": %1,\n\"texture\": %2\n}")
                                         .arg(godotFloat(clip.delayOf(frame) / unit), texture));
    }
    return QString("{\n\"frames\": [%1],\n\"loop\": %2,\n\"name\": %3,\n\"speed\": %4\n}")
        .arg(frames.join(", "), clip.loop ? "true" : "false",
             (version == 3 ? "" : "&") + quoted(clip.name), godotFloat(1000 / unit));
}

Exported writeSpriteFrames(const Asset &asset, const QString &path, int version, Progress &progress)
{
    Baked baked = bake(asset,
                       {.trim = true,
                        .pages = true,
                        .delays = version == 3 ? Abilities::PerClip : Abilities::PerFrame,
                        .playOnce = true},
                       progress);
    Atlas &atlas = baked.atlas;
    // SpriteFrames holds nothing but animations.
    if (atlas.clips.isEmpty()) {
        for (const Region &region : atlas.regions) {
            Animation still;
            still.name = region.name;
            still.frames = {frameOf(region.id)};
            atlas.add(still);
        }
    }
    QSet<RegionId> used;
    QStringList animations;
    for (const Animation &clip : atlas.clips) {
        animations.append(godotAnimation(clip, version));
        for (const Frame &frame : clip.frames)
            used.insert(frame.region);
    }

    const QList<SheetFile> sheets = planSheetFiles(baked, asset, path);
    const auto sheetId = [version](int page) {
        return QString(version == 3 ? "%1" : R"("%1")").arg(page + 1);
    };
    QString text = QString("[gd_resource type=\"SpriteFrames\" load_steps=%1 format=%2%3]\n\n")
                       .arg(used.size() + sheets.size() + 1)
                       .arg(version - 1)
                       .arg(version == 3 ? QString() : godotUidAt(path));
    for (int page = 0; page < sheets.size(); ++page) {
        text += QString("[ext_resource type=\"%1\" path=%2 id=%3]\n\n")
                    .arg(version == 3 ? "Texture" : "Texture2D", quoted(godotPath(sheets[page])),
                         sheetId(page));
    }
    for (const Region &region : atlas.regions) {
        if (!used.contains(region.id))
            continue;
        text += QString("[sub_resource type=\"AtlasTexture\" id=%1]\nresource_name = %2\n"
                        "atlas = ExtResource(%3)\nregion = %4\n")
                    .arg(godotId(region.id, version), quoted(region.name), sheetId(region.page),
                         godotRect2(region.area.topLeft(), region.area.size()));
        if (region.isTrimmed())
            text += "margin = " + godotRect2(region.trim, region.canvasSize() - region.artSize()) +
                    u'\n';
        text += u'\n';
    }
    text += "[resource]\nanimations = [" + animations.join(", ") + "]\n";

    QSet<RegionId> shown;
    for (const Animation &clip : asset.atlas.clips) {
        for (const Frame &frame : clip.frames)
            shown.insert(frame.region);
    }
    QStringList loose;
    for (const Region &region : asset.atlas.regions) {
        if (!shown.isEmpty() && !shown.contains(region.id))
            loose.append(region.name);
    }
    if (!loose.isEmpty())
        baked.notes.append(
            warning(Tr::tr("Regions in no clip are left out: %1.").arg(someOf(loose))));
    return exportOf(baked, sheets, {{path, text.toUtf8()}});
}

} // namespace

Exported writeGodot3(const Asset &asset, const QString &path, Progress &progress)
{
    return writeSpriteFrames(asset, path, 3, progress);
}

Exported writeGodot4(const Asset &asset, const QString &path, Progress &progress)
{
    return writeSpriteFrames(asset, path, 4, progress);
}

} // namespace peg
