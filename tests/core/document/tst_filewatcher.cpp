#include "core/document/filewatcher.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QSignalSpy>

#include <filesystem>
#include <list>

using namespace peg;

class FileWatcherTest : public QObject
{
    Q_OBJECT

    /// Runs steps such as `write a/file; link to a/file; move a b; remove b; wait`.
    static void perform(const test::Folder &folder, const QString &steps, const QByteArray &bytes)
    {
        namespace fs = std::filesystem;
        for (const QString &step : steps.split("; ")) {
            const QStringList words = step.split(u' ');
            const auto path = [&](int word) {
                return fs::path(folder.path(words[word]).toStdU16String());
            };
            if (words[0] == u"write") {
                fs::create_directories(path(1).parent_path());
                QFile file(folder.path(words[1]));
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
            } else if (words[0] == u"link") {
                fs::create_symlink(path(2), path(1));
            } else if (words[0] == u"move") {
                fs::rename(path(1), path(2));
            } else if (words[0] == u"remove") {
                fs::remove_all(path(1));
            } else {
                QTest::qWait(350);
            }
        }
    }

private slots:
    void followsThePath_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("watched");
        QTest::addColumn<QString>("change");
        const auto row = [](const char *name, const char *before, const char *watched,
                            const char *change) {
            QTest::newRow(name) << before << watched << change;
        };
        row("a link", "write a/f; link l a/f", "l", "write a/f");
        row("a link to a link", "write a/f; link k a/f; link l k", "l", "write a/g; move a/g a/f");
        row("a retargeted link", "write a/f; write a/g; link k a/f; link l k", "l",
            "remove k; link k a/g");
        row("a replaced target", "write a/f; link l a/f", "l",
            "remove a/f; wait; write a/g; move a/g a/f");
        row("a link to nothing yet", "link l a/f", "l", "write a/f");
        row("a linked folder", "write a/f; write b/f; link l a", "l/f", "remove l; link l b");
        row("a replaced parent", "write a/f; write b/f", "a/f", "move a old; move b a");
        row("a replaced ancestor", "write a/b/c/f", "a/b/c/f",
            "write n/b/c/f; move a old; move n a");
        row("an ancestor that comes back", "write a/b/c/f", "a/b/c/f",
            "move a away; wait; write away/b/c/f; move away a");
    }

    void followsThePath()
    {
#ifdef Q_OS_WIN
        QSKIP("Making links takes a privilege");
#endif
        QFETCH(QString, before);
        QFETCH(QString, watched);
        QFETCH(QString, change);
        const test::Folder folder;
        perform(folder, before, "1");
        FileWatcher watcher;
        watcher.watch(folder.path(watched));
        const QSignalSpy rewritten(&watcher, &FileWatcher::rewritten);
        perform(folder, change, "2");
        QTRY_COMPARE(rewritten.size(), 1);
        perform(folder, "write " + watched, "3");
        QTRY_COMPARE(rewritten.size(), 2);
    }

    void noticesAChangeThatKeepsTheSizeAndDate()
    {
        const test::Folder folder;
        // At once, the change falls in the same tick of the disk's clock.
        for (const int age : {0, 300}) {
            perform(folder, "write f", "1");
            FileWatcher watcher;
            watcher.watch(folder.path("f"));
            const QSignalSpy rewritten(&watcher, &FileWatcher::rewritten);
            const std::filesystem::path path(folder.path("f").toStdU16String());
            const auto date = std::filesystem::last_write_time(path);
            if (age)
                QTest::qWait(age);
            perform(folder, "write f", "2");
            std::filesystem::last_write_time(path, date);
            QTRY_COMPARE(rewritten.size(), 1);
        }
    }

    void watchesMoreFilesThanTheSystemWould()
    {
        constexpr int count = 1100;
        const test::Folder folder;
        std::list<FileWatcher> watchers(count);
        int heard = 0;
        for (FileWatcher &watcher : watchers) {
            watcher.watch(folder.path("f"));
            connect(&watcher, &FileWatcher::rewritten, this, [&] { ++heard; });
        }
        perform(folder, "write f", "1");
        QTRY_COMPARE(heard, count);
    }

    void noticesEveryWayOfRewriting()
    {
        const test::Folder folder;
        const QString path = folder.write("a/b/file", QByteArray("1"));
        FileWatcher watcher;
        watcher.watch(path);
        const QSignalSpy rewritten(&watcher, &FileWatcher::rewritten);

        for (int count = 1; count <= 2; ++count) {
            folder.write("a/b/file", QByteArray(count + 1, 'x'));
            QTRY_COMPARE(rewritten.size(), count);
        }
        QFile inPlace(path);
        QVERIFY(inPlace.open(QIODevice::Append) && inPlace.putChar('x'));
        inPlace.close();
        QTRY_COMPARE(rewritten.size(), 3);

        QVERIFY(QDir(folder.path("a")).removeRecursively());
        QTest::qWait(250);
        QCOMPARE(rewritten.size(), 3);
        folder.write("a/b/file", QByteArray("back again"));
        QTRY_COMPARE(rewritten.size(), 4);

        watcher.postpone();
        QTRY_COMPARE(rewritten.size(), 5);
    }

    void ignoresItsOwnersSavesAndOtherFiles()
    {
        const test::Folder folder;
        FileWatcher watcher;
        watcher.watch(folder.write("file", QByteArray("1")));
        QSignalSpy rewritten(&watcher, &FileWatcher::rewritten);
        watcher.watch(folder.write("file", QByteArray("22")));
        folder.write("other", QByteArray("3"));
        QVERIFY(!rewritten.wait(300));
    }
};

PEG_TEST(FileWatcherTest)
#include "tst_filewatcher.moc"
