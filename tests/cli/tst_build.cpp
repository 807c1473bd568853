#include "core/imaging/drawing.h"
#include "core/project/projectfile.h"
#include "tests/support/game.h"
#include "tests/support/sprites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

using namespace peg;

class BuildTest : public QObject
{
    Q_OBJECT

    struct Built : test::Folder, test::Game {
        using Game::path;
        using Game::write;
        Built() : Game(Folder::path("game"))
        {
            start();
            const test::CliResult result = build();
            QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        }
    };

    static QMap<QString, QRect> placesIn(const Asset &asset)
    {
        QMap<QString, QRect> places;
        for (const Region &region : asset.atlas.regions)
            places.insert(region.name, region.area);
        return places;
    }

private slots:
    void theSameSourcesGiveTheSameBytesOnce()
    {
        const Built game;
        QCOMPARE(game.shown("walk"), (QList{4, 5, 6, 7}));
        QCOMPARE(test::open(game.path("web/knight.json")).asset.atlas.regions.size(), 7);
        const auto files = game.files();
        QCOMPARE(Built().files(), files);
        QCOMPARE(game.build().out.trimmed(), "1 atlases: 0 built, 0 failed");
        QCOMPARE(game.files(), files);
    }

    void staleIsAMatterOfMeaningAndPixels()
    {
        const Built game;
        game.edit("\n", "\r\n");
        game.edit("\n", "\r\n", "web/knight.json");
        for (const char *name : {"art/knight/idle.png", "Content/knight.png", "web/knight.png"})
            QVERIFY(loadImage(game.path(name)).save(game.path(name), "png", 100));
        auto files = game.files();
        QCOMPARE(game.build(true).exitCode, 0);
        QCOMPARE(game.build().exitCode, 0);
        QCOMPARE(game.files(), files);

        game.paint("idle", {1, 12, 3});
        files = game.files();
        const test::CliResult check = game.build(true);
        QCOMPARE(check.exitCode, 3);
        QVERIFY2(check.out.contains("stale Content/knight.xml\n    region idle-2"),
                 qPrintable(check.out));
        QVERIFY(check.out.contains("stale web/knight.json"));
        QCOMPARE(game.files(), files);
        QCOMPARE(game.build().exitCode, 0);
        QCOMPARE(game.asset().sheet.path(), game.path("Content/knight.png"));
        QCOMPARE(game.build(true).exitCode, 0);

        game.edit(R"("walk" delay="100")", R"("stroll" delay="100")");
        QVERIFY(game.build(true).out.startsWith("stale web/knight.json\n    knight.json differs"));
    }

    void aRepaintChangesOnlyItsPixels()
    {
        const Built game;
        const Asset before = game.asset();
        const QByteArray text = readFile(game.atlasPath());
        game.paint("walk", {4, 15, 6, 7});
        game.build();
        QCOMPARE(game.shown("walk"), (QList{4, 15, 6, 7}));
        QCOMPARE(readFile(game.atlasPath()), text);
        const QRect area = before.atlas.regionNamed("walk-2")->area;
        QImage patched = game.asset().sheet.pixels();
        copyPixels(patched, area.topLeft(), before.sheet.pixels().copy(area));
        QCOMPARE(patched, before.sheet.pixels());
    }

    void newFramesMoveNoOtherAndHandWorkStays()
    {
        const Built game;
        game.box("walk");
        game.edit(R"("walk" delay="100")", R"("stroll" delay="70")");
        game.edit("idle-1", "rest");
        game.edit(R"(<Frame region="idle-3" />)", "<!-- too long -->");
        const QMap<QString, QRect> before = placesIn(game.asset());
        game.paint("walk", {8, 4, 5, 6, 7});
        game.paint("idle", {11, 2, 3});
        game.paint("jump", {20, 21, 22});
        QVERIFY(!game.build().err.contains("knight.xml"));
        QCOMPARE(game.shown("stroll"), (QList{8, 4, 5, 6, 7}));
        QCOMPARE(game.shown("idle"), (QList{11, 2}));
        QCOMPARE(game.shown("jump"), (QList{20, 21, 22}));
        const Asset now = game.asset();
        QCOMPARE(now.atlas.clipNamed("stroll")->delay, 70);
        QCOMPARE(now.atlas.clipNamed("stroll")->frames[1].shapes.size(), 1);
        QVERIFY(readFile(game.atlasPath()).contains("<!-- too long -->"));
        QCOMPARE(placesIn(now)["rest"], before["rest"]);
        QCOMPARE(placesIn(now)["walk-5"], before["walk-4"]);

        QFile::remove(game.path("art/knight/jump.png"));
        game.build();
        QVERIFY(!game.asset().atlas.clipNamed("jump"));
    }

