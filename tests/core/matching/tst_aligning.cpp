#include "core/edits/merging.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDirIterator>

using namespace peg;

class AligningTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    Asset inCells(const QImage &strip)
    {
        SliceOptions options{SliceOptions::Grid};
        options.grid.cell = {64, 64};
        return assetFromStrip(Sheet(strip), "clip", options, m_progress);
    }

    static QList<RegionId> idsOf(const Atlas &atlas)
    {
        QList<RegionId> ids;
        for (const Region &region : atlas.regions)
            ids.append(region.id);
        return ids;
    }

    /// Cuts a clip tight and aligns it. Gives where each frame's old canvas then has its origin,
    /// which is one point if the artist's places were found.
    QList<QPointF> realigned(const Asset &asset, const Animation &clip)
    {
        QList<QImage> arts;
        QList<QPoint> corners;
        QSize size(0, 1);
        for (const Frame &frame : clip.frames) {
            const QImage canvas = drawCanvas(asset.sheet, *asset.atlas.regionOf(frame));
            if (const QRect box = opaqueBounds(canvas, canvas.rect()); !box.isEmpty()) {
                arts.append(canvas.copy(box));
                corners.append(box.topLeft());
                size = {size.width() + box.width() + 2, std::max(size.height(), box.height())};
            }
        }
        QImage strip = blankImage(size);
        RectRows rows{{}};
        for (const QImage &art : std::as_const(arts)) {
            rows[0].append({{rows[0].isEmpty() ? 0 : rows[0].last().right() + 3, 0}, art.size()});
            copyPixels(strip, rows[0].last().topLeft(), art);
        }
        Asset tight{{}, Sheet(strip)};
        const Added added = addSlices(tight, rows, {}, {.clips = SliceOutput::OneClip});
        alignClips(tight, added.clips, m_progress);
        for (int i = 0; i < corners.size(); ++i)
            corners[i] += tight.atlas.regions.at(i).origin->toPoint();
        return {corners.begin(), corners.end()};
    }

private slots:
    void framesOnOneCanvasGetOneOrigin()
    {
        Asset asset = inCells(test::figureStrip(
            {{}, {.stride = 4}, {{0, -9}}, {{6, 0}, {}, 2, 14}, {.head = {1, 1}}, {.stride = 1}}));
        alignOrigins(asset, idsOf(asset.atlas), OriginAlignment::Feet);
        for (const Region &region : std::as_const(asset.atlas.regions))
            QCOMPARE(region.origin, QPointF(32, 52));
        const Atlas before = asset.atlas;
        alignClips(asset, {before.clips.at(0).id}, m_progress);
        QVERIFY(asset.atlas == before);
    }

    void tightFramesHoldStillThroughASlash()
    {
        const Asset asset = inCells(test::figureStrip(
            {{}, {.head = {-2, 1}}, {.slash = 20}, {.head = {2, 2}, .slash = 9}, {}}));
        const QList<QPointF> origins = realigned(asset, asset.atlas.clips.at(0));
        QCOMPARE(origins, QList<QPointF>(5, origins.first()));
        QCOMPARE(origins.first().y(), 52);
    }

    void corpusStepsAreTheArtists_data()
    {
        QTest::addColumn<QString>("word");
        QTest::addColumn<QList<int>>("rows"); // Of the body sheets.
        QTest::addColumn<double>("share");
        QTest::newRow("idle") << "Idle" << QList<int>() << 0.97;
        QTest::newRow("attack") << "Attack" << QList{4, 5, 6, 7, 12, 13, 14, 15} << 0.60;
        QTest::newRow("run") << "Walk" << QList{8, 9, 10, 11} << 0.75;
    }

    void corpusStepsAreTheArtists()
    {
        SKIP_WITHOUT_CORPUS();
        QFETCH(QString, word);
        QFETCH(QList<int>, rows);
        QFETCH(double, share);
        QList<Asset> assets;
        for (QDirIterator files(test::corpusPath("characters/warrior"), {'*' + word + "*.aseprite"},
                                QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            assets.append(test::open(files.next()).asset);
        const QImage body = loadImage(test::corpusPath("characters/lpc/body.png"));
        for (const int row : std::as_const(rows))
            assets.append(inCells(body.copy(0, 64 * row, body.width(), 64)));
        int steps = 0;
        int near = 0;
        for (const Asset &asset : std::as_const(assets)) {
            const QList<QPointF> origins = realigned(asset, asset.atlas.clips.at(0));
            for (int i = 1; i < origins.size(); ++i, ++steps) {
                const QPointF error = origins[i] - origins[i - 1];
                near += std::abs(error.x()) <= 1 && std::abs(error.y()) <= 1;
            }
        }
        qInfo("%d of %d steps", near, steps);
        QVERIFY(steps > 10);
        QVERIFY(near >= share * steps);
    }
};

PEG_TEST(AligningTest)
#include "tst_aligning.moc"
