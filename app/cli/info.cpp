#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/playback/timing.h"

#include <QJsonArray>

namespace peg::cli {

namespace {

double lengthOf(const Animation &clip)
{
    return std::round(toMilliseconds(Timing(clip).length()) * 1000) / 1000;
}

QJsonObject regionJson(const Region &region)
{
    QJsonObject json{{"name", region.name},
                     {"x", region.area.x()},
                     {"y", region.area.y()},
                     {"width", region.area.width()},
                     {"height", region.area.height()},
                     {"rotation", region.rotation},
                     {"sourceWidth", region.canvasSize().width()},
                     {"sourceHeight", region.canvasSize().height()},
                     {"trimX", region.trim.x()},
                     {"trimY", region.trim.y()}};
    if (region.origin) {
        json["originX"] = region.origin->x();
        json["originY"] = region.origin->y();
    }
    return json;
}

QJsonObject clipJson(const Atlas &atlas, const Animation &clip)
{
    QJsonArray frames;
    for (const Frame &frame : clip.frames)
        frames.append(
            QJsonObject{{"region", atlas.regionName(frame)}, {"delay", clip.delayOf(frame)}});
    return {{"name", clip.name},
            {"delay", clip.delay},
            {"loop", clip.loop},
            {"direction", directionName(clip.direction)},
            {"loopStart", clip.effectiveLoopStart()},
            {"tickRate", clip.tickRate ? QJsonValue(clip.tickRate) : QJsonValue()},
            {"length", lengthOf(clip)},
            {"frames", frames}};
}

void printInfoJson(const Imported &file)
{
    const auto &[atlas, sheet] = file.asset;
    QJsonArray regions;
    for (const Region &region : atlas.regions)
        regions.append(regionJson(region));
    QJsonArray clips;
    for (const Animation &clip : atlas.clips)
        clips.append(clipJson(atlas, clip));
    const QJsonObject picture{{"path", sheet.path().isEmpty() ? QJsonValue() : sheet.path()},
                              {"width", sheet.size().width()},
                              {"height", sheet.size().height()}};
    print(QJsonObject{{"format", file.format},
                      {"texture", atlas.texture},
                      {"colorKey", atlas.colorKey ? formatColor(*atlas.colorKey) : QJsonValue()},
                      {"sheet", sheet.isNull() ? QJsonValue() : picture},
                      {"regions", regions},
                      {"clips", clips}});
}

void printInfoText(const Asset &asset)
{
    const auto &[atlas, sheet] = asset;
    const auto sides = [](QSize size) {
        return QString("%1x%2").arg(size.width()).arg(size.height());
    };
    print("sheet: " + atlas.texture + u' ' + (sheet.isNull() ? "(missing)" : sides(sheet.size())));
    print(QString("regions: %1").arg(atlas.regions.size()));
    for (const Region &region : atlas.regions) {
        print("  " + region.name + u'\t' + sides(region.area.size()) +
              QString(" at %1,%2").arg(region.area.x()).arg(region.area.y()));
    }
    print(QString("clips: %1").arg(atlas.clips.size()));
    for (const Animation &clip : atlas.clips) {
        print("  " + clip.name +
              QString("\t%1 frames, %2 ms, %3, %4")
                  .arg(QString::number(clip.frames.size()), formatNumber(lengthOf(clip)),
                       clip.loop ? QString("loop") : QString("once"),
                       directionName(clip.direction)));
    }
}

ExitCode runInfo(Call &call)
{
    const Imported file = call.open(call.files().first());
    if (call.has("json"))
        printInfoJson(file);
    else
        printInfoText(file.asset);
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info",         "FILE", Tr::tr("Lists the sheet, regions and clips."), 1, 1,
            {jsonOption()}, runInfo};
}

} // namespace peg::cli
