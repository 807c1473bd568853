#include "core/imaging/drawing.h"
#include "core/playback/timing.h"
#include "core/stage/framedata.h"
#include "tests/support/samples.h"

#include <QDir>

using namespace peg;

/// No command loses what somebody made, in its output or in any other file.
class KeepingWorkTest : public QObject
{
    Q_OBJECT

    struct Art : test::Folder {
        Art()
        {
            QImage strip = blankImage({48, 16});
            for (int i = 0; i < 3; ++i) {
                write(QString("art/run_%1.png").arg(i), frame(i));
                copyPixels(strip, {16 * i, 0}, frame(i));
            }
            write("strips/run.png", strip);
        }
        /// Words that have a dot or a slash are paths in this folder.
        test::CliResult run(const QString &line) const
        {
            QStringList words = line.split(u' ');
            for (QString &word : words)
                word = word.contains(u'.') || word.contains(u'/') ? path(word) : word;
            return test::runCli(words);
        }
        Asset open(const QString &name) const { return test::open(path(name)).asset; }
        void edit(const QString &name, const QByteArray &from, const QByteArray &to) const
        {
            QByteArray text = readFile(path(name));
            write(name, text.replace(text.indexOf(from), from.size(), to));
        }
        QStringList pictures() const { return QDir(path()).entryList({"*.png"}); }
    };

    static QImage frame(int number)
    {
        QImage canvas = blankImage({16, 16});
        copyPixels(canvas, {3, 2}, test::markedArt({6 + number, 12}, number));
        return canvas;
    }
    static bool showsFrames(const Asset &asset, const QList<int> &numbers)
    {
        const QList<Frame> &frames = asset.atlas.clips.at(0).frames;
        return std::ranges::equal(frames, numbers, [&](const Frame &shown, int number) {
            return test::looksSame(drawCanvas(asset.sheet, *asset.atlas.regionOf(shown)),
                                   frame(number));
        });
    }

private slots:
    void aCopyIsRefusedOverAnyWorkThatItLacks()
    {
        const test::Folder folder;
        folder.write("s.png", frame(0));
        const QByteArray bare =
            "<TextureAtlas ROOT><Texture>s</Texture><Regions>"
            "<Region name='a' width='4' height='4' REGION/></Regions><Animations>"
            "<Animation name='c' delay='50'><Frame region='a' "
            "FRAME/></Animation></Animations></TextureAtlas>";
        const auto with = [&](const QByteArray &place, const QByteArray &work) {
            return QByteArray(bare)
                .replace(place, work)
                .replace("ROOT", "")
                .replace("REGION", "")
                .replace("FRAME", "");
        };
        const QString plain = folder.write("plain.xml", with("ROOT", ""));
        for (const auto &[place, work] : {std::pair("ROOT", "boss='1'"),
                                          {"REGION", "originX='1' originY='2'"},
                                          {"FRAME", "delay='70'"},
                                          {"FRAME", "moveX='3'"},
                                          {"FRAME", "offsetY='1'"}}) {
            const QString worked = folder.write("worked.xml", with(place, work));
            QVERIFY2(test::runCli({"convert", plain, "-o", worked}).err.contains("would be lost"),
                     work);
            QCOMPARE(readFile(worked), with(place, work));
            QCOMPARE(
                test::runCli({"convert", worked, "-o", folder.write("other.xml", with("ROOT", ""))})
                    .exitCode,
                0);
        }
    }

