#include "app/cli/commands.h"
#include "app/cli/handwork.h"
#include "app/cli/originflag.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/edits/slicing.h"
#include "core/slicing/background.h"

#include <QFileInfo>
#include <QJsonArray>

namespace peg::cli {

namespace {

/// Whole numbers with commas between, in the form that `example` shows.
QList<int> numbersOf(const Call &call, const QString &option, const QString &example)
{
    QList<int> numbers;
    for (const QString &part : call.text(option).split(u','))
        numbers.append(parseInteger(part).value_or(-1));
    if (numbers.size() != example.count(u',') + 1 || std::ranges::min(numbers) < 0)
        throw UsageError(Tr::tr("%1 takes a value such as %2.").arg("--" + option, example));
    return numbers;
}

/// The index of an option's word, or 0 when the option is not given.
int choiceOf(const Call &call, const QString &option, const QStringList &words)
{
    const qsizetype index = call.has(option) ? words.indexOf(call.text(option)) : 0;
    if (index < 0)
        throw UsageError(Tr::tr("%1 takes one of: %2.").arg("--" + option, words.join(", ")));
    return int(index);
}

bool hasAny(const Call &call, const QStringList &options)
{
    return std::ranges::any_of(options, [&](const QString &option) { return call.has(option); });
}

/// Sets what the flags state, and leaves the rest.
void readSliceFlags(const Call &call, SliceOptions &options)
{
    const auto read = [&](const char *option, int &value, int least, int most = limits::sheetSide) {
        value = call.integer(option, least, most, value);
    };
    GridOptions &grid = options.grid;
    if (call.has("grid"))
        grid.cell = call.size("grid");
    read("columns", grid.columns, 1);
    read("rows", grid.rows, 1);
    read("margin", grid.margin, 0);
    read("spacing", grid.spacing, 0);
    grid.skipEmpty = !call.has("keep-empty");
    grid.keepPartial = call.has("keep-partial");
    if (call.has("offset")) {
        const QList<int> at = numbersOf(call, "offset", "4,16");
        grid.offset = {at[0], at[1]};
    }
    read("alpha", options.islands.minAlpha, 1, 255);
    read("min-size", options.islands.minSize, 1);
    read("join", options.islands.joinDistance, 0);
    if (call.has("area")) {
        const QList<int> box = numbersOf(call, "area", "0,32,128,64");
        options.area = {box[0], box[1], box[2], box[3]};
        if (options.area.isEmpty())
            throw UsageError(Tr::tr("%1 takes a value such as %2.").arg("--area", "0,32,128,64"));
    }
}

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

SliceOutput readOutputFlags(const Call &call)
{
    SliceOutput output{
        call.has("prefix") ? call.text("prefix")
                           : QFileInfo(call.files().first()).completeBaseName(),
        SliceOutput::Clips(choiceOf(call, "clips", {"none", "rows", "all", "columns"})),
        double(call.integer("delay", 1, limits::coordinate, int(Animation::newDelay)))};
    if (call.has("names")) {
        output.clipNames = splitClipNames(call.text("names"));
        if (!call.has("clips"))
            output.clips = SliceOutput::ClipPerRow;
        if (output.clips == SliceOutput::NoClips || output.clips == SliceOutput::OneClip)
            throw UsageError(Tr::tr("%1 goes with %2.").arg("--names", "--clips rows|columns"));
    }
    return output;
}

ExitCode runSlice(Call &call)
{
    const bool grid = hasAny(call, {"grid", "columns", "rows"});
    const bool islands = hasAny(call, {"islands", "alpha", "min-size", "join"});
    const bool gridDetails =
        hasAny(call, {"margin", "spacing", "offset", "keep-empty", "keep-partial"});
    if (islands && (grid || gridDetails))
        throw UsageError(Tr::tr("Options for a grid and for islands cannot be combined."));
    if (call.has("guess") && (grid || islands || gridDetails))
        throw UsageError(Tr::tr("--guess cannot be combined with a stated layout."));
    if (call.has("json") && !call.has("guess"))
        throw UsageError(Tr::tr("%1 goes with %2.").arg("--json", "--guess"));
    SliceOptions options{grid ? SliceOptions::Grid : SliceOptions::Islands};
    readSliceFlags(call, options);
    const QString key = call.has("key") ? call.text("key") : grid || islands ? "" : "auto";
    if (!QStringList{"", "auto", "none"}.contains(key) && !parseColor(key))
        throw UsageError(Tr::tr("%1 takes one of: %2.").arg("--key", "auto, none, #rrggbb"));

    const QString path = call.files().first();
    const SliceOutput output = readOutputFlags(call);
    const OriginFlag origin(call);

    Asset asset = call.open(path).asset;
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
    call.save(asset, {.isBare = isBare});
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
