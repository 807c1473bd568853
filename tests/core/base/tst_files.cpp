#include "tests/support/documents.h"

#include <QDir>
#include <QLockFile>

#include <future>

using namespace peg;

class FilesTest : public QObject
{
    Q_OBJECT

    static QStringList entries(const test::Folder &folder)
    {
        return QDir(folder.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    static void stageNewSheet(const test::Folder &folder)
    {
        folder.write(".atlas.xml.peg-save", QByteArray(R"(["sheet.png", "atlas.xml"])"));
        folder.write(".sheet.png.peg-new", encodePng(test::markedArt({40, 8})));
    }
    static void stageNewAtlas(const test::OpenAtlas &file)
    {
        file.folder.write(".atlas.xml.peg-new", QByteArray(file.original).replace("walk", "run"));
    }
    const QStringList m_settled{"atlas.xml", "sheet.png"};

private slots:
    void writesAllOrNone()
    {
        const test::Folder folder;
        writeFiles({{folder.path("a"), "1"}, {folder.path("b"), "2"}});
        QCOMPARE(entries(folder), QStringList({"a", "b"}));
        const QString error = test::errorFrom([&] {
            writeFiles(
                {{folder.path("a"), "3"}, {folder.path("a/file"), "4"}, {folder.path("b"), "5"}});
        });
        QVERIFY(error.startsWith(QDir::toNativeSeparators(folder.path("a/file")) + ": error"));
        QCOMPARE(readFile(folder.path("a")) + readFile(folder.path("b")), "12");
        QCOMPARE(entries(folder), QStringList({"a", "b"}));
    }

    void keepsLinksAndPermissions()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows has neither as such");
#endif
        const test::Folder folder;
        const QString real = folder.write("real/a", QByteArray("old"));
        QVERIFY(
            QFile::setPermissions(real, QFile::ReadOwner | QFile::WriteOwner | QFile::WriteGroup));
        const QFile::Permissions permissions = QFile::permissions(real);
        QVERIFY(QFile::link(real, folder.path("a")));
        const OutputFile alone{folder.path("a"), "alone"};
        const OutputFile first{folder.path("a"), "first"};
        for (const OutputFiles &files : {OutputFiles{alone}, {first, {folder.path("b"), "b"}}}) {
            writeFiles(files);
            QVERIFY(QFileInfo(folder.path("a")).isSymLink());
            QCOMPARE(readFile(real), files.first().bytes);
            QCOMPARE(QFile::permissions(real), permissions);
        }
    }

    void openingRollsBackASaveThatWasNotFullyStaged()
    {
        const test::OpenAtlas file;
        stageNewSheet(file.folder);
        const Imported opened = test::open(file.path);
        QCOMPARE(opened.notes.size(), 1);
        QVERIFY(opened.notes[0].text.contains(u"rolled back"));
        QCOMPARE(opened.asset.sheet.size(), QSize(32, 8));
        QCOMPARE(entries(file.folder), m_settled);
        QVERIFY(test::open(file.path).notes.isEmpty());
    }

    void openingCompletesASaveThatWasFullyStaged()
    {
        for (const bool sheetMoved : {false, true}) {
            test::OpenAtlas file;
            stageNewSheet(file.folder);
            stageNewAtlas(file);
            if (sheetMoved) {
                QVERIFY(QFile::remove(file.folder.path("sheet.png")));
                QVERIFY(QDir(file.folder.path()).rename(".sheet.png.peg-new", "sheet.png"));
            }
            file.document.open(test::open(file.path), file.path);
            QVERIFY(file.document.notes().value(0).text.contains(u"now been completed"));
            QCOMPARE(file.document.sheet().size(), QSize(40, 8));
            QVERIFY(file.document.atlas().clipNamed("run"));
            QCOMPARE(entries(file.folder), m_settled);
        }
    }

    void aCutOffSaveIsNotCompletedOverALaterOne()
    {
        const test::OpenAtlas file;
        stageNewSheet(file.folder);
        stageNewAtlas(file);
        writeFiles({{file.path, file.original}});
        QVERIFY(test::open(file.path).asset.atlas.clipNamed("walk"));
    }

    void openingWaitsForASaveThatIsUnderWay()
    {
        const test::OpenAtlas file;
        QLockFile writer(file.folder.path(".atlas.xml.peg-lock"));
        QVERIFY(writer.tryLock());
        stageNewSheet(file.folder);
        auto opened = std::async(std::launch::async, [&] { return test::open(file.path); });
        QVERIFY(opened.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout);
        stageNewAtlas(file);
        writer.unlock();
        QCOMPARE(opened.get().asset.sheet.size(), QSize(40, 8));
    }

    void aFileThatCannotBeReadIsNamedWithTheCause()
    {
        const test::Folder folder;
        QFile huge(folder.path("huge.xml"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(256'000'001));
        const QList<std::pair<QString, QString>> cases{
            {folder.path("absent.xml"), "Cannot read"},
            {folder.write("empty.xml", QByteArray()), "empty"},
            {huge.fileName(), "256 MB"}};
        for (const auto &one : cases) {
            const QString error = test::errorFrom([&] { test::open(one.first); });
            QVERIFY(error.startsWith(QDir::toNativeSeparators(one.first)));
            QVERIFY2(error.section(": error: ", 1).contains(one.second), qPrintable(error));
        }
    }
};

PEG_TEST(FilesTest)
#include "tst_files.moc"
