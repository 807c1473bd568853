#include "core/imaging/drawing.h"
#include "tests/gui/atsquares.h"

#include <QDir>
#include <QTreeWidget>

namespace peg::test {

class LiveReloadTest : public QObject
{
    Q_OBJECT

    /// The squares with the first two swapped, and a fifth.
    static QImage rearranged()
    {
        const QImage old = squaresSheet(5);
        QImage image = old;
        copyPixels(image, {0, 0}, old.copy(16, 0, 16, 16));
        copyPixels(image, {16, 0}, old.copy(0, 0, 16, 16));
        return image;
    }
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
        at.write("hero.png", rearranged());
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
        at.write("hero.png", rearranged());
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

    void paintingDoneWhilePackedIsNeitherReplacedNorMissed()
    {
        AtSquares at;
        at.answerNextDialog("Pack");
        Artist::press("Ctrl+P");
        QImage image = squaresSheet(4);
        image.setPixel(8, 9, 0xff123456);
        at.write("hero.png", image);
        QTest::qWait(300);
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
        Artist::press("Ctrl+Z");
        QTRY_COMPARE(at.seenAt(8, 9), 0xff123456);

        at.answerNextDialog("Pack");
        Artist::press("Ctrl+P");
        at.write("hero.png", rearranged());
        at.answerNextDialog("Keep the Older Art");
        Artist::press("Ctrl+S");
        QVERIFY(looksSame(loadImage(at.path("hero.png")), rearranged()));
        QCOMPARE(at.atlas().texture, "hero-2");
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

    void withUnsavedEditsNeitherSideIsLost_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("theirs") << "Reload";
        QTest::newRow("mine") << "Keep My Edits";
    }

    void withUnsavedEditsNeitherSideIsLost()
    {
        QFETCH(QString, answer);
        AtSquares at;
        const auto isMine = [&] {
            return !at.document.clip()->loop && at.document.clip()->delay == 100;
        };
        const auto isTheirs = [&] {
            return at.document.clip()->loop && at.document.clip()->delay == 70;
        };
        Artist::press("L");
        at.answerNextDialog(answer);
        editOnDisk(at);
        QTRY_VERIFY(at.steps() > 1);
        QVERIFY(answer == u"Reload" ? isTheirs() : isMine());
        Artist::press("Ctrl+Z");
        QVERIFY(answer == u"Reload" ? isMine() : isTheirs());
    }

    void savingOverAnUndecidedChangeAsks()
    {
        AtSquares at;
        Artist::press("L");
        at.answerNextDialog("Cancel");
        editOnDisk(at);
        QTRY_VERIFY(at.messages().contains("another program"));
        at.answerNextDialog("Cancel");
        Artist::press("Ctrl+S");
        QCOMPARE(open(at.file).asset.atlas.clips.at(0).delay, 70.0);
    }
};

PEG_TEST(LiveReloadTest)

} // namespace peg::test

#include "tst_livereload.moc"
