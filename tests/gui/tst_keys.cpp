#include "tests/gui/atsquares.h"
#include "widgets/inspector/inspector.h"
#include "widgets/library/librarypanel.h"
#include "widgets/stage/stagepanel.h"

#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QLineEdit>

namespace peg::test {

/// What each key that changes the atlas does, in each panel, with each kind of selection.
class KeysTest : public QObject
{
    Q_OBJECT

    static constexpr auto untouched = "a b c d | walk: a+ b+ c | idle: d";

    /// Regions, then each clip's frames, with + for a shape and ~ for a flip.
    static QString outline(const Atlas &atlas)
    {
        QStringList words;
        for (const Region &region : atlas.regions)
            words << region.name + QString(region.shapes.size(), u'+');
        for (const Animation &clip : atlas.clips) {
            words << "|" << clip.name + (clip.loop ? ":" : " once:");
            for (const Frame &frame : clip.frames)
                words << atlas.regionName(frame) + QString(frame.shapes.size(), u'+') +
                             (frame.flipX || frame.flipY ? "~" : "");
        }
        return words.join(u' ');
    }

    static void openWithShapes(AtSquares &at)
    {
        QByteArray text = readFile(at.file);
        text.replace("hero/walk", "walk");
        for (const QByteArray region : {"a", "b"})
            text.replace(
                "<Frame region=\"" + region + "\"/>",
                "<Frame region=\"" + region +
                    "\"><Box name=\"hit\" x=\"6\" y=\"6\" width=\"8\" height=\"8\"/></Frame>");
        text.replace("</Animations>", "<Animation name=\"idle\" delay=\"100\"><Frame "
                                      "region=\"d\"/></Animation></Animations>");
        at.write("hero.xml", text);
        QVERIFY(at.window.editor().session.catchUp());
        at.document.history().clear();
        at.document.pickClips({at.atlas().clipNamed("walk")->id});
        QCOMPARE(outline(at.atlas()), untouched);
    }

    static void clickName(const LibraryPanel &panel, const QString &name)
    {
        const LibraryList &list = panel.list();
        for (int row = 0; row < list.model()->rowCount(); ++row) {
            const QModelIndex index = list.model()->index(row, 0);
            if (index.data(Qt::EditRole) == name)
                Artist::click(list.viewport(), list.visualRect(index).center());
        }
    }

    /// Each picks the first frame of walk, or what goes with it.
    static void pick(AtSquares &at, const QString &what)
    {
        clickName(*at.workspace.clips, "walk");
        if (what == u"region")
            clickName(*at.workspace.regions, "a");
        if (what == u"frame" || what == u"shape")
            at.clickFrame(0);
        if (what == u"shape")
            Artist::press("N");
        if (what == u"nothing")
            Artist::press("Ctrl+Shift+A");
    }

    /// Moves the keyboard without touching the selection.
    static void goTo(AtSquares &at, const QString &place)
    {
        Workspace &workspace = at.workspace;
        if (place == u"empty stage") {
            Artist::press("Ctrl+2");
            workspace.clips->setFocus();
            Artist::click(workspace.stage, QPointF(20, workspace.stage->height() - 20));
        } else if (place == u"stage" || place == u"sidebar" || place == u"spar") {
            Artist::press("F5");
            if (place == u"spar")
                at.useMenu("stage.spar");
            if (place != u"sidebar")
                return;
            if (!at.window.editor().action("stage.setup")->isChecked())
                at.useMenu("stage.setup");
            Artist::control("Actor")->setFocus();
        } else if (place == u"filter") {
            Artist::click("Filter Clips");
        } else {
            if (place == u"problems")
                Artist::press("Ctrl+3");
            const QWidget *panel = place == u"sheet"
                                       ? workspace.sheet
                                       : workspace.findChild<QDockWidget *>(place)->widget();
            for (int i = 0; i < 9 && !panel->isAncestorOf(QApplication::focusWidget()); ++i)
                Artist::press("F6");
            QVERIFY(panel->isAncestorOf(QApplication::focusWidget()));
        }
    }

