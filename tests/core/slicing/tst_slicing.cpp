#include "core/edits/slicing.h"
#include "core/imaging/drawing.h"
#include "core/slicing/background.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

using namespace peg;

class SlicingTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    QList<QRect> islands(const QImage &image, const IslandOptions &options = {})
    {
        return findIslands(image, image.rect(), options, m_progress);
    }

    /// Joins pixels, and then boxes, in the slowest and plainest way.
    static QList<QRect> plainIslands(const QImage &image, int distance)
    {
        QList<QRect> boxes;
        QImage left = image;
        const std::function<QRect(int, int)> flood = [&](int x, int y) {
            if (!left.valid(x, y) || qAlpha(left.pixel(x, y)) == 0)
                return QRect();
            left.setPixel(x, y, 0);
            QRect box(x, y, 1, 1);
            for (int i = 0; i < 9; ++i)
                box |= flood(x + i % 3 - 1, y + i / 3 - 1);
            return box;
        };
        const int reach = distance ? distance + 1 : 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            QRect box = flood(i % image.width(), i / image.width());
            if (box.isNull())
                continue;
            const auto absorb = [&](const QRect &other) {
                const bool near = box.adjusted(-reach, -reach, reach, reach).intersects(other);
                box |= near ? other : QRect();
                return near;
            };
            while (boxes.removeIf(absorb) > 0) {
            }
            boxes.append(box);
        }
        std::ranges::sort(boxes, {}, [](const QRect &r) { return std::pair(r.y(), r.x()); });
        return boxes;
    }

