#include "tests/gui/atsquares.h"
#include "widgets/library/librarypanel.h"

#include <QApplication>
#include <QMimeData>

namespace peg::test {

class TimelineTest : public QObject
{
    Q_OBJECT

private slots:
    void draggingReordersAndRetimes()
    {
        AtSquares at;
        QWidget *view = at.timeline.viewport();
        Artist::drag(view, at.card(0).center(),
                     at.card(2).center() + QPointF(at.card(2).width() / 3, 0));
        QCOMPARE(at.frames(), (QStringList{"b", "c", "a"}));
        const QPointF edge(at.card(0).right() - 2, at.card(0).center().y());
        Artist::drag(view, edge, edge + QPointF(at.card(0).width() / 2, 0));
        QCOMPARE(at.frame(0).delay, 150.0);
        QCOMPARE(at.card(0).width(), at.card(1).width() * 1.5);
        QCOMPARE(at.steps(), 2);
    }

    void theClipboardAndKeysRearrangeFrames()
    {
        AtSquares at;
        at.clickFrame(0);
        at.clickFrame(1, Qt::ShiftModifier);
        Artist::press("Ctrl+X");
        QCOMPARE(at.frames(), QStringList{"c"});
        Artist::press("Ctrl+V");
        QCOMPARE(at.frames(), (QStringList{"c", "a", "b"}));
        Artist::press("Ctrl+D, Ctrl+R");
        QCOMPARE(at.frames(), (QStringList{"c", "a", "b", "b", "a"}));
        Artist::press("Alt+Left");
        QCOMPARE(at.frames(), (QStringList{"c", "a", "b", "a", "b"}));
        Artist::press("Ctrl+A, Delete, Delete");
        QCOMPARE(at.frames(), QStringList());
        QCOMPARE(at.atlas().clips.size(), 1);
    }

    void aClipIsPastedIntoAnotherAtlasWithItsArt()
    {
        AtSquares at;
        at.workspace.clips->list().setFocus();
        Artist::press("Ctrl+A, Ctrl+C");
        at.write("other.png", test::markedArt({8, 8}));
        at.open(at.write("other.xml", "<TextureAtlas><Texture>other</Texture><Regions>"
                                      "<Region name='a' x='0' y='0' width='8' height='8'/>"
                                      "</Regions><Animations/></TextureAtlas>"));
        Artist::press("Ctrl+V");
        QCOMPARE(at.frames(), (QStringList{"a-2", "b", "c"}));
        QCOMPARE(at.steps(), 1);
        at.clickFrame(1);
        QCOMPARE(at.seenAt(8, 8), test::squareColor(1));
        at.answerNextDialog("Save as a New Image");
        Artist::press("Ctrl+S");
        const Asset saved = test::open(at.path("other.xml")).asset;
        QCOMPARE(saved.sheet.pixels().copy(saved.atlas.regionNamed("c")->area).pixel(8, 8),
                 test::squareColor(2));
    }

    void regionsAreDroppedInOrAppended()
    {
        AtSquares at;
        Artist::click(&at.sheet, at.onSheet(56, 8));
        const std::unique_ptr<QMimeData> data(at.workspace.regions->list().model()->mimeData({}));
        const QPoint gap = at.timeline.viewport()->mapTo(
            &at.window, QPoint(int(at.card(1).left()), int(at.card(1).center().y())));
        QDragEnterEvent enter(gap, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QDropEvent drop(gap, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QApplication::sendEvent(at.window.windowHandle(), &enter);
        QApplication::sendEvent(at.window.windowHandle(), &drop);
        QCOMPARE(at.frames(), (QStringList{"a", "d", "b", "c"}));
        Artist::click(&at.sheet, at.onSheet(8, 8));
        Artist::press("Return");
        QCOMPARE(at.frames(), (QStringList{"a", "d", "b", "c", "a"}));
    }

    void scrubbingAndSteppingShowTheFrame()
    {
        AtSquares at;
        Artist::click(at.timeline.viewport(), QPointF(at.card(2).center().x(), 8));
        QCOMPARE(at.seenAt(8, 9), squareColor(2));
        QCOMPARE(at.document.selection().regions, QList{at.region("c").id});
        Artist::press(".");
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
    }

    void ticksDirectionAndSpeedChangeWhatPlays()
    {
        AtSquares at;
        Artist::choose("Unit of time", "12 ticks/s");
        Artist::choose("Preview speed", "Speed 0.5×");
        Artist::choose("Direction", "Ping-pong");
        at.clickFrame(0);
        Artist::fill("Delay in ticks", "3");
        QCOMPARE(at.frame(0).delay, 250.0);
        at.clickFrame(0);
        Artist::press("Space");
        at.clock.advance(2 * 1000.0 / 12 * 5.5);
        QCOMPARE(at.seenAt(8, 9), squareColor(1));
        QCOMPARE(at.window.editor().transport.player().position().step, 3);
    }

    void aLaneIsDraggedOverMoreFrames()
    {
        AtSquares at;
        at.clickFrame(1);
        at.inNextDialog([](QDialog &) {
            Artist::fill("Kind", "hit");
            Artist::click("Add");
        });
        Artist::press("Shift+B");
        const QRectF span = at.timeline.geometryOfClip().laneRow(0, {1, 1});
        Artist::drag(at.timeline.viewport(), {span.right() - 2, span.center().y()},
                     {at.card(2).right() - 4, span.center().y()});
        QCOMPARE(at.frame(2).shapes.value(0).bounds(), QRectF(3, 4, 10, 10));
        QVERIFY(at.frame(0).shapes.isEmpty());
        QVERIFY(std::ranges::any_of(at.window.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->text() == u"startup 6  •  active 12  •  recovery 0";
        }));
    }

    void eventsAndRootMotionAreTyped()
    {
        AtSquares at;
        at.clickFrame(1);
        Artist::press("E");
        Artist::type("step, dust");
        Artist::press("Return");
        Artist::fill("Move X", "2,5");
        QCOMPARE(at.frame(1).events.size(), 2);
        QCOMPARE(at.frame(1).events[1].name, "dust");
        QCOMPARE(at.frame(1).move, QPointF(2.5, 0));
    }
};

PEG_TEST(TimelineTest)

} // namespace peg::test

#include "tst_timeline.moc"
