#include "core/edits/merging.h"
#include "core/edits/tracks.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/matching/effects.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <numeric>

using namespace peg;

class TrackingTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    Asset clipOf(const QImage &strip)
    {
        SliceOptions options{SliceOptions::Grid};
        options.grid.cell = {64, 64};
        return assetFromStrip(Sheet(strip), "clip", options, m_progress);
    }

    static void key(Asset &asset, int frame, const Shape &shape)
    {
        asset.atlas.clips.edit(asset.atlas.clips.at(0).id)->frames[frame].shapes.append(shape);
    }

    QList<TrackedFrame> track(const Asset &asset)
    {
        const Animation &clip = asset.atlas.clips.at(0);
        QList<int> all(clip.frames.size());
        std::iota(all.begin(), all.end(), 0);
        return trackShapes(asset, clip, "hurt", framesShowing(asset.atlas, clip, "hurt"), all,
                           m_progress);
    }

    static std::optional<QPoint> exactPlaceOf(const QImage &part, const QImage &canvas)
    {
        for (int y = 0; y + part.height() <= canvas.height(); ++y) {
            for (int x = 0; x + part.width() <= canvas.width(); ++x) {
                if (haveSameLooks(part, viewOf(canvas, {{x, y}, part.size()})))
                    return QPoint(x, y);
            }
        }
        return std::nullopt;
    }

private slots:
    void boxesAndPointsFollowAHead()
    {
        QRandomGenerator random(1);
        QList<test::FigurePose> poses{{}};
        for (int i = 0; i < 20; ++i) {
            poses.append({{random.bounded(-12, 13), random.bounded(-9, 10)},
                          {random.bounded(-3, 4), random.bounded(-1, 3)},
                          random.bounded(5)});
        }
        Asset asset = clipOf(test::figureStrip(poses));
        Shape eye = Shape::box("hurt", {33, 22, 0, 0});
        eye.type = Shape::Point;
        eye.properties = {{"part", "eye"}};
        key(asset, 0, Shape::box("hurt", test::figureHead));
        key(asset, 0, eye);
        const QList<TrackedFrame> frames = track(asset);
        QCOMPARE(frames.size(), 20);
        for (const TrackedFrame &frame : frames) {
            const QPoint moved = poses[frame.index].body + poses[frame.index].head;
            QCOMPARE(frame.shapes[0].bounds(), QRectF(test::figureHead.translated(moved)));
            QCOMPARE(frame.shapes[1].position, eye.position + moved);
            QCOMPARE(frame.shapes[1].properties, eye.properties);
            QVERIFY(frame.sure);
        }
    }

    void hiddenArtIsUnsureAndFoundAgain()
    {
        QImage strip = test::figureStrip({{}, {{2, 0}}, {{4, 0}}, {{9, -5}}});
        copyPixels(strip, {128 + 20, 8}, test::withBoxes({30, 24}, {{0, 0, 30, 24}}, 0xff20c020));
        Asset asset = clipOf(strip);
        key(asset, 0, Shape::box("hurt", test::figureHead));
        const QList<TrackedFrame> frames = track(asset);
        QVERIFY(frames[0].sure && !frames[1].sure && frames[2].sure);
        QCOMPARE(frames[2].shapes[0].bounds(), QRectF(test::figureHead.translated(9, -5)));
    }

    void inBetweensGoByTime()
    {
        Asset asset = clipOf(test::figureStrip({{}, {{1, 0}}, {{2, 0}}, {{3, 0}}}));
        asset.atlas.clips.edit(asset.atlas.clips.at(0).id)->frames[2].delay = 200;
        key(asset, 0, Shape::box("hurt", {0, 10, 4, 4}));
        key(asset, 3, Shape::box("hurt", {40, 10, 12, 4}));
        const QList<TrackedFrame> frames =
            inBetweens(asset.atlas, asset.atlas.clips.at(0), "hurt", {0, 3});
        QCOMPARE(frames.size(), 2);
        QCOMPARE(frames[0].shapes[0].bounds(), QRectF(10, 10, 6, 4));
        QCOMPARE(frames[1].shapes[0].bounds(), QRectF(20, 10, 8, 4));
    }

    void aSlashIsToldFromTheFigure()
    {
        const Asset asset =
            clipOf(test::figureStrip({{}, {.stride = 1}, {.slash = 16}, {.stride = 2}, {{1, 0}}}));
        QList<RegionId> regions;
        for (const Region &region : asset.atlas.regions)
            regions.append(region.id);
        const EffectFinder finder(asset, regions, m_progress);
        const ArtParts plain = finder.partsOf(asset.atlas.regions.at(0));
        const ArtParts slashing = finder.partsOf(asset.atlas.regions.at(2));
        QCOMPARE(plain.effect, QRect());
        QCOMPARE(slashing.figure, plain.figure);
        QCOMPARE(slashing.effect, QRect(42, 28, 16, 6));
    }

    void corpusHeadsAreFoundToThePixel()
    {
        SKIP_WITHOUT_CORPUS();
        int moved = 0;
        int found = 0;
        for (const char *name : {"characters/lpc/body.png", "characters/lpc/orc.png"}) {
            const QImage sheet = loadImage(test::corpusPath(name));
            for (int top = 0; top < sheet.height(); top += 64) {
                const QImage strip = sheet.copy(0, top, sheet.width(), 64);
                Asset asset = clipOf(strip);
                const QImage first = strip.copy(0, 0, 64, 64);
                const int crown = opaqueBounds(first, first.rect()).top();
                const QRect head = opaqueBounds(first, {0, crown, 64, 18});
                const QImage scalp = first.copy(head.x(), crown, head.width(), 7);
                key(asset, 0, Shape::box("hurt", head));
                for (const TrackedFrame &frame : track(asset)) {
                    const auto place = exactPlaceOf(scalp, strip.copy(64 * frame.index, 0, 64, 64));
                    if (place && place != head.topLeft()) {
                        ++moved;
                        found += frame.shapes[0].position == *place;
                    }
                }
            }
        }
        qInfo("%d of %d moved heads", found, moved);
        QVERIFY(moved > 50);
        QVERIFY(found >= 0.9 * moved);
    }
};

PEG_TEST(TrackingTest)
#include "tst_tracking.moc"
