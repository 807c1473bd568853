#include "core/formats/frames/looseframes.h"
#include "core/imaging/drawing.h"
#include "core/imaging/pixels.h"
#include "core/slicing/slicing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDirIterator>
#include <QPainter>

using namespace peg;

class GuessingTest : public QObject
{
    Q_OBJECT

    Progress m_progress;
    QRandomGenerator m_random{1};

    static QString describe(const SliceOptions &options)
    {
        const GridOptions &grid = options.grid;
        if (options.mode == SliceOptions::Islands)
            return "islands";
        const QString cell = QString("%1x%2").arg(grid.cell.width()).arg(grid.cell.height());
        return grid.margin + grid.spacing == 0
                   ? cell
                   : cell + QString(" %1 %2").arg(grid.margin).arg(grid.spacing);
    }

    Guess guess(const QImage &image, const QString &name = {})
    {
        return guessTogether({{Sheet(image), name}}, m_progress).first();
    }

    QString best(const QImage &image, const QString &name = {})
    {
        return describe(guess(image, name).layouts.first());
    }

    qsizetype countRegions(const QImage &image, const SliceOptions &options)
    {
        qsizetype count = 0;
        for (const QList<QRect> &row : sliceRects(Sheet(image), options, m_progress))
            count += row.size();
        return count;
    }

    /// Paints each cell in its own coordinates, given its number.
    static QImage sheetOf(QSize cell, QSize counts,
                          const std::function<void(QPainter &, int)> &paint)
    {
        QImage sheet = blankImage({cell.width() * counts.width(), cell.height() * counts.height()});
        for (int i = 0; i < counts.width() * counts.height(); ++i) {
            QPainter painter(&sheet);
            painter.translate(
                QPoint(i % counts.width() * cell.width(), i / counts.width() * cell.height()));
            paint(painter, i);
        }
        return sheet;
    }

    QImage figures(QSize cell, int count, int drift = 0)
    {
        const QImage figure = test::blob(m_random, {20, 38}, 0xff4060c0);
        return sheetOf(cell, {count, 1}, [&](QPainter &painter, int i) {
            painter.drawImage(cell.width() / 2 - 10 + drift * i, cell.height() - 38, figure);
        });
    }

    QImage tile(int side)
    {
        QImage image = blankImage({side, side});
        const QColor ground = test::randomColor(m_random);
        for (int i = 0; i < side * side; ++i)
            image.setPixelColor(i % side, i / side, ground.darker(m_random.bounded(100, 115)));
        return image;
    }

private slots:
    void artMayDriftInItsCell()
    {
        for (const int drift : {-3, -1, 0, 2, 4})
            QCOMPARE(best(figures({100, 64}, 7, drift)), "100x64");
    }

    void oneFrameMayBeFarWider()
    {
        QImage strip = figures({150, 150}, 4);
        copyPixels(strip, {160, 90}, test::blob(m_random, {75, 60}, 0xffffffff));
        QCOMPARE(best(strip), "150x150");
    }

    void flatArtKeepsItsCanvas()
    {
        QCOMPARE(best(sheetOf({96, 96}, {6, 1},
                              [&](QPainter &painter, int i) {
                                  painter.drawImage(
                                      10 + 2 * i, 42,
                                      test::blob(m_random, {76 - 4 * i, 12}, 0xffc0c0e0));
                              })),
                 "96x96");
    }

    void aFaintFilmIsNoArt()
    {
        const QImage sheet = sheetOf({64, 64}, {4, 2}, [&](QPainter &painter, int i) {
            painter.fillRect(0, 0, 64, 64, QColor(0, 0, 0, 2));
            if (i < 6)
                painter.drawImage(
                    24 - i, 24 - i,
                    test::blob(m_random, QSize(16, 16) + QSize(i, i) * 2, 0xffff9020));
        });
        QCOMPARE(best(sheet), "64x64");
        QCOMPARE(countRegions(sheet, guess(sheet).layouts.first()), 6);
    }

    void outlinedCellsMayTouch()
    {
        const auto icon = [&](QPainter &painter, int) {
            painter.setBrush(QColor(0x40, 0xa0, 0x60));
            painter.drawRoundedRect(0, 0, 23, 23, 3, 3);
            painter.drawImage(5, 6,
                              test::blob(m_random, {m_random.bounded(8, 15), 12}, 0xffffffff));
        };
        QCOMPARE(best(sheetOf({24, 24}, {7, 4}, icon)), "24x24");
        QCOMPARE(best(sheetOf({24, 24}, {5, 1}, icon)), "24x24");
    }

    void blocksOfTilesAreCutIntoTiles()
    {
        QCOMPARE(best(sheetOf({112, 64}, {3, 3},
                              [&](QPainter &painter, int i) {
                                  painter.setBrush(QColor(test::randomColor(m_random)));
                                  painter.drawRect(0, 0, 47, 47);
                                  painter.setBrush(QColor(test::randomColor(m_random)));
                                  painter.drawRect(48, 0, 15 + 16 * (i % 3), i % 2 ? 31 : 15);
                              })),
                 "16x16");
    }

