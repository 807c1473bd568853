#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/stage/framedata.h"

namespace peg::cli {

namespace {

ExitCode runSpar(Call &call)
{
    const QString attacker = call.text("clip");
    const QString defender = call.text("against");
    const std::optional<double> distance = parseNumber(call.text("distance"));
    if (!distance) {
        throw UsageError(Tr::tr("%1 takes a number of pixels.").arg("--distance"));
    }
    const QString path = call.files().first();
    const Atlas atlas = call.open(path).asset.atlas;
    const auto [attack, contact] = spar(atlas, requireClip(atlas, attacker, path),
                                        requireClip(atlas, defender, path), *distance);
    const double reach = std::round(attack.reach.value_or(0) * 1000) / 1000;
    if (call.has("json")) {
        print(QJsonObject{{"tickRate", attack.rate},
                          {"startup", attack.startup},
                          {"active", attack.active},
                          {"recovery", attack.recovery},
                          {"reach", attack.reach ? QJsonValue(reach) : QJsonValue()},
                          {"contact", contact ? QJsonValue(*contact) : QJsonValue()}});
        return Done;
    }
    print(QString("tickRate: %1").arg(attack.rate));
    print(QString("startup: %1").arg(attack.startup));
    print(QString("active: %1").arg(attack.active));
    print(QString("recovery: %1").arg(attack.recovery));
    print("reach: " + (attack.reach ? formatNumber(reach) : QString("none")));
    print("contact: " + (contact ? QString::number(*contact) : QString("none")));
    return Done;
}

} // namespace

Command sparCommand()
{
    return {"spar",
            "FILE --clip A --against B --distance N",
            Tr::tr("Prints an attack's frame data, and when it first hits another clip."),
            1,
            1,
            {clipOption(),
             {"against", Tr::tr("The clip that is attacked."), "NAME"},
             {"distance", Tr::tr("Pixels between the two positions."), "N"},
             jsonOption()},
            runSpar};
}

} // namespace peg::cli
