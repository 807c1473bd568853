#include "core/edits/following.h"
#include "core/imaging/drawing.h"
#include "core/packing/packing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDirIterator>

using namespace peg;

class FollowTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    /// One sprite of a trial. `before` is null for one that was added, `after` for one removed.
    struct Fate {
        QImage before;
        QImage after;
    };
    struct Tally {
        int untouched = 0;
        int untouchedFound = 0;
        int retouched = 0;
        int retouchedFound = 0;
        int wrong = 0;

        QString toString() const
        {
            return QString("untouched %1/%2, retouched %3/%4, wrong %5")
                .arg(untouchedFound)
                .arg(untouched)
                .arg(retouchedFound)
                .arg(retouched)
                .arg(wrong);
        }
    };

    /// Poses of one body that differ only in where a small leg is.
    static QList<QImage> walkPoses(QRandomGenerator &random, int count)
    {
        const QSize size{random.bounded(24, 36), random.bounded(24, 36)};
        const QImage body = test::blob(random, size, test::randomColor(random));
        QList<QImage> poses;
        for (int i = 0; i < count; ++i) {
            poses.append(body);
            copyPixels(poses.last(),
                       {size.width() / 2 - 6 + 2 * (i % 5), size.height() / 2 + 4 * (i / 5)},
                       test::withBoxes({2, 4}, {{0, 0, 2, 4}}));
        }
        return poses;
    }

    /// Tiles as a dungeon has them: plain ones, ones that repeat into their neighbours, and
    /// families that differ in a crack or an edge.
    static QList<QImage> tileSet(QRandomGenerator &random)
    {
        const int side = 8 * random.bounded(1, 4);
        const auto speck = [&] {
            const int at = random.bounded(side * side);
            return QRect(at % side, at / side, 1 + at % 3, 1 + at % 2);
        };
        QList<QImage> tiles;
        for (int family = 0; family < 8; ++family) {
            const QRgb ink = test::randomColor(random);
            const auto marked = [&](QImage tile, const QRect &mark) {
                copyPixels(tile, mark.topLeft(), test::withBoxes(mark.size(), {tile.rect()}, ink));
                return tile;
            };
            const QRect whole(0, 0, side, side);
            QImage base = test::withBoxes(whole.size(), {whole}, test::randomColor(random));
            for (int y = 0; family % 3 == 1 && y < side; y += 4)
                base = marked(base, {0, y, side, 1});
            for (int specks = 0; family % 3 == 2 && specks < side; ++specks)
                base = marked(base, speck());
            tiles << base << marked(base, {0, 0, 1, side}) << marked(base, {side - 2, 0, 2, side})
                  << marked(base, {0, side - 2, side, 2}) << base.copy(0, 0, side, side / 2);
            for (int cracks = 0; cracks < 4; ++cracks)
                tiles.append(marked(marked(base, speck()), speck()));
            tiles.append(test::blob(random, whole.size(), ink));
        }
        return tiles;
    }

    static QList<Fate> randomFates(const QList<QImage> &sprites, QRandomGenerator &random)
    {
        QList<Fate> fates;
        for (const QImage &art : sprites) {
            const int roll = random.bounded(20);
            fates.append({roll == 0 ? QImage() : art, roll == 1  ? QImage()
                                                      : roll < 8 ? test::retouched(art, random)
                                                                 : art});
        }
        return fates;
    }

    /// Shelves the images in a random order, and returns where each went.
    static std::pair<QImage, QList<QRect>> shuffled(const QList<QImage> &images, int gap,
                                                    QRandomGenerator &random)
    {
        QList<int> order(images.size());
        std::iota(order.begin(), order.end(), 0);
        std::shuffle(order.begin(), order.end(), random);
        QList<QRect> places(images.size());
        QRect used(0, 0, 1, 1);
        QPoint at(gap, gap);
        for (const int i : order) {
            if (at.x() > 400)
                at = {gap, used.height() + gap};
            places[i] = {at, images[i].size()};
            used |= places[i];
            at.rx() += images[i].width() + gap;
        }
        QImage sheet = blankImage(used.size());
        for (const int i : order)
            copyPixels(sheet, places[i].topLeft(), images[i]);
        return {sheet, places};
    }

    void trial(const QList<Fate> &fates, int gap, QRandomGenerator &random, Tally &tally)
    {
        QList<QImage> before;
        QList<QImage> after;
        for (const Fate &fate : fates) {
            before.append(fate.before);
            after.append(fate.after);
        }
        const auto [oldSheet, from] = shuffled(before, 1, random);
        const auto [newSheet, to] = shuffled(after, gap, random);
        Asset asset{{}, Sheet(oldSheet)};
        for (const QRect &area : from)
            asset.atlas.add(Region{.area = area});
        const FollowResult result = followArt(asset, Sheet(newSheet), m_progress);
        for (int i = 0; i < fates.size(); ++i) {
            const ArtMatch &match = result.matches[i];
            if (before[i].isNull())
                continue;
            // Where sprites are identical, or were, any of them will do.
            const QRect box = opaqueBounds(oldSheet, from[i]);
            const auto holdsIt = [&](const QImage &sprite, const QRect &place) {
                const QRect art = opaqueBounds(sprite, sprite.rect());
                return art.translated(place.topLeft()) == box.translated(match.shift) &&
                       test::looksSame(sprite.copy(art), oldSheet.copy(box));
            };
            bool right = false;
            for (int j = 0; j < fates.size(); ++j) {
                right = right || (to[j].intersects(box.translated(match.shift)) &&
                                  (holdsIt(before[j], to[j]) || holdsIt(after[j], to[j])));
            }
            const bool found = match.isSure() && right;
            tally.wrong += match.isSure() && !right;
            if (after[i] == before[i]) {
                ++tally.untouched;
                tally.untouchedFound += found;
            } else if (!after[i].isNull()) {
                ++tally.retouched;
                tally.retouchedFound += found;
            }
        }
    }

    /// A row of 20 px cells.
    static QImage cells(const QList<QImage> &arts)
    {
        QImage sheet = blankImage({20 * int(arts.size()), 20});
        for (int i = 0; i < arts.size(); ++i)
            copyPixels(sheet, {20 * i + 4, 4}, arts[i]);
        return sheet;
    }

    static Asset gridAsset(const QList<QImage> &arts)
    {
        Asset asset{{}, Sheet(cells(arts))};
        for (int i = 0; i < arts.size(); ++i)
            asset.atlas.add(Region{.area = {20 * i, 0, 20, 20}});
        return asset;
    }

    static QList<QImage> someBlobs(int count)
    {
        QRandomGenerator random(7);
        QList<QImage> blobs;
        while (blobs.size() < count)
            blobs.append(test::blob(random, {12, 12}, test::randomColor(random)));
        return blobs;
    }

    static QImage dabbed(QImage art, const QRect &dab, QRgb color = 0xff123456)
    {
        copyPixels(art, dab.topLeft(), test::withBoxes(dab.size(), {{{}, dab.size()}}, color));
        return art;
    }

    QString statuses(const Asset &asset, const QImage &fresh)
    {
        QString letters;
        for (const ArtMatch &match : followArt(asset, Sheet(fresh), m_progress).matches)
            letters += QLatin1Char("UMCDG"[match.status]);
        return letters;
    }

