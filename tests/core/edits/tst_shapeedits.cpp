#include "core/edits/shapes.h"
#include "core/playback/placement.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

using namespace peg;

class ShapeEditsTest : public QObject
{
    Q_OBJECT

    Atlas m_atlas;

    const Animation &clip() const { return m_atlas.clips.at(0); }
    Site siteOf(int frame) const
    {
        return Site::of(m_atlas.clips.at(0).id, m_atlas.clips.at(0).frames[frame]);
    }
    ShapeRef onFrame(int frame, int index = 0) const
    {
        return {.clip = clip().id, .frame = clip().frames[frame].id, .index = index};
    }
    /// For each frame, the x of each shape of a kind that it shows.
    QString shown(const QString &kind) const
    {
        QStringList frames;
        for (const Frame &frame : clip().frames) {
            frames.append(QString());
            for (const Shape &shape : statedShapes(*m_atlas.regionOf(frame), frame)) {
                if (shape.name == kind)
                    frames.last() += QString::number(shape.position.x());
            }
        }
        return frames.join(u'|');
    }

private slots:
    void init()
    {
        m_atlas = test::atlasFrom(
            "<Region name='a'><Box name='hurt' x='1'/><Box name='weak spot'/>"
            "<Box name='hurt' x='2'/></Region><Region name='b' width='8' height='8'/>",
            "<Animation><Frame region='a'/><Frame region='a'><Box name='hit' x='3'/></Frame>"
            "<Frame region='b'><Box name='hit' x='4'/><Box name='hit' x='5'/></Frame>"
            "<Frame region='b'/><Frame region='a'><Box name='hurt' x='6'/></Frame></Animation>");
    }

    void replacedShapesAreNotShown()
    {
        const Region &region = m_atlas.regions.at(0);
        QCOMPARE(shapesShown(m_atlas, Site::of(clip().id, clip().frames[4])),
                 QList<ShapeRef>({{.region = region.id, .index = 1}, onFrame(4)}));
    }

    void changingOwnerLeavesTheFrameAsItLooked()
    {
        const ShapeRef own = changeOwner(m_atlas, {.region = m_atlas.regions.at(0).id, .index = 2},
                                         siteOf(1), Level::Frame);
        QCOMPARE(shown("hurt"), "12|12|||6");
        QCOMPARE(own, onFrame(1, 2));
        const ShapeRef shared = changeOwner(m_atlas, onFrame(2, 1), siteOf(2), Level::Region);
        QCOMPARE(shown("hit"), "|3|45|45|");
        QCOMPARE(shapeAt(m_atlas, shared)->position.x(), 5);
    }

    void lanesListUnbrokenRuns()
    {
        const QList<Lane> lanes = lanesOf(m_atlas, clip());
        QCOMPARE(lanes.size(), 3);
        QCOMPARE(lanes[0].kind, "hurt");
        QCOMPARE(lanes[0].spans, QList<FrameSpan>({{0, 1}, {4, 4}}));
        QCOMPARE(lanes[1].spans, QList<FrameSpan>({{1, 2}}));
    }

    void aSpanSlidesAndStretches()
    {
        changeSpan(m_atlas, clip().id, "hit", {1, 2}, {2, 3});
        QCOMPARE(shown("hit"), "||3|45|");
        changeSpan(m_atlas, clip().id, "hit", {2, 3}, {0, 2});
        QCOMPARE(shown("hit"), "3|3|3||");
    }

    void aFrameLeavesOutWhatItInherits()
    {
        const Atlas before = m_atlas;
        changeSpan(m_atlas, clip().id, "hurt", {0, 1}, {0, 0});
        QCOMPARE(clip().frames[1].without, QStringList{"hurt"});
        changeSpan(m_atlas, clip().id, "hurt", {0, 0}, {0, 1});
        QVERIFY(m_atlas == before);
        QVERIFY(test::errorFrom([&] {
                    changeSpan(m_atlas, clip().id, "weak spot", {0, 1}, {0, 0});
                }).contains(u"without spaces"));
    }
};

PEG_TEST(ShapeEditsTest)
#include "tst_shapeedits.moc"
