#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/pages.h"
#include "core/edits/slicing.h"
#include "core/project/handwork.h"
#include "core/slicing/background.h"

#include <QFileInfo>
#include <QJsonArray>

namespace peg::cli {

namespace {

/// Detects a grid in what the stated margin and offset leave, and then applies the flags over it.
SliceOptions detectedSlicing(const Call &call, const Sheet &sheet, const SliceOptions &stated)
{
    const int margin = stated.grid.margin;
    const QPoint offset = stated.grid.offset;
    const QRect area = (stated.area.isNull() ? sheet.rect() : stated.area)
                           .adjusted(margin + offset.x(), margin + offset.y(), -margin, -margin);
    const Guess guess = guessLayouts(namedAfterFile(sheet), area.isEmpty() ? stated.area : area,
                                     stated.key, call.progress);
    if (!guess.sure && guess.layouts.size() > 1)
        warn({warning(Tr::tr("The layout is a guess. slice --guess lists others."),
                      call.files().first())});
    SliceOptions options = guess.layouts.first();
    options.area = stated.area;
    const int pitchGap = options.grid.spacing;
    readSliceFlags(call, options);
    // The cells keep the distance at which they were found.
    options.grid.cell += QSize(1, 1) * (pitchGap - options.grid.spacing);
    return options;
}

QString describeSlicing(const SliceOptions &options, const Sheet &sheet)
{
    QString flags = "--islands";
    if (options.mode == SliceOptions::Grid) {
        const QRect area = options.area.isNull() ? sheet.rect() : options.area & sheet.rect();
        const QSize cell = cellSize(options.grid, area.size());
        flags = QString("--grid %1x%2 --margin %3 --spacing %4")
                    .arg(cell.width())
                    .arg(cell.height())
                    .arg(options.grid.margin)
                    .arg(options.grid.spacing);
    } else if (options.islands.minAlpha > 1) {
        flags += QString(" --alpha %1").arg(options.islands.minAlpha);
    }
    return options.key ? flags + " --key '" + formatColor(*options.key) + u'\'' : flags;
}

QJsonObject layoutJson(const SliceOptions &options)
{
    const GridOptions &grid = options.grid;
    if (options.mode == SliceOptions::Islands)
        return {{"mode", "islands"}};
    return {{"mode", "grid"},
            {"width", grid.cell.width()},
            {"height", grid.cell.height()},
            {"margin", grid.margin},
            {"spacing", grid.spacing}};
}

void printGuess(const Call &call, const Sheet &sheet, const SliceOptions &stated)
{
    const Guess guess = blaming(call.files().first(), [&] {
        return guessLayouts(namedAfterFile(sheet), stated.area, stated.key, call.progress);
    });
    if (call.has("json")) {
        QJsonArray layouts;
        for (const SliceOptions &layout : guess.layouts)
            layouts.append(layoutJson(layout));
        print(QJsonObject{{"layouts", layouts}, {"sure", guess.sure}});
        return;
    }
    for (const SliceOptions &layout : guess.layouts)
        print(describeSlicing(layout, sheet));
    print(guess.sure ? "sure" : "not sure");
}

ExitCode runSlice(Call &call)
{
    const bool grid = statesGrid(call);
    const bool islands = statesIslands(call);
    const bool gridDetails =
        call.hasAny({"margin", "spacing", "offset", "keep-empty", "keep-partial"});
    if (islands && (grid || gridDetails))
        throw UsageError(Tr::tr("Options for a grid and for islands cannot be combined."));
    if (call.has("guess") && (grid || islands || gridDetails))
        throw UsageError(Tr::tr("--guess cannot be combined with a stated layout."));
    if (call.has("json") && !call.has("guess"))
        throw UsageError(Tr::tr("%1 goes with %2.").arg("--json", "--guess"));
    SliceOptions options{grid ? SliceOptions::Grid : SliceOptions::Islands};
    readSliceFlags(call, options);
    const QString key = keyFlagOf(call, grid || islands ? "" : "auto");

    const QString path = call.files().first();
    const SliceOutput output = sliceOutputOf(call, QFileInfo(path).completeBaseName());
    const OriginFlag origin(call);

    Asset whole = call.open(path).asset;
    Asset asset = pageOf(whole, {});
    if (asset.sheet.isNull())
        throw Error(Tr::tr("The sheet is missing."), path);
    options.key = key.isEmpty() || key == u"auto" ? asset.atlas.colorKey : parseColor(key);
    if (!options.key && !parseColor(key) && key != u"none") {
        const std::optional<QRgb> found =
            detectBackground(asset.sheet.original(), asset.sheet.rect());
        if (key == u"auto")
            options.key = found;
        else if (found)
            warn({warning(Tr::tr("The background is solid. --key auto makes it transparent."),
                          path)});
    }
    asset.sheet = asset.sheet.withKey(options.key);
    if (call.has("guess")) {
        printGuess(call, asset.sheet, options);
        return Done;
    }

    const Added added = blaming(path, [&] {
        if (!grid && !islands)
            options = detectedSlicing(call, asset.sheet, options);
        const RectRows rows = sliceRects(asset.sheet, options, call.progress);
        if (const qsizetype partial = countPartialCells(asset.sheet, options, call.progress)) {
            warn({warning(Tr::tr("Partial cells with art, left out: %1. --keep-partial keeps them.")
                              .arg(partial),
                          path)});
        }
        if (rows.isEmpty())
            throw Error(Tr::tr("No sprites were found with these settings."));
        return addSlices(asset, rows, options.key, output);
    });
    origin.apply(asset, added.regions);
    const auto isBare = [&](const Atlas &old) {
        return isBareSlicing(old, call.has("delay"), call.has("origin")) &&
               !(options.mode == SliceOptions::Grid && hasTunedCells(old, asset.atlas));
    };
    putPage(whole, 0, asset);
    call.save(whole, {.isBare = isBare});
    print(QString("%1 regions, %2 clips: ").arg(added.regions.size()).arg(added.clips.size()) +
          describeSlicing(options, asset.sheet));
    return Done;
}

} // namespace

Command sliceCommand()
{
    return {"slice",
            "IMAGE -o OUT",
            Tr::tr("Cuts a sheet into regions. With no mode, detects one."),
            1,
            1,
            {outputOption(),
             formatOption(),
             freshOption(),
             {"guess", Tr::tr("List the likeliest layouts, and write nothing.")},
             jsonOption(),
             {"grid", Tr::tr("Cut into cells of this size."), "WxH"},
             {"columns", Tr::tr("Cut into this many columns."), "N"},
             {"rows", Tr::tr("Cut into this many rows."), "N"},
             {"margin", Tr::tr("The border around the grid."), "N"},
             {"spacing", Tr::tr("The gap between cells."), "N"},
             {"offset", Tr::tr("Move the grid."), "X,Y"},
             {"keep-empty", Tr::tr("Keep empty cells.")},
             {"keep-partial", Tr::tr("Keep cells that the edge cuts short.")},
             {"islands", Tr::tr("Cut around each separate piece of art.")},
             {"alpha", Tr::tr("The least alpha that counts as art."), "N"},
             {"min-size", Tr::tr("Leave out smaller islands."), "N"},
             {"join", Tr::tr("Join parts within this distance."), "N"},
             {"key", Tr::tr("The background colour."), "auto|none|#rrggbb"},
             {"area", Tr::tr("Slice only this area."), "X,Y,W,H"},
             {"prefix", Tr::tr("How the new names start."), "NAME"},
             {"clips", Tr::tr("Make a clip of each row or column, or of all."), "rows|columns|all"},
             {"names", Tr::tr("Name the rows or columns, after the prefix."), "A,B,..."},
             {"delay", Tr::tr("Milliseconds a frame."), "N"},
             originOption()},
            runSlice};
}

} // namespace peg::cli
