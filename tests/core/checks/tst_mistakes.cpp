#include "core/checks/problem.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"

using namespace peg;

class MistakesTest : public QObject
{
    Q_OBJECT

    static Problems mistakes(const Atlas &atlas, QSize sheet = {64, 16})
    {
        Progress progress;
        return findMistakes({atlas, Sheet(test::markedArt(sheet))}, progress);
    }
    static QString summary(const Problems &problems)
    {
        QStringList codes;
        for (const Problem &problem : problems)
            codes.append(severityName(problem.severity) + u' ' + problem.code);
        return codes.join(", ");
    }
    static inline const QByteArray good = "<Region name='a' x='0' y='0' width='16' height='16'/>";

private slots:
    void eachIsFoundAndFixed_data()
    {
        QTest::addColumn<QByteArray>("regions");
        QTest::addColumn<QByteArray>("clips");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const QByteArray &regions, const QByteArray &clips, const char *found,
                            const QByteArray &fixed) {
            QTest::newRow((regions + clips).constData())
                << good + regions << clips << QString::fromUtf8(found) << fixed;
        };
        const auto region = [&](const QByteArray &text, const char *found, const char *fixed) {
            row("<Region " + text + "/>", {}, found, fixed);
        };
        const auto clip = [&](const QByteArray &text, const char *found, const char *fixed) {
            row({}, "<Animation " + text + "><Frame region='a'/></Animation>", found, fixed);
        };
        const auto frame = [&](const QByteArray &text, const char *found, const char *fixed) {
            row({}, "<Animation name='c' delay='50'><Frame region='a'/>" + text + "</Animation>",
                found, fixed);
        };
        const QByteArray gone = good + "</Regions>";
        region("name='a' x='16' width='16' height='16'", "error duplicate-region", "name='a-2'");
        row(good, {}, "error duplicate-region", "<Regions>" + gone);
        region("width='4' height='4'", "warning unnamed-region", "name='region'");
        region("name='b' width='0' height='4'", "warning empty-region", gone);
        region("name='b' width='-3' height='4'", "warning empty-region", gone);
        region("name='b' x='56' width='16' height='16'", "warning outside-sheet", "width='8'");
        region("name='b' x='1.5' width='4' height='4'", "error bad-value", "x='2'");
        region("name='b' x='2.0' width='4' height='4'", "error bad-value", "x='2'");
        region("name='b' width='16px' height='4'", "error bad-value", "width='16'");
        region("name='b' y='' width='4' height='4'", "error bad-value", "y='0'");
        region("name='b' width='4' height='4' rotation='-90'", "warning bad-value", "'270'");
        region("name='b' width='4' height='4' originY='2,5'", "warning bad-value", "originY='2.5'");
        region("name='b' width='4' height='4' trimX='1.0'", "warning bad-value", "trimX='1'");
        row("<Region name='b' width='4' height='4'><Box name='x' height='1,5'/></Region>", {},
            "warning bad-value", "height='1.5'");
        clip("delay='50'", "error unnamed-clip", "name='clip'");
        clip("name='c' delay='62,5'", "error bad-value", "delay='63'");
        clip("name='c' delay='fast'", "error bad-value", "delay='100'");
        clip("name='c' delay='62.4'", "warning fractional-delay", "delay='62'");
        clip("name='c' delay='16'", "warning short-delay", "delay='17'");
        clip("name='c'", "warning short-delay", "delay='17'");
        clip("name='c' delay='50' loop='No'", "warning bad-value", "loop='false'");
        clip("name='c' delay='50' direction='Ping-Pong'", "warning bad-value", "'pingpong'");
        clip("name='c' delay='50' tickRate='60.0'", "warning bad-value", "tickRate='60'");
        clip("name='c' direction='left' delay='50'", "warning bad-value", "delay='50'>");
        clip("name='c' delay='50' loopStart='1'", "warning loop-start", "delay='50'");
        row({}, "<Animation name='c' delay='50'/>", "error empty-clip", "<Animations></Anim");
        row({},
            QByteArray("<Animation name='c' delay='50'><Frame region='a'/></Animation>")
                .repeated(2),
            "error duplicate-clip", "name='c-2'");
        frame("<Frame region='A '/>", "error unknown-region", "'a'/><Frame region='a'/>");
        frame("<Frame region='b'/>", "error unknown-region", "'50'><Frame region='a'/></Anim");
        frame("<Frame/>", "error unknown-region", "'50'><Frame region='a'/></Anim");
        frame("<Frame region='a' delay='5'/>", "warning short-delay", "delay='17'");
        frame("<Frame region='a' flipY='yes'/>", "warning bad-value", "flipY='true'");
        frame("<Frame region='a' moveX='0,5'/>", "warning bad-value", "moveX='0.5'");
    }
    void eachIsFoundAndFixed()
    {
        QFETCH(QByteArray, regions);
        QFETCH(QByteArray, clips);
        QFETCH(QByteArray, fixed);
        Atlas atlas = test::atlasFrom(regions, clips);
        const Problems problems = mistakes(atlas);
        QTEST(summary(problems), "found");
        const Problem &problem = problems.first();
        QVERIFY(atlas.regions.find(problem.region) || atlas.clips.find(problem.clip));
        QVERIFY(!problem.fixLabel.isEmpty());

        problem.fix(atlas);
        const QByteArray saved = writeAtlas(atlas);
        QVERIFY2(saved.contains(fixed), saved);
        QCOMPARE(summary(mistakes(readAtlas(saved))), "");

        const Atlas once = atlas;
        problem.fix(atlas);
        QVERIFY(atlas == once);
        Atlas emptied;
        problem.fix(emptied);
        QVERIFY(emptied == Atlas());
    }

    void aBadValueIsForgottenOnceItsFieldIsSet()
    {
        Atlas atlas = test::atlasFrom("<Region name='a' x='one' width='4' height='4'/>");
        const Problems problems = mistakes(atlas);
        QCOMPARE(summary(problems), "error bad-value");
        atlas.regions.editAt(0).area.moveLeft(7);
        QCOMPARE(summary(mistakes(atlas)), "");
        problems.first().fix(atlas);
        QCOMPARE(atlas.regions.at(0).area.x(), 7);
    }

    void rootAndReservedAttributes()
    {
        Atlas atlas = readAtlas("<TextureAtlas facing='Left' colorKey='ff00ff'>\n<Regions>" + good +
                                "</Regions><Animations><Animation name='c' delay='50'>"
                                "<Frame region='a' team='red'>\n<Event name='e' peg-x='1'/></Frame>"
                                "</Animation></Animations></TextureAtlas>");
        const Problems problems = mistakes(atlas);
        QCOMPARE(summary(problems),
                 "warning bad-value, warning bad-value, warning reserved-attribute");
        QCOMPARE(problems[2].line, 3);
        problems[0].fix(atlas);
        problems[1].fix(atlas);
        QCOMPARE(atlas.facing, Facing::Left);
        QCOMPARE(atlas.colorKey, qRgb(255, 0, 255));
    }

    void missingAnimationsIsMendedBySaving()
    {
        const Atlas atlas = readAtlas("<TextureAtlas><Regions/></TextureAtlas>");
        QCOMPARE(summary(mistakes(atlas)), "error no-animations");
        QCOMPARE(summary(mistakes(readAtlas(writeAtlas(atlas)))), "");
        QCOMPARE(summary(mistakes(Atlas())), "");
    }

    void aSheetPastTheTextureSizeIsAWarning()
    {
        QCOMPARE(summary(mistakes(test::atlasFrom(good), {16, 16'384})), "");
        QCOMPARE(summary(mistakes(test::atlasFrom(good), {16, 34'048})), "warning large-sheet");
    }

    void croppingKeepsThePicture()
    {
        Atlas atlas = test::atlasFrom("<Region name='a' x='-3' y='9' width='8' height='9'/>");
        const Sheet sheet(test::markedArt({64, 16}));
        const QImage before = drawCanvas(sheet, atlas.regions.at(0));
        mistakes(atlas).first().fix(atlas);
        QCOMPARE(atlas.regions.at(0).area, QRect(0, 9, 5, 7));
        QCOMPARE(drawCanvas(sheet, atlas.regions.at(0)), before);
    }

    void cancels()
    {
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, findProblems({test::atlasFrom(good)}, {}, progress));
    }
};

PEG_TEST(MistakesTest)
#include "tst_mistakes.moc"
