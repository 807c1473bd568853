#include "tests/gui/atsquares.h"
#include "widgets/stage/stagepanel.h"

#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QListWidget>
#include <QMessageBox>

namespace peg::test {

class TabsTest : public QObject
{
    Q_OBJECT

    /// A copy of the squares atlas that is already in `folder`, with its own sheet beside it.
    static QString copyAs(const Folder &folder, const QString &name)
    {
        folder.write(QFileInfo(name).path() + "/hero.png", squaresSheet(4));
        return folder.write(name, readFile(folder.path("hero.xml")));
    }
    static QPointF onTab(const Artist &artist, int index)
    {
        return artist.tabStrip()->tabRect(index).center();
    }
    static QString shown(const Artist &artist) { return artist.window.editor().session.name(); }
    static bool loopsOnDisk(const QString &path) { return open(path).asset.atlas.clips.at(0).loop; }

private slots:
    void eachHasItsOwnHistorySelectionAndMessages()
    {
        AtSquares at;
        QCOMPARE(at.tabs(), QStringList());
        Artist::click(&at.sheet, at.onSheet(24, 8));
        Artist::press("L");
        at.open(at.write("<b>a&b.png", squaresSheet(2)));
        QCOMPARE(at.tabs(), (QStringList{"hero.xml •", "<b>a&&b.png"}));
        QVERIFY(at.messages().contains("no regions"));
        QVERIFY(!at.window.isWindowModified());
        Artist::press("Ctrl+Z, Shift+R");
        QCOMPARE(at.atlas().regions.size(), 1);

        Artist::click(at.tabStrip(), onTab(at, 0));
        QCOMPARE(at.messages(), "");
        QCOMPARE(at.current().selection().regions, QList{at.region("b").id});
        QVERIFY(at.sheet.hasFocus());
        QVERIFY(!at.current().clip()->loop);
        Artist::press("Ctrl+Z");
        QCOMPARE(at.tabs(), (QStringList{"hero.xml", "<b>a&&b.png •"}));
    }

    void filesOfOneNameAreToldApart()
    {
        AtSquares at;
        at.drop({copyAs(at, "fox/art/a.xml"), copyAs(at, "owl/art/a.xml")});
        Artist::press("Ctrl+N, Ctrl+N");
        QCOMPARE(at.tabs(), (QStringList{"hero.xml", "a.xml – fox", "a.xml – owl", "Untitled",
                                         "Untitled (2)"}));
        at.drop({copyAs(at, "b.xml")});
        QCOMPARE(at.tabs().mid(3), (QStringList{"Untitled", "b.xml"}));
    }

    void keysAndTheMouseSwitchReorderAndClose()
    {
        AtSquares at;
        at.drop({copyAs(at, "a.xml"), copyAs(at, "b.xml"), copyAs(at, "c.xml")});
        for (const auto &[keys, name] : {std::pair{"Ctrl+Tab", "hero.xml"},
                                         {"Ctrl+PgDown", "a.xml"},
                                         {"Ctrl+Shift+Tab", "hero.xml"},
                                         {"Ctrl+PgUp", "c.xml"}}) {
            Artist::press(keys);
            QCOMPARE(shown(at), name);
        }
        at.useMenu("tab.previous");
        QCOMPARE(shown(at), "b.xml");

        Artist::drag(at.tabStrip(), onTab(at, 2), onTab(at, 1) - QPointF(8, 0));
        QCOMPARE(at.tabs(), (QStringList{"hero.xml", "b.xml", "a.xml", "c.xml"}));
        Artist::press("Ctrl+Tab");
        QCOMPARE(shown(at), "a.xml");

        Artist::mouse(QTest::MouseClick, at.tabStrip(), onTab(at, 0), {}, Qt::MiddleButton);
        QCOMPARE(shown(at), "a.xml");
        Artist::click(at.tabStrip()->tabButton(2, QTabBar::RightSide));
        QCOMPARE(at.tabs(), (QStringList{"b.xml", "a.xml"}));
        Artist::press("Ctrl+W");
        QCOMPARE(shown(at), "b.xml");
        Artist::press("Ctrl+W");
        QCOMPARE(at.window.findChild<QListWidget *>("recent")->count(), 4);
        QVERIFY(!at.clock.isWanted());
    }

