#include "core/edits/merging.h"
#include "core/edits/numberedclips.h"
#include "core/edits/reimport.h"
#include "core/edits/sides.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"
#include "tests/support/samples.h"
#include "tests/support/sprites.h"

using namespace peg;

/// Bringing art into an atlas that has some: merging, and importing a source again.
class ReimportTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    static QImage pose(int number) { return test::markedArt({8, 10}, number); }

    /// An import of one clip, whose regions are `stem1`, `stem2` and so on.
    Asset imported(const QList<QImage> &frames, const QString &stem = "run")
    {
        const Packed packed = packImages(frames, {}, m_progress);
        Asset asset{{}, Sheet(packed.sheet)};
        for (const PackedImage &place : packed.places) {
            asset.atlas.add(Region{.name = stem + QString::number(asset.atlas.regions.size() + 1),
                                   .area = place.area});
        }
        clipsFromNumberedNames(asset.atlas);
        return asset;
    }

    static QList<QImage> picturesOf(const Asset &asset, const QString &clip)
    {
        QList<QImage> pictures;
        for (const Frame &frame : asset.atlas.clipNamed(clip)->frames)
            pictures.append(drawCanvas(asset.sheet, *asset.atlas.regionOf(frame)));
        return pictures;
    }

    QList<Conflict> update(Asset &asset, const QList<QImage> &frames, bool hasRecord = true)
    {
        const std::optional last = imported({pose(0), pose(1), pose(2)});
        const Merged merged =
            importAgain(asset, imported(frames), hasRecord ? last : std::nullopt, m_progress);
        asset = merged.asset;
        return merged.conflicts;
    }

    /// Three poses, of which the second has an origin, shapes, an event and a delay.
    Asset worked()
    {
        Asset asset = imported({pose(0), pose(1), pose(2)});
        Region &region = asset.atlas.regions.editAt(1);
        region.origin = QPointF(4, 10);
        region.shapes = {Shape::box("body", {1, 1, 6, 9})};
        Frame &frame = asset.atlas.clips.editAt(0).frames[1];
        frame.shapes = {Shape::box("hit", {5, 2, 3, 3})};
        frame.events = {Event{.name = "step"}};
        frame.delay = 250;
        return asset;
    }

