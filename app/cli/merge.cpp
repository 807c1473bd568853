#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/edits/layeredmerge.h"
#include "core/formats/atlas/atlasfile.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/saveplan.h"
#include "core/formats/starling/starling.h"
#include "core/imaging/pngmark.h"
#include "core/project/build.h"
#include "core/project/filemerge.h"
#include "core/project/projectmerge.h"

namespace peg::cli {

namespace {

/// Nothing if the project cannot be read, for it may be in the middle of a merge too.
std::optional<QList<Recipe>> recipesAround(const QString &path)
{
    const QString file = Project::find(QFileInfo(path).absolutePath());
    try {
        return file.isEmpty() ? QList<Recipe>() : Project(file).recipes();
    } catch (const Error &) {
        return std::nullopt;
    }
}

bool isExportOfAProject(const QString &path)
{
    return std::ranges::any_of(recipesAround(path).value_or(QList<Recipe>()),
                               [&](const Recipe &recipe) {
                                   return isExportOf(recipe, QFileInfo(path).absoluteFilePath());
                               });
}

bool mayBeBuilt(const QString &atlas)
{
    const std::optional<QList<Recipe>> recipes = recipesAround(atlas);
    return !recipes || std::ranges::any_of(*recipes, [&](const Recipe &recipe) {
        return !recipe.sources.isEmpty() && isSameFile(recipe.atlas, atlas);
    });
}

QString shownPath(const Call &call)
{
    return call.text(call.has("path") ? "path" : "o");
}

void writeResult(const Call &call, const OutputFiles &files)
{
    Permission permission;
    permission.allow(call.text("o"), versionOnDisk(call.text("o")));
    writeFiles(files, permission);
}

ExitCode reportConflicts(const Call &call, const QList<Conflict> &conflicts)
{
    for (const Conflict &conflict : conflicts)
        print(shownPath(call) + ": conflict: " + conflict.toString());
    return conflicts.isEmpty() ? Done : Differs;
}

bool isSheetFromSources(const QByteArray &bytes)
{
    return markOf(bytes).value_or(PngMark()).isFromSources;
}

ExitCode writeLines(const Call &call, const std::optional<MergedLines> &lines,
                    const QByteArray &ours)
{
    writeResult(call, {{call.text("o"), lines ? lines->bytes : ours}});
    return lines && lines->isClean ? Done : Differs;
}

/// The three with their art, if they have sheets and not all the same one.
std::optional<QList<Asset>> sidesWithSheets(Call &call)
{
    QList<Asset> sides;
    for (const QString &path : call.files()) {
        sides.append(call.open(path, false).asset);
        if (sides.last().sheet.isNull())
            return std::nullopt;
    }
    const auto isAsBefore = [&](const Asset &side) {
        return !threeway::hasOtherSheets(side, sides[0]);
    };
    return std::ranges::all_of(sides, isAsBefore) ? std::nullopt : std::optional(sides);
}

ExitCode runMerge(Call &call)
{
    QByteArrayList texts;
    for (const QString &path : call.files())
        texts.append(readFile(path));
    // What build makes again needs no merging.
    if ((isSheetFromSources(texts[1]) && isSheetFromSources(texts[2])) ||
        (call.has("path") && isExportOfAProject(call.text("path")))) {
        warn({{Severity::Hint, Tr::tr("Ours was kept. Run build to bring it up to date."),
               shownPath(call)}});
        return writeLines(call, MergedLines{texts[1], true}, {});
    }
    if (QFileInfo(shownPath(call)).fileName() == Project::fileName) {
        if (const auto merged = mergeProjectFiles(texts[0], texts[1], texts[2])) {
            writeResult(call, {{call.text("o"), merged->bytes}});
            return reportConflicts(call, merged->conflicts);
        }
    }
    const Input ours = Input::fromBytes(call.files()[1], texts[1]);
    if (call.has("path") && (!isAtlasFile(ours) || isStarling(ours)))
        return writeLines(call, mergeLines(texts[0], texts[1], texts[2]), texts[1]);

    // Git gives an empty base for a file that both sides added.
    QList<Atlas> sides;
    for (int i = 0; i < 3; ++i) {
        sides.append(i == 0 && texts[i].isEmpty() ? Atlas() : blaming(call.files()[i], [&] {
            return readAtlas(texts[i]);
        }));
    }
    const bool mayHaveSheets = !call.has("path") && !texts[0].isEmpty();
    if (const auto assets = mayHaveSheets ? sidesWithSheets(call) : std::nullopt) {
        const Merged merged = mergeAssets(assets->at(0), assets->at(1), assets->at(2),
                                          {.lead = Side::Ours}, call.progress);
        writeResult(call, planSave(merged.asset, call.text("o")).files);
        return reportConflicts(call, merged.conflicts);
    }
    const MergedFile merged = mergeAtlasFiles(sides[0], sides[1], sides[2], {}, call.progress);
    writeResult(call, {{call.text("o"), merged.bytes}});
    if (merged.needsBuild && call.has("path") && !mayBeBuilt(shownPath(call))) {
        reportConflicts(call, merged.conflicts);
        print(shownPath(call) + ": conflict: " +
              Tr::tr("Both sides changed the sheet, and no project has its sources. Check out all "
                     "three versions with their sheets, and run merge on those."));
        return Differs;
    }
    if (merged.needsBuild)
        warn(
            {warning(Tr::tr("Both sides changed the sheet. Run build to bring their art together."),
                     shownPath(call))});
    return reportConflicts(call, merged.conflicts);
}

} // namespace

Command mergeCommand()
{
    return {
        "merge",
        "BASE OURS THEIRS -o OUT",
        Tr::tr("Merges two versions of an atlas by meaning."),
        3,
        3,
        {outputOption(), {"path", Tr::tr("Where the file lies in Git's working tree."), "FILE"}},
        runMerge};
}

} // namespace peg::cli
