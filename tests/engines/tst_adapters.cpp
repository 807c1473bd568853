#include "core/formats/json/playjson.h"
#include "tests/engines/scenes.h"
#include "tests/support/samples.h"

using namespace peg;

/// Runs each runtime that reads play JSON in its real engine. The web's come from the npm package.
class AdaptersTest : public QObject
{
    Q_OBJECT

    test::Folder m_package;

    static QString script() { return test::sourcePath("tests/engines/adapters/run"); }

    static void addEngines()
    {
        QTest::addColumn<QString>("engine");
        for (const char *engine : {"phaser3", "phaser4", "pixi", "love", "sdl2"})
            QTest::newRow(engine) << engine;
    }

    QString run(const QString &engine, const QString &program, const Asset &asset,
                const test::Folder &folder) const
    {
        test::exportTo(playFormat, asset, folder.path("hero.json"));
        if (engine == u"love" || engine == u"sdl2")
            test::runTool(folder.path(), test::cliPath(),
                          {"runtime", "--for", engine, "-o", "spritepeg"});
        return test::runTool(folder.path(), script(), {engine, program, m_package.path()});
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("SPRITEPEG_ENGINES"))
            QSKIP("Run ./dev test-engines");
        test::runTool(m_package.path(), test::cliPath(), {"runtime", "--for", "npm", "-o", "."});
        test::runTool(m_package.path(), script(), {"pack"});
    }

    void drawsWhatTheEditorDoes_data() { addEngines(); }
    void drawsWhatTheEditorDoes()
    {
        QFETCH(QString, engine);
        const test::Folder folder;
        const Asset asset = test::assetForShots();
        const QImage expected = test::writeShots(folder, asset);
        run(engine, "shots", asset, folder);
        QVERIFY(test::looksSame(loadImage(folder.path("shots.png")), expected));
    }

    void theManualsComboLandsAsOnTheStage_data() { addEngines(); }
    void theManualsComboLandsAsOnTheStage()
    {
        QFETCH(QString, engine);
        const test::Folder folder;
        if (engine == u"love")
            folder.write("game.lua", test::manualBlocks("love", "lua").first());
        else if (engine == u"sdl2")
            folder.write("game.cpp", test::manualBlocks("sdl2", "cpp").first());
        else
            folder.write("game.ts", test::manualBlocks("web", "ts").at(engine == u"pixi"));
        const Asset example = test::open(test::sourcePath("resources/example/hero.xml")).asset;
        QCOMPARE(test::comboOnTheStage(),
                 QStringList({"tick 9: hit for 12", "tick 26: hit for 20"}));
        QCOMPARE(test::hitsIn(run(engine, "game", example, folder)), test::comboOnTheStage());
    }
};

PEG_TEST(AdaptersTest)
#include "tst_adapters.moc"
