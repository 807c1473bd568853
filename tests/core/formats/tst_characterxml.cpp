#include "core/formats/frames/characterxml.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"

#include <QRegularExpression>

using namespace peg;

class CharacterXmlTest : public QObject
{
    Q_OBJECT

    Progress m_progress;
    test::Folder m_folder;

    Imported read(const QByteArray &xml) const { return test::open(m_folder.write("in.xml", xml)); }

    /// `clip: region delay, region delay; clip: ...`.
    static QString clipsOf(const Atlas &atlas)
    {
        QStringList clips;
        for (const Animation &clip : atlas.clips) {
            QStringList frames;
            for (const Frame &frame : clip.frames)
                frames.append(atlas.regionName(frame) + QString(" %1").arg(clip.delayOf(frame)));
            clips.append(clip.name + ": " + frames.join(", "));
        }
        return clips.join("; ");
    }

    static QString squeezed(const QByteArray &xml)
    {
        static const QRegularExpression layout(R"(<\?.*\?>|(?<=>)\s+)");
        return QString::fromUtf8(xml).remove(layout);
    }

    Diagnostics write(const Asset &asset, const QString &path)
    {
        const Exported exported = writeCharacterXml(asset, path, m_progress);
        writeFiles(exported.files, Permission::anything());
        return exported.notes;
    }

    static Asset withClips(const QByteArray &clips)
    {
        return {test::atlasFrom("<Region name='a' width='3' height='4'/>"
                                "<Region name='b' x='3' width='2' height='2'/>",
                                clips),
                Sheet(test::markedArt({5, 4}))};
    }

private slots:
    void initTestCase()
    {
        m_folder.write("elf/1.png", test::markedArt({3, 4}));
        m_folder.write("elf/2 & é.png", test::markedArt({5, 2}, 1));
    }

    void repeatsBecomeLongerFramesAndRepeatsAgain()
    {
        const QByteArray one = "<image>elf/1.png</image>";
        const QByteArray two = "<image>elf/2 &amp; é.png</image>";
        const QByteArray xml = "<animations speed=\"40\"><elf><idle>" + one + one + two + two +
                               two + two + one + one + "</idle></elf><orc><die>" + two + two +
                               "</die></orc></animations>";
        const Asset asset = read(xml).asset;
        QCOMPARE(clipsOf(asset.atlas),
                 "elf/idle: elf/1 80, elf/2 & é 160, elf/1 80; orc/die: elf/2 & é 80");

        const test::Folder out;
        QCOMPARE(write(asset, out.path("a.xml")), Diagnostics());
        QCOMPARE(squeezed(readFile(out.path("a.xml"))), squeezed(xml));
        QVERIFY(test::looksSame(loadImage(out.path("elf/2 & é.png")), test::markedArt({5, 2}, 1)));
        // Beside the source, its images serve as they are.
        QCOMPARE(writeCharacterXml(asset, m_folder.path("b.xml"), m_progress).files.size(), 1);
    }

    void handTypedFilesRead()
    {
        const Imported file =
            read("\xef\xbb\xbf<!-- mine -->\r\n<animations speed = ' 30 '>\r\n<elf><walk>"
                 "<frame>\r\n  elf\\1.png\r\n</frame><!-- x --><img>./elf/1.png</img></walk>"
                 "<walk/></elf><nobody/></animations>");
        QCOMPARE(clipsOf(file.asset.atlas), "elf/walk: elf/1 60; elf/walk-2: ");
        QCOMPARE(file.notes.size(), 1);
    }

    void mistakesNameTheirLine_data()
    {
        QTest::addColumn<QByteArray>("xml");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *xml, const char *message) {
            QTest::newRow(message) << QByteArray(xml) << message;
        };
        row("<animations/>", "in.xml:1: error: “speed” is missing");
        row("\n<animations speed='fast'/>", "in.xml:2: error: “speed” cannot be “fast”");
        row("<animations speed='5'><a><b>\n\n<image>elf/9.png</image>",
            "in.xml:3: error: The image");
        row("<animations speed='5'><a><b>\n<image/>", "in.xml:2: error: “image” cannot be");
        row("<animations speed='5'>\n<a></b>", "in.xml:2: error: The XML is not");
        row("<animations speed='5'/>", "in.xml: error: The file holds no sprites");
    }
    void mistakesNameTheirLine()
    {
        QFETCH(const QByteArray, xml);
        QFETCH(const QString, message);
        const QString error = test::errorFrom([&] { read(xml); });
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void oneSpeedServesEveryClipAndNamesAreMended()
    {
        const test::Folder out;
        const Diagnostics notes = write(
            withClips("<Animation name='2 cats/a&lt;b' delay='60' direction='reverse'>"
                      "<Frame region='a'/><Frame region='b'/></Animation>"
                      "<Animation name='歩く' delay='40'><Frame region='a'/></Animation>"
                      "<Animation name='2 cats/a:b' delay='100'><Frame region='b'/></Animation>"),
            out.path("a.xml"));
        const Atlas atlas = test::open(out.path("a.xml")).asset.atlas;
        QCOMPARE(clipsOf(atlas),
                 "_2_cats/a_b: b 60, a 60; _2_cats/a_b-2: b 100; character/歩く: a 40");
        QCOMPARE(atlas.clips.at(0).delay, 20);
        QCOMPARE(notes.size(), 1);
        QVERIFY(notes[0].text.contains("“2 cats/a<b” → “_2_cats/a_b”"));
    }

    void flipsAreDrawnAndInexactTimingIsReported()
    {
        const test::Folder out;
        const Diagnostics notes = write(withClips("<Animation name='c/d' delay='33' tickRate='60'>"
                                                  "<Frame region='a' flipX='true'/></Animation>"),
                                        out.path("a.xml"));
        const Asset back = test::open(out.path("a.xml")).asset;
        QCOMPARE(drawCanvas(back.sheet, back.atlas.regions.at(0)),
                 test::markedArt({3, 4}).mirrored(true, false));
        QCOMPARE(back.atlas.clips.at(0).delay, 33);
        QVERIFY(notes.value(0).text.contains("exact timing"));
        QVERIFY(
            test::errorFrom([&] { write(withClips(""), out.path("b.xml")); }).contains("clips"));
    }

    void corpusCharacters()
    {
        SKIP_WITHOUT_CORPUS();
        const QString path = test::corpusPath("../quirks/characters/animations.xml");
        const Asset asset = test::open(path).asset;
        QCOMPARE(asset.atlas.regions.size(), 4);
        QCOMPARE(clipsOf(asset.atlas),
                 "ranger/idle: ranger/001 150, ranger/002 50, ranger/001 50; "
                 "ranger/attkKick: ranger/002 50, ranger/003 100; ogre/idle: ogre/001 50");
        const test::Folder out;
        write(asset, out.path("a.xml"));
        QCOMPARE(squeezed(readFile(out.path("a.xml"))), squeezed(readFile(path)));
    }
};

PEG_TEST(CharacterXmlTest)
#include "tst_characterxml.moc"
