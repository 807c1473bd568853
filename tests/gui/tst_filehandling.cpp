#include "tests/gui/atsquares.h"
#include "tests/support/sprites.h"

#include <QListWidget>

namespace peg::test {

class FileHandlingTest : public QObject
{
    Q_OBJECT

    static void pack(Artist &artist)
    {
        artist.inNextDialog([](QDialog &) {
            Artist::click("Trim transparent borders");
            Artist::click("Pack");
        });
        Artist::press("Ctrl+P");
    }

private slots:
    void aMalformedFileLeavesTheDocumentAlone()
    {
        AtSquares at;
        Artist::press("L");
        at.open(at.write("bad &amp; sad.xml",
                         QByteArray("<TextureAtlas>\n<Regions>\n</TextureAtlas>")));
        QVERIFY2(at.messages().startsWith("bad &amp; sad.xml, line 3: "),
                 qPrintable(at.messages()));
        QCOMPARE(at.document.path(), at.file);
        QVERIFY(at.window.isWindowModified());
    }

    void closingAsksAboutUnsavedChanges()
    {
        AtSquares at;
        Artist::press("L");
        at.answerNextDialog("Cancel");
        QVERIFY(!at.window.close());
        at.answerNextDialog("Save");
        QVERIFY(at.window.close());
        QVERIFY(!open(at.file).asset.atlas.clips.at(0).loop);
    }

    void anAtlasWhoseFileIsGoneCountsAsUnsaved()
    {
        AtSquares at;
        const QByteArray bytes = readFile(at.file);
        QVERIFY(QFile::remove(at.file));
        at.answerNextDialog("Save");
        Artist::press("Ctrl+W");
        QCOMPARE(readFile(at.file), bytes);
    }

    void aFailedSaveKeepsTheDocument()
    {
        AtSquares at;
        Artist::press("L");
        QVERIFY(QFile::remove(at.file) && QDir().mkdir(at.file));
        Artist::press("Ctrl+S");
        QVERIFY(at.messages().contains("hero.xml: Cannot write"));
        QVERIFY(at.window.isWindowModified());
    }

    void aMissingSheetIsLocated()
    {
        const Folder folder;
        Artist artist(folder);
        const QString path = writeSquaresAtlas(folder);
        QVERIFY(QFile::rename(folder.path("hero.png"), folder.path("moved.png")));
        artist.window.files().open({folder.path("./hero.xml")});
        Artist::settle();
        QCOMPARE(artist.messages(), "The sheet “hero” is missing.");
        artist.chooseFileNext(folder.path("moved.png"));
        Artist::click("Locate…");
        QCOMPARE(artist.seenAt(8, 9), squareColor(0));
        Artist::press("Ctrl+S");
        QCOMPARE(open(path).asset.atlas.texture, "moved");
    }

    void aPackedSheetNeverReplacesTheArtistsUnasked()
    {
        AtSquares at;
        const QByteArray painted = readFile(at.path("hero.png"));
        pack(at);
        QCOMPARE(at.region("a").area.size(), QSize(10, 10));
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
        at.answerNextDialog("Save as a New Image");
        Artist::press("Ctrl+S");
        QCOMPARE(readFile(at.path("hero.png")), painted);
        QVERIFY(looksSame(open(at.file).asset.sheet.pixels(), at.document.sheet().pixels()));

        Artist::press("Ctrl+Z, Ctrl+S");
        QCOMPARE(open(at.file).asset.sheet.size(), QSize(64, 16));
        pack(at);
        at.answerNextDialog("Replace hero.png");
        Artist::press("Ctrl+S");
        QVERIFY(looksSame(loadImage(at.path("hero.png")), at.document.sheet().pixels()));
    }

    void saveNeverReplacesAForeignFile()
    {
        const Folder folder;
        Artist artist(folder);
        folder.write("hero.png", squaresSheet(1));
        const QByteArray starling =
            R"(<TextureAtlas imagePath="hero.png"><SubTexture name="a" x="0" y="0" width="9" height="9"/></TextureAtlas>)";
        artist.drop({folder.write("hero.xml", starling)});
        artist.chooseFileNext(folder.path("hero.xml"));
        artist.answerNextDialog("Yes");
        Artist::press("Ctrl+S");
        QCOMPARE(readFile(folder.path("hero.xml")), starling);
        QVERIFY(artist.messages().contains("hero.xml"));
    }

    void anExportSaysWhatIsLostAndCanBeRepeated()
    {
        AtSquares at;
        Artist::press("L");
        at.inNextDialog([](QDialog &dialog) {
            const QListWidget *notes = dialog.findChild<QListWidget *>();
            QTRY_VERIFY(!notes->findItems("hero/walk", Qt::MatchContains).isEmpty());
            Artist::fill("Destination", "hero.xml");
            QTRY_VERIFY(!Artist::control("Export")->isEnabled());
            Artist::fill("Destination", "game");
            QTRY_VERIFY(!notes->findItems("game.xml", Qt::MatchContains).isEmpty());
            Artist::click("Export");
        });
        at.useMenu("export.stock");
        QCOMPARE(open(at.path("game.xml")).asset.atlas.clips.at(0).frames.size(), 3);
        at.inNextDialog([](QDialog &) {
            QTRY_VERIFY(Artist::control("Export")->isEnabled());
            Artist::click("Export");
        });
        at.useMenu("export.runtime");
        at.clickFrame(0);
        Artist::press("Ctrl+D, Ctrl+E");
        QCOMPARE(open(at.path("game.xml")).asset.atlas.clips.at(0).frames.size(), 4);

        at.saveAs(at.path("villain.xml"));
        at.answerNextDialog("Cancel");
        Artist::press("Ctrl+D, Ctrl+E");
        QCOMPARE(open(at.path("game.xml")).asset.atlas.clips.at(0).frames.size(), 4);
    }

