#include "app/cli/commands.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/stage/framedata.h"

#include <QJsonArray>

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
    const Animation &clip = *requireOffer(atlas, attacker, path, Heading::Right).clip;
    const auto [attack, contact] =
        spar(atlas, clip, *requireOffer(atlas, defender, path, Heading::Left).clip, *distance);
    QJsonArray cancels;
    QStringList cancelTexts;
    for (const Cancel &cancel : cancelsOf(clip)) {
        cancels.append(QJsonObject{{"to", cancel.name}, {"onHit", cancel.onHit}});
        cancelTexts.append(cancelText(cancel));
    }
    const double reach = std::round(attack.reach.value_or(0) * 1000) / 1000;
    if (call.has("json")) {
        print(QJsonObject{
            {"tickRate", attack.rate},
            {"startup", attack.startup},
            {"active", attack.active},
            {"recovery", attack.recovery},
            {"reach", attack.reach ? QJsonValue(reach) : QJsonValue()},
            {"contact", contact ? QJsonValue(*contact) : QJsonValue()},
            {"hits", attack.reach ? QJsonValue(attack.runsText()) : QJsonValue()},
            {"damage", attack.damage ? QJsonValue(*attack.damage) : QJsonValue()},
            {"advantage", attack.advantage ? QJsonValue(*attack.advantage) : QJsonValue()},
            {"cancels", cancels}});
        return Done;
    }
    print(QString("tickRate: %1").arg(attack.rate));
    print(QString("startup: %1").arg(attack.startup));
    print(QString("active: %1").arg(attack.active));
    print(QString("recovery: %1").arg(attack.recovery));
    print("reach: " + (attack.reach ? formatNumber(reach) : QString("none")));
    print("contact: " + (contact ? QString::number(*contact) : QString("none")));
    print("hits: " + (attack.reach ? attack.runsText() : QString("none")));
    print("damage: " + (attack.damage ? formatNumber(*attack.damage) : QString("none")));
    print("advantage: " +
          (attack.advantage ? QString::number(*attack.advantage) : QString("none")));
    print("cancels: " + (cancels.isEmpty() ? QString("none") : cancelTexts.join(", ")));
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
