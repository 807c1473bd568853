#include "tests/support/documents.h"

#include <QDir>

using namespace peg;

class FilesTest : public QObject
{
    Q_OBJECT

    static QStringList entries(const test::Folder &folder)
    {
        return QDir(folder.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
    /// What a save leaves when it is killed between its renames.
    static void cutOffSave(const test::OpenAtlas &file)
    {
        const test::Folder &folder = file.folder;
        const QByteArray old = readFile(folder.path("sheet.png"));
        const QByteArray sheet = encodePng(test::markedArt({40, 8}));
        folder.write("sheet.png", sheet);
        folder.write(".sheet.png.peg-previous", old);
        folder.write(".atlas.xml.peg-next", QByteArray(file.original).replace("walk", "run"));
        folder.write(".atlas.xml.peg-save",
                     R"({"files": [{"path": "sheet.png", "before": ")" + versionOf(old) +
                         R"(", "after": ")" + versionOf(sheet) + R"("}, {"path": "atlas.xml"}]})");
    }
    static std::optional<Refusal::Reason> refusal(const OutputFile &file,
                                                  const Permission &permission)
    {
        try {
            writeFiles({file}, permission);
        } catch (const Refusal &refusal) {
            return refusal.reason;
        }
        return std::nullopt;
    }
    const QStringList m_settled{"atlas.xml", "sheet.png"};

private slots:
    void wildcardsExpandAsInAShell()
    {
        const test::Folder folder;
        const QStringList files{folder.write("a[1].png", "a"), folder.write("b.PNG", "b"),
                                folder.write("c.xml", "c")};
        QCOMPARE(withWildcardsExpanded({folder.path("*.png"), "plain", "none*"}),
                 files.first(2) << "plain" << "none*");
        QCOMPARE(withWildcardsExpanded({folder.path("a[1].pn?")}), files.first(1));
    }

    void aFloodOfElementsIsRefused()
    {
        const test::Folder folder;
        const QString path =
            folder.write("a.xml", "<TextureAtlas>" + QByteArray("<a/>").repeated(10'000'000) +
                                      "</TextureAtlas>");
        QVERIFY(test::errorFrom([&] { test::open(path); }).contains("limit of 10,000,000"));
    }

    void writesAllOrNone()
    {
        const test::Folder folder;
        writeFiles({{folder.path("a"), "1"}, {folder.path("b"), "2"}}, Permission::anything());
        QCOMPARE(entries(folder), QStringList({"a", "b"}));
        const QString error = test::errorFrom([&] {
            writeFiles(
                {{folder.path("a"), "3"}, {folder.path("a/file"), "4"}, {folder.path("b"), "5"}},
                Permission::anything());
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
            writeFiles(files, Permission::anything());
            QVERIFY(QFileInfo(folder.path("a")).isSymLink());
            QCOMPARE(readFile(real), files.first().bytes);
            QCOMPARE(QFile::permissions(real), permissions);
        }
    }

    void aFileIsReplacedOnlyAsItWasKnown()
    {
        const test::Folder folder;
        const QString path = folder.write("a", QByteArray("1"));
        Permission permission;
        QCOMPARE(refusal({path, "2"}, permission), Refusal::Exists);
        QCOMPARE(refusal({path, "1"}, permission), std::nullopt);
        permission.protect({folder.path("./a")});
        QCOMPARE(refusal({path, "2"}, permission), Refusal::Forbidden);
        permission.allow(path, versionOf("1"));
        QCOMPARE(refusal({path, "2"}, permission), std::nullopt);
        QCOMPARE(refusal({path, "3"}, permission), Refusal::Changed);
        QCOMPARE(readFile(path), "2");
        QCOMPARE(entries(folder), QStringList("a"));
    }

    void aChangeWhileWritingIsNoticed()
    {
        const test::Folder folder;
        const QString path = folder.write("a", QByteArray("ours"));
        const auto changeMeanwhile = [&](const QByteArray &old) {
            QFile file(path);
            return file.open(QIODevice::WriteOnly) && file.write("them") && old == "ours";
        };
        QCOMPARE(refusal({path, "new", changeMeanwhile}, {}), Refusal::Forbidden);
        QCOMPARE(readFile(path), "them");
    }

    void aPictureNeverTurnsIntoText()
    {
        const test::Folder folder;
        for (const char *name : {"a.png", "a.bmp", "a.jpg"}) {
            const QString path = folder.write(name, test::markedArt({2, 2}));
            Permission permission;
            permission.allow(path, versionOnDisk(path));
            QCOMPARE(refusal({path, "{}"}, permission), Refusal::Forbidden);
        }
    }

    void aCutOffSaveIsReadAsNeverMadeAndUndoneByTheNext()
    {
        test::OpenAtlas file;
        cutOffSave(file);
        const QStringList left = entries(file.folder);
        file.document.open(test::open(file.path), file.path);
        QVERIFY(file.document.notes().value(0).text.contains(u"cut off"));
        QCOMPARE(file.document.sheet().size(), QSize(32, 8));
        QVERIFY(file.document.atlas().clipNamed("walk"));
        QCOMPARE(entries(file.folder), left);

        test::save(file.document, file.path);
        QCOMPARE(entries(file.folder), m_settled);
        QCOMPARE(loadImage(file.folder.path("sheet.png")).size(), QSize(32, 8));
        QCOMPARE(readFile(file.path), file.original);
    }

    void aSheetThatWasRepaintedSinceIsNotRolledBack()
    {
        const test::OpenAtlas file;
        cutOffSave(file);
        file.folder.write("sheet.png", test::markedArt({48, 8}));
        QCOMPARE(test::open(file.path).asset.sheet.size(), QSize(48, 8));
        writeFiles({{file.path, file.original}}, {});
        QCOMPARE(test::open(file.path).asset.sheet.size(), QSize(48, 8));
        QCOMPARE(entries(file.folder), m_settled);
    }

    void whatTheFirstReleaseLeftIsNamedAndKept()
    {
        const test::OpenAtlas file;
        file.folder.write(".atlas.xml.peg-save", QByteArray(R"(["sheet.png", "atlas.xml"])"));
        const QString left = file.folder.write(".atlas.xml.peg-new", QByteArray("<TextureAtlas/>"));
        QVERIFY(test::open(file.path).notes.value(0).text.contains(u".atlas.xml.peg-new"));
        writeFiles({{file.path, file.original}}, {});
        QCOMPARE(readFile(file.path), file.original);
        QVERIFY(QFile::exists(left));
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
