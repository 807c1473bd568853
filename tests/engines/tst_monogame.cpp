#include "core/project/mgcb.h"
#include "tests/engines/scenes.h"
#include "tests/runtime/csharp.h"
#include "tests/support/outfits.h"
#include "tests/support/samples.h"

#include <QPainter>

using namespace peg;

/// Takes art through the command line and MonoGame's content pipeline into MonoGame itself, and
/// compares what the game draws with what `render` does.
class MonoGameTest : public QObject
{
    Q_OBJECT

    static constexpr int cell = 32;
    static constexpr int clipLength = 3;
    static constexpr QRgb cornflower = 0xff6495ed;
    /// The pipeline premultiplies half-clear pixels, and rounds in its own way.
    static constexpr int rounding = 1;
    const QStringList m_clips{"idle", "walk", "punch"};
    const QStringList m_centred{"--origin", "16,16"};
    test::Folder m_game;

    static void cli(const QStringList &arguments)
    {
        if (const test::CliResult result = test::runCli(arguments); result.exitCode != 0)
            throw Error(result.err);
    }

    static QString monoGame(const QStringList &arguments)
    {
        return test::runTool({}, test::sourcePath("tests/engines/monogame/run"), arguments);
    }

    /// A row for each clip. Each frame has a hole, half-clear pixels, and the magenta that the
    /// pipeline drops unless it is told not to. All but a clip's first have a border to trim.
    QImage art(QRgb background) const
    {
        QImage sheet(cell * clipLength, cell * int(m_clips.size()), QImage::Format_ARGB32);
        sheet.fill(background);
        for (int index = 0; index < clipLength * m_clips.size(); ++index) {
            const int column = index % clipLength;
            QImage pose = test::markedArt({cell - 3 * column, cell - 9 * column}, index);
            pose.convertTo(QImage::Format_ARGB32);
            for (int x = 1; x < 16; ++x) {
                pose.setPixel(x, 2, background);
                pose.setPixel(x, 4, qRgba(250, 120, 10, 16 * x));
                pose.setPixel(x, 6, qRgb(255, 0, 255));
            }
            const QPoint corner(column * (cell + 1), index / clipLength * cell + 2 * column);
            for (int y = 0; y < pose.height(); ++y) {
                for (int x = 0; x < pose.width(); ++x)
                    sheet.setPixel(corner + QPoint(x, y), pose.pixel(x, y));
            }
        }
        return sheet;
    }

    /// Slices `hero.png` in the subfolder `place`, and returns the atlas beside it.
    QString sliced(const test::Folder &folder, const QString &place, bool keyed,
                   const QStringList &options = {}) const
    {
        QString input = folder.write(place + "/hero.png", art(keyed ? qRgb(0, 255, 1) : 0));
        const QString atlas = folder.path(place + "/hero.xml");
        for (int row = 0; row < m_clips.size(); ++row) {
            const QString area =
                QString("0,%1,%2,%3").arg(row * cell).arg(clipLength * cell).arg(cell);
            cli(QStringList{"slice", input, "-o", atlas, "--grid", "32x32", "--area", area, "--key",
                            keyed ? "#00ff01" : "none", "--prefix", m_clips[row], "--clips",
                            "all"} +
                options);
            input = atlas;
        }
        return input;
    }

    static void addEmptyProject(const test::Folder &folder)
    {
        folder.write("Content/Content.mgcb", "/platform:DesktopGL\n/profile:Reach\n");
    }

    /// Takes the lines that the editor offers for `atlas`, builds the content, and runs a game.
    QString play(const test::Folder &folder, const QString &atlas,
                 const QStringList &arguments) const
    {
        const std::optional<MgcbUpdate> offer = missingMgcbEntries(atlas, test::open(atlas).asset);
        if (!offer)
            throw Error("No lines were offered.");
        return monoGame(
            QStringList{"play", m_game.path(), folder.write("Content/Content.mgcb", offer->bytes)} +
            arguments);
    }

    /// The frames of all the clips, in order.
    QList<QImage> rendered(const QString &atlas, int scale) const
    {
        const test::Folder folder;
        QList<QImage> frames;
        for (const QString &clip : m_clips) {
            const QString path = folder.path(clip + ".png");
            cli({"render", atlas, "--clip", clip, "--scale", QString::number(scale), "-o", path});
            const QImage strip = loadImage(path);
            const int width = strip.width() / clipLength;
            for (int i = 0; i < clipLength; ++i)
                frames.append(strip.copy(i * width, 0, width, strip.height()));
        }
        return frames;
    }