private slots:
    void shuffledRetouchedAddedAndRemoved()
    {
        Tally tally;
        for (int seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            QList<QImage> sprites;
            for (int family = 0; family < 5; ++family)
                sprites += walkPoses(random, 8);
            const QRgb color = test::randomColor(random);
            while (sprites.size() < 100)
                sprites.append(
                    test::blob(random, {random.bounded(10, 40), random.bounded(10, 40)}, color));
            trial(randomFates(sprites, random), seed % 4, random, tally);
        }
        qInfo().noquote() << tally.toString();
        QCOMPARE(tally.untouchedFound, tally.untouched);
        QCOMPARE_GE(tally.retouchedFound, 0.95 * tally.retouched);
        QCOMPARE(tally.wrong, 0);
    }

    void shuffledTiles()
    {
        Tally tally;
        for (int seed = 0; seed < 12; ++seed) {
            QRandomGenerator random(seed);
            trial(randomFates(tileSet(random), random), seed % 3, random, tally);
        }
        qInfo().noquote() << tally.toString();
        QCOMPARE_GE(tally.untouchedFound, 0.95 * tally.untouched);
        QCOMPARE_GE(tally.retouchedFound, 0.85 * tally.retouched);
        QCOMPARE(tally.wrong, 0);
    }

    void twoRetouchedVersionsLeaveDoubt()
    {
        const QList<QImage> art = someBlobs(3);
        const QImage slight = dabbed(art[0], {5, 5, 1, 1});
        const QImage strong = dabbed(art[0], {5, 5, 2, 2});
        QCOMPARE(statuses(gridAsset(art), cells({art[1], art[2], slight})), "CMM");
        QCOMPARE(statuses(gridAsset(art), cells({art[1], art[2], slight, strong})), "DMM");
    }

    void aTileVariantIsNotTakenForARetouch()
    {
        const QList<QImage> art = someBlobs(3);
        const QImage tile = test::markedArt({12, 12});
        const Asset asset = gridAsset({tile, art[0], art[1]});
        const QImage variant = dabbed(tile, {5, 5, 2, 1}, art[0].pixel(6, 6));
        QCOMPARE(statuses(asset, cells({art[0], art[1], variant})), "CMM");
        QCOMPARE(statuses(asset, cells({art[0], art[1], variant, art[2]})), "DMM");
        QCOMPARE(statuses(asset, cells({variant, art[0], art[1], art[2]})), "CUU");
    }

    void aTileThatRepeatsIntoItsNeighbourIsInDoubt()
    {
        const QList<QImage> art = someBlobs(2);
        const auto pipe = [](int length) {
            return dabbed(test::withBoxes({length, 8}, {{0, 0, length, 8}}), {0, 2, length, 1});
        };
        const Asset asset = gridAsset({pipe(12), art[0], art[1]});
        QCOMPARE(statuses(asset, cells({art[0], art[1], pipe(12)})), "MMM");
        QCOMPARE(statuses(asset, cells({art[0], art[1], pipe(16)})), "DMM");
    }

    void aPartOfAnotherSpriteIsNotTakenForACopy()
    {
        const QList<QImage> art = someBlobs(2);
        const QImage skull = test::markedArt({6, 6});
        QImage withBone = test::withBoxes({14, 14}, {{8, 0, 6, 14}});
        copyPixels(withBone, {}, skull);
        const Asset asset = gridAsset({skull, withBone, art[0], art[1]});
        const QImage sheet = cells({art[0], art[1], {}, dabbed(withBone, {10, 9, 1, 1})});
        QVERIFY(!followArt(asset, Sheet(sheet), m_progress).matches[0].isSure());
    }

    void corpusSheets()
    {
        SKIP_WITHOUT_CORPUS();
        QStringList paths;
        for (QDirIterator images(test::corpusPath("raw"), {"*.png"}, QDir::Files,
                                 QDirIterator::Subdirectories);
             images.hasNext();)
            paths.append(images.next());
        paths.sort();
        for (const QString &path : std::as_const(paths)) {
            const Sheet plain(loadImage(path));
            const SliceOptions options = guessSlicing(plain, {}, {}, m_progress);
            const Sheet sheet = plain.withKey(options.key);
            QList<QImage> sprites;
            for (const QList<QRect> &row : sliceRects(sheet, options, m_progress)) {
                for (const QRect &area : row)
                    sprites.append(sheet.pixels().copy(area));
            }
            Tally own;
            QRandomGenerator random(1);
            for (int round = 0; round < 9; ++round)
                trial(randomFates(sprites, random), round % 3, random, own);
            qInfo().noquote() << QFileInfo(path).fileName() << own.toString();
            // Among hundreds of tiles, a few are plain, or differ by less than a retouch does.
            QCOMPARE_GE(own.untouchedFound, own.untouched - sprites.size() / 100);
            QCOMPARE_GE(own.retouchedFound, 0.95 * own.retouched);
            QCOMPARE(own.wrong, 0);
        }
    }

    void paintingInPlaceNeedsNoReview()
    {
        const QList<QImage> art = someBlobs(3);
        const Asset asset = gridAsset({art[0], art[1], art[1], art[2], {}, art[0]});
        QImage twin = art[1];
        twin.setPixel(6, 6, 0xff123456);
        QImage sheet =
            cells({art[0], twin, art[1], art[2].rgbSwapped(), art[2].mirrored(), art[0]});
        sheet.setPixel(1, 1, 0xffffffff);
        QCOMPARE(statuses(asset, sheet), "CCUCCU");
        QVERIFY(!followArt(asset, Sheet(sheet), m_progress).needsReview());
    }

    void aPaletteSwapStaysPut()
    {
        const Asset asset = gridAsset(someBlobs(3));
        QCOMPARE(statuses(asset, asset.sheet.pixels().rgbSwapped()), "CCC");
    }

    void aFrameInsertedInAStripPushesTheRest()
    {
        const QList<QImage> art = someBlobs(5);
        const Asset asset = gridAsset({art[0], art[1], art[2], art[3]});
        const QImage sheet = cells({art[0], art[4], art[1], art[2]});
        QCOMPARE(statuses(asset, sheet), "UMMG");
        const FollowResult result = followArt(asset, Sheet(sheet), m_progress);
        QCOMPARE(result.matches[1].to, QRect(40, 0, 20, 20));
        QCOMPARE(result.newArt, QList<QRect>{QRect(24, 4, 12, 12)});
        QCOMPARE(sureMatches(result).size(), 3);
    }

    void otherArtInItsPlaceIsOnlySuggested()
    {
        const QList<QImage> art = someBlobs(3);
        QCOMPARE(statuses(gridAsset(art), cells({art[0], art[1], test::markedArt({6, 9})})), "UUD");
    }

    void cellsPackedTightlyLookTheSame()
    {
        Asset asset = gridAsset(someBlobs(6));
        const Asset before = asset;
        const Sheet fresh = repack(asset, {.trim = true, .padding = 0}, m_progress).sheet;
        applyFollow(asset, fresh, sureMatches(followArt(asset, fresh, m_progress)));
        for (int row = 0; row < 6; ++row) {
            QCOMPARE(drawCanvas(asset.sheet, asset.atlas.regions.at(row)),
                     drawCanvas(before.sheet, before.atlas.regions.at(row)));
        }
    }

    void shapesStayOnArtThatGrew()
    {
        const QImage art = test::markedArt({10, 12});
        Asset asset{
            test::atlasFrom("<Region name='a' x='2' y='3' width='10' height='12' originX='5' "
                            "originY='12'><Box name='body' x='1' y='2' width='3' "
                            "height='4'/></Region>",
                            "<Animation name='c'><Frame region='a'>"
                            "<Point name='eye' x='7' y='1'/></Frame></Animation>"),
            Sheet(test::onCanvas(art, {40, 40}, {2, 3}))};
        QImage grown = test::withBoxes({40, 40}, {{17, 25, 3, 2}, {22, 18, 2, 2}, {0, 36, 4, 4}});
        copyPixels(grown, {20, 20}, art);
        const FollowResult result = followArt(asset, Sheet(grown), m_progress);
        QCOMPARE(result.matches[0].status, ArtMatch::Changed);

        const Added added = applyFollow(asset, Sheet(grown), result.matches, result.newArt);
        const Region &region = asset.atlas.regions.at(0);
        QCOMPARE(region.area, QRect(17, 18, 13, 14));
        QVERIFY(!region.isTrimmed());
        QCOMPARE(*region.origin, QPointF(8, 14));
        QCOMPARE(region.shapes[0].position, QPointF(4, 4));
        QCOMPARE(asset.atlas.clips.at(0).frames[0].shapes[0].position, QPointF(10, 3));
        QCOMPARE(added.regions.size(), 1);
        QCOMPARE(asset.atlas.regionNamed("new-1")->area, QRect(0, 36, 4, 4));
    }

    void oddRegionsFollowAPaddedSheet()
    {
        QImage sheet = test::withBoxes({30, 20}, {{0, 0, 30, 20}}, 0xffff00ff);
        copyPixels(sheet, {2, 2}, test::markedArt({26, 16}));
        Asset asset{test::atlasFrom("<Region name='all' width='30' height='20'/>"
                                    "<Region name='part' x='5' y='5' width='8' height='8'/>"
                                    "<Region name='dot' x='20' y='9' width='1' height='1'/>"
                                    "<Region name='blank' width='2' height='2'/>"
                                    "<Region name='none' x='3'/>"
                                    "<Region name='off' x='99' width='5' height='5'/>")};
        asset.atlas.colorKey = 0xffff00ff;
        asset.sheet = Sheet(sheet).withKey(asset.atlas.colorKey);
        QCOMPARE(statuses(asset, sheet), "UUUUUU");
        QImage padded = test::withBoxes({40, 30}, {{0, 0, 40, 30}}, 0xffff00ff);
        copyPixels(padded, {7, 3}, sheet);
        QCOMPARE(statuses(asset, padded), "MMMMUU");
        for (const ArtMatch &match : followArt(asset, Sheet(padded), m_progress).matches.first(4))
            QCOMPARE(match.to, match.from.translated(7, 3));
    }
};

PEG_TEST(FollowTest)
#include "tst_follow.moc"
