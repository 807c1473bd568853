#include "core/imaging/drawing.h"
#include "core/project/projectfile.h"
#include "core/project/projectmerge.h"
#include "tests/support/game.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

using namespace peg;

/// Two people with clones of one real repository.
class GitTest : public QObject
{
    Q_OBJECT

    struct Clone : test::Game {
        using Game::Game;
        int git(const QStringList &arguments) const
        {
            QProcess process;
            process.setWorkingDirectory(path());
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start("git", QStringList{"-c", "user.name=Artist", "-c",
                                             "user.email=artist@example.invalid"} +
                                     arguments);
            process.waitForFinished(-1);
            said = QString::fromUtf8(process.readAll());
            return process.exitCode();
        }
        void commit() const
        {
            QCOMPARE(build().exitCode, 0);
            git({"add", "--all"});
            QVERIFY2(git({"commit", "--message", "Work"}) == 0, qPrintable(said));
        }
        mutable QString said;
    };

    struct Team {
        explicit Team(const QByteArray &attributes =
                          "Content/** merge=spritepeg\nweb/** "
                          "merge=spritepeg\nspritepeg.json merge=spritepeg\n",
                      const QString &arguments = "%O %A %B -o %A --path %P")
        {
            ann.start();
            ann.write(".gitattributes", attributes);
            ann.write("Content/notes.txt", "one\ntwo\nthree\n");
            ann.git({"init"});
            ann.commit();
            ann.git({"clone", ".", bob.path()});
            ann.git({"config", "merge.spritepeg.driver",
                     QString("'%1' merge ").arg(test::cliPath()) + arguments});
        }
        int merge() const
        {
            ann.commit();
            bob.commit();
            return ann.git({"pull", "--no-rebase", "--no-edit", bob.path()});
        }