    /// Presses the keys, agrees to any question, and names whatever asks for a name `new`.
    static void pressAndAgree(AtSquares &at, const QString &keys, bool asks)
    {
        if (asks)
            at.answerNextDialog("Delete");
        Artist::press(keys);
        if (const QWidget *field = qobject_cast<QLineEdit *>(QApplication::focusWidget());
            field && qobject_cast<LibraryList *>(field->parentWidget()->parentWidget())) {
            Artist::type("new");
            Artist::press("Return");
        }
    }

private slots:
    void aKeyActsOnWhatHasTheFocus_data()
    {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("picked");
        QTest::addColumn<QString>("copied");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("expected");
        // A row stands for each of its places with each of its selections. A `/` parts keys that
        // are tried in turn.
        const auto rows = [](const QString &places, const QString &picks, const QString &keys,
                             const QString &expected, const QString &copied = {}) {
            for (const QString &place : places.split(u',')) {
                for (const QString &picked : picks.split(u',')) {
                    const QStringList name{place, picked, keys.left(40), copied};
                    QTest::newRow(qPrintable(name.join(": ")))
                        << place << picked << copied << keys << expected;
                }
            }
        };
        const QString remove = "Delete/Backspace";
        const QString any = "region,clip,frame,shape";
        const QString withRegion = "region,frame,shape";
        const QString frameKeys = "Ctrl+R/Shift+H/Shift+V";
        const QString editKeys = remove + "/Ctrl+X/Ctrl+D/Ctrl+V/" + frameKeys;

        rows("sheet,regions", withRegion, remove + "/Ctrl+X", "b c d | walk: b+ c | idle: d");
        rows("sheet,regions", withRegion, "F2", "new b c d | walk: new+ b+ c | idle: d");
        rows("sheet,regions", "frame", "Ctrl+V", "a+ b c d | walk: a+ b+ c | idle: d", "shape");
        rows("sheet,regions", "shape", "Ctrl+V/" + frameKeys, untouched, "frame");
        rows("sheet,regions", "clip,nothing", editKeys, untouched, "shape");
        rows("regions", "clip", "F2", untouched);
        rows("sheet,inspector,problems", "clip", "F2", "a b c d | new: a+ b+ c | idle: d");
        rows("sheet,regions", "shape", "Ctrl+D, F2", "a b c d new | walk: a+ b+ c | idle: d");

        rows("clips", any, remove, "a b c d | idle: d");
        rows("clips,timeline", any, "F2/Home, F2/., F2", "a b c d | new: a+ b+ c | idle: d");
        rows("clips", "shape", "Ctrl+D, F2", "a b c d | walk: a+ b+ c | idle: d | new: a+ b+ c");
        rows("clips", "frame", "Ctrl+V", "a b c d | walk: a+ b+ c a+ | idle: d", "frame");
        rows("clips", "clip", "Delete, Delete", "a b c d | idle: d");
        rows("clips", "shape", "Ctrl+X", "a b c d | idle: d");
        rows("sheet,clips", "frame", "Ctrl+V", untouched + QString(" | walk-2: a+ b+ c"), "clip");
        rows("regions,timeline", "clip", "Ctrl+V", untouched, "region");

        rows("timeline", "region,frame", remove + "/Ctrl+X", "a b c d | walk: b+ c | idle: d");
        rows("timeline", "region,frame", "Ctrl+D/Ctrl+V", "a b c d | walk: a+ a+ b+ c | idle: d",
             "frame");
        rows("timeline", "frame", "., Delete", "a b c d | walk: a+ c | idle: d");
        rows("timeline,playback", "frame", "Shift+H/Shift+V", "a b c d | walk: a+~ b+ c | idle: d");
        rows("timeline,playback", "clip,nothing", remove + "/Ctrl+X/Ctrl+D", untouched);
        rows("timeline,playback", "shape", remove + "/Ctrl+X/Delete, Delete/., ., Home, Delete",
             "a b c d | walk: a b+ c | idle: d");
        rows("timeline,playback", "shape", "., Delete", "a b c d | walk: a+ b c | idle: d");
        rows("timeline,playback", "shape", "Delete, ., Delete, ., Delete",
             "a b c d | walk: a b c | idle: d");
        rows("timeline,playback", "shape", "End, Delete", untouched);
        rows("timeline", "shape", "End, Left, Delete", "a b c d | walk: a+ c | idle: d");
        rows("timeline,playback,inspector", "shape", "Ctrl+D",
             "a b c d | walk: a++ b+ c | idle: d");
        rows("timeline,playback", "frame", "End, Ctrl+V", "a b c d | walk: a+ b+ c+ | idle: d",
             "shape");
        rows("playback", "region,frame", remove + "/Ctrl+X/Ctrl+D/Ctrl+V", untouched, "frame");
        rows("playback", "shape", "F2", "a b c d | new: a+ b+ c | idle: d");

        rows("inspector", any, remove + "/Ctrl+X", untouched);
        rows("problems", any, editKeys, untouched, "frame");
        rows("filter", "clip", remove + "/Ctrl+X/Ctrl+D/F2/Ctrl+R", untouched);
        rows("empty stage,stage,sidebar,spar", "clip,shape",
             editKeys + "/F2/Shift+F2/L/Ctrl+Shift+K/Ctrl+Return/Shift+R/Shift+B/B, Return",
             untouched, "frame");
    }

