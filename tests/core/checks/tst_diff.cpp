#include "core/checks/diff.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace peg;

class DiffTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray regions =
        "<Region name='a' x='0' width='8' height='8'><Box name='body' width='4' "
        "height='8'/></Region>"
        "<Region name='b' x='8' width='8' height='8' originX='0'/>";
    static inline const QByteArray clips =
        "<Animation name='hero/punch' delay='100' tickRate='60'><Frame region='a' delay='83'/>"
        "<Frame region='b'><Box name='hit' x='8' width='4' height='2' damage='3'/>"
        "<Event name='whoosh'/></Frame><Frame region='a'/></Animation>";

    static Asset assetOf(const QByteArray &someRegions, const QByteArray &someClips)
    {
        return {test::atlasFrom(someRegions, someClips), Sheet(test::markedArt({24, 8}))};
    }
    static QString diff(const Asset &before, const Asset &after)
    {
        Progress progress;
        QStringList lines;
        for (const Difference &difference : diffAssets(before, after, progress))
            lines.append(difference.toString());
        return lines.join(u'\n');
    }

private slots:
    void edits_data()
    {
        QTest::addColumn<QStringList>("replacements");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QStringList &replacements,
                            const QStringList &lines) {
            QTest::newRow(name) << replacements << lines.join(u'\n');
        };
        row("same ticks", {"'83'", "'84.0'"}, {});
        row("delays moved to the frames",
            {"delay='100'", "delay='83'", "'b'>", "'b' delay='100'>", "'a'/>", "'a' delay='100'/>"},
            {});
        row("attack", {"'83'", "'50'", "width='4' height='2'", "width='7' height='2'"},
            {"hero/punch: hit starts 2 ticks sooner, and reaches 3 px further",
             "hero/punch: length is 15 ticks instead of 17 ticks",
             "hero/punch: frame 0: delay is 3 ticks instead of 5 ticks",
             "hero/punch: frame 1: hit is a 7×2 box at (8, 0) damage=\"3\" instead of a 4×2 box at "
             "(8, 0) damage=\"3\""});
        row("slower", {"'100'", "'117'"},
            {"hero/punch: hit lasts 1 tick longer", "hero/punch: recovery is 1 tick longer",
             "hero/punch: length is 19 ticks instead of 17 ticks",
             "hero/punch: frames 1–2: delay is 7 ticks instead of 6 ticks"});
        row("renames", {"'a'", "'%2'", "punch", "jab"},
            {"clip hero/punch renamed to hero/jab", "region a renamed to %2"});
        row("frame inserted",
            {"<Frame region='b'>", "<Frame region='a' delay='17'/><Frame region='b'>"},
            {"hero/punch: hit starts 1 tick later",
             "hero/punch: length is 18 ticks instead of 17 ticks", "hero/punch: frame 1: a added"});
        row("other region", {"'a'/>", "'b'/>"}, {"hero/punch: frame 2: region is b instead of a"});
        row("once", {"tickRate", "loop='0' speed='2' tickRate"},
            {"hero/punch: plays once instead of looping",
             "hero/punch: speed is \"2\" instead of none"});
        row("frame", {"'a'/>", "'a' flipX='1' moveX='2' without='hurt'/>", "whoosh", "thud"},
            {"hero/punch: frame 1: event whoosh removed", "hero/punch: frame 1: event thud added",
             "hero/punch: frame 2: flip is x instead of none",
             "hero/punch: frame 2: root motion is (2, 0) instead of (0, 0)",
             "hero/punch: frame 2: hurt loses a 4×8 box at (0, 0)"});
        row("region's shape", {"'body' width='4'", "'body' width='5'", " originX='0'", ""},
            {"region a: body is a 5×8 box at (0, 0) instead of a 4×8 box at (0, 0)",
             "region b: origin is none instead of (0, 0)"});
        row("other art", {"x='8' width='8'", "x='16' width='8'"},
            {"region b: art changed",
             "region b: rectangle is 8×8 at (16, 0) instead of 8×8 at (8, 0)"});
        row("new region", {"<Region name='b'", "<Region name='c' x='20'/><Region name='b'"},
            {"region c added"});
    }
    void edits()
    {
        QFETCH(QStringList, replacements);
        QByteArray newRegions = regions;
        QByteArray newClips = clips;
        for (int i = 0; i < replacements.size(); i += 2) {
            for (QByteArray *text : {&newRegions, &newClips})
                text->replace(replacements[i].toUtf8(), replacements[i + 1].toUtf8());
        }
        QTEST(diff(assetOf(regions, clips), assetOf(newRegions, newClips)), "expected");
    }

    void orderIsNoChange()
    {
        const QByteArray one =
            "<Region name='c' p='1' q='2'><Point name='x'/><Point name='x' x='1'/></Region>";
        const QByteArray other =
            "<Region q='2' name='c' p='1'><Point name='x' x='1.0'/><Point name='x'/></Region>";
        const QByteArray idle = "<Animation name='idle'><Frame region='c'/></Animation>";
        QCOMPARE(diff(assetOf(regions + one, clips + idle), assetOf(other + regions, idle + clips)),
                 "");
    }

    void packingIsNoChange()
    {
        QImage loose = blankImage({8, 8});
        copyPixels(loose, {1, 2}, test::markedArt({3, 4}));
        const Asset before{test::atlasFrom("<Region name='a' width='8' height='8'/>"),
                           Sheet(loose)};
        const QByteArray packed = "<Region name='a' width='4' height='3' rotation='90' "
                                  "sourceWidth='8' sourceHeight='8' trimX='1' trimY='2'/>";
        Asset after{test::atlasFrom(packed),
                    Sheet(test::markedArt({3, 4}).transformed(QTransform().rotate(90)))};
        after.atlas.texture = "packed";
        QCOMPARE(diff(before, after), "");
        after.atlas.regions.editAt(0).name = "b";
        QCOMPARE(diff(before, after), "region a renamed to b");
        after.atlas.regions.editAt(0).trim = {2, 2};
        QVERIFY(diff(before, after).contains("region b: art moved on its canvas by (1, 0)"));
    }

    void seesRepaintedArt()
    {
        const Asset before = assetOf(regions, clips);
        QImage painted = before.sheet.pixels();
        painted.setPixel(9, 1, qRgb(0, 0, 0));
        painted.setPixel(20, 1, qRgb(0, 0, 0));
        QCOMPARE(diff(before, {before.atlas, Sheet(painted)}), "region b: art changed");
        QCOMPARE(diff(before, {before.atlas}), "");
    }

    void command()
    {
        const test::Folder folder;
        const auto file = [&](const QString &name, const QByteArray &content) {
            return folder.write(name,
                                "<TextureAtlas><Regions>" + content + "</Regions></TextureAtlas>");
        };
        const QString before = file("a.xml", regions);
        const QString after = file("b.xml", QByteArray(regions).replace("'b'", "'c'"));
        QCOMPARE(test::runCli({"diff", before, before}).exitCode, 0);
        QCOMPARE(test::runCli({"diff", before}).exitCode, 2);
        QCOMPARE(test::runCli({"diff", before, folder.path("none.xml")}).exitCode, 1);
        QCOMPARE(test::runCli({"diff", before, "/dev/null"}).out,
                 "region a removed\nregion b removed\n");
        const test::CliResult result = test::runCli({"diff", before, after, "--json"});
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.err.contains("the art was not compared"));
        QCOMPARE(QJsonDocument::fromJson(result.out.toUtf8())["differences"].toArray(),
                 (QJsonArray{QJsonObject{{"part", "region"},
                                         {"change", "renamed"},
                                         {"oldName", "b"},
                                         {"newName", "c"},
                                         {"text", "region b renamed to c"}}}));
    }
};

PEG_TEST(DiffTest)
#include "tst_diff.moc"
