#include "core/matching/atlasmatch.h"
#include "tests/core/stage/stagecast.h"

using namespace peg;

class StageTest : public QObject, test::StageCast
{
    Q_OBJECT

    static void change(Stage &stage, const Atlas &atlas)
    {
        const Atlas before = stage.atlas();
        Refinder refind(before, atlas);
        stage.setAtlas(atlas, std::ref(refind));
    }
    static ActorSetup automatic(const QString &clip, QPointF position, QPointF velocity = {},
                                ActorSetup::Edge edge = ActorSetup::Bounce)
    {
        return {.name = clip,
                .position = position,
                .bindings = {bound(clip)},
                .velocity = velocity,
                .edge = edge};
    }
    static ActorSetup hero(QPointF position)
    {
        return {.name = "hero",
                .role = ActorSetup::Controlled,
                .position = position,
                .bindings = guessBindings(cast(), "hero"),
                .speed = 120,
                .jumpHeight = 40};
    }
    static StageSetup room(const QList<ActorSetup> &actors,
                           StageSetup::Response response = StageSetup::Pass)
    {
        return {.size = {200, 100}, .response = response, .actors = actors};
    }
    static QPointF at(const Stage &stage, int actor = 0)
    {
        return stage.actors()[actor].position();
    }

private slots:
    void aControlledActorStaysInside()
    {
        Stage stage(cast(), room({hero({100, 50})}));
        run(stage, 10, {.keys = {Qt::Key_D, Qt::Key_Right}});
        QCOMPARE(at(stage), QPointF(120, 50));
        QCOMPARE(playing(stage), "hero/walk");
        run(stage, 200, {{1, 1}});
        QCOMPARE(at(stage), QPointF(195, 100));
        run(stage, 200, {.keys = {Qt::Key_Left, Qt::Key_W}});
        QCOMPARE(at(stage), QPointF(5, 32));
        stage.step();
        QCOMPARE(playing(stage), "hero/idle");
        QCOMPARE(stage.actors()[0].facing(), Facing::Left);
        stage.reset();
        QCOMPARE(at(stage), QPointF(100, 50));
    }

    void followsTheMouseAndStopsOnIt()
    {
        Stage stage(cast(), room({hero({100, 50})}));
        const StageInput mouse{.target = QPointF(70, 74)};
        run(stage, 5, mouse);
        QCOMPARE(at(stage), QPointF(94, 58));
        run(stage, 30, mouse);
        QCOMPARE(at(stage), QPointF(70, 90));
        QCOMPARE(playing(stage), "hero/idle");
    }

    void edges()
    {
        Stage stage(cast(), room({automatic("plain", {170, 0}, {180, 0}, ActorSetup::Wrap),
                                  automatic("plain", {170, 0}, {180, 0}, ActorSetup::Bounce),
                                  automatic("plain", {170, 0}, {180, 60}, ActorSetup::Stop),
                                  automatic("inset", {170, 0}, {180, 0}, ActorSetup::Stop),
                                  automatic("plain", {0, 5}, {0, -120}, ActorSetup::Bounce)}));
        run(stage, 12);
        QCOMPARE(at(stage, 0), QPointF(-14, 0));
        QCOMPARE(at(stage, 1), QPointF(154, 0));
        QCOMPARE(stage.actors()[1].facing(), Facing::Left);
        QCOMPARE(at(stage, 2), QPointF(180, 4));
        QCOMPARE(at(stage, 3), QPointF(184, 0));
        QCOMPARE(at(stage, 4), QPointF(0, 19));
    }

    void aMirroredTrimmedOffCentreFrame()
    {
        StageSetup setup = room({automatic("odd", {100, 80}, {-60, 0})});
        setup.scale = 2;
        Stage stage(cast(), setup);
        run(stage, 10);
        const auto art = [&] {
            return stage.actors()[0].toStage().mapRect(
                stage.actors()[0].pose().quads[0].placement.art());
        };
        QCOMPARE(art(), QRectF(60, 16, 36, 64));
        QCOMPARE(stage.actors()[0].shapes()[0].shape.bounds(), QRectF(62, 20, 32, 60));
        // The body meets the edge at x = 28, after 72 steps.
        run(stage, 67);
        QCOMPARE(at(stage), QPointF(33, 80));
        QCOMPARE(art(), QRectF(27, 16, 36, 64));

        Atlas leftward = cast();
        leftward.facing = Facing::Left;
        change(stage, leftward);
        QCOMPARE(art(), QRectF(3, 16, 36, 64));
    }

    void runnersExchangeVelocitiesOnce()
    {
        Stage stage(cast(), room({automatic("plain", {50, 0}, {120, 0}),
                                  automatic("plain", {100, 0}, {-60, 0})},
                                 StageSetup::Exchange));
        run(stage, 10);
        QVERIFY(!stage.actors()[0].shapes()[0].overlapping);
        QCOMPARE(stage.actors()[0].velocity(), QPointF(120, 0));
        stage.step();
        QVERIFY(stage.actors()[0].shapes()[0].overlapping);
        run(stage, 10);
        QCOMPARE(at(stage, 0), QPointF(62, 0));
        QCOMPARE(at(stage, 1), QPointF(109, 0));

        // These two begin deep inside each other.
        stage = Stage(cast(), room({automatic("plain", {50, 0}, {60, 0}),
                                    automatic("plain", {55, 0}, {-60, 0})},
                                   StageSetup::Exchange));
        run(stage, 21);
        QCOMPARE(at(stage, 0), QPointF(31, 0));
    }

