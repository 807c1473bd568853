#include "tests/gui/artist.h"
#include "widgets/stage/stagepanel.h"

#include <QApplication>
#include <QDir>

namespace peg::test {

class TutorialTest : public QObject
{
    Q_OBJECT

    /// Takes a picture for the manual, if SPRITEPEG_SCREENSHOTS names a folder.
    static void photograph(QWidget &window, const QString &name)
    {
        const QString folder = qEnvironmentVariable("SPRITEPEG_SCREENSHOTS");
        if (folder.isEmpty())
            return;
        QTest::qWait(600); // For the checks and the hint to catch up.
        QVERIFY(window.grab().save(QDir(folder).filePath(name + ".png")));
    }

    /// Clicks cells of the example's sheet, which has seven to a row.
    static void pick(Artist &artist, int first, int count)
    {
        for (int cell = first; cell < first + count; ++cell) {
            Artist::click(&artist.sheet, artist.onSheet(cell % 7 * 48 + 24, cell / 7 * 48 + 24),
                          cell == first ? Qt::NoModifier : Qt::ShiftModifier);
        }
    }

    static void makeClip(const QString &name)
    {
        Artist::press("Ctrl+Shift+K, F2");
        Artist::type(name);
        Artist::press("Return");
    }

private slots:
    void theTutorialWorksAsWritten()
    {
        const Folder folder;
        Artist artist(folder);
        artist.open(folder.write("hero.png", readFile(sourcePath("resources/example/hero.png"))));
        artist.inNextDialog([](QDialog &dialog) {
            Artist::choose("Origins", "Feet of the Art");
            photograph(dialog, "tutorial-slice");
            Artist::click("Slice");
        });
        Artist::click("Slice…");
        QCOMPARE(artist.atlas().regions.size(), 42);

        pick(artist, 0, 4);
        makeClip("hero/idle");
        pick(artist, 5, 6);
        makeClip("hero/walk");
        pick(artist, 15, 6);
        photograph(artist.window, "tutorial-clip");
        makeClip("hero/attack");

        Artist::click("Loop");
        Artist::click(artist.timeline.viewport(), artist.card(1).center());
        Artist::press("D");
        Artist::type("200");
        Artist::press("Return");

        pick(artist, 0, 1);
        artist.answerNextDialog("Add");
        Artist::press("Ctrl+A, Shift+B");
        Artist::click(artist.timeline.viewport(), artist.card(2).center());
        Artist::press("X");
        Artist::choose("Kind of the next shape", "hit");
        Artist::press("Return, B");
        Artist::drag(&artist.playback, artist.inPlayback(4, -31), artist.inPlayback(23, -2));
        photograph(artist.window, "tutorial-box");

        Artist::press("F5");
        QVERIFY(artist.workspace.stage->isVisible());
        artist.chooseFileNext(folder.path("hero.xml"));
        Artist::press("Ctrl+S");
        const Atlas saved = open(folder.path("hero.xml")).asset.atlas;
        QCOMPARE(saved.clips.size(), 3);
        const Animation &attack = *saved.clipNamed("hero/attack");
        QCOMPARE(attack.frames[1].delay, 200.0);
        QCOMPARE(attack.frames[2].shapes.value(0).name, "hit");
        QCOMPARE(saved.regions.at(41).shapes.value(0).name, "body");
    }

    void theExampleIsAsTheReadmeShowsIt()
    {
        const Folder folder;
        Artist artist(folder);
        artist.window.resize(1440, 900);
        artist.window.files().open({sourcePath("resources/example/hero.xml")});
        artist.useMenu("view.reset");
        artist.document.pickClips({artist.atlas().clipNamed("hero/attack")->id});
        Artist::press("Space");
        Artist::click(artist.timeline.viewport(), artist.card(2).center());
        Artist::click(&artist.playback, artist.inPlayback(20, -15));
        QCOMPARE(qobject_cast<QLineEdit *>(Artist::control("damage"))->text(), "12");
        photograph(artist.window, "editor");

        Artist::press("F5");
        const Stage &stage = artist.workspace.stage->stage();
        QTest::keyPress(artist.window.windowHandle(), Qt::Key_Right);
        for (int tick = 0; tick < 600 && stage.actors().at(1).position().x() -
                                                 stage.actors().at(0).position().x() >
                                             34 * stage.setup().scale;
             ++tick)
            artist.clock.advance(1000.0 / 60);
        QTest::keyRelease(artist.window.windowHandle(), Qt::Key_Right);
        Artist::press("J");
        for (int tick = 0; tick < 11; ++tick)
            artist.clock.advance(1000.0 / 60);
        QCOMPARE(stage.actors().at(1).player().clip().name, "slime/hurt");
        photograph(artist.window, "stage");
    }
};

PEG_TEST(TutorialTest)

} // namespace peg::test

#include "tst_tutorial.moc"
