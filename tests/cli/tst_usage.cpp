#include "tests/support/documents.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>

using namespace peg;
using test::runCli;

/// What all commands share, and converting one atlas to another.
class UsageTest : public QObject
{
    Q_OBJECT

private slots:
    void wrongUsageExitsWithTwo()
    {
        const test::OpenAtlas file;
        const QList<QStringList> calls{
            {},
            {"frobnicate"},
            {"info"},
            {"info", file.path, file.path},
            {"check", file.path, "--loud"},
            {"trace", file.path, "--clip", "walk", "--rate", "0", "--steps", "1"},
            {"convert", file.path},
            {"convert", "not read yet.xml", "-o", "out.gif"},
            {"convert", file.path, "-o", file.folder.path("out.doc")},
            {"convert", file.path, "-o", file.folder.path("out.xml"), "--to", "doc"}};
        for (const QStringList &arguments : calls) {
            const test::CliResult result = runCli(arguments);
            QVERIFY2(result.exitCode == 2 && result.out.isEmpty() && !result.err.isEmpty(),
                     qPrintable(arguments.join(u' ')));
        }
        QVERIFY(runCli({"--help"}).out.contains(u"convert"));
        QVERIFY(runCli({"trace", "--help"}).out.contains(u"--rate HZ"));
    }

    void aCommandHasHelpOfItsOwn()
    {
        QCOMPARE(runCli({"help", "slice"}).out, runCli({"slice", "--help"}).out);
    }

    void theManualHasEveryCommandAndOption()
    {
        const QString manual =
            QString::fromUtf8(readFile(test::sourcePath("docs/command-line.md")));
        const auto found = [](const QString &pattern, const QString &text) {
            QStringList words;
            for (const QRegularExpressionMatch &match :
                 QRegularExpression(pattern).globalMatch(text))
                words.append(match.captured(1));
            return words;
        };
        const QStringList commands = found(R"(\n  (\w+))", runCli({"--help"}).out);
        QVERIFY(commands.contains("diff"));
        for (const QString &command : commands) {
            const QString section = manual.section("\n## " + command, 1).section("\n## ", 0, 0);
            QVERIFY2(!section.isEmpty(), qPrintable(command));
            for (const QString &option : found(R"(\n  (-\S+))", runCli({command, "--help"}).out))
                QVERIFY2(section.contains(option), qPrintable(command + u' ' + option));
        }
    }

    void renderingSparesTheSheet()
    {
        const test::OpenAtlas file;
        const QString sheet = file.folder.path("sheet.png");
        const QByteArray before = readFile(sheet);
        const test::CliResult result = runCli({"render", file.path, "--clip", "walk", "-o", sheet});
        QVERIFY(result.exitCode == 1 && result.err.contains(u"overwritten"));
        QCOMPARE(readFile(sheet), before);
    }

    void interruptingCancels()
    {
#ifdef Q_OS_UNIX
        const test::OpenAtlas file;
        QProcess process;
        process.start(test::cliPath(), {"trace", file.path, "--clip", "walk", "--rate", "60",
                                        "--steps", "100000000"});
        QVERIFY(process.waitForReadyRead());
        kill(pid_t(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().contains("Cancelled"));
#else
        QSKIP("This sends a POSIX signal");
#endif
    }

    void resultsThatCannotBeWrittenFail()
    {
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("There is no /dev/full");
        const test::OpenAtlas file;
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(test::cliPath(), {"info", file.path});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
    }

    void badInputExitsWithOneAndNamesTheLine()
    {
        const test::Folder folder;
        const QString path = folder.write("坏 file.xml", QByteArray("<TextureAtlas>\n<a></b>"));
        const QList<QStringList> calls{
            {"info", path},
            {"check", path},
            {"trace", path, "--clip", "a", "--rate", "1", "--steps", "1"},
            {"convert", path, "-o", folder.path("out.xml")}};
        for (const QStringList &arguments : calls) {
            const test::CliResult result = runCli(arguments);
            QCOMPARE(result.exitCode, 1);
            QVERIFY((result.out + result.err)
                        .startsWith(QDir::toNativeSeparators(path) + ":2: error: "));
        }
        QVERIFY(!QFileInfo::exists(folder.path("out.xml")));
    }

    void convertingCarriesMistakesOverAndWarns()
    {
        const test::OpenAtlas file;
        const test::Folder elsewhere;
        for (const QString &out :
             {file.path, file.folder.path("b.xml"), elsewhere.path("a/b.xml")}) {
            const test::CliResult result = runCli({"convert", file.path, "-o", out});
            QCOMPARE(result.exitCode, 0);
            QCOMPARE(result.out, "");
            QVERIFY(result.err.contains(u"atlas.xml:18: warning: direction"));
            QCOMPARE(readFile(out), file.original);
        }
        QCOMPARE(readFile(elsewhere.path("a/sheet.png")), readFile(file.folder.path("sheet.png")));
    }
};

PEG_TEST(UsageTest)
#include "tst_usage.moc"
