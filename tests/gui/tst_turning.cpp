#include "core/edits/sides.h"
#include "core/playback/actions.h"
#include "tests/gui/artist.h"
#include "tests/support/game.h"
#include "widgets/library/librarypanel.h"
#include "widgets/playback/compass.h"
#include "widgets/stage/stagepanel.h"

#include <QDirIterator>
#include <QMenu>
#include <QSlider>
#include <QTreeWidget>

namespace peg::test {

/// Actions, shared shapes and moves in the window.
class TurningTest : public QObject
{
    Q_OBJECT

    /// Walks a little each way, and attacks. Returns the clips, with `<` for a mirrored one.
    static QStringList walkAndAttack(Artist &artist)
    {
        Artist::press("F5");
        const Stage &stage = artist.window.workspace().stage->stage();
        QStringList shown;
        const auto note = [&](double milliseconds) {
            artist.clock.advance(milliseconds);
            const SpritePlayer &player = stage.actors()[0].player();
            shown.append(player.clip().shortName() + (player.isMirrored() ? "<" : ""));
        };
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right}) {
            QTest::keyPress(artist.window.windowHandle(), key);
            note(50);
            QTest::keyRelease(artist.window.windowHandle(), key);
            Artist::press("J");
            note(50);
            for (int i = 0; i < 20; ++i)
                artist.clock.advance(100);
        }
        return shown;
    }

    static void dropSides(Artist &artist, const Folder &folder)
    {
        int number = 0;
        for (const QString side : {"Down", "Left", "Right", "Up"}) {
            for (const QString action : {"attack", "idle", "walk"}) {
                number += 3;
                folder.write(QString("elf/%1/%2.png").arg(side, action),
                             stripOf({number, number + 1, number + 2}));
            }
        }
        artist.answerNextDialog("Add");
        artist.drop({folder.path("elf")});
    }

