#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/playback/spriteplayer.h"

namespace peg::cli {

namespace {

ExitCode runTrace(Call &call)
{
    const QString name = call.text("clip");
    constexpr int fastest = 1'000'000;
    const double rate = parseNumber(call.text("rate")).value_or(0);
    if (rate < 1 || rate > fastest)
        throw UsageError(
            Tr::tr("%1 takes a number from %2 to %3.").arg("--rate").arg(1).arg(fastest));
    const int steps = call.integer("steps", 0, limits::coordinate);
    const QString path = call.files().first();
    const Atlas atlas = call.open(path).asset.atlas;
    SpritePlayer player(requireClip(atlas, name, path));
    for (int step = 0; step < steps; ++step) {
        call.progress.report(step, steps);
        // In thousandths, so that a rate such as 59.94 is exact.
        player.seek(timeOfTick(step * 1000LL, qRound64(rate * 1000)));
        print(QString("%1\t%2\t").arg(step).arg(player.position().frame) +
              atlas.regionName(*player.frame()));
    }
    return Done;
}

} // namespace

Command traceCommand()
{
    return {"trace",
            "FILE --clip NAME --rate HZ --steps N",
            Tr::tr("Prints the frame that a game shows at each update."),
            1,
            1,
            {clipOption(),
             {"rate", Tr::tr("Updates a second."), "HZ"},
             {"steps", Tr::tr("How many updates to print."), "N"}},
            runTrace};
}

} // namespace peg::cli
