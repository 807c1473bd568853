#include "core/playback/spriteplayer.h"
#include "tests/support/helpers.h"

using namespace peg;
using namespace std::chrono_literals;

class SpritePlayerTest : public QObject
{
    Q_OBJECT

    /// Five frames of 10 ms. The second and third are one run of hits, and the fifth is another.
    const Atlas m_atlas = test::atlasFrom(
        "<Region name='a' width='8' height='8' originX='0' originY='0'/>",
        "<Animation name='flurry' delay='10' loop='false'>"
        "<Frame region='a' moveX='4'><Event name='start'/></Frame>"
        "<Frame region='a'><Box name='hit' x='1' width='1' height='1'/></Frame>"
        "<Frame region='a'><Box name='hit' x='2' width='1' height='1'/><Event name='thud'/></Frame>"
        "<Frame region='a'/>"
        "<Frame region='a'><Box name='hit' x='3' width='1' height='1'/></Frame></Animation>");

    /// The left edge of each hit that lands on a target that lies from `from` on.
    QList<double> landed(SpritePlayer &player, int target, double from = -100) const
    {
        QList<double> edges;
        const auto touches = [from](const Shape &hit) { return hit.position.x() >= from; };
        for (const SpritePlayer::Hit &hit : player.landHits(m_atlas, target, touches))
            edges.append(hit.shape.position.x());
        return edges;
    }

private slots:
    void eventsAndHitsDoNotDependOnTheUpdateRate()
    {
        for (const Flicks step : {Flicks(1ms), Flicks(17ms), Flicks(100ms)}) {
            SpritePlayer player;
            QList<Event> events = player.play(m_atlas, "flurry").events;
            QList<double> near;
            QList<double> far;
            while (player.time() < 200ms) {
                events += player.advance(m_atlas, step).events;
                near += landed(player, 0);
                far += landed(player, 1, 2);
            }
            QCOMPARE(events.size(), 2);
            QCOMPARE(events[0].name + events[1].name, "startthud");
            QCOMPARE(near, QList<double>({1, 3}));
            QCOMPARE(far, QList<double>({2, 3}));
        }
    }

    void playingAgainArmsTheHitsAgain()
    {
        Atlas blow = m_atlas;
        blow.clips.editAt(0).frames = {blow.clips.at(0).frames[1]};
        SpritePlayer player;
        for (int i = 0; i < 2; ++i) {
            player.restart(blow, "flurry");
            QCOMPARE(landed(player, 0), QList<double>{1});
            player.advance(m_atlas, 50ms);
            QCOMPARE(landed(player, 0), QList<double>());
        }
    }

    void turningMirrorsMotionPoseAndHits()
    {
        SpritePlayer player(m_atlas.clips.at(0));
        player.turn(m_atlas, Heading::Left);
        QCOMPARE(player.advance(m_atlas, 35ms).moved, QPointF(-4, 0));
        QCOMPARE(player.pose(m_atlas).canvas, QRectF(-8, 0, 8, 8));
        QCOMPARE(landed(player, 0), QList<double>{-2});
    }
};

PEG_TEST(SpritePlayerTest)
#include "tst_spriteplayer.moc"
