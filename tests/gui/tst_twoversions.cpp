#include "tests/gui/atsquares.h"

namespace peg::test {

/// Two versions of an atlas, or of its sheet, meet in the window, and neither's change is lost.
class TwoVersionsTest : public QObject
{
    Q_OBJECT

    static void change(const Folder &game, const QByteArray &from, const QByteArray &to)
    {
        game.write("hero.xml", readFile(game.path("hero.xml")).replace(from, to));
    }
    static void retime(const Folder &game) { change(game, "\"100\"", "\"70\""); }
    /// Makes the atlas fit swappedSquares().
    static void swapRegions(const Folder &game)
    {
        game.write("hero.xml", readFile(game.path("hero.xml"))
                                   .replace("\"a\" x=\"0\"", "\"a\" x=\"16\"")
                                   .replace("\"b\" x=\"16\"", "\"b\" x=\"0\""));
    }
    /// Turns looping off, and is killed.
    static void editAndCrash(const Folder &game, const Folder &later)
    {
        Artist artist(game);
        artist.open(writeSquaresAtlas(game));
        Artist::press("L");
        artist.crashInto(later);
    }
    static void verifyBothSaved(const Folder &game)
    {
        Artist::press("Ctrl+S");
        const Animation saved = open(game.path("hero.xml")).asset.atlas.clips.at(0);
        QVERIFY(!saved.loop);
        QCOMPARE(saved.delay, 70.0);
    }

private slots:
    void aSheetRearrangedAfterACrashIsReviewed()
    {
        const Folder game;
        const Folder later;
        editAndCrash(game, later);
        game.write("hero.png", swappedSquares(4));
        Artist artist(later);
        artist.answerNextDialog("Leave Regions");
        artist.window.files().resume();
        artist.answerNextDialog("Apply");
        Artist::click("Restore");
        QCOMPARE(artist.seenAt(8, 9), squareColor(0));
        QVERIFY(!artist.current().clip()->loop);
    }

    void anAtlasChangedAfterACrashIsMergedWhateverItsDate()
    {
        const Folder game;
        const Folder later;
        editAndCrash(game, later);
        retime(game);
        QFile file(game.path("hero.xml"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDate(2001, 1, 1).startOfDay(), QFile::FileModificationTime));
        file.close();
        Artist artist(later);
        artist.window.files().resume();
        Artist::click("Restore");
        verifyBothSaved(game);
    }

    void aSecondCrashLosesNeitherSide()
    {
        const Folder game;
        const Folder second;
        const Folder third;
        editAndCrash(game, second);
        retime(game);
        {
            Artist artist(second);
            artist.window.files().resume();
            Artist::click("Restore");
            artist.crashInto(third);
        }
        Artist artist(third);
        artist.window.files().resume();
        Artist::click("Restore");
        verifyBothSaved(game);
    }

    void aConflictThatWasPutOffIsAskedAgainAfterACrash()
    {
        const Folder game;
        const Folder later;
        {
            Artist artist(game);
            artist.open(writeSquaresAtlas(game));
            Artist::press("L");
            artist.document.edit("Edit", [](Snapshot &s) { s.atlas.clips.editAt(0).delay = 55; });
            artist.answerNextDialog("Decide Later");
            retime(game);
            QTRY_VERIFY(!artist.expectsDialog());
            artist.crashInto(later);
        }
        Artist artist(later);
        artist.window.files().resume();
        artist.inNextDialog([](QDialog &) {
            Artist::click("All Theirs");
            Artist::click("Apply");
        });
        Artist::click("Restore");
        verifyBothSaved(game);
    }

    void anAtlasThatArrivesBeforeItsSheetMovesNothing()
    {
        AtSquares at;
        swapRegions(at);
        QTRY_COMPARE(at.region("a").area.x(), 16);
        at.write("hero.png", swappedSquares(4));
        QTRY_COMPARE(at.seenAt(8, 9), squareColor(0));
        QCOMPARE(at.region("a").area.x(), 16);
        QVERIFY(!at.window.isWindowModified());
    }

    void aRearrangedSheetIsReviewedBesideAnUnrelatedEdit_data()
    {
        QTest::addColumn<bool>("closed");
        QTest::newRow("open") << false;
        QTest::newRow("closed") << true;
    }

    void aRearrangedSheetIsReviewedBesideAnUnrelatedEdit()
    {
        QFETCH(bool, closed);
        AtSquares at;
        if (closed)
            Artist::press("Ctrl+W");
        at.answerNextDialog("Apply");
        retime(at);
        at.write("hero.png", swappedSquares(4));
        if (closed)
            at.window.files().open({at.file});
        QTRY_COMPARE(at.region("a").area.x(), 16);
        QCOMPARE(at.current().clip()->delay, 70.0);
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
    }

    void aFramesUnknownChildComesAlong_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<int>("copies");
        QTest::newRow("cut and paste") << "Ctrl+X, Ctrl+V" << 1;
        QTest::newRow("duplicate") << "Ctrl+D" << 2;
    }

    void aFramesUnknownChildComesAlong()
    {
        QFETCH(QString, keys);
        QFETCH(int, copies);
        const Folder game;
        Artist artist(game);
        const QString path = writeSquaresAtlas(game);
        change(game, "<Frame region=\"a\"/>",
               "<Frame region=\"a\"><!-- left foot --><Sound file=\"step\"/></Frame>");
        artist.open(path);
        Artist::click(artist.timeline.viewport(), artist.card(0).center());
        Artist::press(keys + ", Ctrl+S");
        QCOMPARE(artist.frames().count("a"), copies);
        QCOMPARE(readFile(path).count("<Sound file=\"step\"/>"), copies);
        QCOMPARE(readFile(path).count("<!-- left foot -->"), copies);
    }
};

PEG_TEST(TwoVersionsTest)

} // namespace peg::test

#include "tst_twoversions.moc"
