#include "tests/gui/atsquares.h"
#include "widgets/library/librarypanel.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>

namespace peg::test {

/// Three clips of three frames, each with a region of its own and a `hurt` box.
struct AtThreeClips : Folder, Artist {
    AtThreeClips() : Artist(static_cast<const Folder &>(*this))
    {
        QString regions;
        QString clips;
        for (const char *clip : {"a", "b", "c"}) {
            clips += QString("<Animation name='%1/go' delay='100'>").arg(clip);
            for (const char *frame : {"1", "2", "3"}) {
                regions += QString("<Region name='%1%2' x='0' y='0' width='16' height='16' "
                                   "originX='1' originY='2'/>")
                               .arg(clip, frame);
                clips += QString("<Frame region='%1%2'><Box name='hurt' x='6' y='6' width='8' "
                                 "height='8'/></Frame>")
                             .arg(clip, frame);
            }
            clips += "</Animation>";
        }
        write("hero.png", squaresSheet(1));
        window.files().open(
            {write("hero.xml", ("<TextureAtlas><Texture>hero</Texture><Regions>" + regions +
                                "</Regions><Animations>" + clips + "</Animations></TextureAtlas>")
                                   .toUtf8())});
        press("Space");
    }

    void pickRows(LibraryPanel *panel, int first, int second) const
    {
        workspace.reveal(panel);
        LibraryList &list = panel->list();
        const auto middle = [&](int row) {
            list.scrollTo(list.model()->index(row, 0));
            return list.visualRect(list.model()->index(row, 0)).center();
        };
        click(list.viewport(), middle(first));
        click(list.viewport(), middle(second), Qt::ControlModifier);
    }

    /// Selects the first two parts of a kind. Each character has a row above its clip.
    void pickTwo(const QString &parts) const
    {
        if (parts == u"clips") {
            pickRows(workspace.clips, 3, 1);
        } else if (parts == u"regions") {
            pickRows(workspace.regions, 0, 1);
        } else {
            click(timeline.viewport(), card(0).center());
            click(timeline.viewport(), card(1).center(), Qt::ShiftModifier);
        }
    }

    QRectF hurt(int clip, int frame) const
    {
        return atlas().clips.at(clip).frames[frame].shapes.value(0).bounds();
    }
};

class WholeSelectionTest : public QObject
{
    Q_OBJECT

    static QList<QAction *> commandsIn(const QMenu *menu)
    {
        QList<QAction *> commands;
        for (QAction *action : menu->actions()) {
            if (const QMenu *inner = QMenu::menuInAction(action))
                commands += commandsIn(inner);
            else if (!action->isSeparator() && !action->isCheckable())
                commands.append(action);
        }
        return commands;
    }

    static bool isFrameChanged(const Atlas &was, const Atlas &now, int clip, int index)
    {
        const Frame &frame = was.clips.at(clip).frames[index];
        const Animation *kept = now.clips.find(was.clips.at(clip).id);
        const int at = kept ? kept->indexOf(frame.id) : -1;
        if (at < 0 || kept->frames[at] != frame || *now.regionOf(frame) != *was.regionOf(frame))
            return true;
        return at != index && kept->frames.size() == 3 && now.regions.size() == 9;
    }

    static bool isChanged(const Atlas &was, const Atlas &now, const QString &parts, int index)
    {
        if (parts != u"clips")
            return isFrameChanged(was, now, 0, index);
        const Animation *clip = now.clips.find(was.clips.at(index).id);
        return !clip || *clip != was.clips.at(index) || isFrameChanged(was, now, index, 0);
    }

    static qsizetype countOfParts(const Atlas &atlas)
    {
        qsizetype count = atlas.regions.size() + atlas.clips.size();
        for (const Animation &clip : atlas.clips)
            count += clip.frames.size();
        return count;
    }

private slots:
    void everyCommandActsOnAllOfIt_data()
    {
        QTest::addColumn<QString>("parts");
        QTest::addColumn<bool>("withShape");
        for (const char *parts : {"clips", "frames", "regions"}) {
            QTest::addRow("%s", parts) << parts << false;
            QTest::addRow("a shape on %s", parts) << parts << true;
        }
    }

