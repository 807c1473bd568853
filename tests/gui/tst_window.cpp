#include "app/editor/preferences.h"
#include "tests/gui/atsquares.h"
#include "widgets/common/theme.h"
#include "widgets/stage/stagepanel.h"

#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QTreeWidget>

namespace peg::test {

class WindowTest : public QObject
{
    Q_OBJECT

    static QList<QAction *> actionsUnder(const QList<QAction *> &actions)
    {
        QList<QAction *> all = actions;
        for (const QAction *action : actions) {
            if (const QMenu *menu = QMenu::menuInAction(action))
                all += actionsUnder(menu->actions());
        }
        return all;
    }

private slots:
    void cleanup() { Theme::dark().apply(); }

    void theLayoutThemeAndRecentFilesAreRemembered()
    {
        const Folder folder;
        {
            Artist artist(folder);
            artist.window.files().open({writeSquaresAtlas(folder)});
            artist.useMenu("panel.regions");
            artist.useMenu("theme.light");
            Artist::press("Ctrl+Q");
        }
        Theme::dark().apply();
        Artist artist(folder);
        applyPreferences(artist.settings);
        QCOMPARE(&Theme::current(), &Theme::light());
        Artist::click(artist.window.findChild<QListWidget *>("recent")->viewport(),
                      QPointF(200, 10));
        QCOMPARE(artist.frames().size(), 3);
        const auto *regions = artist.window.findChild<QDockWidget *>("regions");
        QVERIFY(!regions->isVisible());
        artist.useMenu("view.reset");
        QVERIFY(regions->isVisible());
    }

    void panelsKeepTheirSizesFromOneLaunchToTheNext()
    {
        const Folder folder;
        QList<QSize> sizes[3];
        for (QList<QSize> &ofLaunch : sizes) {
            Artist artist(folder);
            artist.window.files().open({writeSquaresAtlas(folder)});
            Artist::settle();
            if (sizes[0].isEmpty()) {
                const auto *clips = artist.window.findChild<QDockWidget *>("clips");
                const int width = clips->width();
                const QPoint edge(width + 1, 100);
                Artist::drag(&artist.workspace, edge, edge + QPoint(70, 0));
                QTRY_COMPARE(clips->width(), width + 70);
            }
            for (const QDockWidget *dock : artist.window.findChildren<QDockWidget *>())
                ofLaunch.append(dock->isVisible() ? dock->size() : QSize());
            Artist::press("Ctrl+Q");
        }
        QCOMPARE(sizes[1], sizes[0]);
        QCOMPARE(sizes[2], sizes[0]);
    }

    void theFirstReleasesSettingsStillApply()
    {
        const Folder folder;
        folder.write("settings.ini", readFile(sourcePath("tests/fixtures/v1/settings.ini")));
        Artist artist(folder);
        applyPreferences(artist.settings);
        QCOMPARE(&Theme::current(), &Theme::light());
        QCOMPARE(artist.window.editor().action("clip.loop")->shortcut(), QKeySequence("Ctrl+L"));
        QCOMPARE(artist.window.files().recentMenu()->actions().size(), 2);
        artist.window.files().openExample();
        QVERIFY(!artist.window.findChild<QDockWidget *>("regions")->isVisible());
        QVERIFY(artist.window.findChild<QDockWidget *>("clips")->isVisible());
    }

    void aShortcutIsChangedAndKept()
    {
        const Folder folder;
        for (int launch = 0; launch < 2; ++launch) {
            Artist artist(folder);
            artist.window.files().open({writeSquaresAtlas(folder)});
            if (launch == 0) {
                artist.inNextDialog([](QDialog &dialog) {
                    Artist::type("Toggle Looping");

                    Artist::click(dialog.findChild<QKeySequenceEdit *>());
                    Artist::press("B");
                    QVERIFY(dialog.findChild<QLabel *>("outcome")->text().contains("Draw Box"));
                    Artist::click("Apply");
                });
                Artist::press("F1");
            }
            Artist::press("B");
            QVERIFY(!artist.document.clip()->loop);
            QVERIFY(!artist.window.editor().action("shape.box")->isChecked());
        }
    }

    void everyActionIsInAMenuWithAShortcutOfItsOwn()
    {
        const AtSquares at;
        const QList<QAction *> inMenus = actionsUnder(at.window.menuBar()->actions());
        QSet<QString> keys;
        for (QAction *action : at.window.findChildren<QAction *>()) {
            const QString id = action->objectName();
            if (!id.contains(u'.') || id.startsWith(u"stage.background") || id == u"panel.problems")
                continue;
            QVERIFY2(inMenus.contains(action), qPrintable(id));
            for (const QKeySequence &shortcut : action->shortcuts()) {
                QVERIFY2(!keys.contains(shortcut.toString()), qPrintable(id));
                keys.insert(shortcut.toString());
            }
        }
        QVERIFY(keys.size() > 40);
    }

    void everyControlHasANameAndTabComesBackRound()
    {
        AtSquares at;
        at.clickFrame(0);
        for (const char *keys : {"Ctrl+1", "F5"}) {
            Artist::press(keys);
            QSet<const QWidget *> reached;
            for (int i = 0; i < 300 && !reached.contains(QApplication::focusWidget()); ++i) {
                QWidget *control = QApplication::focusWidget();
                reached.insert(control);
                QVERIFY2(!QAccessible::queryAccessibleInterface(control)
                              ->text(QAccessible::Name)
                              .isEmpty(),
                         control->metaObject()->className());
                Artist::press("Tab");
            }
            QVERIFY(reached.contains(&at.timeline) && reached.contains(&at.playback));
        }
    }

    void oneKeyGoesRoundThePanels()
    {
        AtSquares at;
        Artist::press("F6");
        QVERIFY(at.playback.hasFocus());
        Artist::press("F6, F6");
        QVERIFY(at.timeline.hasFocus());
    }

    void spacePressesAButtonThatHasTheKeyboard()
    {
        AtSquares at;
        Artist::control("Loop")->setFocus();
        Artist::press("Space");
        QVERIFY(!at.document.clip()->loop);
        QVERIFY(!at.clock.isWanted());
    }

    void itFitsASmallScreen()
    {
        AtSquares at;
        Artist::press("Ctrl+3, F5");
        QVERIFY2(at.window.minimumSizeHint().width() <= 1280 &&
                     at.window.minimumSizeHint().height() <= 660,
                 qPrintable(QDebug::toString(at.window.minimumSizeHint())));
    }
};

PEG_TEST(WindowTest)

} // namespace peg::test

#include "tst_window.moc"
