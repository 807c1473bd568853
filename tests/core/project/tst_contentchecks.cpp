#include "core/formats/atlas/sheetfinder.h"
#include "core/project/contentchecks.h"
#include "tests/support/helpers.h"

#include <QFileInfo>

using namespace peg;

class ContentChecksTest : public QObject
{
    Q_OBJECT

    static QString writeAtlasNaming(const test::Folder &folder, const QString &name,
                                    const QByteArray &texture, const QByteArray &attributes = {})
    {
        return folder.write(name, "<TextureAtlas" + attributes + ">\n<Texture>" + texture +
                                      "</Texture><Regions><Region name='a' x='0' y='0' width='8' "
                                      "height='8'/></Regions><Animations/></TextureAtlas>");
    }

    static Problems warningsIn(const QString &path)
    {
        const Imported file = test::open(path);
        Progress progress;
        Problems problems = findProblemsInGame(file.asset, path, file.notes, progress);
        problems.removeIf(
            [](const Problem &problem) { return problem.severity == Severity::Hint; });
        return problems;
    }

    static QImage artWithMagentaAt(QPoint at, QSize size = {16, 8})
    {
        QImage art = test::markedArt(size);
        art.setPixel(at, qRgb(255, 0, 255));
        return art;
    }

private slots:
    void everyCommandNamesTheSheetFromTheRoot_data()
    {
        QTest::addColumn<QString>("root");
        QTest::addColumn<QString>("sign");
        QTest::newRow("Content") << "Content" << "Content/Content.mgcb";
        QTest::newRow("builder") << "Content/Assets" << "Content/Builder/Builder.cs";
        QTest::newRow("named builder")
            << "Game.Content/Assets" << "Game.Content/BuildContent.targets";
    }
    void everyCommandNamesTheSheetFromTheRoot()
    {
        QFETCH(const QString, root);
        QFETCH(const QString, sign);
        const test::Folder folder;
        folder.write(sign, QByteArray());
        const QString images = root + "/images/";
        const QString sheet = folder.write(images + "hero.png", test::markedArt({16, 8}));
        const QString repainted = folder.write(images + "new.png", test::markedArt({16, 8}));
        const QString wrong = writeAtlasNaming(folder, images + "wrong.xml", "hero");
        const QList<QStringList> commands{{"slice", sheet, "--grid", "8x8"},
                                          {"convert", wrong},
                                          {"convert", wrong, "--to", "stock"},
                                          {"pack", wrong},
                                          {"follow", wrong, repainted}};
        for (int number = 0; const QStringList &command : commands) {
            const QString out = folder.path(images + QString("out%1.xml").arg(number++));
            for (int time = 0; time < 2; ++time) {
                QCOMPARE(test::runCli(command + QStringList{"-o", out}).exitCode, 0);
                const Asset saved = test::open(out).asset;
                QCOMPARE(folder.path(root + u'/' + saved.atlas.texture + ".png"),
                         saved.sheet.path());
                QCOMPARE(test::runCli({"check", "--strict", out}).exitCode, 0);
            }
        }
    }

    void anAssetsFolderAloneIsNoRoot()
    {
        const test::Folder folder;
        QCOMPARE(contentRoot(folder.path("Content/Assets/a.xml")), folder.path("Content"));
    }

    void aWrongNameHasAFix()
    {
        const test::Folder folder;
        folder.write("Content/Builder/Builder.cs", QByteArray());
        folder.write("Content/Assets/images/hero.png", test::markedArt({16, 8}));
        for (const char *texture : {"hero", "Assets/images/hero", "Images/Hero.png"}) {
            const QString path = writeAtlasNaming(folder, "Content/Assets/images/a.xml", texture);
            const Problems problems = warningsIn(path);
            QCOMPARE(problems.size(), 1);
            QCOMPARE(problems[0].code, "sheet");
            Atlas atlas;
            problems[0].fix(atlas);
            QCOMPARE(atlas.texture, "images/hero");
        }
    }

