#include "core/stage/stage.h"
#include "tests/support/helpers.h"

using namespace peg;

class FightingTest : public QObject
{
    Q_OBJECT

    static Atlas example(const QString &name)
    {
        return test::open(test::sourcePath("resources/example/" + name + ".xml")).asset.atlas;
    }
    /// A character under control at x = 100, and another at `x`, unscaled and on one line.
    static StageSetup duel(const Atlas &atlas, const QString &character, const QString &other,
                           double x, ActorSetup::Role role = ActorSetup::Automatic)
    {
        return {.actors = {{.name = "a",
                            .role = ActorSetup::Controlled,
                            .position = {100, 100},
                            .bindings = guessBindings(atlas, character)},
                           {.name = "b",
                            .role = role,
                            .position = {x, 100},
                            .facing = Facing::Left,
                            .bindings = guessBindings(atlas, other)}}};
    }
    /// Each key is down for its one step.
    static void play(Stage &stage, int steps, const QMap<qint64, int> &keys = {})
    {
        while (stage.tick() < steps)
            stage.step({.keys = {keys.value(stage.tick() + 1)}});
    }
    /// The tick, the attacker and the count of the combo.
    static QString hitsOf(const Stage &stage)
    {
        QStringList hits;
        for (const LogEntry &entry : stage.log()) {
            if (entry.kind == LogEntry::Hit)
                hits.append(QString("%1%2%3")
                                .arg(entry.tick)
                                .arg(stage.setup().actors[entry.actor].name)
                                .arg(entry.combo));
        }
        return hits.join(u' ');
    }

private slots:
    void aComboStopsStunsAndPushes()
    {
        const Atlas atlas = example("hero");
        StageSetup setup = duel(atlas, "hero", "slime", 128);
        Stage stage(atlas, setup);
        play(stage, 12, {{1, Qt::Key_J}});
        QCOMPARE(stage.actors()[0].player().position().frame, 2);
        QCOMPARE(stage.actors()[1].position().x(), 128);
        play(stage, 120, {{14, Qt::Key_K}});
        QCOMPARE(hitsOf(stage), "9a1 26a2");
        QCOMPARE(stage.actors()[0].player().playing(), "hero/idle");

        setup.actors[1].position.rx() = 300;
        stage = Stage(atlas, setup);
        play(stage, 18, {{1, Qt::Key_J}, {14, Qt::Key_K}});
        QCOMPARE(stage.actors()[0].player().playing(), "hero/attack");
    }

    void knockbackFollowsTheAttackersAxes()
    {
        const Atlas atlas = example("scout");
        Stage stage(atlas, duel(atlas, "scout", "scout", 82));
        play(stage, 60, {{1, Qt::Key_Left}, {2, Qt::Key_J}});
        QCOMPARE(stage.actors()[1].position(), QPointF(72, 100));
        QCOMPARE(stage.actors()[1].facing(), Facing::Right);
    }

    void aTopDownActorKeepsItsHeading()
    {
        const Atlas atlas = example("scout");
        Stage stage(atlas, guessStage(atlas, "scout"));
        QVERIFY(!stage.setup().hasFloor);
        QStringList shown;
        for (const int key : {Qt::Key_Up, Qt::Key_unknown, Qt::Key_J}) {
            stage.step({.keys = {key}});
            shown.append(stage.actors()[0].player().clip().name);
        }
        QCOMPARE(shown, QStringList({"scout/walk-up", "scout/idle-up", "scout/slash-up"}));
    }

    void opponentsBlockFightAndTakeKeys()
    {
        const Atlas atlas = example("hero");
        Stage stage(atlas, duel(atlas, "hero", "hero", 128, ActorSetup::Blocker));
        play(stage, 40, {{5, Qt::Key_J}});
        QCOMPARE(stage.actors()[1].player().playing(), "hero/block");

        stage = Stage(atlas, duel(atlas, "slime", "hero", 300, ActorSetup::Fighter));
        play(stage, 170);
        QCOMPARE(hitsOf(stage), "128b1 145b2");

        StageSetup setup = duel(atlas, "hero", "hero", 300, ActorSetup::SecondPlayer);
        setup.actors[1].bindings.moveKeys(true);
        stage = Stage(atlas, setup);
        play(stage, 3, {{1, Qt::Key_D}, {2, Qt::Key_Left}, {3, Qt::Key_1}});
        QCOMPARE(stage.actors()[0].position().x(), 104);
        QCOMPARE(stage.actors()[1].position().x(), 296);
        QCOMPARE(stage.actors()[0].player().playing() + stage.actors()[1].player().playing(),
                 "hero/idlehero/attack");
    }

    void propsAreHeldAndSentOff()
    {
        const Atlas atlas =
            test::atlasFrom("<Region name='a' width='8' height='8' originX='4' originY='8'><Point "
                            "name='hand' x='8' y='4'/></Region>"
                            "<Region name='b' width='6' height='2' originX='0' originY='1'><Box "
                            "name='hit' width='6' height='2'/></Region>",
                            "<Animation name='man/idle' delay='50'><Frame region='a'/></Animation>"
                            "<Animation name='man/shoot' delay='50'><Frame region='a'><Event "
                            "name='loose'/></Frame></Animation>"
                            "<Animation name='man/swing' delay='50'><Frame region='a'><Point "
                            "name='hand' x='4' y='0' peg-angle='-90'/></Frame></Animation>"
                            "<Animation name='arrow' delay='50'><Frame region='b'/></Animation>",
                            {});
        StageSetup setup = duel(atlas, "man", "man", 40);
        setup.actors[0].facing = Facing::Left;
        const ClipRef arrow = clipRefNamed(atlas, "arrow");
        setup.actors[0].bindings.props = {{arrow, "hand"}, {arrow, "hand", "loose", 600}};
        Stage stage(atlas, setup);
        const auto held = [&] {
            return stage.actors()[0].props().last().shapes(atlas).first().shape.bounds();
        };
        QCOMPARE(held(), QRectF(90, 95, 6, 2));
        play(stage, 20, {{1, Qt::Key_J}, {20, Qt::Key_K}});
        QCOMPARE(hitsOf(stage), "6a1");
        QCOMPARE(stage.actors()[0].props().size(), 1);
        QCOMPARE(held(), QRectF(99, 86, 2, 6));
        QCOMPARE(StageSetup::fromJson(setup.toJson(atlas), atlas), setup);
    }

    void fallingHasAClipOfItsOwn()
    {
        QByteArray clips;
        for (const QByteArray name : {"idle", "jump", "fall"})
            clips += "<Animation name='" + name + "'><Frame region='a'/></Animation>";
        const Atlas atlas = test::atlasFrom("<Region name='a' width='8' height='8'/>", clips);
        Stage stage(atlas, guessStage(atlas, {}));
        QStringList shown;
        for (int tick = 1; tick < 90; ++tick) {
            play(stage, tick, {{2, Qt::Key_Space}});
            if (shown.isEmpty() || shown.last() != stage.actors()[0].player().playing())
                shown.append(stage.actors()[0].player().playing());
        }
        QCOMPARE(shown, QStringList({"idle", "jump", "fall", "idle"}));
    }
};

PEG_TEST(FightingTest)
#include "tst_fighting.moc"