private slots:
    void corpusWarriorWalksAndAttacksEveryWay_data()
    {
        QTest::addColumn<bool>("hasLeft");
        QTest::newRow("whole") << true;
        QTest::newRow("without Left") << false;
    }
    void corpusWarriorWalksAndAttacksEveryWay()
    {
        SKIP_WITHOUT_CORPUS();
        QFETCH(const bool, hasLeft);
        const Folder folder;
        const QString root = corpusPath("characters");
        for (QDirIterator files(root + "/warrior", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString path = files.next(); hasLeft || !path.contains(u"/Left/"))
                folder.write(path.mid(root.size() + 1), readFile(path));
        }
        Artist artist(folder);
        artist.answerNextDialog("Add");
        artist.drop({folder.path("warrior")});
        QCOMPARE(walkAndAttack(artist).join(u' '),
                 QString("UpWalk UpAttack01 %1 DownWalk DownAttack01 RightWalk RightAttack01")
                     .arg(hasLeft ? "LeftWalk LeftAttack01" : "RightWalk< RightAttack01<"));
    }

    void sidesAreOneRowAndAreTimedTogether()
    {
        const Folder folder;
        Artist artist(folder);
        dropSides(artist, folder);
        QCOMPARE(artist.workspace.clips->list().model()->rowCount(), 4);
        QCOMPARE(artist.document.clip()->action, "elf/idle");
        artist.document.pickClips({artist.atlas().clips.at(0).id});
        const auto *compass = static_cast<Compass *>(Artist::control("Compass"));
        Artist::click(Artist::control("Compass"), compass->cellOf({0, -1}).center());
        QCOMPARE(artist.document.clip()->name, "elf/attack-Up");
        Artist::click(artist.timeline.viewport(), artist.card(1).center());
        Artist::press("], D");
        Artist::type("250");
        Artist::press("Return");
        QCOMPARE(artist.document.clip()->name, "elf/attack-Right");
        QCOMPARE(artist.atlas().clipNamed("elf/attack-Left")->frames[1].delay, 250);

        Artist::click(artist.timeline.viewport(), artist.card(1).center());
        artist.answerNextDialog("Add");
        Artist::press("Shift+X");
        const TimelineLayout &layout = artist.timeline.geometryOfClip();
        const QRectF bar = layout.laneRow(0, {1, 1});
        Artist::drag(artist.timeline.viewport(), {bar.right() - 1, bar.center().y()},
                     {artist.card(2).right(), bar.center().y()});
        const auto cancels = [&] {
            return artist.atlas().clipNamed("elf/attack-Down")->frames[2].cancels;
        };
        QCOMPARE(cancels().value(0).name, "elf/idle");
        Artist::press("Delete, Delete");
        QVERIFY(cancels().isEmpty());
        QCOMPARE(artist.frames().size(), 3);

        QCOMPARE(walkAndAttack(artist).join(u' '), "walk-Up attack-Up walk-Left attack-Left "
                                                   "walk-Down attack-Down walk-Right attack-Right");
        Artist::click(artist.workspace.clips->list().viewport(), QPointF(80, 48));
        Artist::press("Delete");
        QCOMPARE(artist.atlas().clips.size(), 8);
    }

    void namesAreGuessedFromAsOneStepUntilWorkGoesOn()
    {
        const Folder folder;
        Artist artist(folder);
        dropSides(artist, folder);
        QVERIFY(!artist.atlas().clipNamed("elf/attack-Up")->loop);
        QVERIFY(artist.atlas().clipNamed("elf/walk-Up")->loop);
        QVERIFY(artist.messages().contains("play once"));
        Artist::press("Shift+F");
        QCOMPARE(artist.messages(), "");
        Artist::press("Ctrl+Z, Ctrl+Z");
        const Animation &attack = *artist.atlas().clipNamed("elf/attack-Up");
        QVERIFY(attack.loop && attack.action.isEmpty());
    }

    void damageGoesToEverySideOfAnActionThatIsFoundByName()
    {
        const Folder folder;
        Artist artist(folder);
        dropSides(artist, folder);
        // One side strikes a frame later.
        artist.document.edit("Box", [](Snapshot &s) {
            renameAction(s.atlas, "elf/attack", "elf/swipe");
            const Atlas before = s.atlas;
            for (const Animation *side : sidesOf(before, "elf/swipe"))
                s.atlas.clips.edit(side->id)
                    ->frames[side->heading == Heading::Up ? 2 : 1]
                    .shapes.append(Shape::box("hit", {2, 2, 6, 6}));
        });
        Artist::press("Ctrl+K");
        Artist::type("swipe");
        Artist::press("Return");
        QCOMPARE(artist.document.clip()->action, "elf/swipe");
        artist.document.pickClips({artist.atlas().clipNamed("elf/attack-Left")->id});
        Artist::click(artist.timeline.viewport(),
                      artist.timeline.geometryOfClip().laneRow(0, {1, 1}).center());
        Artist::fill("New property", "damage");
        Artist::fill("damage", "12");
        Artist::fill("Width", "9");
        const Shape &up = artist.atlas().clipNamed("elf/attack-Up")->frames[2].shapes[0];
        QCOMPARE(up.properties, (Properties{{"damage", "12"}}));
        QCOMPARE(up.size.width(), 6);
    }

    void shapesAreSharedAndPolygonsDrawn()
    {
        const Folder folder;
        const QString path = writeSquaresAtlas(folder);
        const QByteArray original = readFile(path);
        Artist artist(folder);
        artist.open(path);
        Artist::press("B");
        Artist::drag(&artist.playback, artist.inPlayback(4, 4), artist.inPlayback(12, 14));
        Artist::choose("Belongs to", "The character");
        QCOMPARE(artist.atlas().characterNamed("hero")->shapes.value(0).bounds(),
                 QRectF(4, 4, 8, 10));
        Artist::drag(&artist.playback, artist.inPlayback(8, 9), artist.inPlayback(9, 9));
        QCOMPARE(artist.atlas().characterNamed("hero")->shapes.value(0).position, QPointF(5, 4));
        Artist::press("Delete, Ctrl+S");
        QCOMPARE(readFile(path), original);

        Artist::press("3, G");
        for (const QPointF corner :
             {QPointF(2, 2), {6, 2}, {6, 10}, {14, 10}, {14, 14}, {2, 14}, {2, 2}})
            Artist::click(&artist.playback, artist.inPlayback(corner.x(), corner.y()));
        const auto shapes = [&] { return artist.document.clip()->frames[0].shapes; };
        QCOMPARE(shapes().size(), 2);
        const QPointF corner = shapes().last().points[1];
        Artist::drag(&artist.playback, artist.inPlayback(corner.x(), corner.y()),
                     artist.inPlayback(corner.x() + 1, corner.y() - 1));
        QVERIFY(shapes().last().points.contains(corner + QPointF(1, -1)));

        Artist::press("P");
        Artist::click(&artist.playback, artist.inPlayback(10, 5));
        Artist::drag(&artist.playback, artist.inPlayback(10, 5) + QPointF(26, 0),
                     artist.inPlayback(10, 5) + QPointF(30, -30));
        QCOMPARE(shapes().last().angle, -45);
        Artist::press("Ctrl+S");
        QCOMPARE(open(path).asset.atlas.clips.at(0).frames[0].shapes.last().angle, -45);
    }

    void frameDataSortsAndExports()
    {
        const Folder folder;
        Artist artist(folder);
        artist.window.files().openExample();
        artist.inNextDialog([](QDialog &dialog) {
            dialog.findChild<QTreeWidget *>()->sortByColumn(1, Qt::AscendingOrder);
            Artist::click("Export as CSV…");
        });
        artist.chooseFileNext(folder.path("moves.csv"));
        Artist::press("F9");
        const QByteArrayList lines = readFile(folder.path("moves.csv")).split('\n');
        QCOMPARE(lines.value(1), "\"hero/backhand\",60,7,4,15,50,20,5,\"\"\r");
        QCOMPARE(lines.value(2), "\"hero/attack\",60,8,7,9,31.5,12,5,\"hero/backhand on hit\"\r");
    }

    void theStageScrubsAndTakesGuests()
    {
        const Folder folder;
        Artist artist(folder);
        artist.window.files().openExample("scout");
        artist.window.files().openExample();
        Artist::press("F5");
        StagePanel &panel = *artist.window.workspace().stage;
        auto *menu = panel.findChild<QMenu *>("actors");
        emit menu->aboutToShow();
        menu->actions().last()->menu()->actions().first()->menu()->actions().first()->trigger();
        QCOMPARE(panel.stage().actors().last().player().clip().name, "scout/idle-right");

        QTest::keyPress(artist.window.windowHandle(), Qt::Key_Left);
        artist.clock.advance(100);
        const QPointF earlier = panel.stage().actors()[0].position();
        artist.clock.advance(50);
        QTest::keyRelease(artist.window.windowHandle(), Qt::Key_Left);
        Artist::press("Shift+F8, Shift+F8, Shift+F8");
        QCOMPARE(panel.stage().actors()[0].position(), earlier);
        Artist::press("F7");
        for (int i = 0; i < 120; ++i)
            artist.clock.advance(100);
        QCOMPARE(panel.findChild<QSlider *>()->minimum(), -599);

        const double fitted = panel.view().camera().zoom();
        Artist::press("Ctrl++");
        QVERIFY(panel.view().camera().zoom() > fitted);
        Artist::press("Ctrl+0");
        QCOMPARE(panel.view().camera().zoom(), fitted);
    }
};

PEG_TEST(TurningTest)

} // namespace peg::test

#include "tst_turning.moc"
