#include "tests/gui/atsquares.h"

#include <QDir>
#include <QTreeWidget>

namespace peg::test {

class LiveReloadTest : public QObject
{
    Q_OBJECT

    static void editOnDisk(const AtSquares &at)
    {
        at.write("hero.xml", readFile(at.file).replace("\"100\"", "\"70\""));
    }

private slots:
    void aRepaintedSheetShowsAtOnce()
    {
        AtSquares at;
        Artist::press("Space");
        QImage image = squaresSheet(4);
        image.setPixel(8, 9, 0xff123456);
        const QByteArray png = encodePng(image);
        at.write("hero.png", png.first(png.size() / 2));
        QTest::qWait(300);
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
        writeFiles({{at.path("hero.png"), png}}, Permission::anything());
        QTRY_COMPARE(at.seenAt(8, 9), 0xff123456);
        QVERIFY(at.clock.isWanted());
        QVERIFY(!at.window.isWindowModified());
    }

    void aLinkedSheetShowsAfterItsFolderIsReplaced()
    {
#ifdef Q_OS_WIN
        QSKIP("Making links takes a privilege");
#endif
        const Folder folder;
        Artist artist(folder);
        const QString atlas = writeSquaresAtlas(folder);
        QVERIFY(QFile::remove(folder.path("hero.png")));
        QImage image = squaresSheet(4);
        QVERIFY(QFile::link(folder.write("art/out/hero.png", image), folder.path("hero.png")));
        artist.window.files().open({atlas});
        for (const QRgb color : {0xff123456, 0xff654321}) {
            image.setPixel(8, 9, color);
            folder.write("next/out/hero.png", image);
            QVERIFY(QDir().rename(folder.path("art"), folder.path(QString::number(color))));
            QVERIFY(QDir().rename(folder.path("next"), folder.path("art")));
            QTRY_COMPARE(artist.seenAt(8, 9), color);
        }
    }

    void movedArtIsReviewedAcceptedAndUndone()
    {
        AtSquares at;
        Artist::press("Space");
        at.inNextDialog([&](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QTreeWidget *>()->topLevelItemCount(), 3);
            QVERIFY(at.clock.isWanted());
            Artist::click("Make regions of all the new art");
            Artist::click("Apply");
        });
        at.write("hero.png", swappedSquares(5));
        QTRY_COMPARE(at.steps(), 1);
        QCOMPARE(at.region("a").area.x(), 16);
        QCOMPARE(at.region("b").area.x(), 0);
        QCOMPARE(at.atlas().regions.size(), 5);
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
        at.clock.advance(100);
        QCOMPARE(at.seenAt(8, 9), squareColor(1));

        Artist::press("Ctrl+Z");
        QCOMPARE(at.region("a").area.x(), 0);
        QCOMPARE(at.atlas().regions.size(), 4);
        QCOMPARE(at.seenAt(8, 9), squareColor(1));
    }

    void aSheetThatChangedWhileClosedIsFollowedUntilSaved()
    {
        AtSquares at;
        Artist::press("Ctrl+W");
        at.write("hero.png", swappedSquares(5));
        at.answerNextDialog("Leave Regions");
        at.window.files().open({at.file});
        QCOMPARE(at.region("a").area.x(), 0);
        Artist::press("Ctrl+W");
        for (const char *ending : {"Discard", "Save"}) {
            at.answerNextDialog("Apply");
            at.window.files().open({at.file});
            QCOMPARE(at.region("a").area.x(), 16);
            at.answerNextDialog(ending);
            Artist::press("Ctrl+W");
        }
        at.window.files().open({at.file});
        QCOMPARE(at.region("a").area.x(), 16);
    }

    void paintingDoneWhilePackedShowsAtOnceAndIsKept()
    {
        AtSquares at;
        at.answerNextDialog("Pack");
        Artist::press("Ctrl+P");
        const QRect packed = at.region("d").area;
        QImage image = squaresSheet(4);
        image.setPixel(8, 9, 0xff123456);
        at.write("hero.png", image);
        QTRY_COMPARE(at.seenAt(8, 9), 0xff123456);
        QCOMPARE(at.region("d").area, packed);

        at.answerNextDialog("Save as a New Image");
        Artist::press("Ctrl+S");
        QVERIFY(looksSame(loadImage(at.path("hero.png")), image));
        QVERIFY(looksSame(open(at.file).asset.sheet.pixels(), at.document.sheet().pixels()));
    }