    void whatIsBeingTypedStaysWithItsTab()
    {
        AtSquares at;
        at.open(copyAs(at, "a.xml"));
        Artist::press("Ctrl+Tab");
        Artist::click(&at.sheet, at.onSheet(8, 8));
        Artist::press("F2");
        Artist::type("stand");
        Artist::press("Ctrl+Tab");
        QCOMPARE(at.atlas().regions.at(0).name, "a");
        QCOMPARE(at.document.atlas().regions.at(0).name, "stand");
    }

    void aFileIsOpenOnlyOnce()
    {
        AtSquares at;
        const QString other = copyAs(at, "a.xml");
        at.drop({other, at.path("./a.xml"), at.path("hero.png"), at.file});
        QCOMPARE(at.tabs(), (QStringList{"hero.xml", "a.xml"}));
        QCOMPARE(shown(at), "hero.xml");

        Artist::press("L");
        at.chooseFileNext(other);
        at.answerNextDialog("Yes");
        Artist::press("Ctrl+Shift+S");
        QVERIFY(at.messages().contains("a.xml is open in another tab"));
        QVERIFY(loopsOnDisk(other));
        QCOMPARE(at.document.path(), at.file);
    }

    void aBadFileAmongOthersIsReportedAndGetsNoTab()
    {
        AtSquares at;
        at.drop({at.write("bad.xml", QByteArray("<TextureAtlas>")), copyAs(at, "a.xml")});
        QCOMPARE(at.tabs(), (QStringList{"hero.xml", "a.xml"}));
        QVERIFY(at.messages().startsWith("bad.xml"));
    }

    void nothingPlaysOutOfSight()
    {
        AtSquares at;
        Artist::press("Space, F5");
        const auto playhead = [&transport = at.window.editor().transport] {
            return transport.player().position().frame;
        };
        Artist::press("Ctrl+N");
        QVERIFY(!at.clock.isWanted());
        at.clock.advance(100);
        Artist::press("Ctrl+Tab");
        QVERIFY(at.workspace.stage->isVisible());
        QCOMPARE(playhead(), 0);
        at.clock.advance(100);
        QCOMPARE(playhead(), 1);
        Artist::press("Ctrl+Tab");
        QCOMPARE(shown(at), "Untitled");
    }

    void quittingAsksAboutEachAndCancelLosesNothing()
    {
        AtSquares at;
        const QString other = copyAs(at, "a.xml");
        Artist::press("L");
        at.open(other);
        Artist::press("L, Ctrl+N");
        const auto answer = [&](const QString &name, const QString &button) {
            at.inNextDialog([&at, name, button](QDialog &box) {
                QVERIFY(qobject_cast<QMessageBox *>(&box)->text().contains(name));
                QCOMPARE(shown(at), name);
                Artist::click(button);
            });
        };
        answer("hero.xml", "Discard");
        answer("a.xml", "Cancel");
        Artist::press("Ctrl+Q");
        QCOMPARE(at.tabs(), (QStringList{"hero.xml •", "a.xml •", "Untitled"}));
        QVERIFY(!at.document.clip()->loop);

        answer("a.xml", "Discard");
        answer("hero.xml", "Save");
        QVERIFY(at.window.close());
        QVERIFY(!loopsOnDisk(at.file) && loopsOnDisk(other));
    }

