#include "core/checks/problemgroups.h"
#include "core/document/dismissals.h"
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

    void stillSpritesAreNotUnused()
    {
        const QByteArray stills = "<Region name='logo'/><Region name='gem1'/><Region name='gem2'/>";
        QVERIFY(found(test::atlasFrom(cells({{}}) + stills, clipOf("0")), {}, "unused-region")
                    .isEmpty());
        const Problems problems =
            found(test::atlasFrom(cells({{}, {}}) + stills, clipOf("0")), {}, "unused-region");
        QCOMPARE(problems.size(), 1);
        QVERIFY(problems[0].text.contains("“1”"));
    }

    void aRepeatedPoseIsNoMistakeButATwiceNamedStillIs()
    {
        QByteArray twins;
        for (const QByteArray name : {"a", "b"})
            twins += "<Region name='" + name + "' width='16' height='16'/>";
        twins += "<Region name='c' width='16' height='16'><Point name='p'/></Region>";
        QVERIFY(
            found(test::atlasFrom(twins, clipOf("ab")), sheetWith(steady), "same-art").isEmpty());
        Atlas atlas = test::atlasFrom(twins);
        const Problems problems = found(atlas, sheetWith(steady), "same-art");
        QCOMPARE(problems.size(), 1);
        problems[0].fix(atlas);
        QVERIFY(atlas.regionNamed("a") && !atlas.regionNamed("b"));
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
        // A slash that reaches below the feet, and a lunge.
        sprites[2] = steady[2].adjusted(0, 0, 0, 2);
        QVERIFY(jumps(clipOf("0123")).isEmpty());
        sprites[2] = steady[2].adjusted(2, 0, 4, 0);
        QVERIFY(jumps(clipOf("0123")).isEmpty());
        sprites[2] = steady[2].translated(0, -3);
        QCOMPARE(jumps(clipOf("0123")).size(), 1);
        QVERIFY(jumps(clipOf("0123")).first().text.contains("“2” jump 3 px"));
        QCOMPARE(jumps(clipOf("2013")).size(), 1);
        QVERIFY(jumps(clipOf("2013", "loop='false'")).isEmpty());
        QVERIFY(jumps(clipOf("0202")).isEmpty());
    }

    void tightlyCutFramesJumpUntilTheyAreAligned()
    {
        const auto jumps = [](const QByteArray &origin) {
            const QByteArray regions =
                "<Region name='0' x='4' y='4' width='8' height='6' " + origin +
                "/><Region name='1' x='20' y='4' width='8' height='10' " + origin + "/>";
            return found(test::atlasFrom(regions, clipOf("0010")), sheetWith(steady), "jump")
                .size();
        };
        QCOMPARE(jumps(""), 1);
        QCOMPARE(jumps("originX='4' originY='6'"), 0);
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

    void aGroupIsFixedAtOnceAndHoldsOnlyHints()
    {
        const QByteArray body = "><Box name='body' width='8' height='9'/>";
        Atlas atlas = test::atlasFrom(cells({body, {}, {}, {}}), clipOf("0010010"));
        Problems problems = found(atlas, {}, "missing-body") + found(atlas, {}, "unused-region");
        problems += Problems(2, {Severity::Warning, "jump"});
        const QList<ProblemGroup> groups = groupProblems(problems);
        QCOMPARE(groups.size(), 4);
        QCOMPARE(groups[0].members.size(), 2);
        QVERIFY(groups[1].summary().text.startsWith("2 regions"));
        groups[0].summary().fix(atlas);
        groups[1].summary().fix(atlas);
        QVERIFY(found(atlas, {}, "missing-body").isEmpty());
        QCOMPARE(atlas.regions.size(), 2);
    }

    void onlyHintsAreDismissed()
    {
        Dismissals dismissals;
        const Problem error{Severity::Error, "file"};
        dismissals.add(error);
        dismissals.addKind("file");
        QVERIFY(!dismissals.covers(error));
        QVERIFY(!dismissals.covers({Severity::Warning, "file"}));
        QVERIFY(Dismissals::fromJson(dismissals.toJson()).covers({Severity::Hint, "file"}));
    }

    void corpusWarriorRaisesNoHint()
    {
        SKIP_WITHOUT_CORPUS();
        const test::Folder folder;
        const QString atlas = folder.path("warrior.xml");
        const QString art = test::corpusPath("characters/warrior/Right/Ase");
        QCOMPARE(test::runCli({"pack", art, "-o", atlas}).exitCode, 0);
        QCOMPARE(test::runCli({"check", atlas}).out, "");
    }
};

PEG_TEST(HintsTest)
#include "tst_hints.moc"