    void aMissingSheetShowsOnceItComes()
    {
        const Folder folder;
        Artist artist(folder);
        const QString path = writeSquaresAtlas(folder);
        QVERIFY(QFile::remove(folder.path("hero.png")));
        artist.window.files().open({path});
        folder.write("hero.png", squaresSheet(4));
        QTRY_COMPARE(artist.seenAt(8, 9), squareColor(0));
        QVERIFY(!artist.window.isWindowModified());
    }

    void anAtlasChangedOnDiskReloadsAsAStep()
    {
        AtSquares at;
        Artist::click(&at.sheet, at.onSheet(24, 8));
        editOnDisk(at);
        QTRY_COMPARE(at.document.clip()->delay, 70.0);
        QCOMPARE(at.document.selection().regions, QList{at.region("b").id});
        QVERIFY(!at.window.isWindowModified());
        Artist::press("Ctrl+Z");
        QCOMPARE(at.document.clip()->delay, 100.0);
        QVERIFY(at.window.isWindowModified());
    }

    void withUnsavedEditsBothSidesAreKeptUnasked()
    {
        AtSquares at;
        Artist::press("L");
        editOnDisk(at);
        QTRY_COMPARE(at.document.clip()->delay, 70.0);
        QVERIFY(!at.document.clip()->loop);
        Artist::press("Ctrl+S");
        const Animation saved = open(at.file).asset.atlas.clips.at(0);
        QCOMPARE(saved.delay, 70.0);
        QVERIFY(!saved.loop);
    }

    void valuesThatBothChangedAreChosenWithBothInView_data()
    {
        QTest::addColumn<QString>("how");
        QTest::addColumn<int>("x");
        QTest::addColumn<double>("delay");
        QTest::newRow("mine") << "All Mine" << 1 << 55.0;
        QTest::newRow("theirs") << "All Theirs" << 2 << 70.0;
        QTest::newRow("by mouse") << "mouse" << 1 << 70.0;
        QTest::newRow("by keys") << "keys" << 1 << 70.0;
    }

    void valuesThatBothChangedAreChosenWithBothInView()
    {
        QFETCH(QString, how);
        QFETCH(int, x);
        QFETCH(double, delay);
        AtSquares at;
        at.document.edit("Edit", [](Snapshot &s) {
            s.atlas.regions.editAt(0).area.moveLeft(1);
            s.atlas.clips.editAt(0).delay = 55;
        });
        at.inNextDialog([&](QDialog &dialog) {
            auto *table = dialog.findChild<QTreeWidget *>();
            QCOMPARE(table->topLevelItemCount(), 2);
            const QTreeWidgetItem *timing = table->topLevelItem(0);
            QCOMPARE(timing->text(1) + " or " + timing->text(2), "55 or 70");
            Artist::press("Return");
            QVERIFY(dialog.isVisible());
            if (how == u"keys") {
                Artist::press("Left, Right, Down, Left");
            } else if (how == u"mouse") {
                for (const int row : {0, 1})
                    Artist::click(table->viewport(),
                                  table->visualRect(table->model()->index(row, 2 - row)).center());
            } else {
                Artist::click(how);
            }
            Artist::click("Apply");
        });
        at.write("hero.xml",
                 readFile(at.file).replace("\"100\"", "\"70\"").replace("x=\"0\"", "x=\"2\""));
        QTRY_VERIFY(!at.expectsDialog());
        Artist::press("Ctrl+S");
        const Atlas saved = open(at.file).asset.atlas;
        QCOMPARE(saved.regions.at(0).area.x(), x);
        QCOMPARE(saved.clips.at(0).delay, delay);
    }

    void savingOverAnUndecidedChangeAsks()
    {
        AtSquares at;
        at.document.edit("Edit", [](Snapshot &s) { s.atlas.clips.editAt(0).delay = 55; });
        at.answerNextDialog("Decide Later");
        editOnDisk(at);
        QTRY_VERIFY(at.messages().contains("hero.xml"));
        at.answerNextDialog("Decide Later");
        Artist::press("Ctrl+S");
        QCOMPARE(open(at.file).asset.atlas.clips.at(0).delay, 70.0);
        QCOMPARE(at.document.clip()->delay, 55.0);
    }
};

PEG_TEST(LiveReloadTest)

} // namespace peg::test

#include "tst_livereload.moc"
