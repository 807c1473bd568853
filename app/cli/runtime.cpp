#include "core/formats/runtime.h"
#include "app/cli/commands.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace peg::cli {

namespace {

ExitCode runRuntime(Call &call)
{
    const RuntimeTarget target = runtimeTargetOf(call);
    const QString path = call.has("names") ? call.text("names") : QString();
    const Atlas atlas = path.isEmpty() ? Atlas() : call.open(path).asset.atlas;
    call.write({runtimeFiles(call.text("o"), path.isEmpty() ? nullptr : &atlas,
                             QFileInfo(path).completeBaseName(), target)});
    return Done;
}

} // namespace

Command runtimeCommand()
{
    return {"runtime",
            "-o DIR [--for NAME]",
            Tr::tr("Writes the code that plays an atlas in a game."),
            0,
            0,
            {outputOption("DIR"),
             {"for", Tr::tr("The engine, language or package; monogame by default."), "NAME"},
             {"names", Tr::tr("Also write constants for this atlas's names."), "FILE"}},
            runRuntime};
}

} // namespace peg::cli