    void makingAgainKeepsTheWork_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("pack") << "pack art/ --trim -o hero.xml";
        QTest::newRow("strips") << "pack strips/ --strips -o hero.xml";
        QTest::newRow("slice") << "slice strips/run.png --clips all -o hero.xml";
        QTest::newRow("convert") << "convert art/ -o hero.xml";
    }

    void makingAgainKeepsTheWork()
    {
        QFETCH(QString, command);
        const Art art;
        QCOMPARE(art.run(command).exitCode, 0);
        const QByteArray bare = readFile(art.path("hero.xml"));
        art.edit("hero.xml", R"(name="run" delay="100">)",
                 R"(name="dash" delay="70" loop="false"> <!-- tuned -->)");
        art.edit(
            "hero.xml", "\" />\n        </Animation>",
            "\" delay='30'><Box name='hit' width='2' height='3'/><Event name='step'/></Frame>\n"
            "</Animation>");
        const QByteArray finished = readFile(art.path("hero.xml"));
        QVERIFY(finished.contains("step"));

        QCOMPARE(art.run(command).exitCode, 0);
        QCOMPARE(readFile(art.path("hero.xml")), finished);
        QVERIFY(showsFrames(art.open("hero.xml"), {0, 1, 2}));
        QCOMPARE(art.run(command + " --fresh").exitCode, 0);
        QCOMPARE(readFile(art.path("hero.xml")), bare);
    }

    void packingAgainTakesInNewArt()
    {
        const Art art;
        art.run("pack art/ -o hero.xml");
        art.edit("hero.xml", R"(<Frame region="run_1" />)",
                 "<Frame region='run_1'><Event name='step'/></Frame>");
        art.write("art/run_0.png", frame(4));
        art.write("art/run_3.png", frame(3));
        art.run("pack art/ -o hero.xml");
        const Asset asset = art.open("hero.xml");
        QVERIFY(showsFrames(asset, {4, 1, 2, 3}));
        QCOMPARE(asset.atlas.clips.at(0).frames[1].events.size(), 1);
        QCOMPARE(art.pictures(), QStringList("hero.png"));
    }

    void slicingAgainKeepsATunedRectangle()
    {
        const Art art;
        const QString command = "slice strips/run.png --clips all -o strips/a.xml";
        art.run(command);
        art.edit("strips/a.xml", "width=\"16\"", "width=\"14\"");
        QCOMPARE(art.run(command).exitCode, 0);
        QCOMPARE(art.open("strips/a.xml").atlas.regions.at(0).area, QRect(0, 0, 14, 16));
    }

    void aRegionWhoseArtIsNowhereIsNotPutOnAnothers()
    {
        const Art art;
        art.run("pack art/ -o hero.xml");
        art.edit("hero.xml", "\"100\"", "\"70\"");
        QVERIFY(QFile::remove(art.path("hero.png")) && QFile::remove(art.path("art/run_1.png")));
        QCOMPARE(art.run("pack art/ -o hero.xml").exitCode, 1);
        art.write("art/run_1.png", frame(1));
        QCOMPARE(art.run("pack art/ -o hero.xml").exitCode, 0);
        QVERIFY(showsFrames(art.open("hero.xml"), {0, 1, 2}));
    }

    void anAtlasThatNobodyTouchedIsMadeAfresh()
    {
        const Art art;
        art.run("slice strips/run.png --grid 8x16 --clips all --delay 50 -o strips/a.xml");
        art.run("slice strips/run.png --grid 16x16 --clips all --delay 80 -o strips/a.xml");
        QVERIFY(showsFrames(art.open("strips/a.xml"), {0, 1, 2}));
        QCOMPARE(art.open("strips/a.xml").atlas.regions.size(), 3);

        art.run("pack strips/a.xml --trim -o game.xml");
        art.edit("strips/a.xml", "\"80\"", "\"60\"");
        QCOMPARE(art.run("pack strips/a.xml --trim -o game.xml").err, "");
        QCOMPARE(art.open("game.xml").atlas.clips.at(0).delay, 60.0);
    }

    void workThatCannotBeKeptIsNotReplaced()
    {
        const Art art;
        art.run("pack art/ -o hero.xml");
        art.edit("hero.xml", R"(<Frame region="run_1" />)",
                 "<Frame region='run_1'><Event name='step'/></Frame>");
        const auto changesNothing = [&](const QString &command) {
            const auto files = [&] {
                return readFile(art.path("hero.xml")) + readFile(art.path("hero.png"));
            };
            const QByteArray before = files();
            return art.run(command).exitCode == 1 && files() == before;
        };
        QVERIFY(changesNothing("convert hero.xml -o hero.png --to json-hash"));
        QVERIFY(changesNothing("convert art/ -o hero.png --to libgdx"));
        QVERIFY(changesNothing("convert hero.xml -o hero.xml --to stock"));
        QVERIFY(changesNothing("pack art/ -o hero.xml --to starling"));
        art.run("pack art/ -o bare.xml");
        QVERIFY(changesNothing("convert bare.xml -o hero.xml"));
        QVERIFY(changesNothing("follow bare.xml strips/run.png -o hero.xml"));
        art.edit("hero.xml", "><Event name='step'/></Frame>", " delay='30'/>");
        QVERIFY(changesNothing("pack art/ -o hero.xml --to stock"));
        art.edit("hero.xml", "</Regions>", "</Regions");
        QVERIFY(changesNothing("pack art/ -o hero.xml"));
    }

    void packingInPlaceKeepsOneSheet()
    {
        const Art art;
        art.run("pack art/ -o hero.xml");
        art.run("convert hero.xml -o game.json");
        for (const char *flag : {"--trim", "--pot", "--rotate"}) {
            QCOMPARE(art.run(QString("pack hero.xml -o hero.xml ") + flag).exitCode, 0);
            QCOMPARE(art.pictures(), QStringList({"game.png", "hero.png"}));
            QVERIFY(showsFrames(art.open("hero.xml"), {0, 1, 2}));
            QVERIFY(showsFrames(art.open("game.json"), {0, 1, 2}));
        }
    }

    void packingLeavesASheetThatAnotherAtlasUses_data()
    {
        QTest::addColumn<QString>("input");
        QTest::newRow("in place") << "Content/hero.xml";
        QTest::newRow("from frames") << "art/";
    }

    void packingLeavesASheetThatAnotherAtlasUses()
    {
        QFETCH(QString, input);
        const Art art;
        art.run("pack art/ -o Content/hero.xml");
        art.write("Content/bosses/ogre.xml", readFile(art.path("Content/hero.xml")));
        for (const char *flag : {" --trim", " --pot"})
            art.run("pack " + input + " -o Content/hero.xml" + flag);
        QVERIFY(showsFrames(art.open("Content/bosses/ogre.xml"), {0, 1, 2}));
        QVERIFY(showsFrames(art.open("Content/hero.xml"), {0, 1, 2}));
        QCOMPARE(QDir(art.path("Content")).entryList({"*.png"}).size(), 2);
    }

    void twoCharactersShareAFolder()
    {
        const Art art;
        for (int i = 0; i < 3; ++i)
            art.write(QString("ogre/run_%1.png").arg(i), frame(i + 3));
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(art.run("convert art/ -o out/hero.xml --to character-xml").exitCode, 0);
            QCOMPARE(art.run("convert ogre/ -o out/ogre.xml --to character-xml").exitCode, 0);
            QVERIFY(showsFrames(art.open("out/hero.xml"), {0, 1, 2}));
            QVERIFY(showsFrames(art.open("out/ogre.xml"), {3, 4, 5}));
        }
        QCOMPARE(art.run("convert art/ -o loose/ --to frames").exitCode, 0);
        QCOMPARE(art.run("convert ogre/ -o loose/ --to frames").exitCode, 1);
        QVERIFY(showsFrames(art.open("loose"), {0, 1, 2}));
    }

    void twoAtlasesPackedTogetherPlayAsBefore()
    {
        const Art art;
        art.run("slice strips/run.png --clips all -o strips/hero.xml");
        art.write("strips/ogre.xml", QByteArray(R"(<!-- by the ogre team -->
<TextureAtlas facing="left" team="ogres">
	<Texture>run</Texture>
	<Regions>
		<!-- the club -->
		<Region name="club" x="16" y="0" width="16" height="16" originX="10" originY="16"/>
	</Regions>
	<Animations>
		<Animation name="smash" delay="62.5" loop="false">
			<Frame region="club" offsetX="-2"> <!-- lands -->
				<Box name="hit" x="0" y="4" width="4" height="4" damage="9"/>
				<Sound file="thud.wav"/>
			</Frame>
			<Frame region="club" moveX="-3"/>
		</Animation>
	</Animations>
</TextureAtlas>)"));
        QCOMPARE(art.run("pack strips/hero.xml strips/ogre.xml -o both.xml").exitCode, 0);
        const Atlas before = art.open("strips/ogre.xml").atlas;
        const Atlas after = art.open("both.xml").atlas;
        const Animation &smash = *after.clipNamed("smash");
        QCOMPARE(frameData(after, smash).reach, frameData(before, before.clips.at(0)).reach);
        QCOMPARE(Timing(smash).length(), fromMilliseconds(125));
        QCOMPARE(smash.frames[1].move, QPointF(3, 0));
        const QByteArray text = readFile(art.path("both.xml"));
        for (const char *kept : {"<!-- by the ogre team -->", "<!-- the club -->", "<!-- lands -->",
                                 "team=\"ogres\"", "damage=\"9\"", "<Sound file=\"thud.wav\"/>"})
            QVERIFY2(text.count(kept) == 1, kept);
        QVERIFY(!text.contains("62.5"));
    }
};

PEG_TEST(KeepingWorkTest)
#include "tst_keepingwork.moc"