    static QImage screen(QSize size, const QList<std::pair<QPoint, QImage>> &pictures)
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(cornflower);
        QPainter painter(&image);
        for (const auto &[corner, picture] : pictures)
            painter.drawImage(corner, picture);
        painter.end();
        return image;
    }

    static bool shotIs(const test::Folder &folder, int index, const QImage &expected)
    {
        return test::looksSame(loadImage(folder.path(QString("shot-%1.png").arg(index))), expected,
                               rounding);
    }

    static void addSheets()
    {
        QTest::addColumn<bool>("keyed");
        QTest::addColumn<bool>("packed");
        QTest::addRow("colour key") << true << false;
        QTest::addRow("no key") << false << false;
        QTest::addRow("colour key, packed") << true << true;
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("SPRITEPEG_ENGINES"))
            QSKIP("Run ./dev test-engines monogame");
        const test::Folder folder;
        cli({"runtime", "-o", m_game.path("Spritepeg"), "--names", sliced(folder, "art", false)});
        m_game.write("Game1.cs",
                     test::manualCode("csharp").replace("\"hero.xml\"", "\"images/hero.xml\""));
        for (const QString name :
             {"Program.cs", "StockLoaderGame.cs", "OutfitGame.cs", "ShotsGame.cs"})
            m_game.write(name, readFile(test::sourcePath("tests/engines/monogame/" + name)));
        monoGame({"build", m_game.path()});
    }

    void theManualsGameDrawsWhatRenderDoes_data() { addSheets(); }
    void theManualsGameDrawsWhatRenderDoes()
    {
        QFETCH(bool, keyed);
        QFETCH(bool, packed);
        const test::Folder folder;
        addEmptyProject(folder);
        const QString source = sliced(folder, packed ? "art" : "Content/images", keyed, m_centred);
        const QString atlas = folder.path("Content/images/hero.xml");
        if (packed)
            cli({"pack", source, "-o", atlas, "--trim", "--rotate"});
        // Each key starts its clip, and two more steps go through the rest of it.
        QStringList steps;
        for (const QString key : {"None", "Right", "Space"})
            steps << key + ":0" << key + ":100" << key + ":100";
        play(folder, atlas, QStringList{"manual", folder.path()} + steps);

        constexpr int scale = 4;
        const QPoint origin(cell * scale / 2, cell * scale / 2);
        const QList<QImage> frames = rendered(source, scale);
        for (int i = 0; i < frames.size(); ++i) {
            const QImage rival = frames[(i - i / clipLength) % clipLength].mirrored(true, false);
            const QPoint mirroredOrigin(rival.width() - origin.x(), origin.y());
            const QImage expected =
                screen({800, 480}, {{QPoint(100, 300) - origin, frames[i]},
                                    {QPoint(500, 300) - mirroredOrigin, rival}});
            QVERIFY2(shotIs(folder, i, expected), qPrintable(steps[i]));
        }
    }

    void drawsWhatTheEditorDoes()
    {
        const test::Folder folder;
        addEmptyProject(folder);
        const Asset asset = test::assetForShots();
        const QString atlas = folder.path("Content/hero.xml");
        test::exportTo(atlasFormat, asset, atlas);
        const QImage expected = test::writeShots(folder, asset);
        play(folder, atlas, {"shots", folder.path()});
        QVERIFY(shotIs(folder, 0, expected));
    }

    void theManualsComboLandsAsOnTheStage()
    {
        const test::Folder folder;
        addEmptyProject(folder);
        const QString atlas = folder.path("Content/images/hero.xml");
        cli({"convert", test::sourcePath("resources/example/hero.xml"), "-o", atlas});
        QCOMPARE(test::hitsIn(play(folder, atlas, {"duel", folder.path()})),
                 test::comboOnTheStage());
    }

    void thePackageInstallsAndAgrees()
    {
        const test::Folder folder;
        cli({"runtime", "--for", "nuget", "-o", folder.path("package")});
        folder.write("game/Driver.cs",
                     readFile(test::sourcePath("tests/runtime/drivers/Driver.cs")));
        monoGame({"install", folder.path("game"), folder.path("package")});
        const test::CliResult result =
            test::runCli({"conform", "--", "dotnet", folder.path("game/bin/Game.dll")});
        QCOMPARE(result.out + result.err, "Steps that agree: 52800\n");
    }

    void everyOutfitIsItsSheetsLaidOverEachOther()
    {
        const test::Folder folder;
        addEmptyProject(folder);
        const test::Outfits outfits(folder);
        QCOMPARE(outfits.build(128).exitCode, 0);
        QStringList worn;
        for (const QStringList &outfit : test::Outfits::all())
            worn.append(outfit.join(u','));
        play(folder, outfits.atlasPath(), QStringList{"outfits", folder.path()} + worn);
        for (int i = 0; i < worn.size(); ++i) {
            QList<std::pair<QPoint, QImage>> rows;
            for (int row = 0; row < 3; ++row)
                rows.append({{0, row * 64}, outfits.laidOver(worn[i].split(u','), row, 4)});
            QVERIFY2(shotIs(folder, i, screen({256, 192}, rows)), qPrintable(worn[i]));
        }
    }

    void theStockLoaderDrawsWhatRenderDoes_data() { addSheets(); }
    void theStockLoaderDrawsWhatRenderDoes()
    {
        QFETCH(bool, keyed);
        QFETCH(bool, packed);
        const test::Folder folder;
        addEmptyProject(folder);
        // Without origins or packing, the export has nothing to draw, and can use the sheet as it
        // is.
        const QString source =
            sliced(folder, "Content/images", keyed, packed ? m_centred : QStringList());
        const QString input = packed ? folder.path("packed/hero.xml") : source;
        if (packed)
            cli({"pack", source, "-o", input, "--trim", "--rotate"});
        const QString stock = folder.path("Content/images/hero-stock.xml");
        cli({"convert", input, "-o", stock, "--to", "stock"});
        play(folder, stock, QStringList{"stock", folder.path(), "images/hero-stock.xml"} + m_clips);

        const QList<QImage> frames = rendered(source, 1);
        for (int i = 0; i < frames.size(); ++i)
            QVERIFY2(shotIs(folder, i, screen(frames[i].size(), {{{}, frames[i]}})),
                     QByteArray::number(i));
    }
};

PEG_TEST(MonoGameTest)
#include "tst_monogame.moc"
