#include "tests/gui/artist.h"
#include "widgets/library/librarypanel.h"
#include "widgets/stage/stagepanel.h"

#include <QApplication>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace peg::test {

/// An artist with a copy of the example open.
struct StagePlayer : Artist {
    explicit StagePlayer(const Folder &home) : Artist(home)
    {
        for (const QString name : {"hero.xml", "hero.png"})
            QFile::copy(sourcePath("resources/example/" + name), home.path(name));
        open(home.path("hero.xml"));
    }

    StagePanel &panel = *workspace.stage;
    StageView &view = panel.view();
    const Stage &stage = panel.stage();

    const Actor &actor(int index = 0) const { return stage.actors()[index]; }
    double x(int index = 0) const { return actor(index).position().x(); }
    QString playing(int index = 0) const { return actor(index).player().clip().name; }
    QPointF middleOf(int index) const
    {
        return view.camera().toView(actor(index).bounds().center());
    }

    void wait(int tenths)
    {
        for (int i = 0; i < tenths; ++i)
            clock.advance(100);
    }
    void keyDown(Qt::Key key) { QTest::keyPress(window.windowHandle(), key); }
    void keyUp(Qt::Key key) { QTest::keyRelease(window.windowHandle(), key); }
    void hold(Qt::Key key, int tenths)
    {
        keyDown(key);
        wait(tenths);
        keyUp(key);
    }
    void hold(QWidget *widget, QPointF at, int tenths)
    {
        mouse(QTest::MousePress, widget, at);
        wait(tenths);
        mouse(QTest::MouseRelease, widget, at);
    }
    void showPage(int index)
    {
        if (QTabBar *tabs = panel.findChild<QTabWidget *>()->tabBar(); tabs->isVisible())
            click(tabs, tabs->tabRect(index).center());
    }
    QStringList hits() const
    {
        QStringList texts;
        for (const LogEntry &entry : stage.log()) {
            if (entry.kind == LogEntry::Hit)
                texts.append(entry.text);
        }
        return texts;
    }
};

class StagePlayTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("SPRITEPEG_NO_OPENGL"); }

    void drivesAnActorAndLandsAHit_data()
    {
        QTest::addColumn<bool>("software");
        QTest::newRow("as the machine draws") << false;
        QTest::newRow("in software") << true;
    }

    void drivesAnActorAndLandsAHit()
    {
        QFETCH(bool, software);
        if (software)
            qputenv("SPRITEPEG_NO_OPENGL", "1");
        const Folder home;
        StagePlayer player(home);
        Artist::press("Ctrl+2");
        Artist::click(player.panel.findChild<QPushButton *>("stage.start"));
        QCOMPARE(player.stage.actors().size(), 3);
        const double start = player.x();
        const double stride = player.stage.setup().actors[0].speed / 10;

        player.hold(Qt::Key_Right, 2);
        QCOMPARE(player.x(), start + 2 * stride);
        QCOMPARE(player.playing(), "hero/walk");
        player.hold(Qt::Key_A, 3);
        QCOMPARE(player.x(), start - stride);
        QCOMPARE(player.actor().facing(), Facing::Left);

        QWidget *pad = Artist::control("Direction pad");
        player.hold(pad, QPointF(pad->width() - 8, pad->height() / 2.0), 4);
        player.wait(1);
        QCOMPARE(player.x(), start + 3 * stride);
        QCOMPARE(player.playing(), "hero/idle");

        Artist::click("Show Shapes");
        // The fox's forehead is orange, where there was sky.
        const auto seenAt = [&](QPointF point) {
            return player.view.picture().pixelColor(
                (player.view.camera().toView(point) * player.view.devicePixelRatioF()).toPoint());
        };
        const QPointF forehead = player.actor().toStage().map(QPointF(-4.5, -21.5));
        QCOMPARE(seenAt(forehead), QColor(0xf0, 0x8a, 0x35));
        QCOMPARE(seenAt(forehead - QPointF(3 * stride, 0)), QColor(100, 149, 237));

        Artist::click("Follow the Mouse");
        const QPoint pointer =
            player.view.camera().toView(QPointF(player.x(1) - 70, 300)).toPoint();
        Artist::mouse(QTest::MouseMove, &player.view, pointer);
        player.wait(10);
        QCOMPARE(player.x(), player.view.camera().toWorld(QPointF(pointer)).x());

        Artist::press("J");
        player.wait(2);
        QCOMPARE(
            player.hits(),
            QStringList{
                "hero hits slime with hero/attack (damage=12, hitStop=50, hitStun=350, pushX=2)"});
        QCOMPARE(player.playing(1), "slime/hurt");
        Artist::click("Show Set-up and Log");
        player.showPage(2);
        QVERIFY(player.panel.findChild<QPlainTextEdit *>()->toPlainText().contains(
            player.hits().constFirst()));
        QVERIFY(!player.document.isModified());
    }

    void gameKeysWinOverTheWindowsShortcuts()
    {
        const Folder home;
        StagePlayer player(home);
        Artist::press("F5, Space");
        player.wait(1);
        QCOMPARE(player.playing(), "hero/jump");
        QVERIFY(player.window.editor().transport.isPlaying());
        player.wait(10);

        player.keyDown(Qt::Key_B);
        player.wait(5);
        QCOMPARE(player.playing(), "hero/block");
        QVERIFY(!player.window.editor().action("shape.box")->isChecked());
        // The key comes up where the stage cannot see it.
        player.timeline.setFocus();
        player.wait(1);
        QCOMPARE(player.playing(), "hero/idle");
        player.keyUp(Qt::Key_B);

        Artist::click("die");
        player.wait(20);
        QCOMPARE(player.playing(), "hero/die");

        Artist::click(&player.view, player.middleOf(1));
        Artist::press("Del");
        QCOMPARE(player.stage.actors().size(), 2);
        QVERIFY(!player.document.isModified());
    }

    void pausesStepsSlowsAndRests()
    {
        const Folder home;
        StagePlayer player(home);
        player.window.editor().transport.setPlaying(false);
        Artist::press("F5");
        player.wait(1);
        Artist::press("F7");
        QVERIFY(!player.clock.isWanted());
        player.wait(5);
        Artist::press("J, F8");
        QCOMPARE(player.stage.tick(), 7);
        QCOMPARE(player.playing(), "hero/attack");

        Artist::choose("Speed of the stage", "½×");
        Artist::press("Shift+F5, F7");
        player.wait(2);
        QCOMPARE(player.stage.tick(), 6);
        Artist::press("Ctrl+1");
        QVERIFY(!player.clock.isWanted());
        player.wait(5);
        Artist::press("Ctrl+2");
        player.wait(1);
        QCOMPARE(player.stage.tick(), 9);
    }

    void editsShowWhileItRuns()
    {
        const Folder home;
        StagePlayer player(home);
        Artist::press("F5");
        Artist::click("Show Set-up and Log");
        player.document.edit("Edit", [](Snapshot &s) {
            Animation *idle = s.editClip();
            idle->name = "hero/rest";
            idle->frames[0].shapes = {Shape::box(bodyKind, {20, 35, 4, 10})};
        });
        QCOMPARE(player.actor().bounds().size(), QSizeF(4, 10) * player.stage.setup().scale);
        QCOMPARE(qobject_cast<QComboBox *>(Artist::control("Idle"))->currentText(), "hero/rest");
        Artist::press("Ctrl+Z");
        QCOMPARE(player.playing(), "hero/idle");
    }

    void theSetupIsRememberedOutsideTheAtlas()
    {
        const Folder home;
        StageSetup setup;
        {
            StagePlayer player(home);
            Artist::press("F5");
            const double before = player.x(1);
            const QPoint from = player.middleOf(1).toPoint();
            Artist::drag(&player.view, from, from + QPoint(40, 0));
            QCOMPARE(player.x(1), qRound(before + 40 / player.view.camera().scale()));

            Artist::click("Show Set-up and Log");
            Artist::fill("Velocity X", "-90");
            Artist::choose("At an edge", "Wrap");
            Artist::choose("Actor", "hero");
            Artist::click("Key");
            Artist::press("Q");
            player.showPage(1);
            Artist::choose("Stage size", "1280×720");
            Artist::choose("Update rate", "144 a second");
            Artist::choose("When bodies meet", "Exchange velocities");

            setup = player.stage.setup();
            QCOMPARE(setup.actors[0].bindings.keys[0],
                     (KeyBinding{Qt::Key_Q, clipRefNamed(player.atlas(), "hero/attack")}));
            QCOMPARE(setup.actors[1].velocity, QPointF(-90, 0));
            QCOMPARE(setup.actors[1].edge, ActorSetup::Wrap);
            QCOMPARE(setup.size, QSize(1280, 720));
            QCOMPARE(setup.rate, 144);
            QCOMPARE(setup.response, StageSetup::Exchange);
            QVERIFY(!player.document.isModified());
            player.window.close();
        }
        StagePlayer later(home);
        QCOMPARE(later.stage.setup(), setup);
        const Folder other;
        later.open(writeSquaresAtlas(other));
        QVERIFY(later.window.workspace().stage->stage().actors().isEmpty());
        later.open(home.path("hero.xml"));
        QCOMPARE(later.stage.setup(), setup);
    }

    void undoesTheSetupBeforeTheAtlasAndKeepsItsRedo()
    {
        const Folder home;
        StagePlayer player(home);
        const int clips = player.atlas().clips.size();
        player.window.workspace().clips->setFocus();
        Artist::press("Ctrl+D, Ctrl+D, Ctrl+Z, F5");
        const StageSetup guessed = player.stage.setup();
        const QPoint from = player.middleOf(1).toPoint();
        Artist::drag(&player.view, from, from + QPoint(40, 0));
        const StageSetup dragged = player.stage.setup();
        QVERIFY(dragged != guessed);
        Artist::press("Delete");
        QCOMPARE(player.stage.actors().size(), 2);
        Artist::press("F5");
        QCOMPARE(player.window.editor().action("edit.undo")->text(), "Undo Stage Set-up");

        Artist::press("Ctrl+Z, Ctrl+Z");
        QCOMPARE(player.stage.setup(), dragged);
        Artist::press("Ctrl+Z");
        QCOMPARE(player.stage.setup(), guessed);
        Artist::press("Ctrl+Y");
        QCOMPARE(player.stage.setup(), dragged);
        QCOMPARE(player.atlas().clips.size(), clips + 1);

        Artist::press("Ctrl+1, Ctrl+Y");
        QCOMPARE(player.atlas().clips.size(), clips + 2);
        // A bound clip goes, and leaves its name.
        const QJsonObject byName = dragged.toJson(player.atlas());
        Artist::press("Ctrl+2, Ctrl+Z, Ctrl+Z");
        QCOMPARE(player.atlas().clips.size(), clips);
        QCOMPARE(player.stage.setup().toJson(player.atlas()), byName);
    }

    void addsAnActorFromAClip()
    {
        const Folder home;
        StagePlayer player(home);
        Artist::press("Ctrl+2");
        QMenu *menu = QMenu::menuInAction(player.panel.actions().at(1));
        menu->popup(player.panel.mapToGlobal(QPoint()));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        QCOMPARE(player.stage.actors().size(), 1);
        const double start = player.x();
        player.wait(2);
        QCOMPARE(player.playing(), "slime/walk");
        QCOMPARE(player.x(), start + player.stage.setup().actors[0].velocity.x() / 5);
    }

    void sparringFollowsTheDrag()
    {
        const Folder home;
        StagePlayer player(home);
        player.useMenu("stage.spar");
        SparView &view = player.panel.sparView();
        const auto outcome = [&] {
            return player.panel.findChild<QLabel *>("stage.outcome")->text();
        };
        const auto dragBy = [&](double pixels) {
            const QPointF from = view.rect().center();
            Artist::drag(&view, from, from + QPointF(pixels * view.camera().scale(), 0));
        };
        QCOMPARE(view.bout().attacker.id(), player.atlas().clipNamed("hero/attack")->id);
        QCOMPARE(view.bout().defender.id(), player.atlas().clipNamed("slime/idle")->id);
        QCOMPARE(view.result()->attack.reach, 31.5);

        Artist::fill("Distance", "30");
        QCOMPARE(outcome(), "First contact at tick 8");
        dragBy(6);
        QCOMPARE(view.bout().distance, 36);
        QCOMPARE(outcome(), "First contact at tick 10");
        QCOMPARE(view.tick(), 10);
        dragBy(4);
        QCOMPARE(outcome(), "First contact at tick 14");
        Artist::press("Right");
        QCOMPARE(outcome(), "No contact");

        player.document.edit("Edit", [&](Snapshot &s) {
            s.atlas.clips.removeIf(
                [&](const Animation &clip) { return clip.id == view.bout().defender.id(); });
        });
        QVERIFY(!view.result());
        Artist::press("Ctrl+Z");
        QCOMPARE(outcome(), "No contact");
    }

    void aReloadLeavesTheBindingsOnTheirClips()
    {
        const Folder home;
        StagePlayer player(home);
        player.useMenu("stage.spar");
        player.useMenu("stage.spar");
        Artist::click(player.panel.findChild<QPushButton *>("stage.start"));
        player.wait(2);
        const Flicks idleFor = player.actor().player().time();

        // The attack gets another name and goes first, after a new clip.
        QByteArray text = readFile(home.path("hero.xml"));
        const qsizetype start = text.indexOf("<Animation name=\"hero/attack\"");
        const qsizetype length = text.indexOf("<Animation ", start + 1) - start;
        const QByteArray attack = text.mid(start, length).replace("hero/attack\"", "hero/slash\"");
        text.remove(start, length);
        text.insert(text.indexOf("<Animation "), "<Animation name='new' delay='50'/>" + attack);
        home.write("hero.xml", text);
        QTRY_VERIFY(player.atlas().clipNamed("hero/slash"));

        const auto bound = [&](const QString &name) { return clipRefNamed(player.atlas(), name); };
        const SparView::Bout &bout = player.panel.sparView().bout();
        QCOMPARE(bout.attacker, bound("hero/slash"));
        QCOMPARE(bout.defender, bound("slime/idle"));
        QCOMPARE(player.playing(), "hero/idle");
        QCOMPARE(player.actor().player().time(), idleFor);
        QCOMPARE(player.playing(1), "slime/idle");
        QCOMPARE(player.actor(1).setup().bindings.hurt, bound("slime/hurt"));
        player.hold(Qt::Key_J, 1);
        QCOMPARE(player.playing(), "hero/slash");

        player.document.history().undo();
        QCOMPARE(player.playing(), "hero/attack");
        QCOMPARE(bout.attacker, bound("hero/attack"));
    }

    void theExampleHasNoProblems()
    {
        const CliResult result =
            runCli({"check", "--strict", sourcePath("resources/example/hero.xml")});
        QCOMPARE(result.exitCode, 0);
        QCOMPARE(result.out + result.err, "");
    }
};

PEG_TEST(StagePlayTest)

} // namespace peg::test

#include "tst_stageplay.moc"
