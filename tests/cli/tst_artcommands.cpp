#include "core/imaging/drawing.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

using namespace peg;

class ArtCommandsTest : public QObject
{
    Q_OBJECT

    static QImage frame(int number)
    {
        return test::onCanvas(test::markedArt({6 + number, 12}, number), {20, 20}, {3, number});
    }

    static void writeFrames(const test::Folder &folder)
    {
        for (int number = 0; number < 3; ++number)
            folder.write(QString("art/run_%1.png").arg(number), frame(number));
        folder.write("art/logo.png", frame(0));
    }

    static QImage canvasOf(const Asset &asset, const QString &region)
    {
        return drawCanvas(asset.sheet, *asset.atlas.regionNamed(region));
    }

private slots:
    void packTakesEachOption()
    {
        const test::Folder folder;
        writeFrames(folder);
        const auto packed = [&](const QStringList &flags) {
            test::runCli(QStringList{"pack", folder.path("art"), "-o", folder.path("a.xml")} +
                         flags);
            return test::open(folder.path("a.xml")).asset;
        };
        const Asset plain = packed({});
        QVERIFY(!plain.atlas.regions.at(0).isTrimmed());
        QCOMPARE(plain.atlas.regionNamed("logo")->area, plain.atlas.regionNamed("run_0")->area);
        QCOMPARE(packed({"--trim", "--padding", "0", "--max-size", "21"}).sheet.size(),
                 QSize(21, 12));
        QCOMPARE(packed({"--drop-unused"}).atlas.regions.size(), 3);

        const Asset all = packed({"--trim", "--rotate", "--extrude", "2", "--pot"});
        QVERIFY(std::has_single_bit(uint(all.sheet.size().width())));
        const QPoint corner = all.atlas.regions.at(0).area.topLeft();
        QCOMPARE(all.sheet.pixels().pixel(corner - QPoint(2, 2)), all.sheet.pixels().pixel(corner));
        QCOMPARE(canvasOf(all, "run_2"), frame(2));
    }

    void convertAndPackChooseLayers()
    {
        const test::Folder folder;
        test::AsepriteFile file({20, 20});
        file.layer({.name = "idle"}).layer({.flags = 0, .name = "run"}).layer({.name = "hit"});
        file.cel({0}, frame(0))
            .cel({1}, frame(1))
            .cel({2}, test::withBoxes({2, 3}, {{0, 0, 2, 3}}));
        const QString in = folder.write("hero.ase", file.bytes());
        const QString out = folder.path("a.xml");
        for (const char *command : {"convert", "pack"}) {
            const auto made = [&](const QStringList &flags) {
                test::runCli(QStringList{command, in, "-o", out, "--fresh"} + flags);
                return test::open(out).asset;
            };
            QCOMPARE(canvasOf(made({"--layer", "run"}), "hero-1"), frame(1));
            QCOMPARE(canvasOf(made({"--ignore-layer", "hit"}), "hero-1"), frame(0));
            const Asset split = made({"--all-layers", "--marker", "hit", "--clip-per-layer"});
            QCOMPARE(split.atlas.clips.size(), 2);
            QCOMPARE(canvasOf(split, "run-1"), frame(1));
            QCOMPARE(split.atlas.regionNamed("run-1")->shapes[0].bounds(), QRectF(0, 0, 2, 3));
            QCOMPARE(test::runCli({command, in, "-o", out, "--layer", "rnu"}).exitCode, 2);
        }
    }

    void packingAgainIntoTheFolderGivesTheSameBytes()
    {
        const test::Folder folder;
        writeFrames(folder);
        const QStringList command{"pack", folder.path("art"), "-o", folder.path("art/a.xml")};
        const auto bytes = [&] {
            return readFile(folder.path("art/a.xml")) + readFile(folder.path("art/a.png"));
        };
        QCOMPARE(test::runCli(command).exitCode, 0);
        const QByteArray first = bytes();
        QCOMPARE(test::runCli(command).exitCode, 0);
        QCOMPARE(bytes(), first);
        QCOMPARE(QDir(folder.path("art")).entryList(QDir::Files).size(), 6);
    }

    void packMergesAtlasesAndImages()
    {
        const test::Folder folder;
        writeFrames(folder);
        QCOMPARE(
            test::runCli({"convert", folder.path("art"), "-o", folder.path("a.json")}).exitCode, 0);
        const QString logo = folder.write("logo.png", frame(5));
        QCOMPARE(test::runCli({"pack", folder.path("a.json"), logo, "-o", folder.path("logo.xml")})
                     .exitCode,
                 0);
        const Asset asset = test::open(folder.path("logo.xml")).asset;
        QCOMPARE(asset.atlas.clipNamed("run")->frames.size(), 3);
        QCOMPARE(canvasOf(asset, "logo"), frame(0));
        QCOMPARE(canvasOf(asset, "logo-2"), frame(5));
        QCOMPARE(loadImage(logo), frame(5));
    }

    void packSaysWhatIsWrong()
    {
        const test::Folder folder;
        writeFrames(folder);
        const QStringList command{"pack", folder.path("art"), "-o", folder.path("a.xml")};
        const test::CliResult tight = test::runCli(command + QStringList{"--max-size", "30"});
        QCOMPARE(tight.exitCode, 1);
        QVERIFY2(tight.err.contains("It needs"), qPrintable(tight.err));
        QCOMPARE(test::runCli(command + QStringList{"--padding", "-1"}).exitCode, 2);
        QVERIFY(test::runCli(command + QStringList{folder.path("no.png")}).err.contains("no.png"));
        QVERIFY(!QFileInfo::exists(folder.path("a.xml")));
    }

    void followMovesWhatIsSureAndReportsTheRest()
    {
        const test::Folder folder;
        const auto strip = [&](const QString &name, const QList<int> &numbers) {
            QImage sheet = blankImage({60, 20});
            for (int i = 0; i < numbers.size(); ++i)
                copyPixels(sheet, {20 * i, 0}, frame(numbers[i]));
            return folder.write(name, sheet);
        };
        const QString atlas = folder.path("a.xml");
        const QString out = folder.path("b.xml");
        test::runCli({"slice", strip("s.png", {0, 1, 2}), "--grid", "20x20", "-o", atlas});
        QCOMPARE(test::runCli({"follow", atlas, strip("t.png", {2, 0, 1}), "-o", out}).exitCode, 0);
        QCOMPARE(test::open(out).asset.atlas.regionNamed("s-1")->area, QRect(20, 0, 20, 20));
        QCOMPARE(canvasOf(test::open(out).asset, "s-3"), frame(2));

        const QStringList inPlace{"follow", atlas, strip("s.png", {1, 0}), "-o", out, "--json"};
        QVERIFY(test::runCli(inPlace).err.contains("--old"));
        const test::CliResult result =
            test::runCli(inPlace + QStringList{"--old", strip("old.png", {0, 1, 2})});
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.err.contains("s-3"));
        const QJsonDocument report = QJsonDocument::fromJson(result.out.toUtf8());
        QCOMPARE(report["regions"][0]["status"].toString(), "moved");
        QCOMPARE(report["regions"][2]["status"].toString(), "gone");
        QCOMPARE(test::open(out).asset.atlas.regionNamed("s-3")->area, QRect(40, 0, 20, 20));
    }
};

PEG_TEST(ArtCommandsTest)
#include "tst_artcommands.moc"