    void workOnARepeatedPoseStaysWithIt_data()
    {
        QTest::addColumn<QList<int>>("before");
        QTest::addColumn<QList<int>>("after");
        QTest::addColumn<int>("place");
        QTest::newRow("held") << QList{11, 12, 12, 13} << QList{11, 14, 12, 12, 13} << 3;
        QTest::newRow("added again") << QList{11, 12, 11} << QList{14, 12, 11, 11} << 2;
        QTest::newRow("tiles") << QList{11, 11, 11, 11, 12, 13} << QList{14, 11, 11, 11, 11, 13}
                               << 2;
    }
    void workOnARepeatedPoseStaysWithIt()
    {
        QFETCH(const QList<int>, before);
        QFETCH(const QList<int>, after);
        QFETCH(const int, place);
        const Built game;
        game.paint("hold", before);
        game.build();
        game.edit(R"(<Frame region="hold-3")", R"(<Frame region="hold-3" delay="70")");
        game.paint("hold", after);
        game.build();
        QCOMPARE(game.shown("hold"), after);
        QCOMPARE(game.asset().atlas.clipNamed("hold")->frames[place].delay, 70);
    }

    void aBoxFollowsItsArtOnAWiderCanvas()
    {
        const Built game;
        game.edit(R"("strips": true})", R"("strips": true}, {"path": "art/coin"})",
                  "spritepeg.json");
        for (const int margin : {0, 5}) {
            for (const int number : {1, 2}) {
                game.write(QString("art/coin/spin_%1.png").arg(number),
                           encodePng(test::onCanvas(test::numberedFrame(30 + number),
                                                    {16 + 2 * margin, 16}, {margin, 0})));
            }
            game.build();
            if (margin == 0)
                game.box("spin");
        }
        const Built plain;
        plain.box("idle");
        QCOMPARE(game.asset().atlas.clipNamed("spin")->frames[0].shapes[0].position,
                 plain.asset().atlas.clipNamed("idle")->frames[0].shapes[0].position +
                     QPointF(5, 0));
        QCOMPARE(game.build(true).exitCode, 0);
    }

    void spritesThatOutgrowTheirCutAreReported()
    {
        const Built game;
        game.edit(R"("strips": true})",
                  R"("strips": true}, {"path": "art/rocks.png", "islands": true})",
                  "spritepeg.json");
        const auto warnsOf = [&](int width, const QList<QRect> &rocks) {
            game.write("art/rocks.png", encodePng(test::withBoxes({width, 40}, rocks)));
            return game.build().err.contains("outside its frames");
        };
        QVERIFY(!warnsOf(120, {{2, 9, 10, 20}, {42, 9, 12, 20}}));
        QVERIFY(!warnsOf(120, {{2, 9, 10, 20}, {42, 9, 12, 20}, {70, 9, 3, 3}}));
        const QList<QRect> more{{2, 9, 10, 20}, {42, 5, 20, 24}, {82, 9, 12, 20}};
        QVERIFY(warnsOf(120, more));
        QVERIFY(!warnsOf(121, more));
        QCOMPARE(game.asset().atlas.regions.size(), 10);
    }

    void otherPackingLaysTheSheetOutAfresh()
    {
        const Built game;
        game.edit(R"("trim": true)", R"("pot": true, "extrude": 1)", "spritepeg.json");
        QCOMPARE(game.build(true).exitCode, 3);
        game.build();
        QCOMPARE(game.asset().sheet.size(), QSize(64, 64));
        QCOMPARE(game.asset().atlas.regions.at(0).area.size(), QSize(16, 16));
        game.paint("jump", {20, 21, 22, 23, 24});
        game.build();
        QCOMPARE(game.asset().sheet.size().width() * game.asset().sheet.size().height(), 64 * 128);
        QCOMPARE(game.shown("jump"), (QList{20, 21, 22, 23, 24}));
    }

