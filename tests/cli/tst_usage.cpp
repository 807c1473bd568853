#include "tests/support/documents.h"

#include <QDir>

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
