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
                     {"page", region.page},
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
            {"action", clip.action.isEmpty() ? QJsonValue() : clip.action},
            {"heading", clip.heading ? headingName(*clip.heading) : QJsonValue()},
            {"next", clip.next.isEmpty() ? QJsonValue() : clip.next},
            {"length", lengthOf(clip)},
            {"frames", frames}};
}

QJsonObject sheetJson(const Asset &asset, const SheetKey &key)
{
    const Sheet &sheet = asset.sheetAt(key);
    return {{"texture", asset.atlas.textureOf(key)},
            {"path", sheet.path().isEmpty() ? QJsonValue() : sheet.path()},
            {"width", sheet.size().width()},
            {"height", sheet.size().height()}};
}

void printInfoJson(const Imported &file)
{
    const auto &[atlas, sheet, others] = file.asset;
    QJsonArray regions;
    for (const Region &region : atlas.regions)
        regions.append(regionJson(region));
    QJsonArray clips;
    for (const Animation &clip : atlas.clips)
        clips.append(clipJson(atlas, clip));
    QJsonArray pages;
    for (int page = 0; page < atlas.pageCount(); ++page)
        pages.append(sheetJson(file.asset, {{}, page}));
    QJsonArray skins;
    for (const Skin &skin : atlas.skins) {
        skins.append(QJsonObject{{"name", skin.name},
                                 {"layer", skin.layer.isEmpty() ? QJsonValue() : skin.layer},
                                 {"z", skin.z},
                                 {"textures", QJsonArray::fromStringList(skin.textures)}});
    }
    print(QJsonObject{{"format", file.format},
                      {"texture", atlas.texture},
                      {"colorKey", atlas.colorKey ? formatColor(*atlas.colorKey) : QJsonValue()},
                      {"sheet", sheet.isNull() ? QJsonValue() : pages.at(0)},
                      {"pages", pages},
                      {"skins", skins},
                      {"regions", regions},
                      {"clips", clips}});
}

void printInfoText(const Asset &asset)
{
    const Atlas &atlas = asset.atlas;
    const auto sides = [](QSize size) {
        return QString("%1x%2").arg(size.width()).arg(size.height());
    };
    for (int page = 0; page < atlas.pageCount(); ++page) {
        const Sheet &own = asset.sheetAt({{}, page});
        print("sheet: " + atlas.textureOf({{}, page}) + u' ' +
              (own.isNull() ? "(missing)" : sides(own.size())));
    }
    for (const Skin &skin : atlas.skins)
        print("skin: " + skin.name +
              (skin.layer.isEmpty()
                   ? ""
                   : QString("\t%1, z %2").arg(skin.layer, QString::number(skin.z))));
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
