#include "core/conformance/suite.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/json/playjson.h"
#include "core/formats/runtime.h"
#include "tests/support/helpers.h"

#include <QStandardPaths>

using namespace peg;

class ConformanceTest : public QObject
{
    Q_OBJECT

    /// A runtime, with a program over it.
    struct Port : test::Folder {
        Port(const QString &language, const Atlas *names = nullptr) : language(language)
        {
            writeFiles(runtimeFiles(path("spritepeg"), names, "hero",
                                    runtimeTarget(QString(language).remove("jit"))),
                       {});
        }
        QString build(const QString &program = "driver") const
        {
            test::runTool(path(), test::sourcePath("tests/runtime/drivers/build"),
                          {language, path(), program});
            return path("run");
        }
        QString language;
    };

    static void addLanguages(const QStringList &languages)
    {
        QTest::addColumn<QString>("language");
        for (const QString &language : languages)
            QTest::addRow("%s", qPrintable(language)) << language;
    }

    static QByteArray jsonOf(const Atlas &atlas)
    {
        Progress progress;
        return playJson(atlas, {{{}, "a.png"}}, progress);
    }

private slots:
    void initTestCase()
    {
        for (const char *tool : {"node", "lua5.4", "luajit", "c++", "mcs"}) {
            if (QStandardPaths::findExecutable(tool).isEmpty())
                QSKIP("Run ./dev test, which installs each runtime's language");
        }
        if (!QFileInfo::exists(test::sourcePath("tests/engines/node_modules/.bin/tsc")))
            QSKIP("Run ./dev test, which installs TypeScript");
    }

    void everyRuntimeAgrees_data()
    {
        addLanguages({"typescript", "lua", "luajit", "cpp", "csharp"});
    }
    void everyRuntimeAgrees()
    {
        QFETCH(QString, language);
        const Port port(language);
        const test::CliResult result =
            test::runCli({"conform", "--atlases", "2", "--", port.build()});
        QCOMPARE(result.out + result.err, "Steps that agree: 21120\n");
    }

    void aBrokenRuleIsCaught_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<QByteArray>("broken");
        const auto add = [](const char *language, const char *file, const char *rule,
                            const char *broken) {
            QTest::addRow("%s: %s", language, broken)
                << language << file << QByteArray(rule) << QByteArray(broken);
        };
        add("typescript", "player.ts", "this.patience < 0", "this.patience < -1e9");
        add("typescript", "player.ts", "(this.hasLanded || !ifHit)", "(ifHit || true)");
        add("typescript", "player.ts", "if (this.isUnseen) {",
            "if (this.isUnseen && this.run < 0) {");
        add("typescript", "player.ts", "of state.struck", "of state.struck.slice(9)");
        add("typescript", "shapes.ts", "<= tolerance", "<= -1");
        add("luajit", "player.lua", "self.clip.loop and -1 or furthest", "-1");
        add("luajit", "player.lua", "> skin.z", ">= skin.z");
        add("luajit", "player.lua", "sideOf[heading] or self.side", "sideOf[heading] or 'right'");
        add("cpp", "spritepeg.hpp", "m_shown.run += !frame().hasHit", "m_shown.run += 1");
        add("csharp", "Actions.cs", "heading => heading > 4", "heading => heading < 4");
        add("csharp", "Timing.cs", "(_loops ? 1 : 0)", "0");
    }
    void aBrokenRuleIsCaught()
    {
        QFETCH(QString, language);
        QFETCH(QString, file);
        QFETCH(QByteArray, rule);
        QFETCH(QByteArray, broken);
        const Port port(language);
        QByteArray source = readFile(port.path("spritepeg/" + file));
        QCOMPARE(source.count(rule), 1);
        port.write("spritepeg/" + file, source.replace(rule, broken));
        Progress progress;
        QVERIFY(conform({port.build()}, 5, port.path(), progress)
                    .disagreement.contains("The driver gave"));
    }

    void aDriverThatFailsOrSaysNothingDoesNotPass()
    {
        const test::Folder folder;
        Progress progress;
        QCOMPARE(conform({"true"}, 1, folder.path(), progress).steps, 0);
        QCOMPARE(test::runCli({"conform", "--", "false"}).exitCode, 1);
        QCOMPARE(test::runCli({"conform", "--", folder.path("absent")}).exitCode, 1);
    }

    void theRestOfTheInterface_data() { addLanguages({"typescript", "lua", "luajit", "cpp"}); }
    void theRestOfTheInterface()
    {
        QFETCH(QString, language);
        const QByteArray file = readFile(test::sourcePath("tests/runtime/drivers/hero.xml"));
        const Atlas atlas = readAtlas(file);
        const Port port(language, &atlas);
        port.write("hero.json", "\xef\xbb\xbf" + jsonOf(atlas).replace("\n", "\r\n"));
        port.write(
            "edited.json",
            jsonOf(readAtlas(QByteArray(file).replace("100", "200").replace("jab", "poke"))));
        const QStringList lines =
            test::runTool(port.path(), port.build("behaviour")).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.mid(0, 6),
                 QStringList({"swing 94 150", "-6 miss 75.5 once", "true false", "idle 1",
                              "0 jab true", "The atlas has no clip or action named \"jab\"."}));
        QCOMPARE(lines.size(), 10);
        for (const Animation &clip : atlas.clips)
            QVERIFY(lines.contains(clip.name.toUtf8().toHex()));
    }

    void aDamagedOrNewerFileIsAClearError_data() { addLanguages({"typescript", "luajit", "cpp"}); }
    void aDamagedOrNewerFileIsAClearError()
    {
        QFETCH(QString, language);
        const Port port(language);
        port.build();
        const QByteArray json = jsonOf(randomAtlas(1, {}));
        const auto complaintAt = [&](const QByteArray &bytes) {
            port.write("a.json", bytes);
            return test::errorFrom(
                [&] { test::runTool(port.path(), "sh", {"-c", "echo load a.json | ./run"}); });
        };
        QCOMPARE(complaintAt(json), "");
        QVERIFY(complaintAt(QByteArray(json).replace("\"version\": 1", "\"version\": 2"))
                    .contains("version 2. Update"));
        QVERIFY(complaintAt("{\"frames\": {}}").contains("not play JSON"));
        QVERIFY(complaintAt(json.first(json.size() / 2)).contains("JSON"));
        for (const auto &[right, wrong] : {std::pair("\"ticks\": ", "\"ticks\": -"),
                                           {"\"loopStart\": ", "\"loopStart\": 9"},
                                           {"\"page\": 1", "\"page\": 2"},
                                           {"\"clip\": \"", "\"clip\": \"gone"},
                                           {"\"radius\"", "\"size\""},
                                           {"\"box\"", "\"blob\""},
                                           {"\"frames\"", "\"steps\""}})
            QVERIFY2(complaintAt(QByteArray(json).replace(right, wrong)).contains("is damaged"),
                     wrong);
    }
};

PEG_TEST(ConformanceTest)
#include "tst_conformance.moc"