    void aClipAndTheRuntimeAreExported()
    {
        AtSquares at;
        for (const char *id : {"export.clip", "export.runtime"}) {
            at.inNextDialog([](QDialog &dialog) {
                QTRY_VERIFY(dialog.findChild<QListWidget *>()->count() > 0);
                Artist::click("Export");
            });
            at.useMenu(id);
        }
        QCOMPARE(open(at.path("hero-walk.gif")).asset.atlas.clips.at(0).frames.size(), 3);
        QVERIFY(readFile(at.path("Spritepeg/TextureAtlas.cs")).contains("FromFile"));

        at.inNextDialog([](QDialog &dialog) {
            dialog.findChild<QComboBox *>()->setFocus();
            Artist::press("End");
            QTRY_VERIFY(Artist::control("Export")->isEnabled());
            Artist::click("Export");
        });
        at.useMenu("export.runtime");
        at.inNextDialog([](QDialog &dialog) {
            const auto *format = dialog.findChild<QComboBox *>();
            QCOMPARE(format->currentIndex(), format->count() - 1);
            dialog.reject();
        });
        at.useMenu("export.runtime");
    }

    void aClipIsExportedWithLoopsABackgroundAndACrop()
    {
        AtSquares at;
        at.inNextDialog([](QDialog &dialog) {
            Artist::choose("Loop", "A number of times");
            Artist::fill("Times", "2");
            Artist::choose("Crop", "An area");
            Artist::fill("Width", "12");
            Artist::fill("Background", "blurple");
            const auto *notes = dialog.findChild<QListWidget *>();
            QTRY_VERIFY(notes->count() > 0 && notes->item(0)->text().contains("blurple"));
            Artist::fill("Background", "#102030");
            QTRY_VERIFY(notes->item(0)->text().contains("hero-walk.gif"));
            Artist::click("Export");
        });
        at.useMenu("export.clip");
        const Asset exported = open(at.path("hero-walk.gif")).asset;
        QCOMPARE(exported.atlas.clips.at(0).frames.size(), 6);
        QCOMPARE(exported.atlas.regions.at(0).area.size(), QSize(12, 32));
        QCOMPARE(exported.sheet.pixels().pixel(0, 0), 0xff102030);
    }

    void bleedingIsRemembered()
    {
        AtSquares at;
        at.inNextDialog([](QDialog &) {
            Artist::click("Bleed colour into clear pixels");
            Artist::click("Pack");
        });
        Artist::press("Ctrl+P");
        const auto corner = [&] {
            return at.document.sheet().pixels().pixel(at.region("a").area.topLeft() + QPoint(2, 3));
        };
        QCOMPARE(corner(), squareColor(0) & RGB_MASK);
        Artist::press("Ctrl+Z");
        at.answerNextDialog("Pack");
        Artist::press("Ctrl+P");
        QCOMPARE(corner(), squareColor(0) & RGB_MASK);
    }

    void theContentProjectGetsItsEntries()
    {
        const Folder folder;
        Artist artist(folder);
        const QString project = folder.write("Content.mgcb", QByteArray("/platform:DesktopGL\n"));
        artist.window.files().open({writeSquaresAtlas(folder)});
        Artist::click("Add the Entries");
        QVERIFY(readFile(project).startsWith("/platform:DesktopGL\n"));
        QVERIFY(readFile(project).contains("/copy:hero.xml"));
    }

    void comparingWithSavedSpeaksOfPlay()
    {
        AtSquares at;
        Artist::click(&at.sheet, at.onSheet(8, 8));
        Artist::fill("Name", "stand");
        at.inNextDialog([](QDialog &dialog) {
            QCOMPARE(dialog.findChild<QListWidget *>()->item(0)->text(),
                     "region a renamed to stand");
            Artist::click("Close");
        });
        at.useMenu("file.compare");
    }

    void unsavedWorkIsOfferedAfterACrash()
    {
        const Folder crashed;
        QString path;
        Asset work;
        const Folder later;
        {
            Artist artist(crashed);
            path = writeSquaresAtlas(crashed);
            artist.window.files().open({path});
            pack(artist);
            work = artist.document.current();
            artist.crashInto(later);
        }
        const QString left = QDir(later.path("data/recovery"))
                                 .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)
                                 .first()
                                 .filePath();
        Artist artist(later);
        artist.window.files().resume();
        QVERIFY(!artist.window.isWindowModified());
        Artist::click("Restore");
        QCOMPARE(artist.current().path(), path);
        QCOMPARE(artist.window.tabs().all().size(), 1);
        QVERIFY(artist.window.isWindowModified());
        QCOMPARE(artist.atlas().regions.at(3).area, work.atlas.regions.at(3).area);
        QVERIFY(looksSame(artist.current().sheet().pixels(), work.sheet.pixels()));
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(left), 20'000);
    }
};

PEG_TEST(FileHandlingTest)

} // namespace peg::test

#include "tst_filehandling.moc"
