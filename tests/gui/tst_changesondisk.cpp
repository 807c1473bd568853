#include "tests/gui/atsquares.h"

#include <QListWidget>

namespace peg::test {

/// Nothing that another program wrote is replaced unasked, whenever it was written.
class ChangesOnDiskTest : public QObject
{
    Q_OBJECT

    static constexpr QRgb paint = 0xff123456;

    static QImage repainted()
    {
        QImage image = squaresSheet(4);
        image.setPixel(8, 9, paint);
        return image;
    }
    /// Keeps the file's size and date.
    static void retime(const QString &path)
    {
        const QDateTime date = QFileInfo(path).lastModified();
        const QByteArray text = readFile(path).replace("\"100\"", "\"700\"");
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) && file.flush());
        QVERIFY(file.setFileTime(date, QFileDevice::FileModificationTime));
    }
    static void pack(Artist &artist)
    {
        artist.answerNextDialog("Pack");
        Artist::press("Ctrl+P");
    }
    static void exportJson(Artist &artist, const QString &name)
    {
        artist.inNextDialog([name](QDialog &dialog) {
            Artist::fill("Destination", name);
            QTRY_VERIFY(
                !dialog.findChild<QListWidget *>()->findItems(name, Qt::MatchContains).isEmpty());
            Artist::click("Export");
        });
        Artist::press("Ctrl+Shift+E");
    }

private slots:
    void anAtlasChangedDuringTheQuestionAboutItsSheet()
    {
        AtSquares at;
        pack(at);
        at.inNextDialog([&](QDialog &) {
            retime(at.file);
            Artist::click("Replace hero.png");
        });
        at.answerNextDialog("Cancel");
        Artist::press("Ctrl+S");
        QCOMPARE(at.document.clip()->delay, 700.0);
        QCOMPARE(open(at.file).asset.atlas.clips.at(0).delay, 700.0);
        QVERIFY(looksSame(loadImage(at.path("hero.png")), squaresSheet(4)));
    }

    void aSheetRepaintedDuringTheQuestionAboutIt()
    {
        AtSquares at;
        pack(at);
        at.inNextDialog([&](QDialog &) {
            at.write("hero.png", repainted());
            Artist::click("Replace hero.png");
        });
        at.answerNextDialog("Cancel");
        Artist::press("Ctrl+S");
        QVERIFY(looksSame(loadImage(at.path("hero.png")), repainted()));
    }

    void filesChangedWhileTheirTabWasOutOfSight()
    {
        AtSquares at;
        Artist::press("L, Ctrl+N");
        retime(at.file);
        at.write("hero.png", repainted());
        QTest::qWait(600);
        QCOMPARE(at.document.clip()->delay, 100.0);
        Artist::press("Ctrl+Tab");
        QCOMPARE(at.document.clip()->delay, 700.0);
        QCOMPARE(at.seenAt(8, 9), paint);
        QVERIFY(!at.document.clip()->loop);
    }

    void anUndoneRepaintIsNotDroppedUnasked()
    {
        AtSquares at;
        at.write("hero.png", repainted());
        QTRY_COMPARE(at.seenAt(8, 9), paint);
        Artist::press("Ctrl+Z");
        at.answerNextDialog("Use the Newer Art");
        Artist::press("Ctrl+S");
        QCOMPARE(open(at.file).asset.sheet.pixels().pixel(8, 9), paint);
        QCOMPARE(QDir(at.path()).entryList({"*.png"}), QStringList("hero.png"));
    }

    void exportingAgainAsksAboutAChangedFile()
    {
        AtSquares at;
        exportJson(at, "game.json");
        const QByteArray edited = readFile(at.path("game.json")) + "\n";
        at.write("game.json", edited);
        at.answerNextDialog("Cancel");
        Artist::press("Ctrl+E");
        QCOMPARE(readFile(at.path("game.json")), edited);
        at.answerNextDialog("Replace");
        Artist::press("Ctrl+E");
        QCOMPARE(readFile(at.path("game.json")), edited.chopped(1));
    }

    void aSecondAtlasFromTheSameArtDoesNotInheritTheExport()
    {
        const Folder folder;
        Artist artist(folder);
        runCli({"render", writeSquaresAtlas(folder), "--clip", "hero/walk", "-o",
                folder.path("hop.gif")});
        artist.open(folder.path("hop.gif"));
        exportJson(artist, "game.json");
        artist.saveAs(folder.path("frog.xml"));
        Artist::press("Ctrl+E, Ctrl+W");
        const QByteArray exported = readFile(folder.path("game.json"));
        artist.open(folder.path("hop.gif"));
        artist.answerNextDialog("Cancel");
        Artist::press("Shift+R, Ctrl+E");
        QCOMPARE(readFile(folder.path("game.json")), exported);
    }

    void aLinkedAtlasGetsItsSheetBesideTheRealFile()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has no such links");
#endif
        const Folder folder;
        const Folder real;
        Artist artist(folder);
        const QString path = writeSquaresAtlas(real);
        for (const char *name : {"hero.xml", "hero.png"})
            QVERIFY(QFile::link(real.path(name), folder.path(name)));
        artist.open(folder.path("hero.xml"));
        pack(artist);
        artist.answerNextDialog("Save as a New Image");
        Artist::press("Ctrl+S");
        for (const QString &atlas : {path, folder.path("hero.xml")})
            QVERIFY(looksSame(open(atlas).asset.sheet.pixels(), artist.document.sheet().pixels()));
    }
};

PEG_TEST(ChangesOnDiskTest)

} // namespace peg::test

#include "tst_changesondisk.moc"
