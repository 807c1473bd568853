#include "core/imaging/drawing.h"
#include "core/playback/timing.h"
#include "tests/support/samples.h"

#include <QStringEncoder>

using namespace peg;

/// The text formats of other tools. Every sample describes the same three sprites.
class ImportsTest : public QObject
{
    Q_OBJECT

    test::Samples m_samples;

    Atlas atlasOf(const QString &name) const
    {
        return test::open(m_samples.path(name)).asset.atlas;
    }
    /// A copy of a sample with one change.
    QString edited(const QString &name, const QByteArray &from, const QByteArray &to) const
    {
        return m_samples.write("edited-" + name, readFile(m_samples.path(name)).replace(from, to));
    }
    static bool showsTheRun(const Asset &asset)
    {
        const Animation *clip = asset.atlas.clipNamed("run");
        return clip && test::frameNames(asset.atlas, "run") == "run_1 run_2 run_10" &&
               asset.atlas.regionNamed("épée 剣") &&
               std::ranges::equal(clip->frames, test::Samples::run(),
                                  [&](const Frame &frame, const QImage &expected) {
                                      const Region &region = *asset.atlas.regionOf(frame);
                                      return test::looksSame(drawCanvas(asset.sheet, region),
                                                             expected);
                                  });
    }
    static void addSamples()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("hasPivot");
        const auto add = [](const char *name, const char *format, bool hasPivot) {
            QTest::newRow(name) << name << format << hasPivot;
        };
        add("starling.xml", "starling", true);
        add("generic.xml", "texturepacker-xml", true);
        add("extended.json", "json-hash", true);
        add("hash.json", "json-hash", true);
        add("array.json", "json-array", true);
        add("multiatlas.json", "json-array", true);
        add("pack-0.json", "json-hash", true);
        add("pack-1.json", "json-hash", true);
        add("aseprite.json", "aseprite-json", true);
        add("old.atlas", "libgdx", false);
        add("new.atlas", "libgdx", false);
        add("format0.plist", "plist", false);
        add("format2.plist", "plist", false);
        add("format3.plist", "plist", true);
        add("godot3.tres", "godot3", false);
        add("godot4.tres", "godot4", false);
    }