private slots:
    void importingTheSameChangesNothing()
    {
        Asset asset = worked();
        Atlas before = asset.atlas;
        for (const bool hasRecord : {false, true})
            QVERIFY(update(asset, {pose(0), pose(1), pose(2)}, hasRecord).isEmpty());
        QVERIFY(asset.atlas.regions == before.regions && asset.atlas.clips == before.clips);
    }

    void workStaysWithItsFrameWhenOneIsInserted_data()
    {
        QTest::addColumn<bool>("hasRecord");
        QTest::addColumn<bool>("retouched");
        for (int i = 0; i < 4; ++i)
            QTest::addRow("%d", i) << bool(i & 1) << bool(i & 2);
    }
    void workStaysWithItsFrameWhenOneIsInserted()
    {
        QFETCH(const bool, hasRecord);
        QFETCH(const bool, retouched);
        QList<QImage> frames{pose(0), pose(5), pose(1), pose(2)};
        if (retouched)
            frames[2].setPixel(3, 3, 0xffffffff);
        Asset asset = worked();
        const Frame before = asset.atlas.clips.at(0).frames[1];
        QVERIFY(update(asset, frames, hasRecord).isEmpty());

        QCOMPARE(picturesOf(asset, "run"), frames);
        const Animation &clip = asset.atlas.clips.at(0);
        const Frame &after = clip.frames[2];
        QVERIFY(after.id == before.id && after.shapes == before.shapes &&
                after.events == before.events);
        QCOMPARE(clip.delayOf(after), 250);
        QCOMPARE(asset.atlas.regionOf(after)->origin, QPointF(4, 10));
        QCOMPARE(asset.atlas.regionOf(after)->shapes.size(), 1);
        QVERIFY(clip.frames[1].shapes.isEmpty() && !asset.atlas.regionOf(clip.frames[1])->origin);
    }

    void aNewFrameTakesWhatThoseAroundItShare_data()
    {
        QTest::addColumn<int>("place");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("first") << 0 << "body hurt";
        QTest::newRow("before a hit") << 1 << "body hurt";
        QTest::newRow("within a hit") << 2 << "body hurt hit";
        QTest::newRow("last") << 3 << "body hurt";
    }
    void aNewFrameTakesWhatThoseAroundItShare()
    {
        QFETCH(const int, place);
        Asset asset = imported({pose(0), pose(1), pose(2)});
        for (int i = 0; i < 3; ++i) {
            asset.atlas.regions.editAt(i).origin = QPointF(4, 10);
            asset.atlas.regions.editAt(i).shapes = {Shape::box("body", {1, 1, 6, 9})};
            Frame &frame = asset.atlas.clips.editAt(0).frames[i];
            frame.shapes = {Shape::box("hurt", {2, 2, 3, 3})};
            frame.flipX = true;
            frame.events = {Event{.name = "step"}};
            if (i > 0)
                frame.shapes.append(Shape::box("hit", {5, 2, 3, 3}));
        }
        QList<QImage> frames{pose(0), pose(1), pose(2)};
        frames.insert(place, pose(5));
        update(asset, frames);
        const Frame &added = asset.atlas.clips.at(0).frames[place];
        const Region &region = *asset.atlas.regionOf(added);
        QCOMPARE(region.origin, QPointF(4, 10));
        QStringList kinds;
        for (const Shape &shape : region.shapes + added.shapes)
            kinds.append(shape.name);
        QTEST(kinds.join(u' '), "kinds");
        QCOMPARE(added.shapes[0].bounds(), QRectF(2, 2, 3, 3));
        QVERIFY(added.events.isEmpty() && added.flipX);
    }

    void aNewClipIsLikeItsCharactersOthers()
    {
        int poses = 0;
        Asset last;
        const auto gain = [&](Asset &asset, const QString &clip) {
            poses += 2;
            mergeAsset(asset, imported({pose(poses), pose(poses + 1)}, clip), m_progress);
        };
        gain(last, "elf/punch-left");
        gain(last, "elf/punch-right");
        Asset fresh = last;
        for (const char *clip : {"elf/kick-left", "elf/kick-right", "imp/kick-left"})
            gain(fresh, clip);
        Asset asset = last;
        groupSides(asset.atlas, proposeSides(asset.atlas));
        for (int i = 0; i < 4; ++i) {
            asset.atlas.regions.editAt(i).origin = QPointF(4, 10);
            asset.atlas.regions.editAt(i).shapes = {Shape::box("body", {1, 1, 6, 9})};
            asset.atlas.clips.editAt(i / 2).loop = false;
        }
        const Atlas atlas = importAgain(asset, fresh, last, m_progress).asset.atlas;
        const Animation &kick = *atlas.clipNamed("elf/kick-right");
        QCOMPARE(kick.action, "elf/kick");
        QVERIFY(kick.heading == Heading::Right && !kick.loop);
        QCOMPARE(atlas.regionOf(kick.frames[1])->origin, QPointF(4, 10));
        QCOMPARE(atlas.regionOf(kick.frames[1])->shapes.size(), 1);
        const Animation &other = *atlas.clipNamed("imp/kick-left");
        QVERIFY(other.action.isEmpty() && other.loop && !atlas.regionOf(other.frames[0])->origin);
    }

    void amongEqualOutlinesColourDecides()
    {
        const auto cross = [](QRgb colour) {
            return test::withBoxes({9, 9}, {{3, 0, 3, 9}, {0, 3, 9, 3}}, colour);
        };
        const Asset last = imported({cross(0xffff0000), cross(0xff00ff00), cross(0xff0000ff)});
        Asset asset = last;
        asset.atlas.clips.editAt(0).frames[1].delay = 70;
        QImage repainted = cross(0xff00ff00);
        copyPixels(repainted, {0, 3}, test::withBoxes({6, 3}, {{0, 0, 6, 3}}));
        const Asset fresh =
            imported({cross(0xffff0000), cross(0xffffff00), repainted, cross(0xff0000ff)});
        QCOMPARE(
            importAgain(asset, fresh, last, m_progress).asset.atlas.clips.at(0).frames[2].delay,
            70);
    }

    void aHeldPoseKeepsItsOrder()
    {
        QList<QImage> frames{pose(0), pose(1), pose(1), pose(1), pose(2)};
        Asset last = imported(frames);
        Asset asset = last;
        for (int i = 0; i < 5; ++i)
            asset.atlas.clips.editAt(0).frames[i].delay = 10 + i;
        for (const int added : {5, 6}) {
            frames.insert(1, pose(added));
            const Asset fresh = imported(frames);
            asset = importAgain(asset, fresh, std::exchange(last, fresh), m_progress).asset;
        }
        QCOMPARE(test::frameDelays(asset.atlas, "run"),
                 (QList<double>{10, 100, 100, 11, 12, 13, 14}));
    }

    void aRecolouredFrameIsKnownByItsOutline_data()
    {
        QTest::addColumn<QList<int>>("recoloured");
        QTest::newRow("one") << QList{2};
        QTest::newRow("all") << QList{0, 1, 2, 3};
    }
    void aRecolouredFrameIsKnownByItsOutline()
    {
        QFETCH(const QList<int>, recoloured);
        QList<QImage> frames{test::drawFigure({}), test::drawFigure({.body = {3, 0}, .slash = 20}),
                             test::drawFigure({.body = {6, 0}, .stride = 3})};
        const Asset last = imported(frames);
        Asset asset = last;
        asset.atlas.clips.editAt(0).frames[1].events = {Event{.name = "whoosh"}};
        frames.insert(1, test::drawFigure({.body = {-2, 0}, .stride = 2}));
        for (const int i : recoloured)
            frames[i].invertPixels();
        const Atlas atlas = importAgain(asset, imported(frames), last, m_progress).asset.atlas;
        QCOMPARE(atlas.clips.at(0).frames.size(), 4);
        QCOMPARE(atlas.clips.at(0).frames[2].events.size(), 1);
    }

    void aRedrawnFrameIsKnownByItsName()
    {
        Asset asset = worked();
        const QList<QImage> frames{pose(0), pose(6), pose(2)};
        update(asset, frames);
        QCOMPARE(picturesOf(asset, "run"), frames);
        QCOMPARE(asset.atlas.clips.at(0).frames[1].events.size(), 1);
        QCOMPARE(asset.atlas.regions.size(), 3);
    }

    void aRetouchedFrameKeepsItsWorkThoughItsOldArtIsAddedAgain()
    {
        QList<QImage> frames{pose(0), pose(1), pose(2), pose(1)};
        frames[1].setPixel(3, 3, 0xffffffff);
        Asset asset = worked();
        update(asset, frames);
        QCOMPARE(picturesOf(asset, "run"), frames);
        QCOMPARE(asset.atlas.clips.at(0).frames[1].events.size(), 1);
    }

    void aDeletedFrameGoesUnlessAnotherClipShowsIt()
    {
        const QList<QImage> frames{pose(1), pose(2)};
        Asset plain = worked();
        Asset shared = plain;
        shared.atlas.add(
            Animation{.name = "mine", .frames = {frameOf(plain.atlas.regions.at(0).id)}});
        QVERIFY(update(plain, frames).isEmpty());
        QVERIFY(!update(shared, frames).isEmpty());
        for (const Asset &asset : {plain, shared}) {
            QCOMPARE(picturesOf(asset, "run"), frames);
            QCOMPARE(asset.atlas.clips.at(0).frames[0].events.size(), 1);
        }
        QCOMPARE(plain.atlas.regions.size(), 2);
        QCOMPARE(picturesOf(shared, "mine"), QList{pose(0)});
        QCOMPARE(shared.atlas.regionIds().size(), 3);
    }

    void workOnTheWholeClipKeepsNoDeletedFrame()
    {
        Asset asset = imported({pose(0), pose(1), pose(2)});
        for (int i = 0; i < 3; ++i) {
            asset.atlas.regions.editAt(i).origin = QPointF(4, 10);
            asset.atlas.clips.editAt(0).frames[i].shapes = {Shape::box("hurt", QRectF(i, 2, 3, 3))};
        }
        Asset withEvent = asset;
        QVERIFY(update(asset, {pose(0), pose(2)}).isEmpty());
        QCOMPARE(picturesOf(asset, "run"), QList({pose(0), pose(2)}));

        withEvent.atlas.clips.editAt(0).frames[1].events = {Event{.name = "step"}};
        const Frame kept = withEvent.atlas.clips.at(0).frames[1];
        QVERIFY(!update(withEvent, {pose(0), pose(2)}).isEmpty());
        QVERIFY(withEvent.atlas.clips.at(0).frames[1] == kept);
        QCOMPARE(withEvent.atlas.regionOf(kept)->origin, QPointF(4, 10));
    }

    void aKeptFrameCutsNoOtherOffFromItsSource()
    {
        QList<QImage> frames(4, pose(0));
        for (int i = 0; i < 4; ++i)
            frames[i].setPixel(i, 0, 0xffffffff);
        Asset last = imported(frames);
        Asset asset = last;
        asset.atlas.clips.editAt(0).frames[2].events = {Event{.name = "step"}};
        const QImage kept = frames.takeAt(2);
        Asset fresh = imported(frames);
        asset = importAgain(asset, fresh, last, m_progress).asset;
        QCOMPARE(asset.atlas.regionName(asset.atlas.clips.at(0).frames[3]), "run3");

        for (QImage &frame : frames)
            frame.setPixel(5, 5, 0xff000000);
        const Merged merged = importAgain(asset, imported(frames), fresh, m_progress);
        QVERIFY(merged.conflicts.isEmpty());
        frames.insert(2, kept);
        QCOMPARE(picturesOf(merged.asset, "run"), frames);
    }

    void workFollowsTheArtOnALargerCanvas()
    {
        QList<QImage> frames;
        for (int i = 0; i < 3; ++i)
            frames.append(test::onCanvas(pose(i), {20, 14}, {6, 4}));
        frames[1].setPixel(9, 9, 0xffffffff);
        Asset asset = worked();
        update(asset, frames);
        const Frame &frame = asset.atlas.clips.at(0).frames[1];
        QCOMPARE(asset.atlas.regionOf(frame)->origin, QPointF(10, 14));
        QCOMPARE(asset.atlas.regionOf(frame)->shapes[0].position, QPointF(7, 5));
        QCOMPARE(frame.shapes[0].position, QPointF(11, 6));
    }

    void withNoRecordNothingIsRemoved()
    {
        Asset asset = worked();
        update(asset, {pose(1), pose(2)}, false);
        QCOMPARE(picturesOf(asset, "run"), QList({pose(0), pose(1), pose(2)}));
    }

    void mergedArtSurvivesAReimport()
    {
        Asset asset = worked();
        mergeAsset(asset, imported({pose(4)}, "jump"), m_progress);
        update(asset, {pose(0), pose(1)});
        QCOMPARE(picturesOf(asset, "jump"), QList{pose(4)});
    }

    void mergingMovesNothingAndRenamesWhatClashes()
    {
        Asset asset = worked();
        const Atlas before = asset.atlas;
        Asset other = imported({pose(3), pose(4)});
        other.atlas.regions.editAt(0).origin = QPointF(1, 2);
        const Added added = mergeAsset(asset, other, m_progress);

        QVERIFY(asset.sheet.path().isEmpty());
        for (const Region &region : before.regions)
            QVERIFY(*asset.atlas.regions.find(region.id) == region);
        QCOMPARE(picturesOf(asset, "run"), QList({pose(0), pose(1), pose(2)}));
        QCOMPARE(picturesOf(asset, "run-2"), QList({pose(3), pose(4)}));
        QCOMPARE(asset.atlas.regions.find(added.regions[0])->name, "run1-2");
        QCOMPARE(asset.atlas.regions.find(added.regions[0])->origin, QPointF(1, 2));
    }

    void aColourKeyDoesNotEatMergedArt()
    {
        const QImage magenta = test::withBoxes({4, 4}, {{0, 0, 4, 4}}, 0xffff00ff);
        Asset asset = imported({magenta});
        asset.atlas.colorKey = 0xffff00ff;
        asset.sheet = asset.sheet.withKey(asset.atlas.colorKey);
        mergeAsset(asset, imported({magenta}, "gem"), m_progress);
        QVERIFY(!asset.atlas.colorKey);
        QCOMPARE(picturesOf(asset, "run"), QList{blankImage({4, 4})});
        QCOMPARE(picturesOf(asset, "gem"), QList{magenta});

        Asset empty;
        mergeAsset(empty, asset, m_progress);
        QCOMPARE(picturesOf(empty, "gem"), QList{magenta});
    }
};

PEG_TEST(ReimportTest)
#include "tst_reimport.moc"
