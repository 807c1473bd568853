#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/stage/framedata.h"

namespace peg::cli {

namespace {

ExitCode runAttacks(Call &call)
{
    const Atlas atlas = call.open(call.files().first()).asset.atlas;
    const auto character =
        call.has("character") ? std::optional(call.text("character")) : std::nullopt;
    call.requireNoWorkAtOutput();
    call.write({{{call.text("o"), attacksAsCsv(attacksOf(atlas, character))}}});
    return Done;
}

} // namespace

Command attacksCommand()
{
    return {
        "attacks",
        "FILE -o OUT",
        Tr::tr("Writes the frame data of every attack as CSV."),
        1,
        1,
        {outputOption(), freshOption(), {"character", Tr::tr("Only this character's."), "NAME"}},
        runAttacks};
}

} // namespace peg::cli
