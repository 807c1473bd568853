#include "core/playback/animationplayer.h"
#include "tests/support/helpers.h"

#include <QRandomGenerator>

using namespace peg;
using namespace std::chrono_literals;

class TimingTest : public QObject
{
    Q_OBJECT

    static Animation clip(const QByteArray &attributes, int frames)
    {
        return test::atlasFrom({}, "<Animation " + attributes + ">" +
                                       QByteArray("<Frame moveX='6'/>").repeated(frames) +
                                       "</Animation>")
            .clips.at(0);
    }

private slots:
    void order_data()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<int>("frames");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *attributes, int frames, const char *shown) {
            QTest::addRow("%s %d", attributes, frames)
                << QString::fromUtf8(attributes) << frames << QString::fromUtf8(shown);
        };
        row("", 3, "0120120");
        row("loop='0'", 3, "0122222");
        row("direction='reverse'", 3, "2102102");
        row("direction='pingpong'", 3, "012101210");
        row("direction='pingpong'", 1, "000");
        row("direction='pingpong' loop='FALSE'", 3, "0121000");
        row("direction='pingpong' loop='false'", 2, "01000");
        row("direction='pingpong_reverse'", 3, "210121012");
        row("direction='pingpong' loopStart='1'", 3, "0121212");
        row("direction='reverse' loopStart='2'", 4, "01323232");
        row("loopStart='3'", 3, "0120120");
        row("direction='left'", 2, "0101");
    }
    void order()
    {
        QFETCH(QString, attributes);
        QFETCH(int, frames);
        QFETCH(QString, shown);
        const Timing timing(clip("delay='100' " + attributes.toUtf8(), frames));
        for (int i = 0; i < shown.size(); ++i) {
            QCOMPARE(timing.at(100ms * i).frame, shown[i].digitValue());
            QCOMPARE(timing.at(100ms * (i + 1) - Flicks(1)).frame, shown[i].digitValue());
        }
    }

    void lastFrameIsHeldInFull()
    {
        const Timing timing(clip("delay='100' loop='false' direction='pingpong'", 2));
        QVERIFY(!timing.at(300ms - Flicks(1)).finished);
        QVERIFY(timing.at(300ms).finished);
    }

    void ticks()
    {
        QCOMPARE(Timing(clip("delay='17' tickRate='60'", 60)).length(), Flicks(1s));
        QCOMPARE(Timing(clip("delay='83' tickRate='12'", 12)).length(), Flicks(1s));
        QCOMPARE(Timing(clip("delay='0'", 60)).length(), Flicks(1s));
        QCOMPARE(ticksOf(25, 60), 2);
        QCOMPARE(ticksOf(0, 60), 1);
        for (int rate = 1; rate <= Animation::maxTickRate; ++rate) {
            for (int count = 1; count < 50; ++count)
                QCOMPARE(ticksOf(delayOfTicks(count, rate), rate), count);
        }
    }

    void noDriftAtARateThatFlicksDoNotDivide()
    {
        const Timing timing(clip("delay='91' tickRate='11'", 3));
        for (const qint64 tick : {1LL, 10LL, 99'999'998LL}) {
            QCOMPARE(timing.at(timeOfTick(tick, 11)).frame, tick % 3);
            QCOMPARE(timing.at(timeOfTick(tick, 11) - Flicks(1)).frame, (tick - 1) % 3);
        }
    }

    void framesAreEnteredWhateverTheSteps()
    {
        const Animation walk = clip("delay='50' direction='pingpong' loopStart='1'", 4);
        const AnimationPlayer::Update whole = AnimationPlayer(walk).advance(400ms);
        QCOMPARE(whole.entered, QList<int>({0, 1, 2, 3, 2, 1, 2, 3, 2}));

        QRandomGenerator random(1);
        AnimationPlayer player(walk);
        AnimationPlayer::Update sum;
        while (player.time() < 400ms) {
            const auto update = player.advance(
                std::min(400ms - player.time(), fromMilliseconds(random.bounded(70))));
            sum.entered += update.entered;
            sum.moved += update.moved;
        }
        QCOMPARE(sum.entered, whole.entered);
        QCOMPARE(sum.moved, QPointF(48, 0));
    }

    void oneFrameLoopIsEnteredEveryLap()
    {
        QCOMPARE(AnimationPlayer(clip("delay='50'", 1)).advance(100ms).entered, QList<int>(3, 0));
    }

    void rootMotionIsSpreadAndEnds()
    {
        AnimationPlayer player(clip("delay='50' tickRate='60' loop='false'", 2));
        QCOMPARE(player.advance(timeOfTick(1, 60)).moved, QPointF(2, 0));
        QCOMPARE(player.advance(5s).moved, QPointF(10, 0));
        QCOMPARE(player.advance(5s).moved, QPointF());
    }

    void clipWithNoFrames()
    {
        AnimationPlayer player(clip("", 0));
        QVERIFY(player.advance(1s).entered.isEmpty());
        QVERIFY(!player.frame());
    }
};

PEG_TEST(TimingTest)
#include "tst_timing.moc"
