#include "core/base/text.h"
#include "core/imaging/drawing.h"
#include "core/slicing/slicing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace peg;

class GridDetectionTest : public QObject
{
    Q_OBJECT

    enum Kind { Padded, Strip, Ragged, Touching, Tiles, Gaps, Leftover, Detached };

    Progress m_progress;

    std::optional<GridOptions> detectGrid(const QImage &sheet)
    {
        const SliceOptions options =
            guessLayouts({Sheet(sheet), {}}, {}, {}, m_progress).layouts.first();
        return options.mode == SliceOptions::Grid ? std::optional(options.grid) : std::nullopt;
    }

    static QString describe(const std::optional<GridOptions> &grid)
    {
        return !grid ? "no grid"
                     : QString("%1x%2, margin %3, spacing %4")
                           .arg(grid->cell.width())
                           .arg(grid->cell.height())
                           .arg(grid->margin)
                           .arg(grid->spacing);
    }

    static QImage cellArt(QRandomGenerator &random, Kind kind, QSize cell, QRgb color, double fill)
    {
        if (kind == Tiles) {
            QImage tile = test::blob(random, cell, color);
            const QRgb ground = test::randomColor(random);
            auto *pixels = reinterpret_cast<QRgb *>(tile.bits());
            std::replace(pixels, pixels + cell.width() * cell.height(), QRgb(0), ground);
            return tile;
        }
        if (kind == Touching || (kind == Gaps && random.bounded(3) == 0))
            return test::blob(random, cell, color);
        QSize body = cell * (fill + random.bounded(0.15));
        const QSize slack = cell - body;
        const QPoint at(slack.width() / 2 + random.bounded(-1, 2),
                        slack.height() - 1 - random.bounded(4) / 3);
        if (kind != Detached)
            return test::onCanvas(test::blob(random, body, color), cell, at);
        QImage art =
            test::withBoxes(cell, {{at.x() + 1, at.y() + body.height() - 2, body.width() - 2, 2},
                                   {at.x() + body.width() - 1, at.y(), 1, 2}});
        copyPixels(art, at, test::blob(random, body - QSize(3, 4), color));
        return art;
    }

    static std::pair<QImage, GridOptions> randomGrid(QRandomGenerator &random, Kind kind)
    {
        GridOptions grid{{random.bounded(14, 50), random.bounded(14, 50)}};
        if (random.bounded(2))
            grid.cell.setHeight(grid.cell.width());
        if (kind == Gaps) {
            grid.margin = random.bounded(6);
            grid.spacing = random.bounded(1, 6);
            // Otherwise the sheet is, pixel for pixel, also one of larger cells with no gaps.
            grid.spacing += grid.spacing == 2 * grid.margin;
        }
        const int columns = random.bounded(3, 9);
        const int rows = kind == Strip ? 1 : random.bounded(kind == Leftover ? 3 : 2, 6);
        const QSize pitch = grid.cell + QSize(grid.spacing, grid.spacing);
        QSize size(columns * pitch.width(), rows * pitch.height());
        size += QSize(1, 1) * (2 * grid.margin - grid.spacing);
        if (kind == Leftover)
            size += QSize{random.bounded(1, 14), random.bounded(1, 14)};
        QImage sheet = blankImage(size);
        const QRgb color = test::randomColor(random);
        const double fill = 0.45 + random.bounded(0.3);
        for (int row = 0; row < rows; ++row) {
            const int count = kind == Ragged && row > 0 ? random.bounded(1, columns) : columns;
            for (int column = 0; column < count; ++column) {
                copyPixels(
                    sheet,
                    {grid.margin + column * pitch.width(), grid.margin + row * pitch.height()},
                    cellArt(random, kind, grid.cell, color, fill));
            }
        }
        return {sheet, grid};
    }

private slots:
    void randomGrids_data()
    {
        QTest::addColumn<int>("kind");
        for (int kind = 0; const char *name : {"padded", "strip", "ragged", "touching", "tiles",
                                               "gaps", "leftover", "detached"})
            QTest::newRow(name) << kind++;
    }