    void drawnLinesAreGaps()
    {
        QImage sheet = test::withBoxes({5 * 21 + 1, 3 * 21 + 1}, {{0, 0, 106, 64}}, 0xffe0e0e0);
        for (int i = 0; i < 15; ++i)
            copyPixels(sheet, {1 + i % 5 * 21, 1 + i / 5 * 21},
                       i % 4 ? tile(20) : blankImage({20, 20}));
        QCOMPARE(best(sheet), "20x20 1 1");
        QCOMPARE(countRegions(sheet, guess(sheet).layouts.first()), 11);
    }

    void extrudedEdgesAreGaps()
    {
        for (const int depth : {1, 2}) {
            const int pitch = 16 + 2 * depth;
            const QImage sheet = sheetOf({pitch, pitch}, {6, 4}, [&](QPainter &painter, int) {
                const QImage art = tile(16);
                const auto inside = [&](int at) { return std::clamp(at - depth, 0, 15); };
                for (int i = 0; i < pitch * pitch; ++i)
                    painter.fillRect(i % pitch, i / pitch, 1, 1,
                                     art.pixelColor(inside(i % pitch), inside(i / pitch)));
            });
            QCOMPARE(best(sheet), QString("16x16 %1 %2").arg(depth).arg(2 * depth));
        }
    }

    void namesAreEvidence()
    {
        const QImage water = test::withBoxes({96, 16}, {{0, 4, 96, 12}});
        QCOMPARE(best(water, "spr_water_strip4"), "24x16");
        QCOMPARE(best(water, "water 3 frames"), "32x16");
        QCOMPARE(best(water, "water (48x16)"), "48x16");
        QVERIFY(!guess(water).sure);
        QVERIFY(guess(water, "spr_water_strip4").sure);
        // The size of the figure, or of the whole sheet, is not taken for that of a cell.
        QCOMPARE(best(figures({64, 64}, 8), "hero 32x32"), "64x64");
        QCOMPARE(best(figures({64, 64}, 8), "hero_512x64"), "64x64");
    }

    void hintsAreDroppedFromNames()
    {
        QCOMPARE(withoutLayoutHints("dissolve (44x30)"), "dissolve");
        QCOMPARE(withoutLayoutHints("spr_water_strip4"), "spr_water");
        QCOMPARE(withoutLayoutHints("16x16_hero-run"), "hero-run");
        for (const char *name : {"32x32", "_attack2", "box2", "airstrip2"})
            QCOMPARE(withoutLayoutHints(name), name);
    }

    void otherStripsAreEvidence()
    {
        const QImage beam = test::withBoxes({180, 48}, {{0, 20, 180, 8}});
        QVERIFY(best(beam) != "60x48");
        const QList<Guess> guesses = guessTogether({{Sheet(figures({60, 48}, 6)), "run"},
                                                    {Sheet(figures({60, 48}, 4)), "idle"},
                                                    {Sheet(figures({60, 48}, 1)), "jump"},
                                                    {Sheet(beam), "beam"},
                                                    {Sheet(figures({90, 48}, 4)), "lunge"}},
                                                   m_progress);
        QStringList cells;
        for (const Guess &each : guesses)
            cells.append(describe(each.layouts.first()));
        QCOMPARE(cells, (QStringList{"60x48", "60x48", "60x48", "60x48", "90x48"}));
    }

    void anyPictureHasALayout()
    {
        for (const QImage &image :
             {QImage(), blankImage({9, 9}), test::markedArt({1, 1}), test::markedArt({1, 70})})
            QVERIFY(!guess(image, "odd_3x2_strip9").layouts.isEmpty());
    }

    void corpusStripsMatchTheirAsepriteFiles()
    {
        SKIP_WITHOUT_CORPUS();
        QStringList strips;
        for (QDirIterator files(test::corpusPath("characters/warrior"), {"*.png"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            strips.append(files.next());
        const Imported imported = importStrips(strips, m_progress);
        const Asset &made = imported.asset;
        QCOMPARE(made.atlas.clips.size(), 40);
        QVERIFY(imported.notes.isEmpty());
        for (QString path : std::as_const(strips)) {
            const Animation &clip = *made.atlas.clipNamed(QFileInfo(path).completeBaseName());
            const Asset source =
                test::open(path.replace("/Png/", "/Ase/").replace(".png", ".aseprite")).asset;
            const QList<Frame> &frames = source.atlas.clips.at(0).frames;
            QCOMPARE(clip.frames.size(), frames.size());
            for (qsizetype i = 0; i < frames.size(); ++i) {
                QVERIFY2(haveSameLooks(drawCanvas(made.sheet, *made.atlas.regionOf(clip.frames[i])),
                                       drawCanvas(source.sheet, *source.atlas.regionOf(frames[i]))),
                         qPrintable(path));
            }
        }
    }
};

PEG_TEST(GuessingTest)
#include "tst_guessing.moc"