    void bodiesBlock()
    {
        Stage stage(cast(),
                    room({hero({51, 50}), automatic("inset", {100, 30})}, StageSetup::Block));
        run(stage, 60, {{1, 0}});
        QCOMPARE(at(stage, 0), QPointF(99, 50));
        QCOMPARE(at(stage, 1), QPointF(100, 30));

        stage = Stage(cast(),
                      room({automatic("ball", {51, 50}, {120, 0}, ActorSetup::Stop),
                            automatic("ball", {100, 50}), automatic("plain", {120, 40}, {-60, 0})},
                           StageSetup::Block));
        run(stage, 30);
        QCOMPARE(at(stage, 0), QPointF(80, 50));
        QCOMPARE(at(stage, 1), QPointF(100, 50));
        QCOMPARE(at(stage, 2), QPointF(129, 40));
    }

    void theUpdateRateChangesNoDistance()
    {
        for (const int rate : {30, 60, 144}) {
            StageSetup setup = room({hero({10, 50}), automatic("plain", {100, 10}, {130, 90}),
                                     automatic("dash", {10, 50})});
            setup.rate = rate;
            Stage stage(cast(), setup);
            run(stage, rate, {{1, 0}});
            QCOMPARE(at(stage, 0), QPointF(130, 50));
            QCOMPARE(at(stage, 1), QPointF(130, 60));
            QCOMPARE(at(stage, 2), QPointF(130, 50));
        }
    }

    void rootMotionTurnsRoundAndSetsAWalksPace()
    {
        ActorSetup walker = hero({100, 50});
        walker.speed = 600;
        walker.bindings.move = bound("dash");
        Stage stage(cast(), room({automatic("dash", {185, 50}), walker}));
        run(stage, 11, {{-1, 0}});
        QCOMPARE(at(stage, 0), QPointF(183, 50));
        QCOMPARE(at(stage, 1), QPointF(80, 50));
    }

    void jumpsAndLands()
    {
        for (const int rate : {30, 60, 144}) {
            StageSetup setup = room({hero({100, 90})});
            setup.hasFloor = true;
            setup.floorHeight = 10;
            setup.gravity = 320;
            setup.rate = rate;
            Stage stage(cast(), setup);
            stage.step({.keys = {Qt::Key_Space}});
            run(stage, rate / 2 - 1);
            QCOMPARE(at(stage), QPointF(100, 50));
            QCOMPARE(playing(stage), "hero/jump");
            run(stage, rate);
            QCOMPARE(at(stage), QPointF(100, 90));
            QCOMPARE(playing(stage), "hero/idle");
        }
    }

    void standsOnAnotherBody()
    {
        StageSetup setup = room({hero({100, 40}), automatic("plain", {90, 80})}, StageSetup::Block);
        setup.hasFloor = true;
        setup.floorHeight = 0;
        Stage stage(cast(), setup);
        run(stage, 60);
        QCOMPARE(at(stage, 0), QPointF(100, 80));
        QCOMPARE(at(stage, 1), QPointF(90, 80));
        QCOMPARE(playing(stage), "hero/idle");
    }

    void keysPlayOnceHoldOrStay()
    {
        Stage stage(cast(), room({hero({100, 50})}));
        run(stage, 15, {{1, 0}, {}, {Qt::Key_J}});
        QCOMPARE(playing(stage), "hero/swing");
        QCOMPARE(at(stage), QPointF(100, 50));
        stage.step({.keys = {Qt::Key_J}});
        QCOMPARE(playing(stage), "hero/idle");
        run(stage, 100, {.keys = {Qt::Key_B}});
        QCOMPARE(playing(stage), "hero/block");
        stage.step();
        QCOMPARE(playing(stage), "hero/idle");
        stage.step({.keys = {Qt::Key_X}});
        run(stage, 100, {{1, 0}, {}, {Qt::Key_J}});
        QCOMPARE(playing(stage), "hero/die");
        QCOMPARE(stage.actors()[0].player().position().frame, 1);
        stage.step({.keys = {Qt::Key_X}});
        QCOMPARE(playing(stage), "hero/idle");
    }

    void aClipForOneDirectionIsNotMirrored()
    {
        ActorSetup actor = hero({100, 50});
        actor.bindings.left = bound("odd");
        actor.bindings.up = bound("ball");
        Stage stage(cast(), room({actor}));
        stage.step({{-1, 0}});
        QCOMPARE(stage.actors()[0].canvas(), QRectF(88, 18, 32, 32));
        stage.step({{0, -1}});
        QCOMPARE(playing(stage), "ball");
        stage.step({{1, 0}});
        QCOMPARE(playing(stage), "hero/walk");
    }