    void shortcutsAndTheLayoutHoldInEveryTab()
    {
        AtSquares at;
        at.open(copyAs(at, "a.xml"));
        at.inNextDialog([](QDialog &dialog) {
            Artist::type("Toggle Looping");
            Artist::click(dialog.findChild<QKeySequenceEdit *>());
            Artist::press("K");
            Artist::click("Apply");
        });
        Artist::press("F1");
        at.useMenu("panel.regions");
        const auto dock = [&](const char *name) {
            return at.window.workspace().findChild<QDockWidget *>(name);
        };
        const int width = dock("clips")->width() + 70;
        Artist::drag(&at.window.workspace(), QPoint(width - 69, 100), QPoint(width + 1, 100));
        QTRY_COMPARE(dock("clips")->width(), width);
        const QSize timeline = dock("timeline")->size();
        for (const QString &path : {at.file, copyAs(at, "b.xml")}) {
            at.open(path);
            Artist::press("K");
            QVERIFY(!at.current().clip()->loop);
            QVERIFY(!dock("regions")->isVisible());
            QCOMPARE(dock("clips")->width(), width);
            QCOMPARE(dock("timeline")->size(), timeline);
        }
    }

    void aFloatingPanelShowsTheCurrentTab()
    {
        AtSquares at;
        at.workspace.findChild<QDockWidget *>("clips")->setFloating(true);
        Artist::press("Ctrl+N");
        for (const char *keys : {"Ctrl+Tab", "Ctrl+Tab"}) {
            for (const QDockWidget *dock : at.window.findChildren<QDockWidget *>("clips")) {
                QVERIFY(dock->isFloating());
                QCOMPARE(dock->isVisible(), dock->parent() == &at.window.workspace());
            }
            Artist::press(keys);
        }
    }

    void manyStillFitASmallScreen()
    {
        AtSquares at;
        for (int i = 0; i < 9; ++i)
            at.window.files().open({copyAs(at, QString("a-rather-long-name-%1.xml").arg(i))});
        Artist::press("Ctrl+3, F5");
        const QSize least = at.window.minimumSizeHint();
        QVERIFY2(least.width() <= 1280 && least.height() <= 660,
                 qPrintable(QDebug::toString(least)));
    }

    void theyComeBackAtTheNextLaunch()
    {
        const Folder folder;
        const QString hero = writeSquaresAtlas(folder);
        const QString gone = copyAs(folder, "gone.xml");
        {
            Artist artist(folder);
            artist.drop({gone, hero, folder.path("hero.png")});
            artist.open(folder.write("moves.png", squaresSheet(5)));
            Artist::press("Ctrl+N, Ctrl+PgUp, Ctrl+PgUp, Ctrl+Q");
        }
        QVERIFY(QFile::remove(gone));
        {
            Artist artist(folder);
            artist.window.files().resume();
            QCOMPARE(artist.tabs(), (QStringList{"hero.xml", "moves.png"}));
            QCOMPARE(shown(artist), "hero.xml");
            QVERIFY(artist.messages().contains("gone.xml"));
            Artist::press("Ctrl+Tab");
            QCOMPARE(artist.current().sheet().size(), QSize(80, 16));
            Artist::press("Ctrl+W, Ctrl+Q");
        }
        Artist artist(folder);
        artist.window.files().resume({copyAs(folder, "a.xml"), copyAs(folder, "b.xml")});
        QCOMPARE(artist.tabs(), (QStringList{"hero.xml", "a.xml", "b.xml"}));
        QCOMPARE(artist.messages(), "");
    }

    void theWorkOfEveryTabIsRestoredAfterACrash()
    {
        const Folder game;
        const Folder later;
        {
            Artist artist(game);
            artist.open(writeSquaresAtlas(game));
            Artist::press("L, Ctrl+N, Shift+R");
            artist.open(copyAs(game, "a.xml"));
            artist.crashInto(later, 2);
        }
        Artist artist(later);
        artist.window.files().resume();
        QCOMPARE(artist.tabs(), (QStringList{"hero.xml", "a.xml"}));
        Artist::click("Restore All 2");
        QCOMPARE(artist.tabs(), (QStringList{"hero.xml •", "a.xml", "Untitled •"}));
        QCOMPARE(artist.messages(), "");
    }
};

PEG_TEST(TabsTest)

} // namespace peg::test

#include "tst_tabs.moc"