private slots:
    void gridCellsFollowTheOptions()
    {
        const QImage sheet =
            test::withBoxes({50, 30}, {{3, 3, 1, 1}, {27, 3, 1, 1}, {15, 20, 1, 1}});
        const auto cells = [&](const GridOptions &grid, QRect area = {0, 0, 50, 30}) {
            return gridCells(sheet, area, grid, m_progress);
        };
        QCOMPARE(cells({.cell = {10, 10}, .margin = 2, .spacing = 2}),
                 (RectRows{{{2, 2, 10, 10}, {26, 2, 10, 10}}, {{14, 14, 10, 10}}}));
        QCOMPARE(cells({.columns = 2, .margin = 1, .spacing = 2}),
                 (RectRows{{{1, 1, 23, 28}, {26, 1, 23, 28}}}));
        QCOMPARE(cells({.cell = {20, 20}, .skipEmpty = false}),
                 (RectRows{{{0, 0, 20, 20}, {20, 0, 20, 20}}}));
        QCOMPARE(cells({.cell = {8, 8}, .columns = 1, .offset = {1, 2}}, {20, 0, 99, 99}),
                 (RectRows{{{21, 2, 8, 8}}}));
        QCOMPARE(cells({.columns = 99}), RectRows());
    }

    void islandsMatchAPlainSearch()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 24; ++round) {
            QImage image = blankImage({45, 300});
            for (int i = 0; i < 40 + 25 * round; ++i) {
                QPoint at{random.bounded(45), random.bounded(300)};
                for (int step = random.bounded(7); step >= 0 && image.valid(at); --step) {
                    image.setPixel(at, 0x01000000);
                    at += QPoint{random.bounded(-1, 2), random.bounded(-1, 2)};
                }
            }
            QCOMPARE(islands(image, {.joinDistance = round % 3}), plainIslands(image, round % 3));
        }
    }

    void islandOptions()
    {
        QImage image = test::withBoxes({30, 9}, {{0, 0, 4, 4}, {7, 0, 4, 4}, {20, 0, 2, 1}});
        copyPixels(image, {4, 1}, test::withBoxes({3, 1}, {{0, 0, 3, 1}}, 0x20ffffff));
        QCOMPARE(islands(image), (QList<QRect>{{0, 0, 11, 4}, {20, 0, 2, 1}}));
        QCOMPARE(islands(image, {.minAlpha = 0x21, .minSize = 3, .joinDistance = 2}),
                 (QList<QRect>{{0, 0, 4, 4}, {7, 0, 4, 4}}));
        QCOMPARE(islands(image, {.minAlpha = 0x21, .minSize = 3, .joinDistance = 3}),
                 (QList<QRect>{{0, 0, 11, 4}}));
        Progress progress;
        QCOMPARE(islandAt(Sheet(image), {9, 2}, progress), QRect(0, 0, 11, 4));
        QVERIFY(islandAt(Sheet(image), {15, 2}, progress).isNull());
    }

    void unevenRowsAreReadInOrder()
    {
        const RectRows rows{{{0, 14, 9, 6}, {10, 3, 9, 17}, {20, 0, 9, 12}},
                            {{0, 26, 9, 14}, {10, 19, 9, 21}}};
        QCOMPARE(inReadingOrder(rows[1] + rows[0]), rows);
    }

    void backgrounds()
    {
        const auto background = [](const QImage &image) {
            return detectBackground(image, image.rect()).value_or(0);
        };
        QImage sheet = test::withBoxes({35, 35}, {{0, 0, 35, 35}}, 0xff00ffff);
        QCOMPARE(background(sheet), 0U);
        copyPixels(sheet, {0, 0}, test::markedArt({17, 17}));
        QCOMPARE(background(sheet), 0xff00ffffU);
        for (const QPoint at : {QPoint(18, 0), QPoint(0, 18), QPoint(18, 18)})
            copyPixels(sheet, at, test::markedArt({17, 17}));
        QCOMPARE(background(sheet), 0xff00ffffU);
        QCOMPARE(background(test::markedArt({20, 20})), 0U);
        QCOMPARE(background(test::withBoxes({20, 20}, {{0, 0, 20, 15}})), 0U);
    }

    void anIndexedPngKeepsItsTransparency()
    {
        QImage indexed(12, 4, QImage::Format_Indexed8);
        indexed.setColorTable({0x00ff0000, 0x80336699});
        indexed.fill(0);
        indexed.setPixel(2, 1, 1);
        indexed.setPixel(9, 2, 1);
        const test::Folder folder;
        QCOMPARE(islands(loadImage(folder.write("a.png", indexed))),
                 (QList<QRect>{{2, 1, 1, 1}, {9, 2, 1, 1}}));
    }

    void slicingAgainAddsOnlyWhatIsNew()
    {
        Asset asset{test::atlasFrom("<Region name='run-1' x='1' y='1' width='7' height='7'/>"
                                    "<Region name='all' width='20' height='20'/>"),
                    Sheet(test::withBoxes({20, 20}, {{2, 2, 4, 4}, {12, 2, 4, 4}, {2, 12, 4, 4}}))};
        const Region kept = asset.atlas.regions.at(0);
        const RectRows cells =
            sliceRects(asset.sheet, {SliceOptions::Grid, {.cell = {10, 10}}}, m_progress);
        const SliceOutput output{"run", SliceOutput::ClipPerRow};
        const Added added = addSlices(asset, cells, {}, output);
        QCOMPARE(added.regions.size(), 2);
        QVERIFY(asset.atlas.regions.at(0) == kept);
        QCOMPARE(asset.atlas.regions.find(added.regions[0])->name, "run-2");
        const Animation &first = *asset.atlas.clipNamed("run-row-1");
        QVERIFY(first.frames[0].region == kept.id && first.frames[1].region == added.regions[0]);
        QCOMPARE(asset.atlas.clipNamed("run-row-2")->frames.size(), 1);

        const Asset before = asset;
        addSlices(asset, sliceRects(asset.sheet, {}, m_progress), {}, output);
        QVERIFY(asset == before);
    }

    void feetStayPutWhenAnArmReachesOut()
    {
        Asset asset{
            {}, Sheet(test::withBoxes({60, 20}, {{0, 0, 6, 18}, {30, 6, 6, 12}, {20, 7, 10, 2}}))};
        const Added added = addSlices(asset, sliceRects(asset.sheet, {}, m_progress), {},
                                      {.origins = OriginAlignment::Feet});
        QCOMPARE(*asset.atlas.regions.at(0).origin, QPointF(3, 18));
        QCOMPARE(*asset.atlas.regions.at(1).origin, QPointF(13, 12));
        alignOrigins(asset, added.regions, OriginAlignment::Centre);
        QCOMPARE(*asset.atlas.regions.at(1).origin, QPointF(8, 6));
    }
};

PEG_TEST(SlicingTest)
#include "tst_slicing.moc"
