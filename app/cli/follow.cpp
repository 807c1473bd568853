#include "app/cli/commands.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"
#include "core/edits/following.h"
#include "core/edits/pages.h"

#include <QJsonArray>

namespace peg::cli {

namespace {

constexpr std::array statusWords{"unchanged", "moved", "changed", "doubtful", "gone"};

QJsonArray areaJson(const QRect &area)
{
    return {area.x(), area.y(), area.width(), area.height()};
}

QString areaText(const QRect &area)
{
    return QString("%1x%2 at %3,%4")
        .arg(area.width())
        .arg(area.height())
        .arg(area.x())
        .arg(area.y());
}

void printFollowJson(const Atlas &atlas, const FollowResult &result)
{
    QJsonArray regions;
    for (const ArtMatch &match : result.matches) {
        regions.append(
            QJsonObject{{"name", atlas.regions.find(match.region)->name},
                        {"status", statusWords[match.status]},
                        {"from", areaJson(match.from)},
                        {"to", match.status == ArtMatch::Gone ? QJsonValue() : areaJson(match.to)},
                        {"likeness", std::round(match.likeness * 1000) / 1000}});
    }
    QJsonArray newArt;
    for (const QRect &area : result.newArt)
        newArt.append(areaJson(area));
    print(QJsonObject{{"regions", regions}, {"newArt", newArt}});
}

void printFollowText(const Atlas &atlas, const FollowResult &result)
{
    for (const ArtMatch &match : result.matches) {
        if (match.status == ArtMatch::Unchanged)
            continue;
        const QString to = match.status == ArtMatch::Gone ? "" : u'\t' + areaText(match.to);
        print(statusWords[match.status] + (u'\t' + atlas.regions.find(match.region)->name) + u'\t' +
              areaText(match.from) + to);
    }
    for (const QRect &area : result.newArt)
        print("new\t\t\t" + areaText(area));
    QStringList counts;
    for (int status = 0; const char *word : statusWords)
        counts.append(QString::number(result.count(ArtMatch::Status(status++))) + u' ' + word);
    print(counts.join(", ") + QString(", %1 new").arg(result.newArt.size()));
}

ExitCode runFollow(Call &call)
{
    const QString path = call.files()[0];
    const QStringList freshPaths = call.files().mid(1);
    const QStringList oldPaths = call.texts("old");
    Asset asset;
    QList<Sheet> fresh;
    parallelFor(2, call.progress, [&](qsizetype job) {
        if (job == 1) {
            for (const QString &page : freshPaths)
                fresh.append(Sheet::load(page));
            return;
        }
        asset = call.open(path, oldPaths.isEmpty()).asset;
        for (int page = 0; page < oldPaths.size(); ++page) {
            if (!isSameFile(oldPaths[page], asset.sheetAt({{}, page}).path()))
                asset.setSheet({{}, page}, Sheet::load(oldPaths[page]));
        }
    });
    call.protect(freshPaths + oldPaths);
    if (fresh.size() != asset.atlas.pageCount())
        throw UsageError(
            Tr::tr("Name a sheet for each of the atlas's %1 pages.").arg(asset.atlas.pageCount()));
    if (!asset.hasArt() ||
        (oldPaths.isEmpty() &&
         std::ranges::equal(freshPaths, asset.sheetPaths().mid(0, fresh.size()), isSameFile)))
        throw Error(Tr::tr("The sheet as it was is needed too. Name it with --old."), path);

    FollowResult result;
    const auto follow = [&](Asset old, const Sheet &sheet) {
        result = followArt(old, sheet, call.progress);
        applyFollow(old, sheet, sureMatches(result),
                    call.has("add-new") ? result.newArt : QList<QRect>());
        return old;
    };
    const Asset before =
        std::exchange(asset, blaming(path, [&] { return followPages(asset, fresh, follow); }));
    QStringList redrawn;
    for (const SheetKey &key : before.atlas.sheetKeys()) {
        if (key.skin.isEmpty() || asset.sheetAt(key) == before.sheetAt(key))
            continue;
        if (call.has("keep-skins"))
            asset.setSheet(key, before.sheetAt(key));
        else if (!redrawn.contains(key.skin))
            redrawn.append(key.skin);
    }
    if (!redrawn.isEmpty()) {
        warn({{Severity::Hint,
               Tr::tr("These skins were redrawn in the new layout: %1. If they had it already, use "
                      "--keep-skins.")
                   .arg(redrawn.join(", ")),
               path}});
    }
    call.save(asset, {.isCopy = true});
    (call.has("json") ? printFollowJson : printFollowText)(asset.atlas, result);
    for (const ArtMatch &match : result.matches) {
        const Region &region = *asset.atlas.regions.find(match.region);
        if (!match.isSure()) {
            warn(
                {warning(Tr::tr("The art of “%1” was not found for certain, so the region was left "
                                "where it was.")
                             .arg(region.name),
                         path, asset.atlas.lineOf(region))});
        }
    }
    return sureMatches(result).size() == result.matches.size() ? Done : Differs;
}

} // namespace

Command followCommand()
{
    return {"follow",
            "FILE NEW_SHEET... -o OUT",
            Tr::tr("Moves the regions to where their art now is."),
            2,
            anyNumber,
            {outputOption(),
             formatOption(),
             freshOption(),
             {"old", Tr::tr("The sheet as it was, if the atlas's own has been replaced."), "SHEET"},
             {"add-new", Tr::tr("Add a region for each piece of new art.")},
             {"keep-skins", Tr::tr("Leave the skins' sheets as they are.")},
             jsonOption()},
            runFollow};
}

} // namespace peg::cli
