#include "core/formats/atlas/writer.h"
#include "core/formats/runtime.h"
#include "tests/runtime/csharp.h"

using namespace peg;

class RuntimeTest : public QObject
{
    Q_OBJECT

    static Atlas withRegions(const QStringList &names)
    {
        Atlas atlas;
        for (const QString &name : names)
            atlas.add(Region{.name = name});
        return atlas;
    }
    static QString constantsOf(const QStringList &names)
    {
        const Atlas atlas = withRegions(names);
        return QString::fromUtf8(runtimeFiles(test::Folder().path(), &atlas).last().bytes);
    }

private slots:
    void replacesOnlyItsOwnFiles()
    {
        const test::Folder folder;
        QCOMPARE(test::runCli({"runtime", "-o", folder.path()}).exitCode, 0);
        QCOMPARE(test::runCli({"runtime", "-o", folder.path()}).exitCode, 0);
        const QString own = folder.write("Sprite.cs", "class Sprite {}");
        const test::CliResult result = test::runCli({"runtime", "-o", folder.path()});
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.err.contains("Sprite.cs"));
        QCOMPARE(readFile(own), "class Sprite {}");
    }

    void constantsReadWell()
    {
        const QString source =
            constantsOf({"hero/walk-left", "run1-1", "run-11", "8 ball", "走る"});
        for (const char *line :
             {"HeroWalkLeft = \"hero/walk-left\"", "Run1_1 = ", "Run11 = ", "_8Ball = ", "走る = "})
            QVERIFY2(source.contains(QString(" ") + line), line);
    }

    void aConstantNeverChangesItsMeaning()
    {
        QVERIFY(constantsOf({"a b"}).contains(" AB = "));
        QVERIFY(!constantsOf({"a b", "a-b"}).contains(" AB = "));
    }

    void constantsCompileWhateverTheNames()
    {
        SKIP_WITHOUT_MONO();
        QStringList names{"class",
                          "Class",
                          "Regions",
                          "ToString",
                          "equals",
                          "1",
                          "_1",
                          "-",
                          "+",
                          " ",
                          "a b",
                          "a-b",
                          "\"; //",
                          "back\\slash\\",
                          "%1 %2",
                          "new\nline",
                          "\u2028",
                          "\u0085",
                          "é",
                          "e\u0301",
                          "\u0301",
                          "a\u200db",
                          "😀",
                          "𠀋",
                          "走る",
                          "ჯ",
                          "٣",
                          "Ⅷ",
                          "ꭰ",
                          QString(600, u'x'),
                          QString(601, u'x')};
        const test::CSharpFolder folder;
        folder.addRuntime(
            {"--names", folder.write("2 odd.xml", writeAtlas(withRegions(names + names)))});
        folder.write("Main.cs", R"(static class Program { static void Main() {
            foreach (var field in typeof(Spritepeg._2OddNames.Regions).GetFields())
                System.Console.WriteLine(System.Convert.ToBase64String(
                    System.Text.Encoding.UTF8.GetBytes((string)field.GetValue(null)))); } })");
        QCOMPARE(test::errorFrom([&] { folder.compile(); }), "");
        QStringList values;
        for (const QString &line : folder.run().split(u'\n', Qt::SkipEmptyParts))
            values.append(QString::fromUtf8(QByteArray::fromBase64(line.toLatin1())));
        values.sort();
        names.sort();
        QCOMPARE(values, names);
    }

    void behaviour()
    {
        SKIP_WITHOUT_MONO();
        const test::CSharpFolder folder;
        folder.addRuntime();
        folder.add("Behaviour.cs");
        folder.compile();
        QCOMPARE(folder.run().count("passed"),
                 readFile(folder.path("Behaviour.cs")).count("public void"));
    }

    void theManualsGamePlays()
    {
        SKIP_WITHOUT_MONO();
        const test::CSharpFolder folder;
        folder.write("Content/hero.png", test::markedArt({128, 32}));
        const QString atlas = folder.write("Content/hero.xml", test::manualCode("xml"));
        QCOMPARE(test::runCli({"check", "--strict", atlas}).exitCode, 0);
        folder.addRuntime({"--names", atlas});
        folder.write("Game1.cs", test::manualCode("csharp"));
        folder.add("ManualPlayer.cs");
        folder.compile();
        QCOMPARE(folder.run(), "stopped 16 px from the rival\nwhoosh\nhit for 12\nidle again\n");
    }
};

PEG_TEST(RuntimeTest)
#include "tst_runtime.moc"
