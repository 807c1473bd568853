#include "app/cli/commands.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/formats/json/shapejson.h"
#include "core/stage/script.h"

namespace peg::cli {

namespace {

QString stepJson(int step, const TraceStep &seen, const Atlas &atlas)
{
    JsonStream json;
    json.beginObject().key("step").integer(step).key("clip");
    (seen.frame < 0 ? json.null() : json.text(seen.clip)).key("frame").integer(seen.frame);
    json.key("mirrored").boolean(seen.mirrored).key("finished").boolean(seen.finished);
    json.key("heading").text(headingName(seen.heading));
    json.key("moved").beginArray().number(seen.moved.x()).number(seen.moved.y()).end();
    json.key("events").beginArray();
    for (const Event &event : seen.events)
        json.text(event.name);
    putShapes(json.end().key("shapes"), seen.pose.shapes);
    putShapes(json.key("hits"), seen.hits);
    json.key("textures").beginArray();
    for (const QString &skin : seen.planes) {
        for (const Quad &quad : seen.pose.quads)
            json.text(atlas.textureOf({skin, quad.region->page}).trimmed());
    }
    return QString::fromUtf8(json.end().end().bytes()).trimmed();
}

ExitCode runTrace(Call &call)
{
    const bool isScripted = call.has("script");
    const QString name = isScripted && !call.has("clip") ? QString() : call.text("clip");
    constexpr int fastest = 1'000'000;
    const double rate = parseNumber(call.text("rate")).value_or(0);
    if (rate < 1 || rate > fastest)
        throw UsageError(
            Tr::tr("%1 takes a number from %2 to %3.").arg("--rate").arg(1).arg(fastest));
    const int steps = call.integer("steps", 0, limits::coordinate);
    const QString path = call.files().first();
    const Atlas atlas = call.open(path).asset.atlas;
    Script script;
    if (call.has("clip")) {
        requireClip(atlas, name, path);
        script.append({0, ScriptCommand::Play, name});
    }
    if (isScripted)
        script += blaming(call.text("script"),
                          [&] { return readScript(readFile(call.text("script")), atlas); });

    // In thousandths, so that a rate such as 59.94 is exact.
    const auto timeOf = [&](int step) {
        return timeOfTick(std::max(0, step) * 1000LL, qRound64(rate * 1000));
    };
    const bool asJson = call.has("json");
    if (asJson)
        print("{\"steps\": [");
    ScriptRunner runner(atlas);
    auto next = script.cbegin();
    for (int step = 0; step < steps; ++step) {
        call.progress.report(step, steps);
        Script due;
        while (next != script.cend() && next->step == step)
            due.append(*next++);
        const TraceStep seen = runner.step(timeOf(step) - timeOf(step - 1), due);
        if (asJson) {
            print(stepJson(step, seen, atlas) + (step + 1 < steps ? "," : ""));
            continue;
        }
        const Frame *frame = runner.player().frame();
        print(QString("%1\t%2\t").arg(step).arg(seen.frame) +
              (frame ? atlas.regionName(*frame) : QString()) +
              (isScripted ? u'\t' + seen.clip : QString()));
    }
    if (asJson)
        print("]}");
    return Done;
}

} // namespace

Command traceCommand()
{
    return {"trace",
            "FILE (--clip NAME | --script S) --rate HZ --steps N",
            Tr::tr("Prints the frame that a game shows at each update."),
            1,
            1,
            {clipOption(),
             {"script", Tr::tr("A file of commands, such as “12 request hero/kick”."), "S"},
             {"rate", Tr::tr("Updates a second."), "HZ"},
             {"steps", Tr::tr("How many updates to print."), "N"},
             jsonOption()},
            runTrace};
}

} // namespace peg::cli
