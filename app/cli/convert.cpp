#include "app/cli/commands.h"
#include "app/cli/layers.h"
#include "core/base/tr.h"
#include "core/checks/problem.h"
#include "core/formats/formats.h"

namespace peg::cli {

namespace {

ExitCode runConvert(Call &call)
{
    const QString path = call.files().first();
    call.useLayers(chosenLayers(call));
    const Imported file = call.open(path);
    for (const Problem &problem : findMistakes(file.asset, call.progress))
        warn({{problem.severity, problem.text, path, problem.line}});
    call.save(file.asset, {.isCopy = file.format == atlasFormat});
    return Done;
}

} // namespace

Command convertCommand()
{
    return {"convert",
            "IN -o OUT",
            Tr::tr("Converts any format to any other."),
            1,
            1,
            QList{outputOption(), formatOption(), freshOption()} + layerOptions(),
            runConvert};
}

} // namespace peg::cli
