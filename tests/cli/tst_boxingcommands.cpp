#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

using namespace peg;

class BoxingCommandsTest : public QObject
{
    Q_OBJECT

    static QString writeHop(const test::Folder &folder, const QByteArray &third = {})
    {
        folder.write("hop.png", test::figureStrip({{}, {{3, -6}}, {{7, -2}}}));
        return folder.write("hop.xml", R"(<TextureAtlas><Texture>hop</Texture><Regions>
<Region name="a" x="0" y="0" width="64" height="64"/>
<Region name="b" x="64" y="0" width="64" height="64"/>
<Region name="c" x="128" y="0" width="64" height="64"/>
</Regions><Animations><Animation name="hop" delay="100">
<Frame region="a"><Box name="hurt" x="27" y="18" width="10" height="10"/></Frame>
<Frame region="b"/><Frame region="c">)" + third +
                                           "</Frame></Animation></Animations></TextureAtlas>");
    }

    static QPointF hurtIn(const QString &path, int frame)
    {
        return test::open(path).asset.atlas.clips.at(0).frames[frame].shapes.value(0).position;
    }

private slots:
    void trackFillsTheFramesThatLackAKind()
    {
        const test::Folder folder;
        const QString file = writeHop(folder);
        const QStringList track{"track", file, "--clip", "hop", "-o", file, "--kind"};
        const test::CliResult missing = test::runCli(track + QStringList{"hit"});
        QCOMPARE(missing.exitCode, 1);
        QVERIFY2(missing.err.contains("hop.xml:5"), qPrintable(missing.err));
        QCOMPARE(test::runCli(track + QStringList{"hurt"}).err, "");
        QCOMPARE(hurtIn(file, 1), QPointF(30, 12));
        QCOMPARE(hurtIn(file, 2), QPointF(34, 16));
    }

    void inBetweensIgnoreTheArt()
    {
        const test::Folder folder;
        const QString file =
            writeHop(folder, R"(<Box name="hurt" x="47" y="18" width="10" height="10"/>)");
        const QString out = folder.path("out.xml");
        test::runCli(
            {"track", file, "--clip", "hop", "--kind", "hurt", "--in-betweens", "-o", out});
        QCOMPARE(hurtIn(out, 1), QPointF(37, 18));
        QCOMPARE(hurtIn(out, 2), QPointF(47, 18));
    }

    void alignKeepsAHopOnASharedCanvas()
    {
        const test::Folder folder;
        const QString file = writeHop(folder);
        QCOMPARE(test::runCli({"align", file, "--clip", "none", "-o", file}).exitCode, 1);
        QCOMPARE(test::runCli({"align", file, "-o", file}).out.trimmed(),
                 "1 clips, 3 origins changed");
        const Atlas atlas = test::open(file).asset.atlas;
        QVERIFY(atlas.regions.at(0).origin);
        QCOMPARE(atlas.regions.at(1).origin, atlas.regions.at(0).origin);
        QCOMPARE(hurtIn(file, 0), QPointF(27, 18));
    }

    void theOriginCanBeAPoint()
    {
        const test::Folder folder;
        const QString file = writeHop(folder);
        for (const QStringList &command :
             {QStringList{"slice", folder.path("hop.png"), "--grid", "64x64"},
              QStringList{"pack", file, "--trim"}}) {
            const QString out = folder.path(command[0] + ".xml");
            QCOMPARE(test::runCli(command + QStringList{"-o", out, "--origin", "5"}).exitCode, 2);
            test::runCli(command + QStringList{"-o", out, "--origin", "30,51.5"});
            QCOMPARE(test::open(out).asset.atlas.regions.at(2).origin, QPointF(30, 51.5));
        }
    }
};

PEG_TEST(BoxingCommandsTest)
#include "tst_boxingcommands.moc"
