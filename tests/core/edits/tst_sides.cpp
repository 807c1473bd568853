#include "core/checks/diff.h"
#include "core/checks/problem.h"
#include "core/edits/clips.h"
#include "core/edits/merging.h"
#include "core/edits/rename.h"
#include "core/edits/sides.h"
#include "core/edits/threeway.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/stage/framedata.h"
#include "tests/support/helpers.h"

using namespace peg;

/// Actions, characters and the references between clips, through edits, checks, diff and merge.
class SidesTest : public QObject
{
    Q_OBJECT

    static Atlas fighter()
    {
        const QByteArray hit = "<Frame region='a'><Box name='hit' x='6' width='4' height='2' "
                               "damage='3' hitStun='200'/></Frame>";
        return test::atlasFrom(
            "<Region name='a' width='8' height='8' originX='2' originY='8'/><Region name='b' x='8' "
            "width='8' height='8' originX='6' originY='8'/>",
            "<Animation name='hero/idle' delay='50'><Frame region='a'/></Animation>"
            "<Animation name='hero/jab-right' delay='50' loop='false' peg-action='hero/jab' "
            "peg-heading='right' peg-next='hero/idle'>"
            "<Frame region='a'/>" +
                hit + "<Frame region='a' delay='150'><Cancel to='hero/jab' if='hit'/></Frame>" +
                hit +
                "</Animation>"
                "<Animation name='hero/jab-left' delay='50' loop='false' peg-action='hero/jab' "
                "peg-heading='left'>"
                "<Frame region='b'/><Frame region='b'/><Frame region='b' delay='150'/><Frame "
                "region='b'/></Animation>",
            "<Character name='hero'><Box name='body' x='-2' y='-8' width='4' "
            "height='8'/></Character>");
    }
    static Atlas edited(const QByteArray &before, const QByteArray &after)
    {
        return readAtlas(writeAtlas(fighter()).replace(before, after));
    }
    /// The fighter's left side has no shapes, so that they can be copied to it.
    static QString codesOf(const Atlas &atlas, const QString &known = "side-hits")
    {
        Progress progress;
        QStringList codes;
        for (const Problem &problem : findMistakes({atlas}, progress))
            codes.append(problem.code);
        codes.removeAll(known);
        return codes.join(u' ');
    }

private slots:
    void actionsAreProposedFromNames_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *names, const char *expected) {
            QTest::newRow(names) << names << expected;
        };
        add("WarriorLeftAttack01 WarriorUpAttack01", "WarriorAttack01:left WarriorAttack01:up");
        add("walk_nw walk_s walk_E", "walk:up-left walk:down walk:right");
        add("Up/idle Left/idle", "idle:up idle:left");
        add("orc/Down/run orc/Right/run orc/Down/die", "orc/die:down orc/run:down orc/run:right");
        add("run-down-left runUpRight run_southeast", "run:down-left run:up-right run:down-right");
        add("hero/walk_front hero/walk_side hero/walk_back",
            "hero/walk:down hero/walk:right hero/walk:up");
        add("attack attack_up attack_down get_up sit_down", "");
        add("look_up look_down slash_e slash_d uppercut upright", "");
    }
    void actionsAreProposedFromNames()
    {
        QFETCH(const QString, names);
        Atlas atlas;
        for (const QString &name : names.split(u' '))
            atlas.add(Animation{.name = name});
        QStringList proposed;
        for (const ProposedSide &side : proposeSides(atlas))
            proposed.append(side.action + u':' + headingName(side.heading));
        QTEST(proposed.join(u' '), "expected");
    }

    void aRenameCarriesEveryReference()
    {
        Atlas atlas = fighter();
        renameAction(atlas, "hero/jab", "hero/poke");
        renameClips(atlas, clipsOfCharacters(atlas, {atlas.clips.at(0).id}),
                    {"fox/rest", "fox/a", "fox/b"});
        const Animation &jab = atlas.clips.at(1);
        QCOMPARE(QStringList({jab.action, jab.next, jab.frames[2].cancels[0].name,
                              atlas.characters[0].name}),
                 QStringList({"fox/poke", "fox/rest", "fox/poke", "fox"}));
        QVERIFY(test::errorFrom([&] {
                    renameClips(atlas, {atlas.clips.at(0).id}, {"fox/poke"});
                }).contains("taken"));
    }

    void copiesReferToEachOther()
    {
        Atlas atlas = fighter();
        const QList<ClipId> copies =
            duplicateClips(atlas, withAllSides(atlas, {atlas.clips.at(2).id}));
        const Animation &copy = *atlas.clips.find(copies[0]);
        QCOMPARE(QStringList({copy.action, copy.frames[2].cancels[0].name, copy.next}),
                 QStringList({"hero/jab-2", "hero/jab-2", "hero/idle"}));

        Asset into{readAtlas("<TextureAtlas facing='left'/>")};
        adoptAsset(into, {fighter()});
        QCOMPARE(into.atlas.characters[0].facing, Facing::Right);
        QVERIFY(!into.atlas.clips.at(0).frames[0].flipX);
    }

    void shapesGoToTheOppositeSideMirrored()
    {
        Atlas atlas = fighter();
        mirrorShapesToOpposite(atlas, {atlas.clips.at(1).id});
        const Animation &left = atlas.clips.at(2);
        QCOMPARE(poseOf(atlas, left, left.frames[1]).stated().last().bounds(),
                 QRectF(-8, -8, 4, 2));
        QCOMPARE(frameData(atlas, left), frameData(atlas, atlas.clips.at(1)));
    }

    void frameDataCountsRunsDamageAndAdvantage()
    {
        const QByteArray csv = attacksAsCsv(attacksOf(edited("'hero/jab'", "'=1+1,\"x'")));
        QCOMPARE(csv.split('\n').at(1),
                 "\"'=1+1,\"\"x\",60,3,3(9)3,0,8,6,9,\"'=1+1,\"\"x on hit\"\r");
    }

    void anAttackThatIsHarmlessOnOneSideIsFound()
    {
        const Atlas atlas = test::atlasFrom(
            "<Region name='a' width='4' height='4'/>",
            "<Animation name='r' delay='50' peg-action='jab' peg-heading='right'><Frame "
            "region='a'><Box name='hit' width='2' height='2'/></Frame></Animation>"
            "<Animation name='u' delay='50' peg-action='jab' peg-heading='up'><Frame "
            "region='a'/></Animation>",
            {});
        QVERIFY(codesOf(atlas, {}).contains("side-hits"));
    }

    void anAttackThatHitsLaterOnOneSideIsFound()
    {
        const QByteArray hit = "<Frame region='a'><Box name='hit' width='2' height='2'/></Frame>";
        const Atlas atlas = test::atlasFrom(
            "<Region name='a' width='4' height='4'/>",
            "<Animation name='r' delay='50' peg-action='jab' peg-heading='right'>" + hit + hit +
                "</Animation><Animation name='u' delay='50' peg-action='jab' "
                "peg-heading='up'><Frame region='a'/>" +
                hit + "</Animation>",
            {});
        QVERIFY(codesOf(atlas).contains("side-startup"));
    }

    void mistakesAreFound()
    {
        QCOMPARE(codesOf(fighter()), "");
        QCOMPARE(codesOf(edited("peg-next='hero/idle'", "peg-next='gone'")), "unknown-move");
        QCOMPARE(codesOf(edited("to='hero/jab'", "to='gone'")), "unknown-move");
        QCOMPARE(codesOf(edited("name='hero/jab-left'", "name='hero/jab'")), "action-name");
        QCOMPARE(codesOf(edited("'b' delay='150'", "'b' delay='100'")), "side-timing");
        QCOMPARE(codesOf(edited("heading='left'", "heading='right'")), "duplicate-side");
        QCOMPARE(codesOf(edited("heading='left'", "heading='Left'")), "bad-value duplicate-side");
        QCOMPARE(codesOf(edited("name='hero/idle'",
                                "name='hero/idle' peg-action='hero/rest' peg-heading='up'")),
                 "missing-side missing-side");
        QCOMPARE(codesOf(edited("<Box name='body'", "<Polygon points='0,0 1,1' name='body'")),
                 "bad-polygon");
        QCOMPARE(codesOf(edited("name='hero'", "name='heroine'")), "unused-character");
    }

    void changesAreToldAndMerged()
    {
        Progress progress;
        const Atlas ours = edited("hero/idle", "hero/rest");
        const Atlas theirs =
            readAtlas(writeAtlas(edited("if='hit'/>", "/><Cancel to='hero/idle'/>"))
                          .replace("y='-8'", "y='-7'"));
        QStringList told;
        for (const Difference &difference : diffAssets({fighter()}, {theirs}, progress))
            told.append(difference.toString());
        QCOMPARE(
            told,
            QStringList(
                {"character hero: body is a 4×8 box at (-2, -7) instead of a 4×8 box at (-2, -8)",
                 "hero/jab-right: frame 2: cancel is hero/idle, hero/jab instead of hero/jab on "
                 "hit"}));
        const Merged merged = mergeAssets({fighter()}, {ours}, {theirs}, {}, progress);
        QVERIFY(merged.conflicts.isEmpty());
        QCOMPARE(codesOf(merged.asset.atlas), "");
        QCOMPARE(merged.asset.atlas.clips.at(1).frames[2].cancels[1].name, "hero/rest");
        QCOMPARE(merged.asset.atlas.characters[0].shapes[0].position.y(), -7);
    }

    void versionOneGivesThemNoMeaning()
    {
        const QByteArray text = writeAtlas(fighter()).replace(" formatVersion='2'", "");
        const Atlas atlas = readAtlas(text);
        QCOMPARE(atlas.versionNeeded(), 1);
        QCOMPARE(writeAtlas(atlas), text);
    }
};

PEG_TEST(SidesTest)
#include "tst_sides.moc"