    void randomGrids()
    {
        QFETCH(int, kind);
        QRandomGenerator random(kind);
        constexpr int rounds = 100;
        QStringList misses;
        for (int round = 0; round < rounds; ++round) {
            const auto [sheet, grid] = randomGrid(random, Kind(kind));
            const std::optional<GridOptions> found = detectGrid(sheet);
            if (found != grid)
                misses.append(describe(grid) + " was taken for " + describe(found));
        }
        // Some sheets have two honest readings: a few rows and a remainder fit several pitches.
        QVERIFY2(misses.size() <= (kind == Leftover ? 16
                                   : kind == Tiles  ? 10
                                                    : 2),
                 qPrintable(misses.join(u'\n')));
    }

    void scatteredSpritesAreNoGrid()
    {
        QRandomGenerator random(1);
        int taken = 0;
        for (int round = 0; round < 100; ++round) {
            QImage sheet = blankImage({random.bounded(150, 260), random.bounded(100, 260)});
            const int rowHeight = round % 2 ? random.bounded(24, 40) : 0;
            for (int y = 1, height = 0; y + 42 < sheet.height(); y += height + 2) {
                height = rowHeight ? rowHeight : random.bounded(12, 40);
                for (int x = random.bounded(4), width = 0; x + 42 < sheet.width(); x += width + 2) {
                    width = random.bounded(8, 40);
                    const QSize size(width, height - random.bounded(height / 3));
                    copyPixels(sheet, {x, y}, test::blob(random, size, test::randomColor(random)));
                }
            }
            taken += detectGrid(sheet).has_value();
        }
        QCOMPARE_LE(taken, 2);
    }

    void oneSpriteOrNoneIsNoGrid()
    {
        QRandomGenerator random(2);
        for (const QImage &sheet :
             {blankImage({64, 64}), test::markedArt({1, 1}), test::markedArt({32, 32}),
              test::withBoxes({64, 32}, {{0, 0, 64, 32}}), test::blob(random, {64, 64}, 0xffc08040),
              QImage()})
            QCOMPARE(describe(detectGrid(sheet)), "no grid");
    }

    void anAreaIsJudgedAlone()
    {
        QRandomGenerator random(3);
        const auto [cells, grid] = randomGrid(random, Padded);
        QImage sheet = test::onCanvas(cells, cells.size() + QSize(70, 13), {70, 13});
        copyPixels(sheet, {}, test::blob(random, {60, 40}, 0xffc08040));
        const QRect area({70, 13}, cells.size());
        const SliceOptions options = guessSlicing(Sheet(sheet), area, {}, m_progress);
        QCOMPARE(describe(options.grid), describe(grid));
        QCOMPARE(sliceRects(Sheet(sheet), options, m_progress)[0][0], QRect({70, 13}, grid.cell));
    }

    void corpusSheets()
    {
        SKIP_WITHOUT_CORPUS();
        QDirIterator images(test::corpusPath("raw"), {"*.png"}, QDir::Files,
                            QDirIterator::Subdirectories);
        QVERIFY(images.hasNext());
        while (images.hasNext()) {
            const QFileInfo file = images.nextFileInfo();
            const QJsonObject expected =
                QJsonDocument::fromJson(readFile(file.dir().filePath("expected.json"))).object();
            const Sheet sheet(loadImage(file.filePath()));
            const SliceOptions options = guessSlicing(sheet, {}, {}, m_progress);
            QCOMPARE(options.key, parseColor(expected["colour_key"].toString()));
            if (expected["cell"].isNull()) {
                QCOMPARE(options.mode, SliceOptions::Islands);
                continue;
            }
            const GridOptions grid{
                .cell = {expected["cell"][0].toInt(), expected["cell"][1].toInt()},
                .margin = expected["margin"].toInt(),
                .spacing = expected["spacing"].toInt()};
            QCOMPARE(describe(options.grid), describe(grid));
            qsizetype count = 0;
            for (const QList<QRect> &row : sliceRects(sheet, options, m_progress))
                count += row.size();
            QCOMPARE(count, expected["frames"].toInt());
        }
    }
};

PEG_TEST(GridDetectionTest)
#include "tst_griddetection.moc"
