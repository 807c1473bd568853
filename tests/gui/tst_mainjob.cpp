#include "tests/gui/artist.h"
#include "widgets/common/canvas.h"

#include <QOpenGLWidget>

namespace peg::test {

class MainJobTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("SPRITEPEG_NO_OPENGL"); }

    void fromSheetToSavedClip_data()
    {
        QTest::addColumn<bool>("software");
        QTest::newRow("as the machine draws") << false;
        QTest::newRow("in software") << true;
    }

    void fromSheetToSavedClip()
    {
        QFETCH(bool, software);
        if (software)
            qputenv("SPRITEPEG_NO_OPENGL", "1");
        const Folder folder;
        Artist artist(folder);
        QCOMPARE(artist.playback.findChild<QOpenGLWidget *>() != nullptr, !software && hasOpenGL());
        artist.open(folder.write("hero.png", squaresSheet(4)));

        artist.inNextDialog([](QDialog &) {
            Artist::choose("Method", "Grid by columns and rows");
            Artist::fill("Columns", "4");
            Artist::fill("Rows", "1");
            Artist::choose("Clips", "None");
            Artist::press("Return");
        });
        Artist::click("Slice…");
        QCOMPARE(artist.atlas().regions.size(), 4);
        QCOMPARE(artist.atlas().regions.at(2).area, QRect(32, 0, 16, 16));

        Artist::press("Escape, R");
        Artist::drag(&artist.sheet, artist.onSheet(51, 4), artist.onSheet(60, 13));
        QCOMPARE(artist.atlas().regions.at(4).area, QRect(51, 4, 10, 10));

        Artist::press("V");
        Artist::click(&artist.sheet, artist.onSheet(40, 8));
        Artist::click(&artist.sheet, artist.onSheet(8, 8), Qt::ShiftModifier);
        Artist::click(&artist.sheet, artist.onSheet(24, 8), Qt::ShiftModifier);
        Artist::press("Ctrl+Shift+K");
        QCOMPARE(artist.frames(), (QStringList{"hero-3", "hero-1", "hero-2"}));

        Artist::click(artist.timeline.viewport(), artist.card(1).center());
        Artist::press("D");
        Artist::type("250");
        Artist::press("Return");
        Artist::click("Loop");

        Artist::click("Draw Box");
        Artist::drag(&artist.playback, artist.inPlayback(1.1, 1.1), artist.inPlayback(6.1, 4.1));

        Artist::press("Home, Space");
        QCOMPARE(artist.seenAt(8, 9), squareColor(2));
        artist.clock.advance(99);
        QCOMPARE(artist.seenAt(8, 9), squareColor(2));
        artist.clock.advance(1);
        QCOMPARE(artist.seenAt(8, 9), squareColor(0));
        artist.clock.advance(249);
        QCOMPARE(artist.seenAt(8, 9), squareColor(0));
        artist.clock.advance(1);
        QCOMPARE(artist.seenAt(8, 9), squareColor(1));
        artist.clock.advance(130);
        QCOMPARE(artist.seenAt(8, 9), squareColor(1));
        QVERIFY(!artist.clock.isWanted());

        artist.chooseFileNext(folder.path("hero.xml"));
        Artist::press("Ctrl+S");
        QVERIFY(!artist.window.isWindowModified());
        Artist::press("Ctrl+W");
        QVERIFY(!artist.current().isOpen());
        artist.open(folder.path("hero.xml"));

        QCOMPARE(artist.atlas().regions.size(), 5);
        QCOMPARE(artist.frames(), (QStringList{"hero-3", "hero-1", "hero-2"}));
        const Animation &clip = *artist.current().clip();
        QVERIFY(!clip.loop);
        QCOMPARE(clip.frames[1].delay, 250.0);
        QVERIFY(!clip.frames[0].delay);
        QCOMPARE(clip.frames[1].shapes.size(), 1);
        QCOMPARE(clip.frames[1].shapes[0].name, "body");
        QCOMPARE(clip.frames[1].shapes[0].bounds(), QRectF(1, 1, 5, 3));
        artist.clock.advance(100);
        QCOMPARE(artist.seenAt(8, 9), squareColor(0));
    }

    void theExamplePlaysAndSavesWithItsSheet()
    {
        const Folder folder;
        Artist artist(folder);
        Artist::click("Open the Example");
        QCOMPARE(artist.document.clip()->name, "hero/idle");
        QVERIFY(artist.clock.isWanted());
        QTRY_VERIFY(artist.window.editor().problems.isUpToDate());
        QVERIFY(artist.window.editor().problems.problems().isEmpty());
        artist.saveAs(folder.path("mine.xml"));
        QVERIFY(looksSame(open(folder.path("mine.xml")).asset.sheet.pixels(),
                          artist.document.sheet().pixels()));
    }

    void playbackRepaintsOnlyWhenThePictureChanges()
    {
        struct PaintCounter : QObject {
            int count = 0;
            bool eventFilter(QObject *, QEvent *event) override
            {
                count += event->type() == QEvent::Paint;
                return false;
            }
        } paints;
        const Folder folder;
        Artist artist(folder);
        artist.open(writeSquaresAtlas(folder));
        QTRY_VERIFY(artist.window.editor().problems.isUpToDate());
        QTest::qWait(100);
        artist.playback.findChild<QWidget *>()->installEventFilter(&paints);
        for (int i = 0; i < 9; ++i) {
            artist.clock.advance(10);
            Artist::settle();
        }
        QCOMPARE(paints.count, 0);
        artist.clock.advance(10);
        QTRY_COMPARE(paints.count, 1);
        Artist::press("Space");
        QVERIFY(!artist.clock.isWanted());
    }
};

PEG_TEST(MainJobTest)

} // namespace peg::test

#include "tst_mainjob.moc"