    void paintOnTheSheetStaysAndALostSheetComesBack()
    {
        const Built game;
        QImage sheet = game.asset().sheet.pixels();
        copyPixels(sheet, placesIn(game.asset())["idle-1"].topLeft(),
                   test::numberedFrame(30).copy(3, 3, 10, 12));
        game.write("Content/knight.png", encodePng(sheet));
        for (const int number : {15, 16}) {
            game.paint("walk", {4, number, 6, 7});
            QCOMPARE(game.build().exitCode, 0);
            QCOMPARE(game.shown("idle") + game.shown("walk"), (QList{30, 2, 3, 4, number, 6, 7}));
        }
        QFile::remove(game.path("Content/knight.png"));
        QVERIFY(game.build().err.contains("The sheet is missing"));
        QDir(game.path(".spritepeg")).removeRecursively();
        QCOMPARE(game.build().exitCode, 0);
        QCOMPARE(game.shown("idle"), (QList{1, 2, 3}));
    }

    void anAtlasWithNoRecordLosesNothing()
    {
        const Built game;
        game.edit(R"("walk" delay="100")", R"("walk" delay="70")");
        QDir(game.path(".spritepeg")).removeRecursively();
        QFile::remove(game.path("art/knight/idle.png"));
        game.paint("walk", {4, 15, 6, 7, 8});
        QCOMPARE(game.build().exitCode, 0);
        QCOMPARE(game.shown("idle") + game.shown("walk"), (QList{1, 2, 3, 4, 15, 6, 7, 8}));
        QCOMPARE(game.asset().atlas.clipNamed("walk")->delay, 70);
    }

