#include "core/playback/collision.h"
#include "core/playback/stockplay.h"
#include "core/stage/framedata.h"
#include "tests/support/helpers.h"

using namespace peg;
using namespace std::chrono_literals;

class FrameDataTest : public QObject
{
    Q_OBJECT

    /// The body spans -5 to 5, and the fist reaches 20.
    static Atlas fighters(const QByteArray &attack,
                          const QByteArray &defence = "<Frame region='a'/>")
    {
        return test::atlasFrom(
            "<Region name='a' width='32' height='32' originX='10' originY='32'>"
            "<Box name='body' x='5' width='10' height='32'/></Region>"
            "<Region name='fist' width='32' height='32' originX='10' originY='32'>"
            "<Box name='hit' x='20' y='8' width='10' height='4'/></Region>",
            "<Animation name='attack' delay='50' " + attack +
                "</Animation><Animation name='defence' delay='50'>" + defence + "</Animation>");
    }
    static qint64 contact(const Atlas &atlas, double distance)
    {
        return spar(atlas, atlas.clips.at(0), atlas.clips.at(1), distance).contact.value_or(-1);
    }
    static FrameData dataOf(const QByteArray &attack)
    {
        const Atlas atlas = fighters(attack);
        return frameData(atlas, atlas.clips.at(0));
    }
    static Shape round(Shape::Type type, QPointF centre, double radius = 0)
    {
        Shape shape;
        shape.type = type;
        shape.position = centre;
        shape.radius = radius;
        return shape;
    }
    static inline const QByteArray punch =
        "><Frame region='a'/><Frame region='fist' delay='100'/><Frame region='a' delay='150'/>";

private slots:
    void touchingIsNotOverlapping()
    {
        const Shape box = Shape::box({}, {0, 0, 10, 10});
        QVERIFY(!overlaps(box, Shape::box({}, {10, 0, 5, 5})));
        QVERIFY(!overlaps(box, Shape::box({}, {0, -5, 5, 5})));
        QVERIFY(overlaps(box, Shape::box({}, {9.5, 9.5, 5, 5})));
        QVERIFY(!overlaps(box, Shape::box({}, {5, 5, 0, 0})));
        QVERIFY(!overlaps(round(Shape::Circle, {13, 14}, 5), box));
        QVERIFY(overlaps(round(Shape::Circle, {13, 14}, 5.1), box));
        QVERIFY(!overlaps(round(Shape::Circle, {0, 0}, 2), round(Shape::Circle, {3, 4}, 3)));
        QVERIFY(overlaps(round(Shape::Circle, {0, 0}, 2), round(Shape::Circle, {3, 3}, 3)));
        QVERIFY(overlaps(round(Shape::Point, {0, 0}), box));
        QVERIFY(!overlaps(round(Shape::Point, {10, 5}), box));
        QVERIFY(overlaps(round(Shape::Point, {1, 1}), round(Shape::Circle, {0, 0}, 2)));
        QVERIFY(!overlaps(round(Shape::Point, {1, 1}), round(Shape::Point, {1, 1})));
    }

    void phases()
    {
        QCOMPARE(dataOf(punch), (FrameData{60, 3, 6, 9, 20, {6}}));
        QCOMPARE(dataOf("tickRate='20'" + punch), (FrameData{20, 1, 2, 3, 20, {2}}));
        QCOMPARE(dataOf("direction='reverse'" + punch), (FrameData{60, 9, 6, 3, 20, {6}}));
        QCOMPARE(dataOf(punch + "<Frame region='fist'/>"),
                 (FrameData{60, 3, 18, 0, 20, {6, 9, 3}}));
        QCOMPARE(dataOf("><Frame region='fist' without='hit'/>"), (FrameData{60, 3, 0, 0, {}}));
        // The hit shows from 20 ms to 60 ms: at the starts of ticks 2 and 3.
        QCOMPARE(dataOf("><Frame region='a' delay='20'/><Frame region='fist' delay='40'/>"),
                 (FrameData{60, 2, 2, 0, 20, {2}}));
    }