private slots:
    void keepsTrimRotationAndPivot_data() { addSamples(); }
    void keepsTrimRotationAndPivot()
    {
        QFETCH(QString, name);
        QFETCH(bool, hasPivot);
        const Imported file = test::open(m_samples.path(name));
        QTEST(file.format, "format");
        QCOMPARE(test::textOf(file.notes), "");
        QVERIFY(showsTheRun(file.asset));
        const Region &first = *file.asset.atlas.regionNamed("run_1");
        QCOMPARE(first.trim, QPoint(4, 3));
        QCOMPARE(first.origin, hasPivot ? std::optional(QPointF(8, 18)) : std::nullopt);
        QVERIFY(file.inputs.contains(m_samples.path("sheet.png")));
    }

    void readsFilesAsPeopleSaveThem_data() { addSamples(); }
    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QString, name);
        const QByteArray clean = readFile(m_samples.path(name));
        const auto with = [&](const char *from, const char *to) {
            return QByteArray(clean).replace(from, to);
        };
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArrayList variants{"\xef\xbb\xbf" + with("\n", "\r\n"),
                                      with("\n", "\r"),
                                      with("\n", " \t\n"),
                                      with("  ", "\t"),
                                      with(",", " , "),
                                      clean.startsWith("<?xml") ? clean.mid(clean.indexOf('\n'))
                                                                : "\n \n" + clean,
                                      clean.trimmed(),
                                      clean + "\n\n",
                                      utf16(QString(with("UTF-8", "UTF-16")))};
        for (const QByteArray &bytes : variants) {
            // The other half of a pack names this file.
            QVERIFY2(showsTheRun(test::open(m_samples.write(name, bytes)).asset), bytes);
        }
        m_samples.write(name, clean);
    }

    void tellsFormatsByContent_data() { addSamples(); }
    void tellsFormatsByContent()
    {
        QFETCH(QString, name);
        QTEST(test::open(m_samples.write("data.txt", readFile(m_samples.path(name)))).format,
              "format");
    }

    void aTruncatedFileIsNamed_data() { addSamples(); }
    void aTruncatedFileIsNamed()
    {
        QFETCH(QString, name);
        const QByteArray whole = readFile(m_samples.path(name)).trimmed();
        const QString path = m_samples.path("cut-" + name);
        int refused = 0;
        for (qsizetype size = 0; size < whole.size(); size += 23) {
            m_samples.write("cut-" + name, whole.first(size));
            const QString error = test::errorFrom([&] { test::open(path); });
            // A libGDX file has no end mark, so a cut between lines leaves a smaller atlas.
            QVERIFY2(error.startsWith(path) || (error.isEmpty() && name.endsWith(".atlas")),
                     whole.first(size) + error.toUtf8());
            refused += !error.isEmpty();
        }
        QVERIFY(refused > 1);
    }

    void aMistakeHasItsLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        const auto add = [](const char *name, const char *from, const char *to, const char *text) {
            QTest::addRow("%s %s", name, to) << name << from << to << text;
        };
        add("starling.xml", "2.0", "2,5", ":6: error: “x” cannot be “2,5”.");
        add("starling.xml", R"(h="7")", R"(h="-7")", ":6: error: “width” cannot be “-7”.");
        add("starling.xml", "</TextureAtlas>", "</TextureAtlas><more/>", ":8: error: The XML is");
        add("hash.json", R"("x": 100, )", "", ":4: error: “x” is missing.");
        add("hash.json", R"("x": 100)", R"("x": 1e99)", ":4: error: “x” cannot be “1e99”.");
        add("aseprite.json", R"("sway")", "null", ":12: error: “name” cannot be “null”.");
        add("old.atlas", "110, 50", "110; 50", ":15: error: “xy” cannot be “110; 50”.");
        add("new.atlas", "rotate:90", "rotate:45", ":10: error: “rotate” cannot be “45”.");
        add("format2.plist", "{-7,6}", "{-7}", ":10: error: “offset” cannot be “{-7}”.");
        add("godot3.tres", "SubResource( 4 )", "SubResource( 9 )", ":35: error: “frames” cannot");
    }
    void aMistakeHasItsLine()
    {
        QFETCH(QString, name);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const QString path = edited(name, from.toUtf8(), to.toUtf8());
        const QString error = test::errorFrom([&] { test::open(path); });
        QVERIFY2(error.startsWith(path + message), qPrintable(error));
    }

    void aMissingImageIsReplacedByTheOneNamedLikeTheFile()
    {
        const QString path = edited("array.json", "sheet.png", R"(C:\\art\\gone.png)");
        QVERIFY(test::errorFrom([&] { test::open(path); }).contains("gone.png” was not found."));
        QFile::copy(m_samples.path("sheet.png"), m_samples.path("edited-array.png"));
        const Imported file = test::open(path);
        QVERIFY(showsTheRun(file.asset));
        QVERIFY(test::textOf(file.notes).contains("so “edited-array.png” is used"));
        QVERIFY(showsTheRun(test::open(edited("old.atlas", "sheet.png", "art\\Sheet.PNG")).asset));
    }

    void repeatedAndEmptyNamesAreMended()
    {
        const Imported twice = test::open(edited("starling.xml", "run_10", "run_2"));
        QVERIFY(twice.asset.atlas.regionNamed("run_2-2"));
        QVERIFY(test::textOf(twice.notes).contains("“run_2” → “run_2-2”"));
        QVERIFY(test::open(edited("array.json", "run_10", "")).asset.atlas.regionNamed("region"));
        QVERIFY(test::open(edited("hash.json", "run_10", R"(a\u0001\u00e9\ud83d\ude00)"))
                    .asset.atlas.regionNamed("a_é😀"));
    }

    void starlingHandsPivotsOn()
    {
        const Atlas atlas = atlasOf("starling.xml");
        QCOMPARE(atlas.regionNamed("run_10")->origin, QPointF(8, 18));
        QVERIFY(!atlas.regionNamed("épée 剣")->origin);
        QVERIFY(!atlas.regionNamed("épée 剣")->isTrimmed());
    }

    void asepriteJsonHasTagsAndSlices()
    {
        const Atlas atlas = atlasOf("aseprite.json");
        QCOMPARE(test::frameDelays(atlas, "run"), (QList<double>{50, 150, 50}));
        QCOMPARE(atlas.clipNamed("sway")->direction, Direction::PingPongReverse);
        QCOMPARE(test::frameNames(atlas, "thrice"), "run_1 run_2 run_10 run_2 run_1 run_2 run_10");
        QVERIFY(!atlas.clipNamed("thrice")->loop);
        const Shape box = atlas.regionNamed("run_2")->shapes.value(0);
        QCOMPARE(box.bounds(), QRectF(5, 6, 7, 8));
        QCOMPARE(box.properties, (Properties{{"data", "fire"}}));
        QVERIFY(atlas.regionNamed("run_10")->shapes.isEmpty());

        const Imported past = test::open(edited("aseprite.json", R"("to": 2)", R"("to": 9)"));
        QCOMPARE(past.asset.atlas.clipNamed("run")->frames.size(), 4);
        QVERIFY(test::textOf(past.notes).contains("“run” names frames that the file lacks"));
    }

    void godotTimingIsExact()
    {
        const Atlas old = atlasOf("godot3.tres");
        QCOMPARE(Timing(*old.clipNamed("run")).length(), fromMilliseconds(250));
        QVERIFY(!old.clipNamed("still")->loop);
        const Atlas atlas = atlasOf("godot4.tres");
        QCOMPARE(test::frameDelays(atlas, "run"), (QList<double>{100, 250, 100}));
        QCOMPARE(atlas.clipNamed("sway")->direction, Direction::PingPong);
        QCOMPARE(test::frameNames(atlas, "sway"), "épée 剣 more sway-1");
    }

    void godotFramesThatAreAllEmptyAreRefused()
    {
        const QString path = m_samples.write(
            "empty.tres", QByteArray(R"([gd_resource type="SpriteFrames"] [resource] animations = )"
                                     R"([{"name": "a", "speed": 5, "frames": [null]}])"));
        QCOMPARE(test::errorFrom([&] { test::open(path); }),
                 path + ": error: The file holds no sprites.");
    }

    void godotFindsItsProjectRoot()
    {
        const QByteArray bytes = readFile(m_samples.path("godot3.tres"));
        QVERIFY(showsTheRun(test::open(m_samples.write("actors/hero/frames.tres", bytes)).asset));
    }

    void premultipliedPagesAreStraightened()
    {
        QImage page({16, 8}, QImage::Format_ARGB32);
        page.fill(qRgba(51, 17, 0, 51));
        m_samples.write("soft.png", page);
        const Asset asset = test::open(edited("new.atlas", "more.png", "soft.png")).asset;
        QCOMPARE(drawCanvas(asset.sheet, *asset.atlas.regionNamed("run_10")).pixel(0, 0),
                 qRgba(255, 85, 0, 51));
    }

    void artPastAPagesEdgeDoesNotShowTheNextPage()
    {
        const Asset asset = test::open(edited("new.atlas", "3,2,12,5", "-20,-20,60,60")).asset;
        QCOMPARE(opaqueBounds(asset.sheet, *asset.atlas.regionNamed("run_10")),
                 QRect(23, 22, 12, 5));
    }
};

PEG_TEST(ImportsTest)
#include "tst_imports.moc"
