#include "core/formats/atlas/writer.h"
#include "core/playback/placement.h"
#include "core/playback/timing.h"
#include "tests/support/samples.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace peg;

/// The writers for other engines and for the stock loader.
class ExportsTest : public QObject
{
    Q_OBJECT

    test::Samples m_samples;
    Asset m_hero = test::open(m_samples.path("hero.xml")).asset;

    Asset assetOf(const QByteArray &regions, const QByteArray &clips = {}) const
    {
        return {test::atlasFrom(regions, clips), m_hero.sheet};
    }
    static QStringList filesIn(const QString &folder)
    {
        QStringList names;
        QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
        while (files.hasNext())
            names.append(QDir(folder).relativeFilePath(files.next()));
        names.sort();
        return names;
    }
    static void addFormats()
    {
        QTest::addColumn<QString>("format");
        for (const QString &format : test::bakedFormats())
            QTest::newRow(qPrintable(format)) << format;
    }

    /// Plays an export as a game that heeds its notes would, and says where it first differs.
    static QString firstDifference(const QString &format, const Asset &source)
    {
        const test::Folder folder;
        const Diagnostics notes = test::exportTo(format, source, folder.path("out")).notes;
        const Asset again = test::open(folder.path("out")).asset;
        for (const Animation &clip : source.atlas.clips) {
            if (!again.atlas.clipNamed(clip.name))
                return clip.name + " is missing";
            Animation played = *again.atlas.clipNamed(clip.name);
            const test::NotedSettings settings = test::notedSettings(notes, clip.name);
            if (settings.rate > 0)
                played.delay = 1000 / settings.rate;
            const Timing timing(clip);
            if (std::abs(toMilliseconds(Timing(played).length() - timing.length())) > 0.1)
                return clip.name + " has another length";
            for (int i = 0; i < timing.stepCount(); ++i) {
                for (const double time : {toMilliseconds(timing.step(i).start) + 0.5,
                                          toMilliseconds(timing.step(i).end) - 0.5}) {
                    if (!test::looksSame(test::pictureAt(source, clip, time),
                                         test::pictureAt(again, played, time, settings.origin)))
                        return QString("%1 differs at %2 ms").arg(clip.name).arg(time);
                }
            }
        }
        return {};
    }