    void sourcesAreReadAsTheFlagsSayAndExportsShareAFolder()
    {
        const Built game;
        game.write("art/coin/spin_1.png", encodePng(test::numberedFrame(31)));
        game.write("art/coin/spin_2.png", encodePng(test::numberedFrame(32)));
        game.write("spritepeg.json", R"({"atlases": {"Content/knight.xml": {
            "sources": [{"path": "art\\coin", "delay": 40},
                        {"path": "art/knight/walk.png", "grid": "16x16", "clips": "all", "prefix": "go", "origin": "8,15"}],
            "exports": [{"path": "Content/knight.json"}, {"path": "Content/knight.atlas"},
                        {"path": "spin.gif", "clip": "spin", "scale": 2},
                        {"path": "code", "to": "runtime", "names": true}]}}})");
        QFile::remove(game.atlasPath());
        QCOMPARE(game.build().exitCode, 0);
        QCOMPARE(game.shown("spin") + game.shown("go"), (QList{31, 32, 4, 5, 6, 7}));
        QCOMPARE(game.asset().atlas.clipNamed("spin")->delay, 40);
        QCOMPARE(game.asset().atlas.regionNamed("go-1")->origin, QPointF(8, 15));
        QCOMPARE(loadImage(game.path("spin.gif")).size(), QSize(32, 32));
        QVERIFY(readFile(game.path("code/KnightNames.cs")).contains("Spin"));
        QFile::remove(game.path(".spritepeg/Content/knight.xml.built"));
        QCOMPARE(game.build(true).out.trimmed(), "1 atlases: 0 stale, 0 failed");
    }

    void oneThatFailsStopsNoOtherAndNothingIsWrittenOutside()
    {
        const Built game;
        const QString outside = game.Folder::path("outside");
        QDir().mkpath(outside);
        QVERIFY(QFile::link(outside, game.path("link")));
        const QByteArray atlas = R"(: {"sources": [{"path": "art/knight"}]},)";
        game.edit(R"("atlases": {)",
                  R"("atlases": {"../outside/a.xml")" + atlas + R"("link/b.xml")" + atlas +
                      R"(".git/c.xml")" + atlas +
                      R"("d.xml": {"sources": [{"path": "gone"}]},
                         "e.xml": {"sources": [{"path": "art/knight"}], "exports": [{"path": "link/e.json"}]},)",
                  "spritepeg.json");
        game.paint("idle", {1, 12, 3});
        const test::CliResult result = game.build();
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.out.contains("6 atlases: 1 built, 5 failed"), qPrintable(result.out));
        QVERIFY2(result.err.contains("spritepeg.json:3: error: ../outside/a.xml is outside"),
                 qPrintable(result.err));
        QVERIFY(result.err.contains("gone: error: This source of art is missing."));
        QVERIFY(QDir(outside).isEmpty());
        QCOMPARE(game.shown("idle"), (QList{1, 12, 3}));
    }

    void aMistakeNamesItsLineAndKey_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *before, const char *after, const char *message) {
            QTest::newRow(after) << QByteArray(before) << QByteArray(after) << message;
        };
        row(R"("padding": 1)", R"("padding": -1)", R"(:6: error: "padding" takes a whole number)");
        row(R"("trim": true)", R"("trim": "no")", R"(:6: error: "trim" takes one of: true, false)");
        row(R"("padding")", R"("pading")",
            ":6: warning: “pading” is ignored. Did you mean “padding”?");
        row("json-hash", "jsn", R"(:7: error: "to" takes one of)");
        row(R"("path": "art)", R"("file": "art)", R"(:5: error: "path" is required)");
        row(R"([{"path": "art/knight", "strips": true}])", R"("art")",
            R"(:5: error: "sources" takes a list)");
        row(R"("version": 1)", R"("version": 2)", R"(:2: error: "version" is newer)");
        row(R"("padding": 1)", R"("padding": 1,)", ":6: error: The JSON is not well-formed");
        row(R"(    "version")", "<<<<<<< HEAD\n", ":2: error: The file has conflict markers");
    }

    void aMistakeNamesItsLineAndKey()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, message);
        const test::Folder folder;
        const test::Game game(folder.path("game"));
        game.start();
        game.edit(before, after, "spritepeg.json");
        const QString said = game.build().err;
        QVERIFY2(said.contains("spritepeg.json" + message), qPrintable(said));
    }

    void theSchemaHasEveryFlagAndFormat()
    {
        const QJsonValue parts = QJsonDocument::fromJson(
            readFile(test::sourcePath("docs/project.schema.json")))["$defs"];
        QStringList keys{"fresh", "json", "o"};
        for (const QString &part : parts.toObject().keys())
            keys += parts[part]["properties"].toObject().keys();
        for (const char *command : {"slice", "pack", "render"}) {
            for (const QString &line :
                 test::runCli({command, "--help"}).out.split(u'\n').filter("  --"))
                QVERIFY2(keys.contains(line.mid(4).section(u' ', 0, 0)), qPrintable(line));
        }
        for (const Format &format : formats())
            QVERIFY(!format.write ||
                    parts["export"]["properties"]["to"]["enum"].toArray().contains(format.id));
    }

    void aBuildThatIsKilledAtAnyWriteLosesNothing()
    {
        const auto changed = [](const Built &game) {
            game.box("walk");
            game.paint("walk", {8, 4, 5, 6, 7});
            game.paint("idle", {1, 12, 3});
        };
        const Built whole;
        changed(whole);
        whole.build();
        int kills = 0;
        for (const QString call : {"write", "/^rename", "/^unlink"}) {
            for (int count = 1;; ++count, ++kills) {
                const Built game;
                changed(game);
                QProcess process;
                process.start("strace",
                              {"-f", "-o/dev/null",
                               QString("-einject=%1:signal=KILL:when=%2").arg(call).arg(count),
                               test::cliPath(), "build", game.path()});
                if (!process.waitForFinished(-1) ||
                    process.readAllStandardError().startsWith("strace:"))
                    QSKIP("strace cannot run here");
                if (process.exitStatus() == QProcess::NormalExit)
                    break;
                const QList<int> art = game.shown("idle") + game.shown("walk");
                QVERIFY(art == QList({1, 2, 3, 4, 5, 6, 7}) ||
                        art == QList({1, 12, 3, 8, 4, 5, 6, 7}));
                QCOMPARE(game.build().exitCode, 0);
                for (const char *name : {"Content/knight.xml", "Content/knight.png",
                                         "web/knight.json", "web/knight.png"})
                    QCOMPARE(readFile(game.path(name)), readFile(whole.path(name)));
            }
        }
        QVERIFY(kills > 15);
    }
};

PEG_TEST(BuildTest)
#include "tst_build.moc"
