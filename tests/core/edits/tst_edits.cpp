#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"
#include "core/playback/placement.h"
#include "tests/support/documents.h"

using namespace peg;

class EditsTest : public QObject
{
    Q_OBJECT

    Atlas m_atlas;

    Animation &clip() { return m_atlas.clips.editAt(0); }
    QString shown() { return test::frameNames(m_atlas, clip()); }
    RegionId id(const QString &name) const { return test::regionId(m_atlas, name); }
    QList<FrameId> frames(const QList<int> &indexes) { return test::frameIds(clip(), indexes); }

private slots:
    void init()
    {
        m_atlas = test::atlasFrom(
            "<Region name='a'/><Region name='b'/><Region name='c'/><Region name='a' "
            "x='1'/><Region/>",
            "<Animation name='x' delay='62.5' loopStart='2'><Frame region='a'/>"
            "<Frame region='b'><Box name='hit'/><Event name='one' volume='2'/><Event name='two'/>"
            "</Frame><Frame region='c'/><Frame region='a-2'/></Animation><Animation/>");
    }

    void renamingCarriesThroughToFrames()
    {
        renameRegions(m_atlas, {id("b"), id("c")}, {"c", "b"});
        QCOMPARE(shown(), "a c b a-2");
        renameRegions(m_atlas, {id("b")}, {"a-2"});
        QCOMPARE(clip().frames[3].region, id("a-2"));
    }

    void renamingRefusesEmptyAndTakenNames()
    {
        const auto error = [&](const QStringList &names) {
            Atlas copy = m_atlas;
            return test::errorFrom([&] { renameRegions(copy, {id("b"), id("c")}, names); });
        };
        QVERIFY(error({" ", "c"}).contains(u"empty"));
        QVERIFY(error({"c", "c"}).contains(u"taken"));
        QVERIFY(error({"new", "new"}).contains(u"taken"));
        QCOMPARE(error({"x", "c"}), "");
    }

    void renamingByPattern()
    {
        const RenamePattern pattern{"hero/*-##", 9, "old", "#*"};
        QCOMPARE(pattern.apply({"old.a", "b"}), QStringList({"hero/#*.a-09", "hero/b-10"}));
    }

    void removingARegionRemovesItsFramesUnlessAnotherHasTheName()
    {
        QCOMPARE(clipsUsing(m_atlas, {id("b")}), QList<ClipId>{clip().id});
        removeRegions(m_atlas, {id("a"), id("b")});
        QCOMPARE(shown(), "a c a-2");
        QCOMPARE(m_atlas.regionOf(clip().frames[0])->area.x(), 1);
        QCOMPARE(clip().loopStart, 1);
    }

    void aRegionThatNoNameLeadsToIsNamedWhenUsed()
    {
        const ClipId added = addClip(m_atlas, {m_atlas.regions.at(3).id, m_atlas.regions.at(4).id});
        QCOMPARE(test::frameNames(m_atlas, *m_atlas.clips.find(added)), "a-2 region");
        QCOMPARE(clip().frames[3].region, id("a-2"));
    }

    void newPartsGetFreeNames()
    {
        const QList<RegionId> run{addRegion(m_atlas, {}, "run"), addRegion(m_atlas, {}, "run")};
        QCOMPARE(m_atlas.regions.find(run[1])->name, "run-2");
        const auto nameOf = [&](ClipId added) { return m_atlas.clips.find(added)->name; };
        QCOMPARE(nameOf(addClip(m_atlas, run, "hero")), "hero/run");
        QCOMPARE(nameOf(addClip(m_atlas, run, "hero")), "hero/run-2");
        QCOMPARE(nameOf(addClip(m_atlas, {id("a"), id("b")})), "clip");
        renameRegions(m_atlas, run, {"walk/1.png", "walk/2.png"});
        QCOMPARE(nameOf(addClip(m_atlas, run)), "walk");
        QCOMPARE(nameOf(duplicateClips(m_atlas, {m_atlas.clips.at(1).id})[0]), "clip-2");
        const RegionId copy = duplicateRegions(m_atlas, {m_atlas.regions.at(4).id})[0];
        QCOMPARE(m_atlas.regions.find(copy)->name, "region");
    }

    void resizingKeepsOriginAndShapesOnTheArt()
    {
        for (const QByteArray stored : {"", "rotation='90'",
                                        "rotation='270' sourceWidth='20' "
                                        "sourceHeight='20' trimX='1' trimY='2'"}) {
            m_atlas =
                test::atlasFrom("<Region name='a' x='10' y='10' width='8' height='6' "
                                "originX='4' originY='5' " +
                                    stored + "><Point x='1' y='2'/></Region>",
                                "<Animation><Frame region='a'><Point x='3'/></Frame></Animation>");
            const auto onSheet = [&] {
                const Region &region = m_atlas.regions.at(0);
                const Placement placement = place(region);
                return (placement.canvasToActor * placement.sheetToActor.inverted())
                    .map(QPolygonF({*region.origin, region.shapes[0].position,
                                    clip().frames[0].shapes[0].position}));
            };
            const QPolygonF before = onSheet();
            for (const QRect area : {QRect(3, 5, 30, 25), QRect(12, 11, 2, 3)}) {
                resizeRegion(m_atlas, id("a"), area);
                QCOMPARE(onSheet(), before);
                QCOMPARE(place(m_atlas.regions.at(0)).sheetArea, area);
            }
        }
    }

    void boxesAndTheLoopStartStayWithTheirFrames()
    {
        insertFrames(m_atlas, clip().id, 1, {frameOf(id("c"))});
        QCOMPARE(shown(), "a c b c a-2");
        QCOMPARE(clip().frames[2].shapes.size(), 1);
        QCOMPARE(clip().loopStart, 3);
        moveFrames(clip(), frames({4, 0}), 2);
        QCOMPARE(shown(), "c a a-2 b c");
        QCOMPARE(clip().loopStart, 4);
        removeFrames(clip(), frames({4}));
        QCOMPARE(clip().loopStart, 0);
    }

    void reversingKeepsThePlaces()
    {
        reverseFrames(clip(), frames({0, 1, 3}));
        QCOMPARE(shown(), "a-2 b c a");
    }

    void delaysAreWholeOrTheClips()
    {
        Frame frame;
        setFrameDelay(clip(), frame, 16.67);
        QCOMPARE(frame.delay, 17.0);
        setFrameDelay(clip(), frame, -4);
        QCOMPARE(frame.delay, 0.0);
        setFrameDelay(clip(), frame, 62.5);
        QVERIFY(!frame.delay);
    }

    void aRenamedEventKeepsItsProperties()
    {
        Frame &frame = clip().frames[1];
        setEventNames(frame, {"two", "first", "new"});
        QCOMPARE(propertyOf(frame.events[1], "volume"), QString("2"));
        QVERIFY(frame.events[0].properties.isEmpty() && frame.events[2].properties.isEmpty());
    }
};

PEG_TEST(EditsTest)
#include "tst_edits.moc"