    Asset randomAsset(quint32 seed) const
    {
        QRandomGenerator random(seed);
        const auto sometimes = [&] { return random.bounded(4) == 0; };
        const auto point = [&](int least, int most) {
            return QPoint{random.bounded(least, most), random.bounded(least, most)};
        };
        Asset asset{{}, Sheet(test::markedArt({30, 30}))};
        for (int i = 0; i < 4; ++i) {
            Region region;
            region.name = QString("clip%1_%2").arg(i % 2).arg(i / 2);
            region.area = QRect(point(-1, 24), QSize{random.bounded(9), random.bounded(1, 9)});
            region.rotation = sometimes() ? 90 + 180 * random.bounded(2) : 0;
            if (sometimes()) {
                region.sourceSize = {13, 10};
                region.trim = point(-2, 6);
            }
            if (random.bounded(3) < int(seed % 4))
                region.origin = point(-3, 12);
            asset.atlas.add(region);
        }
        for (int i = 0; i < 3; ++i) {
            Animation clip;
            clip.name = QString("clip%1").arg(i);
            clip.loop = !sometimes();
            clip.direction = Direction(random.bounded(4));
            clip.loopStart = sometimes();
            for (int count = random.bounded(1, 5); count > 0; --count) {
                Frame frame = frameOf(asset.atlas.regions.at(random.bounded(4)).id);
                frame.delay = 20 * random.bounded(1, 5);
                frame.flipX = i > 0 && sometimes();
                frame.flipY = i > 0 && sometimes();
                frame.offset = i > 0 && sometimes() ? point(-4, 5) : QPoint();
                clip.frames.append(frame);
            }
            asset.atlas.add(clip);
        }
        return asset;
    }

private slots:
    // A round trip would hide a sign that the reader and the writer both get wrong.
    void writesTheFormatsOwnTerms_data()
    {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("region");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *format, const char *region, const char *expected) {
            QTest::addRow("%s %s", format, region) << format << region << expected;
        };
        add("starling", "tall",
            R"(x="2" y="3" width="7" height="9" frameX="-20" frameY="-11" )"
            R"(frameWidth="32" frameHeight="24" pivotX="8" pivotY="18")");
        add("json-hash", "tall",
            R"("tall": { "frame": { "x": 2, "y": 3, "w": 7, "h": 9 }, "rotated": false, )"
            R"("trimmed": true, "spriteSourceSize": { "x": 20, "y": 11, "w": 7, "h": 9 }, )"
            R"("sourceSize": { "w": 32, "h": 24 }, "anchor": { "x": 0.25, "y": 0.75 })");
        add("json-array", "tall", R"("frames": [ { "filename": "tall", "frame": { "x": 2, )");
        add("aseprite-json", "cw", R"("w": 10, "h": 6 }, "rotated": false)");
        add("libgdx", "ccw", "ccw rotate: true xy: 110, 50 size: 10, 6 orig: 32, 24 offset: 4, 15");
        add("godot3", "upright",
            "ExtResource(1) region = Rect2(80, 50, 10, 6) margin = Rect2(4, 3, 22, 18)");
        add("godot4", "upright",
            R"("duration": 1.0, "texture": SubResource("AtlasTexture_1") }], )"
            R"("loop": true, "name": &"upright", "speed": 10.0)");
    }
    void writesTheFormatsOwnTerms()
    {
        QFETCH(QString, format);
        QFETCH(QString, region);
        QFETCH(QString, expected);
        Asset asset{{}, m_hero.sheet};
        asset.atlas.add(*m_hero.atlas.regionNamed(region));
        const Exported exported = test::exportTo(format, asset, m_samples.path("terms"));
        const QString text = QString(exported.files.last().bytes).simplified();
        QVERIFY2(text.contains(expected), qPrintable(text));
    }

    void looksAndTimesTheSame_data() { addFormats(); }
    void looksAndTimesTheSame()
    {
        QFETCH(QString, format);
        QCOMPARE(firstDifference(format, m_hero), "");
        for (quint32 seed = 0; seed < 40; ++seed) {
            const Asset asset = randomAsset(seed);
            const QString difference = firstDifference(format, asset);
            QVERIFY2(difference.isEmpty(), difference.toUtf8() + writeAtlas(asset.atlas));
        }
    }

    void theColourKeyBecomesTransparency_data() { addFormats(); }
    void theColourKeyBecomesTransparency()
    {
        QFETCH(QString, format);
        Asset asset = assetOf("<Region name='a' x='2' y='3' width='7' height='9'/>",
                              "<Animation name='c' delay='50'><Frame region='a'/></Animation>");
        asset.atlas.colorKey = asset.sheet.pixels().pixel(4, 4);
        asset.sheet = asset.sheet.withKey(asset.atlas.colorKey);
        QCOMPARE(firstDifference(format, asset), "");
    }

    void saysWhatItCannotHold_data() { addFormats(); }
    void saysWhatItCannotHold()
    {
        QFETCH(QString, format);
        const test::Folder folder;
        Progress progress;
        const QString notes =
            test::textOf(findFormat(format)->write(m_hero, folder.path("out"), progress).notes);
        QCOMPARE(filesIn(folder.path()), QStringList());
        QVERIFY(notes.contains("events, root motion, custom properties."));
        QVERIFY(notes.contains(format == "aseprite-json" ? "other than boxes" : "shapes"));
        QCOMPARE(notes.contains("origins, "),
                 QString("stock libgdx godot3 godot4").contains(format));
        QCOMPARE(notes.contains("will loop: hero/punch."),
                 QString("stock starling libgdx").contains(format));
        QVERIFY(!notes.contains("exact timing"));

        const Asset asset =
            assetOf("<Region name='a' width='1' height='1'/>",
                    "<Animation name='none'/><Animation name='intro' delay='50' loopStart='1'>"
                    "<Frame region='a'/><Frame region='gone'/></Animation>");
        const QString more = test::textOf(test::exportTo(format, asset, folder.path("out")).notes);
        QVERIFY(more.contains("left out: none.") && more.contains("their first frame: intro."));
    }

    void namesStayText_data() { addFormats(); }
    void namesStayText()
    {
        QFETCH(QString, format);
        const QStringList names{R"(say "hi" it's)", "<a>&amp;]]>", "a:b",     "a_b",
                                "../../up",         "/root",       "C:\\new", "走る😀",
                                "%1 %2 %s",         "two\nlines",  " edge ",  "__proto__",
                                "a;b#c//d",         "7",           "dot."};
        Asset asset{{}, m_hero.sheet};
        for (const QString &name : names) {
            Region region = *m_hero.atlas.regionNamed("tall");
            region.name = name;
            Animation clip;
            clip.name = name;
            clip.frames = {frameOf(asset.atlas.add(region))};
            asset.atlas.add(clip);
        }
        const test::Folder folder;
        const QString notes =
            test::textOf(test::exportTo(format, asset, folder.path("a/b/走 #1.out")).notes);
        QCOMPARE(filesIn(folder.path()), (QStringList{"a/b/走 #1.out", "a/b/走 _1.png"}));
        const Asset again = test::open(folder.path("a/b/走 #1.out")).asset;
        QVERIFY(!again.sheet.isNull());
        for (const QString &name : names) {
            const bool isMended = notes.contains(u'“' + name.simplified() + "” →");
            QVERIFY2(isMended || again.atlas.regionNamed(name) ||
                         again.atlas.regionNamed(name + "_0"),
                     qPrintable(name));
            // Starling has no clips, only names.
            QVERIFY2(isMended || again.atlas.clipNamed(name) || format == "starling",
                     qPrintable(name));
        }
        QVERIFY(again.atlas.clipNamed(names[0]) && again.atlas.clipNamed("走る😀"));
    }

    void replacesOnlyItsOwnPicture_data() { addFormats(); }
    void replacesOnlyItsOwnPicture()
    {
        QFETCH(QString, format);
        const test::Folder folder;
        const QByteArray art = readFile(folder.write("out.png", test::markedArt({4, 4})));
        test::exportTo(format, m_hero, folder.path("out.data"));
        test::exportTo(format, m_hero, folder.path("out.data"));
        QCOMPARE(filesIn(folder.path()), (QStringList{"out-2.png", "out.data", "out.png"}));
        QCOMPARE(readFile(folder.path("out.png")), art);

        const QByteArray painted =
            readFile(folder.write("out-2.png", loadImage(folder.path("out-2.png")).mirrored()));
        test::exportTo(format, m_hero, folder.path("out.data"));
        QCOMPARE(readFile(folder.path("out-2.png")), painted);
    }

    void convertLeavesItsInputsAlone()
    {
        const test::Samples samples;
        const QByteArray sheet = readFile(samples.path("sheet.png"));
        const test::CliResult result =
            test::runCli({"convert", samples.path("hero.xml"), "-o", samples.path("sheet.json")});
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.err.contains("The format cannot hold"));
        QCOMPARE(readFile(samples.path("sheet.png")), sheet);
        QCOMPARE(test::open(samples.path("sheet.json")).asset.sheet.path(),
                 samples.path("sheet-2.png"));
    }

    void asepriteJsonKeepsBoxes()
    {
        test::exportTo("aseprite-json", m_hero, m_samples.path("boxes.json"));
        const Atlas atlas = test::open(m_samples.path("boxes.json")).asset.atlas;
        const Frame &frame = atlas.clipNamed("hero/punch")->frames[1];
        const Region &region = *atlas.regionOf(frame);
        QCOMPARE(region.shapes.size(), 2);
        QCOMPARE(place(region, frame).map(region.shapes[1]), Shape::box("hit", {21, -1, 4, 3}));
    }

    void godotPathsStartAtTheProject()
    {
        const test::Folder folder;
        folder.write("project.godot", QByteArray());
        QVERIFY(test::exportTo("godot4", m_hero, folder.path("art/hero.tres"))
                    .files.last()
                    .bytes.contains("path=\"res://art/hero.png\""));
    }

    void stockUsesOnlyStockAttributes()
    {
        const QString text =
            test::exportTo("stock", m_hero, m_samples.path("stock.xml")).files.last().bytes;
        QSet<QString> words;
        for (const auto &match :
             QRegularExpression(R"(<\w+|\w+=)").globalMatch(text.section("?>", -1)))
            words.insert(match.captured());
        QCOMPARE(words, (QSet<QString>{"<TextureAtlas", "<Texture", "<Regions", "<Region",
                                       "<Animations", "<Animation", "<Frame", "name=", "x=", "y=",
                                       "width=", "height=", "delay=", "region="}));
        QVERIFY(!text.contains(QRegularExpression("<Frame[^>]*delay")));
    }

    void stockKeepsASheetThatNeedsNoBaking()
    {
        const Asset asset = assetOf(
            "<Region name='a' width='4' height='4'/><Region name='b' width='2' height='4'/>",
            "<Animation name='c' delay='50' direction='pingpong'><Frame region='a'/>"
            "<Frame region='b' delay='100'/><Frame region='a'/></Animation>");
        const Exported exported = test::exportTo("stock", asset, m_samples.path("plain.xml"));
        QCOMPARE(exported.files.size(), 1);
        QCOMPARE(test::textOf(exported.notes), "");
        const Atlas atlas = test::open(m_samples.path("plain.xml")).asset.atlas;
        QCOMPARE(atlas.texture, "sheet");
        QCOMPARE(test::frameNames(atlas, "c"), "a b b a b b");
    }

    void stockReportsItsTimingError()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 30; ++round) {
            QByteArray regions;
            QByteArray frames;
            for (const char name : {'a', 'b', 'c', 'd'}) {
                regions += QString("<Region name='%1' width='1' height='1'/>").arg(name).toUtf8();
                frames += QString("<Frame region='%1' delay='%2'/>")
                              .arg(name)
                              .arg(random.bounded(17, 200))
                              .toUtf8();
            }
            const Asset asset = assetOf(regions, "<Animation name='c'>" + frames + "</Animation>");
            const QString notes =
                test::textOf(test::exportTo("stock", asset, m_samples.path("timed.xml")).notes);
            const Atlas stock = test::open(m_samples.path("timed.xml")).asset.atlas;
            const double delay = stock.clips.at(0).delay;
            QVERIFY(delay >= 17);
            double worst = 0;
            for (int i = 0; i < 4; ++i) {
                const qsizetype shown =
                    test::frameNames(stock, "c").lastIndexOf(QChar('a' + i)) / 2 + 1;
                worst = std::max(
                    worst, std::abs(shown * delay -
                                    toMilliseconds(Timing(asset.atlas.clips.at(0)).step(i).end)));
            }
            QVERIFY(worst <= 8.5);
            QCOMPARE(notes.section("error is ", 1).section(u' ', 0, 0).toDouble(), worst);
        }
    }
};

PEG_TEST(ExportsTest)
#include "tst_exports.moc"
