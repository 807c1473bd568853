#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/model/attributes.h"
#include "tests/support/documents.h"

#include <QDir>
#include <QStringEncoder>

using namespace peg;

class AtlasReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void missingAttributesHaveTheirDefaults()
    {
        const Atlas atlas = test::atlasFrom("<Region name='a'/><Region name='b' originY='0'/>",
                                            "<Animation name='x'><Frame region='a'/></Animation>");
        QCOMPARE(atlas.regions.at(0).area, QRect(0, 0, 0, 0));
        QVERIFY(!atlas.regions.at(0).origin);
        QCOMPARE(atlas.regions.at(1).origin, QPointF(0, 0));
        const Animation &clip = atlas.clips.at(0);
        QCOMPARE(clip.delay, 0);
        QVERIFY(clip.loop && clip.direction == Direction::Forward && !clip.frames[0].delay);
    }

    void senselessValuesCountAsTheDefault()
    {
        const Atlas atlas = test::atlasFrom(
            "<Region name='a' x='1.5' rotation='45' sourceWidth='-1'/>",
            "<Animation delay='62,5' loop='no' direction='left' tickRate='241' loopStart='1'>"
            "<Frame region='a' delay='-1' flipX='TRUE' flipY='1' moveX='nan'/></Animation>");
        const Region &region = atlas.regions.at(0);
        QVERIFY(region.area.x() == 0 && region.rotation == 0 && region.sourceSize.isNull());
        QCOMPARE(region.unusable.size(), 3);
        const Animation &clip = atlas.clips.at(0);
        QVERIFY(clip.delay == 0 && clip.loop && clip.direction == Direction::Forward);
        QVERIFY(clip.tickRate == 0 && clip.effectiveLoopStart() == 0);
        const Frame &frame = clip.frames[0];
        QVERIFY(!frame.delay && frame.flipX && frame.flipY && frame.move.isNull());
    }

    void aNameMeansTheFirstRegionThatHasIt()
    {
        const Atlas atlas = readAtlas(
            "<TextureAtlas><Animations><Animation><Frame region='a'/><Frame region='A'/><Frame/>"
            "</Animation></Animations><Regions><Region/><Region name='a'/><Region name='a'/>"
            "</Regions></TextureAtlas>");
        const QList<Frame> &frames = atlas.clips.at(0).frames;
        QCOMPARE(frames[0].region, atlas.regions.at(1).id);
        QVERIFY(!frames[1].region && !frames[2].region);
        QCOMPARE(atlas.regionName(frames[1]), "A");
    }

    void linesAreThoseOnWhichTagsStart()
    {
        for (const char *lineEnd : {"\n", "\r\n", "\r"}) {
            const Atlas atlas =
                test::atlasFrom(QByteArray("|<Region|name='😀'/><!--|-->|<Region/>|<region|/>")
                                    .replace('|', lineEnd));
            QCOMPARE(atlas.lineOf(atlas.regions.at(0)), 2);
            QCOMPARE(atlas.lineOf(atlas.regions.at(1)), 5);
            QCOMPARE(atlas.source->mistakes.value(0).line, 6);
        }
    }

    void onlyTheFirstOfEachSectionCounts()
    {
        const Atlas atlas = readAtlas("<TextureAtlas><Texture>a</Texture><Regions/>\n"
                                      "<Texture>b</Texture>\n<Regions><Region/></Regions>"
                                      "</TextureAtlas>");
        QCOMPARE(atlas.texture, "a");
        QVERIFY(atlas.regions.isEmpty());
        QCOMPARE(atlas.source->mistakes.size(), 2);
    }

    void utf16IsSavedAsUtf8()
    {
        const QString text = "<?xml version='1.0' encoding='%1'?>\r\n<TextureAtlas>"
                             "<Texture>走る</Texture><Animations/></TextureAtlas>";
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
            const Atlas atlas = readAtlas(encoder(text.arg("UTF-16")));
            QCOMPARE(atlas.texture, "走る");
            QVERIFY(atlas.source->mistakes.isEmpty());
            QCOMPARE(writeAtlas(atlas), "\xef\xbb\xbf" + text.arg("utf-8").toUtf8());
        }
        const QByteArray mislabelled = text.arg("utf-16").toUtf8();
        QCOMPARE(readAtlas(mislabelled).source->mistakes.value(0).line, 1);
        QCOMPARE(writeAtlas(readAtlas(mislabelled)), mislabelled);
    }

    void refusesWithNameLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &bytes, int line,
                            const char *cause) {
            QTest::newRow(name) << bytes << line << QString(cause);
        };
        const QByteArray start = "<TextureAtlas>\n<Regions>\n";
        row("cut off", start + "<Region name='a", 3, "Premature end");
        row("unclosed", start + "<Region>\n</Regions>", 4, "mismatch");
        row("unquoted", start + "<Region x=1/>", 3, "not well-formed");
        row("bare ampersand", start + "<Region name='a & b'/>", 3, "not well-formed");
        row("curly quotes", start + "<Region name=“a”/>", 3, "not well-formed");
        row("repeated attribute", start + "<Region x='1' x='2'/>", 3, "redefined");
        row("merge conflict", start + "<<<<<<< HEAD\n", 3, "conflict markers");
        row("two roots", "<TextureAtlas/>\n<TextureAtlas/>", 2, "Extra content");
        row("late declaration", "\n<?xml version='1.0'?><TextureAtlas/>", 2, "declaration");
        row("Windows-1252", start + "<Region name='H\xf6hle'/>", 3, "UTF-8");
        row("two marks", "\xef\xbb\xbf\xef\xbb\xbf<TextureAtlas/>", 1, "byte order marks");
        row("another root", "\n<Project/>", 2, "<Project>");
        row("later version", "\n<TextureAtlas formatVersion='3'/>", 2, "format version 3");
        row("deep", start + QByteArray("<a>").repeated(100), 3, "64 levels");
        row("entities", "\n<!DOCTYPE a [<!ENTITY e 'e'>]><TextureAtlas/>", 2, "entities");
    }
    void refusesWithNameLineAndCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, line);
        QFETCH(const QString, cause);
        const test::Folder folder;
        const QString path = folder.write("bad.xml", bytes);
        const QString error = test::errorFrom([&] { test::open(path); });
        QCOMPARE(error.section(": error: ", 0, 0),
                 QDir::toNativeSeparators(path) + u':' + QString::number(line));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void customNamesCannotBeOursOrBreakTheFile()
    {
        for (const char *name : {"damage", "hit.stun", "威力", "delay"})
            QVERIFY2(isCustomPropertyName(name, SourceNode::Shape), name);
        for (const char *name :
             {"", "x", "radius", "peg-a", "xmlns", "2d", "a b", "a:b", "a='1' b"})
            QVERIFY2(!isCustomPropertyName(name, SourceNode::Shape), name);
    }
};

PEG_TEST(AtlasReaderTest)
#include "tst_atlasreader.moc"
