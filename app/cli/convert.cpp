#include "app/cli/commands.h"
#include "app/cli/layers.h"
#include "core/base/tr.h"
#include "core/checks/problem.h"
#include "core/formats/formats.h"
#include "core/imaging/outfit.h"
#include <QFileInfo>

namespace peg::cli {

namespace {

ExitCode runConvert(Call &call)
{
    const QString path = call.files().first();
    call.useLayers(chosenLayers(call));
    if (call.has("keep-pages"))
        call.keepPages();
    const Imported file = call.open(path);
    for (const Problem &problem : findMistakes(file.asset, call.progress))
        warn({{problem.severity, problem.text, path, problem.line}});
    const Outfit outfit = call.texts("skin");
    blaming(path, [&] { requireOutfit(file.asset, outfit); });
    if (call.has("each-skin")) {
        const ExportJob job{.format = call.outputFormat().id,
                            .path = QFileInfo(call.text("o")).absoluteFilePath(),
                            .outfit = outfit,
                            .eachSkin = true};
        if (job.format == atlasFormat)
            throw UsageError(Tr::tr("%1 goes with %2.").arg("--each-skin", "--to"));
        call.requireNoWorkAtOutput();
        call.write(blaming(path, [&] { return job.plan(file.asset, call.progress); }));
        return Done;
    }
    call.save(outfit.isEmpty() ? file.asset : dressed(file.asset, outfit),
              {.isCopy = file.format == atlasFormat});
    return Done;
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        "IN -o OUT",
        Tr::tr("Converts any format to any other."),
        1,
        1,
        QList{outputOption(), formatOption(), freshOption(), skinOption(),
              QCommandLineOption("each-skin", Tr::tr("Also write an atlas for each skin.")),
              QCommandLineOption("keep-pages", Tr::tr("Leave another tool's pages as they are."))} +
            layerOptions(),
        runConvert};
}

} // namespace peg::cli