    void sparring()
    {
        QCOMPARE(contact(fighters(punch), 24), 3);
        QCOMPARE(contact(fighters(punch), 25), -1);
        Atlas leftward = fighters(punch);
        leftward.facing = Facing::Left;
        QCOMPARE(contact(leftward, 24), -1);
        QCOMPARE(contact(leftward, -24), 3);
        const QByteArray dodge =
            "<Frame region='a' delay='100' without='hurt'/><Frame region='a'/>";
        QCOMPARE(contact(fighters(punch, dodge), 24), 6);
        // The defender walks in at 2 px a tick: 35 - 2 * 6 < 25.
        QCOMPARE(contact(fighters(punch, "<Frame region='a' moveX='6'/>"), 35), 6);
        const QByteArray lunge = "><Frame region='a'/><Frame region='fist' moveX='6'/>";
        QCOMPARE(dataOf(lunge).reach, 24);
        QCOMPARE(contact(fighters(lunge), 27), 5);
        QCOMPARE(contact(fighters(lunge), 29), -1);
    }

    void aHitBetweenTwoTicksCountsAtTheLater()
    {
        // The fist shows from 20 ms to 25 ms, and ticks 1 and 2 start at 16.7 and 33.3 ms.
        const QByteArray flick = "><Frame region='a' delay='20'/><Frame region='fist' delay='5'/>";
        for (const QByteArray &attack : {flick, QByteArray(flick + "<Frame region='a'/>")}) {
            QCOMPARE(contact(fighters(attack), 24), 2);
            QCOMPARE(contact(fighters(attack), 25), -1);
        }
        QCOMPARE(dataOf(flick), (FrameData{60, 2, 1, 0, 20, {1}}));
        QCOMPARE(dataOf(flick + "<Frame region='a'/>"), (FrameData{60, 2, 1, 2, 20, {1}}));
    }

    void theStockLoaderIgnoresTheExtras()
    {
        const Atlas atlas = fighters("loop='false' direction='reverse'" + punch);
        const StockClip stock = asStock(atlas, atlas.clips.at(0));
        const Timing timing(stock.clip);
        QCOMPARE(timing.at(100ms).frame, 2);
        QCOMPARE(timing.at(150ms).frame, 0);
        const Frame &frame = stock.clip.frames[1];
        QCOMPARE(place(*stock.atlas.regionOf(frame), frame).canvas, QRectF(0, 0, 32, 32));
        QCOMPARE(
            whyNotStock(atlas, atlas.clips.at(0)),
            (QStringList{"frames have delays of their own", "it plays once",
                         "it plays in reverse or ping-pong", "it has origins", "it has shapes"}));
        QCOMPARE(whyNotStock(stock.atlas, stock.clip), QStringList());
    }

    void theStockPlayerShowsOneFrameAnUpdate()
    {
        Atlas atlas = test::atlasFrom("<Region name='a'/>",
                                      "<Animation name='c' delay='5'><Frame region='a'/>"
                                      "<Frame region='a' delay='5'/></Animation>");
        Animation clip = atlas.clips.at(0);
        QCOMPARE(Timing(asStock(atlas, clip).clip).length(), timeOfTick(2, 60));
        QCOMPARE(whyNotStock(atlas, clip), {"it is faster than a frame an update"});
        clip.frames[1].delay.reset();
        clip.tickRate = 60;
        clip.delay = 50;
        QCOMPARE(whyNotStock(atlas, clip), QStringList());
        clip.delay = 33;
        QCOMPARE(whyNotStock(atlas, clip), QStringList());
        clip.delay = 40;
        QCOMPARE(whyNotStock(atlas, clip), {"its delay is not a whole number of ticks"});
    }
};

PEG_TEST(FrameDataTest)
#include "tst_framedata.moc"
