#include "core/conformance/suite.h"
#include "core/formats/json/playjson.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

using namespace peg;

class PlayJsonTest : public QObject
{
    Q_OBJECT

    static QJsonObject parsed(const QByteArray &bytes)
    {
        return QJsonDocument::fromJson(bytes).object();
    }

private slots:
    void rulesAreWorkedOut()
    {
        const Atlas atlas = test::atlasFrom(
            "<Region name='a' x='3' width='6' height='4' rotation='90' originX='2' originY='6'/>",
            "<Animation name='jab' delay='50' tickRate='11' direction='pingpong' peg-next='gone' "
            "peg-action='hit' peg-heading='left'>"
            "<Frame region='a' flipX='true' moveX='2' without='body'><Box name='hit' width='1' "
            "height='2' damage='4'/>"
            "<Event name='spark'/><Cancel to='*' if='hit'/></Frame><Frame region='a'/><Frame "
            "region='a'/></Animation>"
            "<Animation name='empty'/>",
            {});
        Progress progress;
        const QJsonObject json = parsed(playJson(atlas, {}, progress));
        QCOMPARE(json["clips"].toObject().keys(), QStringList("jab"));
        const QJsonValue clip = json["clips"]["jab"];
        QCOMPARE(clip["flicksPerTick"], (QJsonArray{705'600'000, 11}));
        QVERIFY(clip["next"].isNull());
        QCOMPARE(clip["frames"].toArray().size(), 4);
        QCOMPARE(clip["frames"][3]["index"], 1);
        QCOMPARE(clip["frames"][1]["shapes"][1]["kind"], "hurt");
        QCOMPARE(clip["frames"][0].toObject(),
                 parsed(R"({"index": 0, "ms": 90.909, "ticks": 1, "move": [2, 0], "axis": 0,
            "quads": [{"page": 0, "source": [3, 0, 6, 4], "x": 2, "y": 0, "scaleX": -1, "scaleY": 1, "angle": 90}],
            "events": [{"name": "spark", "properties": {}}], "cancels": [{"to": "*", "ifHit": true}], "properties": {},
            "shapes": [{"kind": "hit", "type": "box", "x": 1, "y": -6, "width": 1, "height": 2, "properties": {"damage": "4"}}]})"));
        QCOMPARE(json["actions"]["hit"]["right"]["up"].toObject(),
                 parsed(R"({"clip": "jab", "mirrored": true})"));
    }

    void itFitsItsSchema()
    {
        if (!QFileInfo::exists("/usr/bin/jsonschema"))
            QSKIP("python3-jsonschema is not installed");
        const test::Folder folder;
        test::exportTo(playFormat, test::randomAsset(1, {}), folder.path("a.json"));
        folder.write("b.json", readFile(folder.path("a.json")).replace("\"radius\"", "\"size\""));
        const auto complaint = [&](const QString &file) {
            return test::errorFrom([&] {
                test::runTool(folder.path(), "/usr/bin/jsonschema",
                              {"-i", file, test::sourcePath("docs/play.schema.json")});
            });
        };
        QCOMPARE(complaint("a.json"), "");
        QVERIFY(!complaint("b.json").isEmpty());
    }

    void aKeyIsClearedAndAnExportCanBeRepeated()
    {
        const test::Folder folder;
        QImage sheet(2, 1, QImage::Format_ARGB32);
        sheet.fill(0xffff00ff);
        folder.write("hero.png", sheet);
        const QString atlas = folder.write(
            "hero.xml",
            "<TextureAtlas colorKey='#ff00ff'><Texture>hero</Texture><Animations/></TextureAtlas>");
        for (int round = 0; round < 2; ++round)
            QCOMPARE(
                test::runCli({"convert", atlas, "-o", folder.path("hero.json"), "--to", "play"})
                    .err,
                "");
        QCOMPARE(parsed(readFile(folder.path("hero.json")))["pages"], QJsonArray{"hero-2.png"});
        QCOMPARE(qAlpha(loadImage(folder.path("hero-2.png")).pixel(0, 0)), 0);
        QVERIFY(test::runCli({"info", folder.path("hero.json")}).err.contains("only games read"));
    }

    void playDoesNotDependOnTheRate()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            const Atlas atlas = randomAtlas(seed / 10, {});
            // In sixths of a second, which each rate has a step at. Hits are found only at steps.
            Script script = randomScript(atlas, seed, 30);
            script.removeIf(
                [](const ScriptCommand &command) { return command.verb == ScriptCommand::Target; });
            QSet<QString> traces;
            for (const int rate : {30, 60, 144}) {
                ScriptRunner runner(atlas);
                QString trace;
                for (int step = 0; step < 5 * rate; ++step) {
                    Script due = script;
                    due.removeIf([&](const ScriptCommand &command) {
                        return command.step * rate != step * 6;
                    });
                    const TraceStep seen = runner.step(timeOfTick(1, rate), due);
                    for (const Event &event : step * 6 <= 29 * rate ? seen.events : QList<Event>())
                        trace += event.name + u' ';
                    if (step * 6 % rate == 0)
                        trace += seen.clip + QString::number(seen.frame) + u'\n';
                }
                traces.insert(trace);
            }
            QCOMPARE(traces.size(), 1);
        }
    }
};

PEG_TEST(PlayJsonTest)
#include "tst_playjson.moc"
