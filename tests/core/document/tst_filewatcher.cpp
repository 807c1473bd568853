#include "core/document/filewatcher.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QSignalSpy>

using namespace peg;

class FileWatcherTest : public QObject
{
    Q_OBJECT

private slots:
    void noticesEveryWayOfRewriting()
    {
        const test::Folder folder;
        const QString path = folder.write("a/b/file", QByteArray("1"));
        FileWatcher watcher;
        watcher.watch(path);
        const QSignalSpy rewritten(&watcher, &FileWatcher::rewritten);

        for (int count = 1; count <= 2; ++count) {
            folder.write("a/b/file", QByteArray(count + 1, 'x'));
            QVERIFY(watcher.isStale());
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
