#include "tests/gui/atsquares.h"

namespace peg::test {

class ShapeToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void drawingPausesAndTheBoxCanBeMovedAndResized()
    {
        AtSquares at;
        Artist::press("Space, X, B");
        QVERIFY(!at.clock.isWanted());
        QVERIFY(at.playback.width() > at.sheet.width());
        Artist::drag(&at.playback, at.inPlayback(4, 4), at.inPlayback(10, 12));
        Artist::drag(&at.playback, at.inPlayback(7, 8), at.inPlayback(9, 7));
        QCOMPARE(at.frame(0).shapes.value(0).bounds(), QRectF(6, 3, 6, 8));
        Artist::drag(&at.playback, at.inPlayback(12, 11), at.inPlayback(15, 14));
        Artist::press("Left");
        QCOMPARE(at.frame(0).shapes.value(0).bounds(), QRectF(5, 3, 9, 11));
        Artist::press("Delete");
        QVERIFY(at.frame(0).shapes.isEmpty());
        QCOMPARE(at.frames().size(), 3);
    }

    void aFlippedViewEditsTheUnflippedShape()
    {
        AtSquares at;
        Artist::choose("Where the next shape goes", "On region");
        Artist::click("Face the Other Way");
        Artist::press("B");
        Artist::drag(&at.playback, at.inPlayback(2, 2), at.inPlayback(6, 8));
        QCOMPARE(at.region("a").shapes.value(0).bounds(), QRectF(10, 2, 4, 6));
    }

    void circlesAndPointsTakeProperties()
    {
        AtSquares at;
        Artist::press("C");
        Artist::drag(&at.playback, at.inPlayback(8, 8), at.inPlayback(11, 12));
        QCOMPARE(at.frame(0).shapes.value(0).radius, 5.0);
        Artist::click("New property");
        Artist::type("damage");
        Artist::press("Return");
        Artist::type("<12>");
        Artist::press("Ctrl+S");
        const Shape saved = open(at.file).asset.atlas.clips.at(0).frames[0].shapes.value(0);
        QCOMPARE(saved.properties, (Properties{{"damage", "<12>"}}));

        Artist::click("Place Point");
        Artist::click(&at.playback, at.inPlayback(14, 2));
        QCOMPARE(at.frame(0).shapes.value(1).position, QPointF(14, 2));
    }

    void enterDrawsWithoutTheMouse()
    {
        AtSquares at;
        Artist::press("B, Return, C, Return, P, Return, Up");
        QCOMPARE(at.frame(0).shapes.size(), 3);
        QCOMPARE(at.frame(0).shapes[0].bounds(), QRectF(4, 4, 8, 8));
        QCOMPARE(at.frame(0).shapes[1].radius, 4.0);
        QCOMPARE(at.frame(0).shapes[2].position, QPointF(8, 7));
    }

    void aShapeIsPastedAcrossFrames()
    {
        AtSquares at;
        Artist::press("B");
        Artist::drag(&at.playback, at.inPlayback(4, 4), at.inPlayback(10, 12));
        Artist::press("Ctrl+C");
        at.clickFrame(1);
        at.clickFrame(2, Qt::ShiftModifier);
        Artist::press("Ctrl+V");
        for (int i = 0; i < 3; ++i)
            QCOMPARE(at.frame(i).shapes.value(0).bounds(), QRectF(4, 4, 6, 8));
    }

    void insetBoxesShowLiveAndCanBeCancelled()
    {
        AtSquares at;
        for (const char *button : {"Cancel", "Add"}) {
            at.inNextDialog([&](QDialog &) {
                Artist::choose("Fit to", "The whole frame");
                Artist::fill("Inset", "2");
                QCOMPARE(at.region("c").shapes.value(0).bounds(), QRectF(2, 2, 12, 12));
                Artist::click(button);
            });
            QVERIFY(!at.document.isModified());
            at.useMenu("shape.fromArt");
        }
        QCOMPARE(at.region("a").shapes.size(), 1);
        QVERIFY(at.region("d").shapes.isEmpty());
        QCOMPARE(at.steps(), 1);
    }

    void theOriginIsDragged()
    {
        AtSquares at;
        at.useMenu("origin.bottomCentre");
        Artist::drag(&at.playback, at.inPlayback(0, 0), at.inPlayback(-1, -2));
        QCOMPARE(at.region("a").origin, QPointF(7, 14));
        QCOMPARE(at.region("b").origin, QPointF(7, 14));
        at.clickFrame(1);
        Artist::drag(&at.playback, at.inPlayback(0, 0), at.inPlayback(2, 0));
        QCOMPARE(at.region("a").origin, QPointF(7, 14));
        QCOMPARE(at.region("b").origin, QPointF(9, 14));
    }

    void theStockSwitchIgnoresAFramesOwnDelay()
    {
        AtSquares at;
        at.clickFrame(0);
        Artist::fill("Delay", "900");
        at.useMenu("playback.stock");
        at.useMenu("playback.play");
        at.clock.advance(150);
        QCOMPARE(at.seenAt(8, 9), squareColor(1));
        at.useMenu("playback.stock");
        at.clock.advance(150);
        QCOMPARE(at.seenAt(8, 9), squareColor(0));
    }
};

PEG_TEST(ShapeToolsTest)

} // namespace peg::test

#include "tst_shapetools.moc"
