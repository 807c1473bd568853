#include "core/imaging/drawing.h"
#include "tests/gui/atsquares.h"

#include <QLabel>
#include <QTreeWidget>

namespace peg::test {

class AddArtTest : public QObject
{
    Q_OBJECT

    static QStringList clipNames(const Atlas &atlas)
    {
        QStringList names;
        for (const Animation &clip : atlas.clips)
            names.append(clip.name);
        return names;
    }
    static QTreeWidget &listIn(QDialog &dialog)
    {
        auto *list = qobject_cast<QTreeWidget *>(Artist::control("Art"));
        const QLabel *outcome = dialog.findChild<QLabel *>("outcome");
        std::ignore = QTest::qWaitFor([&] { return outcome->text().startsWith(u"New"); }, 20'000);
        return *list;
    }
    static void writeKnight(const Folder &folder)
    {
        folder.write("knight/KnightIdle.png", squaresSheet(3));
        folder.write("knight/KnightRun.png", squaresSheet(4));
    }

private slots:
    void aMixOfArtComesInWithOneConfirmation()
    {
        const Folder folder;
        Artist artist(folder);
        writeKnight(folder);
        for (const int number : {2, 10, 1})
            folder.write(QString("knight/KnightHop_%1.png").arg(number), markedArt({8, 8}, number));
        artist.answerNextDialog("Add");
        artist.drop({folder.path("knight")});
        QCOMPARE(clipNames(artist.atlas()),
                 QStringList({"knight/Hop", "knight/Idle", "knight/Run"}));
        QCOMPARE(drawCanvas(artist.current().sheet(), *artist.atlas().regionNamed("knight/Hop-3")),
                 markedArt({8, 8}, 10));
        QCOMPARE(artist.atlas().clipNamed("knight/Run")->frames.size(), 4);
    }

    void thePreviewPlaysAndIsCorrectedTogetherOrAlone()
    {
        AtSquares at;
        writeKnight(at);
        at.inNextDialog([&](QDialog &dialog) {
            QTreeWidget &list = listIn(dialog);
            const QImage before = list.grab().toImage();
            at.clock.advance(100);
            QVERIFY(list.grab().toImage() != before);
            Artist::fill("Name", "stand");
            list.setFocus();
            Artist::press("Ctrl+A");
            Artist::fill("Character", "sir");
            Artist::fill("Cell width", "8");
            Artist::click("Add");
        });
        at.drop({at.path("knight")});
        QCOMPARE(clipNames(at.atlas()), QStringList({"hero/walk", "sir/stand", "sir/Run"}));
        QCOMPARE(at.atlas().clipNamed("sir/stand")->frames.size(), 6);
        QCOMPARE(at.atlas().clipNamed("sir/Run")->frames.size(), 8);

        Artist::press("Ctrl+Z");
        QVERIFY(!at.document.isModified());
        QVERIFY(!at.window.editor().action("file.importAgain")->isEnabled());
    }

    void stripsCanBeReadAsFramesInstead()
    {
        const Folder folder;
        Artist artist(folder);
        writeKnight(folder);
        artist.inNextDialog([&](QDialog &dialog) {
            listIn(dialog);
            Artist::press("Ctrl+A");
            auto *reading = qobject_cast<QComboBox *>(Artist::control("Read as"));
            reading->setFocus();
            Artist::press("End");
            Artist::click("Add");
        });
        artist.drop({folder.path("knight")});
        QCOMPARE(artist.atlas().clips.size(), 1);
        QCOMPARE(artist.atlas().regions.size(), 2);
    }

    void workSurvivesARepaintWithASparkAndAnAddedFrame_data()
    {
        QTest::addColumn<QString>("dropped");
        QTest::newRow("a folder") << "knight";
        QTest::newRow("a strip that is the sheet") << "knight/KnightIdle.png";
    }

    void workSurvivesARepaintWithASparkAndAnAddedFrame()
    {
        QFETCH(QString, dropped);
        const Folder folder;
        Artist artist(folder);
        writeKnight(folder);
        artist.answerNextDialog("Add");
        artist.drop({folder.path(dropped)});
        Artist::press("Space");
        Artist::click(artist.timeline.viewport(), artist.card(1).center());
        Artist::press("B");
        Artist::drag(&artist.playback, artist.inPlayback(3, 4), artist.inPlayback(13, 14));
        Artist::press("D");
        Artist::type("250");
        Artist::press("Return");
        artist.saveAs(folder.path("knight.xml"));
        const Frame boxed = artist.current().clip()->frames[1];
        QVERIFY(boxed.delay == 250 && boxed.shapes.size() == 1);
        const int steps = artist.current().history().index();

        QImage repainted = squaresSheet(4);
        repainted.setPixel(30, 1, 0xffffffff);
        folder.write("knight/KnightIdle.png", repainted);
        QTRY_COMPARE_WITH_TIMEOUT(artist.frames().size(), 4, 20'000);
        QVERIFY(artist.messages().contains("added"));
        const Asset now = artist.current().current();
        const Animation &clip = *artist.current().clip();
        QCOMPARE(clip.frames[1], boxed);
        for (int i = 0; i < 4; ++i) {
            QVERIFY(looksSame(drawCanvas(now.sheet, *now.atlas.regionOf(clip.frames[i])),
                              repainted.copy(16 * i, 0, 16, 16)));
        }
        Artist::press("Ctrl+Z");
        QCOMPARE(artist.frames().size(), 3);
        QCOMPARE(artist.current().history().index(), dropped == u"knight" ? steps : steps + 1);
    }
};

PEG_TEST(AddArtTest)

} // namespace peg::test

#include "tst_addart.moc"
