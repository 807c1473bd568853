#include "tests/core/stage/stagecast.h"

#include <QJsonArray>

using namespace peg;

class StageSetupTest : public QObject, test::StageCast
{
    Q_OBJECT

private slots:
    void theGuessedStageIsPlayable()
    {
        const StageSetup setup = guessStage(cast(), "hero");
        const Bindings &own = setup.actors[0].bindings;
        QCOMPARE((QList<ClipRef>{own.idle, own.move, own.jump, own.hurt}),
                 (QList<ClipRef>{bound("hero/idle"), bound("hero/walk"), bound("hero/jump"),
                                 bound("hero/hurt")}));
        QCOMPARE(own.keys, (QList<KeyBinding>{{Qt::Key_J, bound("hero/swing")},
                                              {Qt::Key_B, bound("hero/block"), KeyBinding::Held},
                                              {Qt::Key_X, bound("hero/die"), KeyBinding::Stay}}));
        QCOMPARE(setup.scale, 3);
        Stage stage(cast(), setup);
        run(stage, 120, {{1, 0}});
        QCOMPARE(playing(stage, 2), "slime/walk");
        run(stage, 5, {.keys = {Qt::Key_J}});
        QCOMPARE(playing(stage, 1), "slime/hurt");
        QVERIFY(guessStage(cast(), "nobody").actors.isEmpty());
    }

    void bindingsAreGuessedFromManyStyles()
    {
        QByteArray clips;
        for (const char *name : {"WalkLeft", "walk_up", "Standing", "attkKick", "run2", "wave"})
            clips += QByteArray("<Animation name='") + name + "'><Frame/></Animation>";
        const Atlas atlas = test::atlasFrom({}, clips);
        QCOMPARE(guessBindings(atlas, {}), (Bindings{.idle = bound("Standing", atlas),
                                                     .move = bound("run2", atlas),
                                                     .left = bound("WalkLeft", atlas),
                                                     .up = bound("walk_up", atlas),
                                                     .keys = {{Qt::Key_J, bound("attkKick", atlas)},
                                                              {Qt::Key_K, bound("wave", atlas)}}}));
    }

    void aFirstWordMayBeTheCharacter()
    {
        const auto atlasOf = [](const QByteArrayList &names) {
            QByteArray clips;
            for (const QByteArray &name : names)
                clips += "<Animation name='" + name + "'><Frame/></Animation>";
            return test::atlasFrom({}, clips);
        };
        Atlas atlas = atlasOf({"bat-fly", "crab_idle", "CrabWalk"});
        QCOMPARE(guessCharacter(atlas, atlas.clips.at(2)), "crab");
        QCOMPARE(guessBindings(atlas, "crab"),
                 (Bindings{bound("crab_idle", atlas), bound("CrabWalk", atlas)}));
        QCOMPARE(guessOpponent(atlas, "crab").move, bound("bat-fly", atlas));
        for (const char *other : {"idle", "walk_left", "attack-low", "hero/big-jump"}) {
            atlas = atlasOf({"air-kick", other});
            QCOMPARE(guessCharacter(atlas, atlas.clips.at(0)), "");
        }
    }

    void addedActorsHaveNamesOfTheirOwn()
    {
        const Atlas atlas = cast();
        StageSetup setup = guessStage(atlas, "hero");
        setup.actors.append(guessActor(atlas, *atlas.clipNamed("slime/walk"), setup));
        QStringList names;
        for (const ActorSetup &actor : std::as_const(setup.actors))
            names.append(actor.name);
        QCOMPARE(names, (QStringList{"hero", "slime", "slime 2", "slime 3"}));
    }

    void theSetupIsKeptAsJson()
    {
        const StageSetup setup = guessStage(cast(), "hero");
        QCOMPARE(StageSetup::fromJson(setup.toJson(cast()), cast()), setup);
        const QJsonObject saved{
            {"actors", QJsonArray{QJsonObject{{"idle", "ball"}, {"move", "gone"}}}}};
        const StageSetup read = StageSetup::fromJson(saved, cast());
        QCOMPARE(playing(Stage(cast(), read)), "ball");
        QCOMPARE(read.toJson(cast()).value("actors").toArray().at(0)["move"].toString(), "gone");
        QCOMPARE(StageSetup::fromJson({{"rate", 0},
                                       {"width", "wide"},
                                       {"scale", -1},
                                       {"response", 7},
                                       {"actors", QJsonArray{1, QJsonObject{{"edge", "x"}}}}},
                                      {}),
                 (StageSetup{.actors = {ActorSetup()}}));
    }
};

PEG_TEST(StageSetupTest)
#include "tst_stagesetup.moc"
