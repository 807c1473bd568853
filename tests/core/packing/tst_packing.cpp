#include "core/imaging/drawing.h"
#include "core/packing/boxlayout.h"
#include "core/packing/packing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QRandomGenerator>

#include <bit>

using namespace peg;

class PackingTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    static QImage noise(QSize size, QRandomGenerator &random)
    {
        QImage image = blankImage(size);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x)
                image.setPixel(x, y, random.bounded(4) ? random.generate() : 0);
        }
        return image;
    }

private slots:
    void aLargeSheetIsEncodedExactly()
    {
        QRandomGenerator random(1);
        // Noise that does not compress, flat colour, and a last band of one row.
        QImage sheet = test::withBoxes({1024, 1025}, {{3, 500, 900, 525}}, 0x80123456);
        random.fillRange(reinterpret_cast<quint32 *>(sheet.bits()), 1024 * 300);
        QCOMPARE(QImage::fromData(encodePng(sheet)), sheet);
    }

    void everyFrameLooksAsBefore()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < 64; ++round) {
            Asset asset{{}, Sheet(test::onCanvas(noise({30, 30}, random), {48, 48}, {6, 9}))};
            for (int i = 0; i < 12; ++i) {
                Region region;
                region.area = QRect(random.bounded(-4, 44), random.bounded(-4, 44),
                                    random.bounded(20), random.bounded(20));
                region.rotation = std::array{0, 90, 270}[random.bounded(3)];
                if (random.bounded(2)) {
                    region.sourceSize = QSize(random.bounded(1, 24), random.bounded(1, 24));
                    region.trim = QPoint(random.bounded(-3, 6), random.bounded(-3, 6));
                }
                region.origin = QPointF(2.5, i);
                region.shapes = {Shape::box("hit", {1, 2, 3, 4})};
                asset.atlas.add(region);
            }
            const PackOptions options{bool(round & 1), round % 3, round >> 1 & 3,
                                      bool(round & 8), 0,         bool(round & 16)};
            const Asset packed = repack(asset, options, m_progress);
            QVERIFY(packed.sheet.path().isEmpty());
            QCOMPARE(repack(asset, options, m_progress).sheet.pixels(), packed.sheet.pixels());
            for (const Region &before : asset.atlas.regions) {
                const Region &after = *packed.atlas.regions.find(before.id);
                QCOMPARE(after.canvasSize(), before.canvasSize());
                QVERIFY(test::looksSame(drawCanvas(packed.sheet, after),
                                        drawCanvas(asset.sheet, before)));
                QVERIFY(after.origin == before.origin && after.shapes == before.shapes);
                QVERIFY(options.trim || !after.isTrimmed());
                QVERIFY(options.rotate || after.rotation == 0);
            }
        }
    }

    void boxesKeepTheirDistance()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 48; ++round) {
            QList<QSize> sizes(random.bounded(1, 60));
            for (QSize &size : sizes)
                size = QSize(random.bounded(1, 4 + round), random.bounded(1, 40));
            const LayoutOptions options{round % 3, bool(round & 1), 0, bool(round & 4)};
            const BoxLayout layout = layOutBoxes(sizes, options, m_progress);
            QVERIFY(!options.powerOfTwo || (std::has_single_bit(uint(layout.size.width())) &&
                                            std::has_single_bit(uint(layout.size.height()))));
            for (int i = 0; i < sizes.size(); ++i) {
                const QRect box = layout.boxes[i];
                QVERIFY(box.size() == sizes[i] ||
                        (options.rotate && box.size() == sizes[i].transposed()));
                QVERIFY(QRect({}, layout.size).contains(box));
                const int gap = options.gap;
                for (int j = 0; j < i; ++j)
                    QVERIFY(!box.adjusted(-gap, -gap, gap, gap).intersects(layout.boxes[j]));
            }
        }
    }

    void manyBoxesLeaveLittleWaste()
    {
        QRandomGenerator random(3);
        QList<QSize> sizes(1500);
        double area = 0;
        for (QSize &size : sizes) {
            size = QSize(random.bounded(16, 120), random.bounded(16, 120));
            area += size.width() * size.height();
        }
        const QSize sheet = layOutBoxes(sizes, {}, m_progress).size;
        QCOMPARE_GT(area / sheet.width() / sheet.height(), 0.985);
    }

    void cellsFillAPowerOfTwoExactly()
    {
        const QList<QSize> cells(16, {32, 32});
        QCOMPARE(layOutBoxes(cells, {.powerOfTwo = true}, m_progress).size, QSize(128, 128));
        QCOMPARE(layOutBoxes(cells, {.gap = 2, .maxSize = 134}, m_progress).size, QSize(134, 134));
    }

    void turningMakesRoom()
    {
        const QList<QSize> sizes{{40, 10}, {10, 40}, {40, 10}, {10, 40}};
        QCOMPARE(layOutBoxes(sizes, {.rotate = true, .maxSize = 40}, m_progress).size,
                 QSize(40, 40));
    }

    void artThatCannotFitNamesTheSize()
    {
        const QString error = test::errorFrom(
            [&] { layOutBoxes(QList<QSize>(4, {50, 50}), {.maxSize = 64}, m_progress); });
        QVERIFY2(error.contains("64×64") && error.contains("100×100"), qPrintable(error));
        QVERIFY(test::errorFrom([&] {
                    packImages({test::markedArt({2, 2})}, {.extrude = 60000}, m_progress);
                }).contains("limit"));
    }

    void identicalArtSharesAPlace()
    {
        const QImage art = test::markedArt({5, 7});
        QImage hidden = test::onCanvas(art, {9, 9}, {1, 1});
        hidden.setPixel(8, 0, qRgba(9, 9, 9, 0));
        const QList<QImage> images{test::onCanvas(art, {9, 9}, {1, 1}), hidden,
                                   test::onCanvas(art, {9, 9}, {3, 2})};
        const Packed whole = packImages(images, {}, m_progress);
        QCOMPARE(whole.places[0].area, whole.places[1].area);
        QVERIFY(whole.places[0].area != whole.places[2].area);
        const Packed trimmed = packImages(images, {.trim = true}, m_progress);
        QCOMPARE(trimmed.sheet, art);
        QCOMPARE(trimmed.places[2].trim, QPoint(3, 2));
    }

    void clearPixelsKeepTheirColour()
    {
        QImage white = blankImage({8, 6});
        white.fill(0x00ffffff);
        copyPixels(white, {3, 2}, test::markedArt({2, 2}));
        QImage haloed = white;
        haloed.setPixel(2, 1, 0x00ff0000);
        const QList<QImage> images{white, haloed, white, haloed};
        const auto load = [&](qsizetype i) { return images[i]; };
        for (const Packed &packed :
             {packImages(images, {}, m_progress), packImages(4, load, {}, m_progress)}) {
            for (int i = 0; i < 4; ++i) {
                QCOMPARE(packed.sheet.copy(packed.places[i].area), images[i]);
                QCOMPARE(packed.places[i].area, packed.places[i % 2].area);
            }
        }
        const Asset asset{test::atlasFrom("<Region name='a' width='8' height='6'/>"), Sheet(white)};
        QCOMPARE(repack(asset, {}, m_progress).sheet.pixels(), white);
        const Packed bled = packImages(images, {.bleed = true}, m_progress);
        QCOMPARE(bled.places[0].area, bled.places[1].area);
    }

    void colourBleedsFromTheNearestArt()
    {
        QImage art = blankImage({40, 3});
        art.setPixel(0, 1, 0xffff0000);
        art.setPixel(6, 1, 0x400000ff);
        const QImage sheet = packImages({art}, {.bleed = true}, m_progress).sheet;
        QVERIFY(test::looksSame(sheet, art));
        QCOMPARE(sheet.pixel(2, 0), 0x00ff0000U);
        QCOMPARE(sheet.pixel(3, 1), 0x007f007fU);
        QCOMPARE(sheet.pixel(22, 2), 0x000000ffU);
        QCOMPARE(sheet.pixel(23, 2), 0U);
    }

    void theTrimmedEdgeIsExtruded()
    {
        const QImage art = test::markedArt({4, 3});
        const Packed packed = packImages({test::onCanvas(art, {16, 16}, {5, 6})},
                                         {.trim = true, .extrude = 2}, m_progress);
        QCOMPARE(packed.places[0].area, QRect(2, 2, 4, 3));
        QCOMPARE(packed.sheet.size(), QSize(8, 7));
        for (int y = 0; y < 7; ++y) {
            for (int x = 0; x < 8; ++x)
                QCOMPARE(packed.sheet.pixel(x, y),
                         art.pixel(std::clamp(x - 2, 0, 3), std::clamp(y - 2, 0, 2)));
        }
    }

    void droppingUnusedKeepsWhatClipsShow()
    {
        Asset asset{test::atlasFrom("<Region name='a' width='2' height='2'/>"
                                    "<Region name='blank' x='4' width='2' height='2'/>"
                                    "<Region name='b' x='2' y='oops' width='2' height='2'/>",
                                    "<Animation name='c'><Frame region='blank'/>"
                                    "<Frame region='b'/></Animation>")};
        QImage image = test::markedArt({6, 2});
        QImage key({2, 2}, QImage::Format_ARGB32);
        key.fill(Qt::magenta);
        copyPixels(image, {4, 0}, key);
        asset.atlas.colorKey = key.pixel(0, 0);
        asset.sheet = Sheet(image).withKey(asset.atlas.colorKey);

        const Asset packed = repack(asset, {.trim = true, .dropUnused = true}, m_progress);
        QVERIFY(packed.atlas.clips == asset.atlas.clips);
        QVERIFY(!packed.atlas.colorKey && !packed.atlas.regionNamed("a"));
        QVERIFY(opaqueBounds(packed.sheet, *packed.atlas.regionNamed("blank")).isNull());
        const Region &kept = *packed.atlas.regionNamed("b");
        QCOMPARE(drawCanvas(packed.sheet, kept), image.copy(2, 0, 2, 2));
        QCOMPARE(kept.node, asset.atlas.regionNamed("b")->node);
        QVERIFY(kept.unusable.isEmpty());
    }
};

PEG_TEST(PackingTest)
#include "tst_packing.moc"