    void thePipelinesChangesAreFound_data()
    {
        QTest::addColumn<QByteArray>("options");
        QTest::addColumn<QImage>("art");
        QTest::addColumn<QByteArray>("attributes");
        QTest::addColumn<QString>("code");
        const auto row = [](const char *name, const QByteArray &options, const QImage &art,
                            const QString &code, const QByteArray &attributes = {}) {
            QTest::newRow(name) << options << art << attributes << code;
        };
        const QByteArray resize = "/processorParam:ResizeToPowerOfTwo=True\n";
        row("default key", "", artWithMagentaAt({3, 3}), "pipeline-key");
        row("magenta in no region", "", artWithMagentaAt({12, 3}), "");
        row("key off", "/processorParam:ColorKeyEnabled=false\n", artWithMagentaAt({3, 3}), "");
        row("same key", "", artWithMagentaAt({3, 3}), "", " colorKey='#ff00ff'");
        row("other key", "", test::markedArt({16, 8}), "pipeline-key", " colorKey='#00ff00'");
        row("resize", resize, test::markedArt({24, 8}), "pipeline-resize");
        row("nothing to resize", resize, test::markedArt({16, 8}), "");
        row("square", resize + "/processorParam:MakeSquare=True\n", test::markedArt({16, 8}),
            "pipeline-resize");
        row("another's resize", resize + "/build:b.png\n/processor:TextureProcessor\n",
            test::markedArt({24, 8}), "");
    }
    void thePipelinesChangesAreFound()
    {
        QFETCH(const QByteArray, options);
        QFETCH(const QImage, art);
        QFETCH(const QByteArray, attributes);
        QFETCH(const QString, code);
        const test::Folder folder;
        folder.write("Content/Content.mgcb", options + "/build:hero.png\n");
        folder.write("Content/hero.png", art);
        const QString path = writeAtlasNaming(folder, "Content/hero.xml", "hero", attributes);
        const Problems problems = warningsIn(path);
        QCOMPARE(problems.size(), code.isEmpty() ? 0 : 1);
        if (code.isEmpty())
            return;
        QCOMPARE(problems[0].code, code);
        QVERIFY(test::runCli({"check", "--json", path}).out.contains(code));
        problems[0].fixElsewhere();
        QVERIFY(warningsIn(path).isEmpty());
    }

    void aMagentaBackgroundBecomesTheAtlassKey()
    {
        const test::Folder folder;
        QImage art(16, 8, QImage::Format_ARGB32);
        art.fill(qRgb(255, 0, 255));
        art.setPixel(3, 3, qRgb(0, 0, 0));
        folder.write("Content/Assets/hero.png", art);
        folder.write("Content/Builder/Builder.cs", QByteArray());
        const QString path = writeAtlasNaming(folder, "Content/Assets/hero.xml", "hero");
        const Problem problem = warningsIn(path).value(0);
        QVERIFY(problem.fix);
        Atlas atlas;
        problem.fix(atlas);
        QCOMPARE(atlas.colorKey, qRgb(255, 0, 255));
        folder.write("Content/Builder/Builder.cs", QByteArray("ColorKeyEnabled = false"));
        QVERIFY(warningsIn(path).isEmpty());
    }

    void reachLimitsTheSheet()
    {
        const test::Folder folder;
        const QString path = writeAtlasNaming(folder, "Content/hero.xml", "hero");
        const auto warningFor = [&](const QByteArray &profile, int width) {
            folder.write("Content/Content.mgcb", "/profile:" + profile);
            folder.write("Content/hero.png", test::markedArt({width, 8}));
            return warningsIn(path).value(0).text;
        };
        QCOMPARE(warningFor("Reach", 4096), "");
        QCOMPARE(warningFor("HiDef", 4097), "");
        const QString text = warningFor("Reach", 4097);
        QVERIFY(text.contains(u"4096") && text.contains(u"GraphicsProfile"));
    }

    void webpIsNotImported()
    {
        const test::Folder folder;
        folder.write("Content/hero.webp", test::markedArt({16, 8}));
        QCOMPARE(warningsIn(writeAtlasNaming(folder, "Content/hero.xml", "hero")).value(0).code,
                 "sheet-format");
    }
};

PEG_TEST(ContentChecksTest)
#include "tst_contentchecks.moc"
