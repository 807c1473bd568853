#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace peg;

class SliceCommandTest : public QObject
{
    Q_OBJECT

    /// Three columns and two rows of 32x32.
    static QImage sixFigures()
    {
        QList<QRect> boxes;
        for (int i = 0; i < 6; ++i)
            boxes.append({32 * (i % 3) + 8, 32 * (i / 3) + 6 + i % 2, 16, 24 - i % 2});
        return test::withBoxes({96, 64}, boxes);
    }

private slots:
    void guessingWritesNothing()
    {
        const test::Folder folder;
        const QString sheet = folder.write("walk.png", sixFigures());
        const test::CliResult result = test::runCli({"slice", sheet, "--guess", "--json"});
        QCOMPARE(result.exitCode, 0);
        const QJsonObject json = QJsonDocument::fromJson(result.out.toUtf8()).object();
        QCOMPARE(
            json["layouts"][0].toObject(),
            (QJsonObject{
                {"mode", "grid"}, {"width", 32}, {"height", 32}, {"margin", 0}, {"spacing", 0}}));
        QVERIFY(json["layouts"].toArray().size() > 2);
        QVERIFY(json["sure"].toBool());
        QVERIFY(test::runCli({"slice", sheet, "--guess"}).out.startsWith("--grid 32x32 "));
        QCOMPARE(QFileInfo(sheet).dir().entryList(QDir::Files), QStringList{"walk.png"});
        QCOMPARE(test::runCli({"slice", sheet}).exitCode, 2);
        QCOMPARE(test::runCli({"slice", sheet, "--guess", "--islands"}).exitCode, 2);
    }

    void theFileNameIsEvidence()
    {
        const test::Folder folder;
        const QString sheet =
            folder.write("water_strip4.png", test::withBoxes({96, 16}, {{0, 4, 96, 12}}));
        QVERIFY(test::runCli({"slice", sheet, "-o", folder.path("a.xml")})
                    .out.contains("--grid 24x16 "));
    }

    void columnsBecomeNamedClips()
    {
        const test::Folder folder;
        const QString out = folder.path("a.xml");
        test::runCli({"slice", folder.write("s.png", sixFigures()), "--clips", "columns",
                      "--prefix", "walk", "--names", "up,left", "-o", out});
        const Atlas atlas = test::open(out).asset.atlas;
        QCOMPARE(atlas.clips.size(), 3);
        QCOMPARE(atlas.clips.at(2).name, "walk-column-3");
        const Animation &left = atlas.clips.at(1);
        QCOMPARE(left.name, "walk-left");
        QCOMPARE(atlas.regionOf(left.frames.at(0))->area, QRect(32, 0, 32, 32));
        QCOMPARE(atlas.regionOf(left.frames.at(1))->area, QRect(32, 32, 32, 32));
    }

    void partialCellsAreReportedOrKept()
    {
        const test::Folder folder;
        const QStringList slice{
            "slice",  folder.write("s.png", test::withBoxes({70, 40}, {{0, 0, 70, 40}})),
            "--grid", "32x32",
            "--key",  "none",
            "-o"};
        QVERIFY(test::runCli(slice + QStringList{folder.path("a.xml")})
                    .err.contains("left out: 4. --keep-partial"));
        QCOMPARE(test::runCli(slice + QStringList{folder.path("b.xml"), "--keep-partial"}).err, "");
        const Atlas atlas = test::open(folder.path("b.xml")).asset.atlas;
        QCOMPARE(atlas.regions.size(), 6);
        QCOMPARE(atlas.regions.at(5).area, QRect(64, 32, 6, 8));
    }
};

PEG_TEST(SliceCommandTest)
#include "tst_slicecommand.moc"
