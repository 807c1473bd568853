#include "core/checks/problem.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"

using namespace peg;

class HintsTest : public QObject
{
    Q_OBJECT

    /// A 96x32 sheet with a different picture in each of these places.
    static QImage sheetWith(const QList<QRect> &sprites)
    {
        QImage sheet = blankImage({96, 32});
        int seed = 0;
        for (const QRect &sprite : sprites)
            copyPixels(sheet, sprite.topLeft(), test::markedArt(sprite.size(), ++seed));
        return sheet;
    }
    /// Regions `0`, `1` and so on, in 16 px cells, each with the rest of its tag.
    static QByteArray cells(const QByteArrayList &rests)
    {
        QByteArray text;
        for (int i = 0; i < rests.size(); ++i) {
            text += "<Region name='" + QByteArray::number(i) + "' x='" +
                    QByteArray::number(16 * i) + "' width='16' height='16' " +
                    (rests[i].isEmpty() ? ">" : rests[i]) + "</Region>";
        }
        return text;
    }
    static QByteArray clipOf(const QByteArray &names, const QByteArray &attributes = {})
    {
        QByteArray text = "<Animation name='c' delay='50' " + attributes + ">";
        for (const char name : names)
            text += QByteArray("<Frame region='") + name + "'/>";
        return text + "</Animation>";
    }
    static Problems found(const Atlas &atlas, const QImage &sheet, const QString &code)
    {
        Progress progress;
        Problems problems = findProblems({atlas, Sheet(sheet)}, {}, progress);
        problems.removeIf([&](const Problem &problem) {
            return problem.code != code || problem.severity != Severity::Hint;
        });
        return problems;
    }
    static inline const QList<QRect> steady{
        {4, 4, 8, 10}, {20, 4, 8, 10}, {36, 4, 8, 10}, {52, 4, 8, 10}};

private slots:
    void unusedRegion()
    {
        QVERIFY(found(test::atlasFrom(cells({{}, {}})), {}, "unused-region").isEmpty());
        Atlas atlas = test::atlasFrom(cells({{}, {}}), clipOf("0"));
        const Problems problems = found(atlas, {}, "unused-region");
        QCOMPARE(problems.size(), 1);
        Atlas usedSince = atlas;
        usedSince.clips.editAt(0).frames[0].region = problems[0].region;
        problems[0].fix(usedSince);
        QCOMPARE(usedSince.regions.size(), 2);
        problems[0].fix(atlas);
        QVERIFY(atlas.regionNamed("0") && !atlas.regionNamed("1"));
    }

    void sameArt()
    {
        QImage sheet = sheetWith(steady);
        for (const int x : {16, 32, 48})
            copyPixels(sheet, {x, 0}, sheet.copy(0, 0, 16, 16));
        sheet.setPixel(16, 0, 0x00123456); // Invisible.
        sheet.setPixel(38, 6, 0xffffffff);
        Atlas atlas = test::atlasFrom(cells({{}, {}, {}, "><Point name='p'/>"}), clipOf("0123"));
        const Problems problems = found(atlas, sheet, "same-art");
        QCOMPARE(problems.size(), 1);
        problems[0].fix(atlas);
        QVERIFY(!atlas.regionNamed("1"));
        QCOMPARE(atlas.regionName(atlas.clips.at(0).frames[1]), "0");
    }

    void cutArt()
    {
        const auto cuts = [](const QByteArray &regions, const QImage &sheet) {
            return found(test::atlasFrom(regions), sheet, "cuts-art").size();
        };
        QCOMPARE(cuts(cells({{}}), sheetWith({{8, 4, 12, 8}})), 1);
        QCOMPARE(cuts(cells({{}}), sheetWith({{4, 4, 12, 8}})), 0);
        QCOMPARE(cuts(cells({{}, {}}), sheetWith({{8, 4, 12, 8}})), 2);
        QCOMPARE(cuts(cells({{}}), sheetWith({{4, 4, 12, 2}, {16, 0, 8, 16}})), 0);
        // Packed with no gap; tiles; a solid background.
        QCOMPARE(cuts(cells({{}, {}}), sheetWith({{0, 4, 16, 8}, {16, 4, 16, 8}})), 0);
        QCOMPARE(cuts(cells({{}, {}}), sheetWith({{0, 0, 96, 32}})), 0);

        QImage extruded = sheetWith({{4, 4, 8, 12}, {20, 4, 8, 12}});
        copyPixels(extruded, {0, 16}, extruded.copy(0, 15, 32, 1));
        QCOMPARE(cuts(cells({{}, {}}), extruded), 0);
    }

    void jumpingFeet()
    {
        QList<QRect> sprites = steady;
        const auto jumps = [&](const QByteArray &clip) {
            return found(test::atlasFrom(cells({{}, {}, {}, {}}), clip), sheetWith(sprites),
                         "jump");
        };
        QVERIFY(jumps(clipOf("0123")).isEmpty());
        sprites[2].setRight(47);
        QVERIFY(jumps(clipOf("0123")).isEmpty());
        sprites[2] = steady[2].translated(0, -3);
        QCOMPARE(jumps(clipOf("0123")).size(), 1);
        QVERIFY(jumps(clipOf("0123")).first().text.contains("“2” jump 3 px"));
        QCOMPARE(jumps(clipOf("2013")).size(), 1);
        QVERIFY(jumps(clipOf("2013", "loop='false'")).isEmpty());
        QVERIFY(jumps(clipOf("0202")).isEmpty());
    }

    void jumpingOrigin()
    {
        const QByteArray usual = "originX='8' originY='14'>";
        Atlas atlas =
            test::atlasFrom(cells({usual, "originX='7' originY='14'>", usual}), clipOf("012"));
        const Problems problems = found(atlas, sheetWith(steady), "jump");
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems[0].frame, atlas.clips.at(0).frames[1].id);
        // The same origin is right for art that was drawn a pixel to the left.
        QVERIFY(found(atlas, sheetWith({steady[0], steady[1].translated(-1, 0), steady[2]}), "jump")
                    .isEmpty());
        problems[0].fix(atlas);
        QCOMPARE(atlas.regions.at(1).origin, QPointF(8, 14));
    }

    void missingBody()
    {
        const QByteArray body = "originX='8'><Box name='body' x='4' y='2' width='8' height='9'/>";
        Atlas atlas = test::atlasFrom(cells({body, "originX='6'>", body}), clipOf("012"));
        const Problems problems = found(atlas, {}, "missing-body");
        QCOMPARE(problems.size(), 1);
        Atlas deliberate = atlas;
        deliberate.clips.editAt(0).frames[1].without = {"body"};
        QVERIFY(found(deliberate, {}, "missing-body").isEmpty());
        problems[0].fix(atlas);
        QCOMPARE(atlas.clips.at(0).frames[1].shapes, {Shape::box("body", {2, 2, 8, 9})});
    }
};

PEG_TEST(HintsTest)
#include "tst_hints.moc"