    void everyCommandActsOnAllOfIt()
    {
        QFETCH(QString, parts);
        QFETCH(bool, withShape);
        AtThreeClips at;
        at.ignoreDialogs();
        QTimer answer;
        answer.callOnTimeout([] {
            auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
            if (dialog && dialog->objectName() != u"task") {
                for (QPushButton *button : dialog->findChildren<QPushButton *>()) {
                    if (button->text() == u"Add" || button->text() == u"Delete")
                        button->click();
                }
                dialog->close();
            }
        });
        answer.start(5);
        at.pickTwo("frames");
        Artist::press("1, B");
        Artist::drag(&at.playback, at.inPlayback(3, 3), at.inPlayback(5, 9));
        Artist::press("Ctrl+X");
        const Atlas before = at.atlas();
        const int steps = at.document.history().index();

        // These make one thing of the selection, start from one frame of it, or would spoil Paste.
        const QStringList others{"clip.new",  "clip.fromNames", "shape.track", "edit.undo",
                                 "edit.redo", "edit.cut",       "edit.copy"};
        QStringList changers;
        for (const QAction *title : at.window.menuBar()->actions()) {
            if (!QStringList{"&Edit", "&Clip", "Sh&apes"}.contains(title->text()))
                continue;
            for (QAction *command : commandsIn(QMenu::menuInAction(title))) {
                const QString id = command->objectName();
                at.pickTwo(parts);
                if (withShape)
                    Artist::click(&at.playback, at.inPlayback(10, 9));
                if (others.contains(id) || !command->isEnabled())
                    continue;
                at.useMenu(id);
                Artist::press("Escape");
                const Atlas now = at.atlas();
                if (now == before)
                    continue;
                changers.append(id);
                QVERIFY2(at.document.history().index() == steps + 1, qPrintable(id));
                QVERIFY2(isChanged(before, now, parts, 0) == isChanged(before, now, parts, 1),
                         qPrintable(id));
                QVERIFY2(!isChanged(before, now, parts, 2), qPrintable(id));
                QVERIFY2((countOfParts(now) - countOfParts(before)) % 2 == 0, qPrintable(id));
                at.useMenu("edit.undo");
                QVERIFY2(at.atlas() == before, qPrintable(id));
            }
        }
        for (const char *id : {"edit.paste", "edit.duplicate", "edit.delete", "clip.loop",
                               "frames.flipX", "shape.fromArt", "origin.centre", "origin.feet"})
            QVERIFY2(changers.contains(id), id);
    }

    void aShapeIsMovedResizedAndTypedEverywhere()
    {
        AtThreeClips at;
        at.pickTwo("clips");
        Artist::drag(&at.playback, at.inPlayback(9, 8), at.inPlayback(7, 7));
        Artist::press("Alt+Right");
        Artist::fill("Height", "3");
        for (int frame = 0; frame < 3; ++frame) {
            QCOMPARE(at.hurt(0, frame), QRectF(4, 5, 9, 3));
            QCOMPARE(at.hurt(1, frame), QRectF(4, 5, 9, 3));
            QCOMPARE(at.hurt(2, frame), QRectF(6, 6, 8, 8));
        }
    }

    void aBarIsOneShapeAndAFrameOfItIsADoubleClickAway()
    {
        AtThreeClips at;
        const QPointF bar = at.timeline.geometryOfClip().laneRow(0, {1, 1}).center();
        Artist::mouse(QTest::MouseDClick, at.timeline.viewport(), bar);
        Artist::fill("Width", "5");
        QCOMPARE(at.hurt(0, 0).width(), 8);
        QCOMPARE(at.hurt(0, 1).width(), 5);

        Artist::click(at.timeline.viewport(), bar);
        const auto *width = qobject_cast<QLineEdit *>(Artist::control("Width"));
        QCOMPARE(width->text(), "");
        QCOMPARE(width->placeholderText(), "Mixed");
        Artist::fill("Width", "2");
        for (int frame = 0; frame < 3; ++frame)
            QCOMPARE(at.hurt(0, frame).width(), 2);
        Artist::click(at.timeline.viewport(), bar);
        Artist::press("Delete");
        QVERIFY(at.timeline.geometryOfClip().lanes().isEmpty());
        QCOMPARE(at.frames().size(), 3);
    }

    void aPastedShapeKeepsItsPlaceFromTheOriginAndNeverStacks()
    {
        AtThreeClips at;
        Artist::click(at.timeline.viewport(), at.card(1).center());
        at.useMenu("origin.bottomCentre");
        Artist::press("Shift+H");
        Artist::click(at.timeline.viewport(), at.card(0).center());
        Artist::press("3, B");
        Artist::drag(&at.playback, at.inPlayback(3, 3), at.inPlayback(6, 5));
        Artist::press("Ctrl+C");
        at.pickTwo("frames");
        Artist::press("Ctrl+V, Ctrl+V");
        for (const Frame &frame : at.document.clip()->frames.mid(0, 2)) {
            QCOMPARE(frame.shapes.size(), 2);
            QCOMPARE(poseOf(at.atlas(), {}, frame).stated().last().bounds(), QRectF(3, 3, 3, 2));
        }
    }

    void delaysAreTypedInTicksAndPointsAreNoHits()
    {
        AtSquares at;
        Artist::choose("Unit of time", "12 ticks/s");
        at.clickFrame(1);
        Artist::press("D");
        Artist::type("6");
        Artist::press("Return");
        QCOMPARE(at.frame(1).delay, 500.0);
        at.clickFrame(1);
        Artist::press("3, P, Return, B, Return");
        QCOMPARE(at.frame(1).shapes.value(0).name, "point");
        QCOMPARE(at.frame(1).shapes.value(1).name, "hit");
    }
};

PEG_TEST(WholeSelectionTest)

} // namespace peg::test

#include "tst_wholeselection.moc"