    void aHitIsLoggedOnceForEachRun()
    {
        ActorSetup slime = automatic("slime/idle", {120, 50});
        slime.name = "slime %1";
        slime.bindings.hurt = bound("slime/hurt");
        Stage stage(cast(), room({hero({100, 50}), slime}));
        run(stage, 5, {.keys = {Qt::Key_J}});
        QCOMPARE(playing(stage, 1), "slime/hurt");
        QCOMPARE(stage.actors()[1].facing(), Facing::Left);
        run(stage, 30);
        QCOMPARE(playing(stage, 1), "slime/idle");
        QStringList log;
        for (const LogEntry &entry : stage.log())
            log.append(QString::number(entry.tick) + u' ' + entry.text);
        QCOMPARE(log, (QStringList{"1 hero: whoosh (volume=2)",
                                   "4 hero hits slime %1 with hero/swing (damage=12)",
                                   "13 hero hits slime %1 with hero/swing (damage=12)"}));
    }

    void aFrameThatAStepPassesOverLandsItsHit()
    {
        // At 30 Hz no step shows a blow: they lie at 40, 50 and 70 ms, and the last ends the clip.
        const auto blow = [](const QByteArray &damage) {
            return "<Frame region='man'><Box name='hit' x='20' y='8' width='16' height='4' "
                   "damage='" +
                   damage + "'/></Frame>";
        };
        const Atlas atlas =
            test::atlasFrom("<Region name='man' width='32' height='32' originX='16' originY='32'/>",
                            "<Animation name='idle' delay='50'><Frame region='man'/></Animation>"
                            "<Animation name='flurry' delay='5'><Frame region='man' delay='40'/>" +
                                blow("1") + "<Frame region='man'/>" + blow("2") + blow("2") +
                                "<Frame region='man' delay='10'/>" + blow("3") + "</Animation>");
        for (const int rate : {30, 60, 144}) {
            const ActorSetup attacker{.name = "hero",
                                      .role = ActorSetup::Controlled,
                                      .position = {100, 80},
                                      .facing = Facing::Left,
                                      .bindings = {.idle = bound("idle", atlas),
                                                   .keys = {{Qt::Key_J, bound("flurry", atlas)}}}};
            // Only the first of the others is within reach.
            StageSetup setup =
                room({attacker, automatic("idle", {40, 80}), automatic("idle", {150, 80})});
            for (ActorSetup &actor : setup.actors)
                actor.bindings.idle = bound("idle", atlas);
            setup.rate = rate;
            setup.scale = 2;
            Stage stage(atlas, setup);
            stage.step({.keys = {Qt::Key_J}});
            run(stage, rate);
            QStringList hits;
            for (const LogEntry &entry : stage.log())
                hits.append(entry.text);
            const QString hit = "hero hits idle with flurry (damage=%1)";
            QCOMPARE(hits, QStringList({hit.arg(1), hit.arg(2), hit.arg(3)}));
        }
    }

    void theLogIsBounded()
    {
        Stage stage(cast(), room({automatic("hero/swing", {100, 50})}));
        run(stage, 15 * Stage::logSize);
        QCOMPARE(stage.loggedCount(), Stage::logSize + 1);
        QCOMPARE(stage.log().size(), Stage::logSize);
        QCOMPARE(stage.log().first().tick, 15);
    }

    void editsShowWhileItRuns()
    {
        Atlas atlas = cast();
        Stage stage(atlas, room({automatic("plain", {10, 10}, {60, 0})}));
        run(stage, 10);
        atlas.regions.editAt(0).shapes = {Shape::box("body", {1, 2, 3, 4})};
        atlas.clips.editAt(0).name = "renamed";
        change(stage, atlas);
        QCOMPARE(stage.actors()[0].shapes()[0].shape.bounds(), QRectF(21, 12, 3, 4));
        QCOMPARE(clipNameOf(atlas, stage.setup().actors[0].bindings.idle), "renamed");

        StageSetup setup = stage.setup();
        setup.actors.prepend(hero({50, 50}));
        stage.setSetup(setup);
        QCOMPARE(at(stage, 1), QPointF(20, 10));
        stage.moveActor(0, {500, 60});
        QCOMPARE(stage.setup().actors[0].position, QPointF(195, 60));
        QCOMPARE(stage.actorAt({195, 50}), 0);

        change(stage, {});
        run(stage, 3, {.keys = {Qt::Key_J}});
        QVERIFY(stage.actors()[0].shapes().isEmpty());
        change(stage, atlas);
        QCOMPARE(playing(stage), "hero/idle");
    }

    void aBodyIsPickedBeforeACanvasInFrontOfIt()
    {
        const Stage stage(cast(), room({hero({100, 50}), hero({112, 50})}));
        QCOMPARE(stage.actorAt({100, 40}), 0);
        QCOMPARE(stage.actorAt({106, 40}), 1);
        QCOMPARE(stage.actorAt({150, 40}), -1);
    }
};

PEG_TEST(StageTest)
#include "tst_stage.moc"