    void aKeyActsOnWhatHasTheFocus()
    {
        QFETCH(QString, place);
        QFETCH(QString, picked);
        QFETCH(QString, copied);
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        AtSquares at;
        openWithShapes(at);
        QApplication::clipboard()->clear();
        if (!copied.isEmpty()) {
            pick(at, copied);
            Artist::press("Ctrl+C");
        }
        bool ready = false;
        for (const QString &key : keys.split(u'/')) {
            if (!ready) {
                pick(at, picked);
                goTo(at, place);
            }
            pressAndAgree(at, key, expected.startsWith(u"b c d"));
            QCOMPARE(key + ": " + outline(at.atlas()), key + ": " + expected);
            ready = expected == untouched;
            QCOMPARE(at.steps() == 0, ready);
            at.document.history().setIndex(0);
        }
    }

    void backspaceOnTheStageRemovesTheActor()
    {
        AtSquares at;
        clickName(*at.workspace.clips, "walk");
        Artist::press("F5");
        QVERIFY(at.window.editor().action("stage.remove")->isEnabled());
        const int steps = at.workspace.stage->history().index();
        Artist::press("Backspace");
        QCOMPARE(at.workspace.stage->history().index(), steps + 1);
        QCOMPARE(at.atlas().clips.size(), 1);
    }

    void aStageWithNothingToPlayStillTakesTheKeyboard()
    {
        AtSquares at;
        clickName(*at.workspace.clips, "walk");
        Artist::press("Delete");
        QVERIFY(at.atlas().clips.isEmpty());
        clickName(*at.workspace.regions, "a");
        Artist::press("Ctrl+2, Backspace");
        QCOMPARE(at.atlas().regions.size(), 4);
    }

    void aClipInAClosedGroupIsLeftAlone()
    {
        AtSquares at;
        const LibraryList &list = at.workspace.clips->list();
        for (const int row : {1, 0})
            Artist::click(list.viewport(), list.visualRect(list.model()->index(row, 0)).center());
        QCOMPARE(list.model()->rowCount(), 1);
        Artist::press("Delete");
        QCOMPARE(at.atlas().clips.size(), 1);
    }

    void theEditMenuActsOnThePanelThatHadTheKeyboard()
    {
        AtSquares at;
        at.clickFrame(1);
        at.useMenu("edit.delete");
        QCOMPARE(at.frames(), (QStringList{"a", "c"}));
        Artist::press("Ctrl+2");
        QVERIFY(!at.window.editor().action("edit.delete")->isEnabled());
    }
};

PEG_TEST(KeysTest)

} // namespace peg::test

#include "tst_keys.moc"