        test::Folder folder;
        Clone ann{folder.path("ann")};
        Clone bob{folder.path("bob")};
    };

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("git").isEmpty())
            QSKIP("There is no Git");
        qputenv("GIT_CONFIG_GLOBAL", QFile::encodeName(QProcess::nullDevice()));
    }

    void artWithNoSourceThatBothPackedInIsAConflict()
    {
        const test::Folder folder;
        const auto side = [&](const QString &name, const QByteArray &regions) {
            return folder.write(name, "<TextureAtlas><Texture>a</Texture><Regions>" + regions +
                                          "</Regions></TextureAtlas>");
        };
        const QByteArray repacked = "<Region name='a' x='9' y='0' width='8' height='8'/>"
                                    "<Region name='NEW' x='0' y='0' width='8' height='8'/>";
        const QString ours = side("ours", QByteArray(repacked).replace("NEW", "x"));
        const test::CliResult result = test::runCli(
            {"merge", side("base", "<Region name='a' x='0' y='0' width='8' height='8'/>"), ours,
             side("theirs", QByteArray(repacked).replace("NEW", "y")), "-o", ours, "--path",
             folder.path("a.xml")});
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.out.contains("no project"));
    }

    void boxesRenamesTimingAndCommentsMergeCleanly()
    {
        const Team team;
        QCOMPARE(team.bob.build(true).exitCode, 0);
        team.ann.box("idle");
        team.ann.edit(R"("walk" delay)", R"("stroll" delay)");
        team.ann.edit("<Regions>", "<!-- hers -->\n    <Regions>");
        team.ann.edit("one", "1", "Content/notes.txt");
        team.bob.box("walk");
        team.bob.edit(R"("walk" delay="100")", R"("walk" delay="60")");
        team.bob.edit("</Animations>", "</Animations>\n    <!-- his -->");
        team.bob.edit("three", "3", "Content/notes.txt");
        QVERIFY2(team.merge() == 0, qPrintable(team.ann.said));
        QCOMPARE(team.ann.build().exitCode, 0);
        const Atlas atlas = team.ann.asset().atlas;
        QCOMPARE(atlas.clipNamed("stroll")->delay, 60);
        for (const Animation &clip : atlas.clips)
            QCOMPARE(clip.frames[0].shapes.size(), 1);
        const QByteArray text = readFile(team.ann.atlasPath());
        QVERIFY(text.contains("<!-- hers -->") && text.contains("<!-- his -->"));
        QCOMPARE(readFile(team.ann.path("Content/notes.txt")), "1\ntwo\n3\n");
    }

    void bothAddArtAndABuildHasEverything_data()
    {
        QTest::addColumn<QString>("sheet");
        QTest::addColumn<bool>("repacks");
        for (const char *sheet : {"driven", "--ours", "--theirs"}) {
            QTest::addRow("%s", sheet) << sheet << false;
            QTest::addRow("%s, repacked", sheet) << sheet << true;
        }
    }

    void bothAddArtAndABuildHasEverything()
    {
        QFETCH(QString, sheet);
        QFETCH(bool, repacks);
        const Team team =
            sheet == u"driven" ? Team() : Team("*.xml merge=spritepeg\n", "%O %A %B -o %A");
        team.ann.paint("idle", {1, 2, 3, 10});
        team.ann.paint("jump", {20, 21, 22});
        team.bob.paint("walk", {8, 4, 15, 6, 7});
        team.bob.paint("fall", {30, 31, 32});
        for (const Clone *clone : {&team.ann, &team.bob}) {
            clone->build();
            if (repacks)
                test::runCli({"pack", clone->atlasPath(), "--trim", "-o", clone->atlasPath()});
        }
        team.bob.box("fall");
        team.bob.edit("fall-2", "tumble");
        const int code = team.merge();
        QVERIFY2(!team.ann.said.contains("conflict in Content/knight.xml") &&
                     !team.ann.said.contains("conflict in .spritepeg"),
                 qPrintable(team.ann.said));
        QCOMPARE(code == 0, sheet == u"driven");
        if (code != 0)
            team.ann.git({"checkout", sheet, "Content/knight.png"});

        QCOMPARE(team.ann.build(true).exitCode, 3);
        QCOMPARE(team.ann.build().err.contains("kept"), false);
        QCOMPARE(team.ann.shown("idle"), (QList{1, 2, 3, 10}));
        QCOMPARE(team.ann.shown("walk"), (QList{8, 4, 15, 6, 7}));
        QCOMPARE(team.ann.shown("jump"), (QList{20, 21, 22}));
        QCOMPARE(team.ann.shown("fall"), (QList{30, 31, 32}));
        const Atlas atlas = team.ann.asset().atlas;
        QCOMPARE(atlas.regions.size(), 15);
        QVERIFY(atlas.regionNamed("tumble") &&
                atlas.clipNamed("fall")->frames[0].shapes.size() == 1);
        QCOMPARE(team.ann.build(true).exitCode, 0);
    }

    void bothAddFramesToOneClip()
    {
        const Team team;
        for (const Clone *clone : {&team.ann, &team.bob}) {
            clone->edit(R"("strips": true})", R"("strips": true}, {"path": "art/coin"})",
                        "spritepeg.json");
            clone->write("art/coin/spin_1.png", encodePng(test::numberedFrame(31)));
            clone->write("art/coin/spin_2.png", encodePng(test::numberedFrame(32)));
        }
        team.ann.write("art/coin/spin_4.png", encodePng(test::numberedFrame(34)));
        team.bob.write("art/coin/spin_3.png", encodePng(test::numberedFrame(33)));
        QVERIFY2(team.merge() == 0, qPrintable(team.ann.said));
        team.ann.build();
        QCOMPARE(team.ann.shown("spin"), (QList{31, 32, 33, 34}));
    }

    void bothAddToTheProjectFile()
    {
        const Team team;
        for (const auto &[clone, name] : {std::pair(&team.ann, "helm"), {&team.bob, "hood"}}) {
            const QByteArray skin = name;
            clone->write("art/" + skin + "/idle.png", encodePng(test::stripOf({40, 41, 42})));
            clone->write("art/" + skin + "_1.png", encodePng(test::numberedFrame(skin[1])));
            clone->edit(R"("strips": true}],)",
                        R"("strips": true}, {"path": "art/)" + skin + R"(_1.png"}], "skins": {")" +
                            skin + R"(": {"layer": "head", "sources": [{"path": "art/)" + skin +
                            R"(", "strips": true}]}},)",
                        "spritepeg.json");
        }
        QVERIFY2(team.merge() == 0, qPrintable(team.ann.said));
        QCOMPARE(team.ann.build().exitCode, 0);
        const Recipe recipe = Project(team.ann.path("spritepeg.json")).recipes().first();
        QCOMPARE(recipe.sources.size(), 5);
        const Asset asset = team.ann.asset();
        QCOMPARE(asset.atlas.regions.size(), 9);
        for (const char *skin : {"helm", "hood"}) {
            const Region &region = *asset.atlas.regionOf(asset.atlas.clipNamed("idle")->frames[1]);
            QVERIFY(test::looksSame(drawCanvas(asset.sheetOf(region, skin), region),
                                    test::numberedFrame(41)));
        }
    }

    void listsInTheProjectFileKeepTheirMeaning()
    {
        const auto file = [](const QByteArray &paths, const QByteArray &names) {
            return R"({"atlases": {"a.xml": {"sources": [{"path": [)" + paths + R"(], "names": [)" +
                   names + "]}]}}}";
        };
        const std::optional<MergedFile> merged =
            mergeProjectFiles(file(R"("b", "c")", R"("idle", "walk", "jump")"),
                              file(R"("b", "c", "a")", R"("idle", "walk", "leap")"),
                              file(R"("d", "b", "c")", R"("stand", "walk", "jump")"));
        QVERIFY(merged->conflicts.isEmpty());
        QCOMPARE(
            QJsonDocument::fromJson(merged->bytes),
            QJsonDocument::fromJson(file(R"("b", "c", "a", "d")", R"("stand", "walk", "leap")")));
    }

    void aConflictInTheProjectFileIsNamed()
    {
        const Team team;
        team.ann.edit(R"("padding": 1)", R"("padding": 2)", "spritepeg.json");
        team.bob.edit(R"("padding": 1)", R"("padding": 3, "rotate": true)", "spritepeg.json");
        QVERIFY(team.merge() != 0);
        QVERIFY2(team.ann.said.contains("pack: padding is 2 here, and 3 there"),
                 qPrintable(team.ann.said));
        const Recipe recipe = Project(team.ann.path("spritepeg.json")).recipes().first();
        QVERIFY(recipe.sources.packing->padding == 2 && recipe.sources.packing->rotate);
    }

    void aConflictKeepsOursAndIsNamed()
    {
        const Team team;
        team.ann.edit(R"("walk" delay="100")", R"("walk" delay="80")");
        team.bob.edit(R"("walk" delay="100")", R"("walk" delay="60")");
        team.bob.box("idle");
        QVERIFY(team.merge() != 0);
        QVERIFY2(team.ann.said.contains(
                     "Content/knight.xml: conflict: clip walk: delay is 80 here, and 60 there"),
                 qPrintable(team.ann.said));
        QCOMPARE(team.ann.asset().atlas.clipNamed("walk")->delay, 80);
        QCOMPARE(team.ann.asset().atlas.clipNamed("idle")->frames[0].shapes.size(), 1);
    }

    void withoutTheDriverMarkersAreNamed()
    {
        const Team team("", "");
        team.ann.edit(R"("walk" delay="100")", R"("walk" delay="80")");
        team.bob.edit(R"("walk" delay="100")", R"("walk" delay="60")");
        QVERIFY(team.merge() != 0);
        const QString said =
            test::runCli({"check", team.ann.atlasPath()}).out + team.ann.build().err;
        QVERIFY2(said.count("error: The file has conflict markers") == 2, qPrintable(said));
    }

    void filesThatHaveTheirSheetsMergeTheirArt()
    {
        const Team team;
        const test::Game base(team.folder.path("base"));
        base.start();
        base.build();
        team.ann.paint("idle", {11, 2, 3});
        team.bob.paint("jump", {20, 21, 22});
        team.ann.build();
        team.bob.build();
        const test::Game merged(team.folder.path("merged"));
        QCOMPARE(test::runCli({"merge", base.atlasPath(), team.ann.atlasPath(),
                               team.bob.atlasPath(), "-o", merged.atlasPath()})
                     .exitCode,
                 0);
        QCOMPARE(merged.shown("idle") + merged.shown("jump"), (QList{11, 2, 3, 20, 21, 22}));
    }
};

PEG_TEST(GitTest)
#include "tst_git.moc"
