#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/conformance/suite.h"

#include <QTemporaryDir>

namespace peg::cli {

namespace {

ExitCode runConform(Call &call)
{
    const int atlases = call.has("atlases") ? call.integer("atlases", 1, 10'000) : 5;
    QTemporaryDir folder;
    if (!folder.isValid())
        throw Error(folder.errorString());
    const Conformance result = conform(call.files(), atlases, folder.path(), call.progress);
    if (result.disagreement.isEmpty()) {
        print(Tr::tr("Steps that agree: %1").arg(result.steps));
        return Done;
    }
    folder.setAutoRemove(false);
    print(result.disagreement);
    return Differs;
}

} // namespace

Command conformCommand()
{
    return {
        "conform", "-- COMMAND...", Tr::tr("Tests a runtime against the editor's player."),
        1,         anyNumber,       {{"atlases", Tr::tr("How many random atlases to play."), "N"}},
        runConform};
}

} // namespace peg::cli
