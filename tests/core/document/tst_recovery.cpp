#include "core/document/recovery.h"
#include "core/document/sidestore.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/documents.h"

#include <QDirIterator>
#include <QSignalSpy>

using namespace peg;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static QStringList filesIn(const test::Folder &data, const QString &pattern = "*")
    {
        QStringList names;
        QDirIterator files(data.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext())
            names.append(QDir(data.path()).relativeFilePath(files.next()));
        return names;
    }
    /// Copies an editor's files, so that no process holds them, and dates them back an hour.
    static void leaveAsAfterACrash(const test::Folder &data, const test::Folder &left)
    {
        for (const QString &name : filesIn(data))
            dateBack(left.write(name, readFile(data.path(name))));
    }
    static bool dateBack(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadWrite) &&
               file.setFileTime(QDateTime::currentDateTime().addSecs(-3600),
                                QFile::FileModificationTime);
    }
    static bool writes(const Recovery &recovery)
    {
        return QSignalSpy(&recovery, &Recovery::written).wait(20'000);
    }

private slots:
    void unsavedWorkAndItsSheetSurviveACrash()
    {
        test::OpenAtlas file;
        const test::Folder data;
        const test::Folder left;
        const Recovery recovery(file.document, data.path(), 0);
        for (const int side : {5, 6}) {
            file.document.edit(
                "Pack", [&](Snapshot &s) { s.sheet = Sheet(test::markedArt({side, side})); });
            test::nudge(file.document);
            QVERIFY(writes(recovery));
        }
        QCOMPARE(filesIn(data, "*.png").size(), 1);
        leaveAsAfterACrash(data, left);

        const QList<Abandoned> found = Abandoned::findIn(left.path());
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].path(), file.path);
        QCOMPARE(writeAtlas(found[0].read().atlas), writeAtlas(file.document.atlas()));
        QVERIFY(test::looksSame(found[0].read().sheet.pixels(), test::markedArt({6, 6})));
        QVERIFY(Abandoned::findIn(left.path()).isEmpty()); // It is on offer here.
        found[0].discard();
        QVERIFY(filesIn(left, "work.json").isEmpty());
    }

    void theEditsAreRecoveredEvenIfTheSheetIsNot()
    {
        test::OpenAtlas file;
        const test::Folder data;
        const test::Folder left;
        const Recovery recovery(file.document, data.path(), 0);
        test::nudge(file.document);
        QVERIFY(writes(recovery));
        leaveAsAfterACrash(data, left);
        file.folder.write("sheet.png", QByteArray("damaged"));
        const Asset asset = Abandoned::findIn(left.path()).value(0).read();
        QCOMPARE(asset.atlas.regions.at(0).area.x(), 1);
        QVERIFY(asset.sheet.isNull());
    }

    void twoEditorsDoNotTakeEachOthers()
    {
        test::OpenAtlas first;
        test::OpenAtlas second;
        const test::Folder data;
        const Recovery one(first.document, data.path(), 0);
        test::nudge(first.document);
        QVERIFY(writes(one));
        dateBack(data.path(filesIn(data, "*.lock").value(0)));
        {
            const Recovery other(second.document, data.path(), 0);
            test::nudge(second.document);
            QVERIFY(writes(other));
            QCOMPARE(filesIn(data, "work.json").size(), 2);
            QVERIFY(Abandoned::findIn(data.path()).isEmpty());
        }
        QCOMPARE(filesIn(data, "work.json").size(), 1);
    }

    void nothingIsKeptOnceTheWorkIsSavedOrGivenUp()
    {
        test::OpenAtlas file;
        const test::Folder data;
        const Recovery recovery(file.document, data.path(), 0);
        const QList<std::function<void()>> endings{[&] { test::save(file.document, file.path); },
                                                   [&] { file.document.history().undo(); },
                                                   [&] { file.document.close(); }};
        for (const auto &end : endings) {
            test::nudge(file.document);
            QVERIFY(writes(recovery));
            end();
            QVERIFY(filesIn(data, "work.json").isEmpty());
            QTRY_COMPARE(filesIn(data), QStringList());
        }
    }

    void steadyEditingIsWrittenToo()
    {
        test::OpenAtlas file;
        const test::Folder data;
        const Recovery recovery(file.document, data.path(), 200);
        QTimer typing;
        connect(&typing, &QTimer::timeout, &typing, [&] { test::nudge(file.document); });
        typing.start(10);
        QVERIFY(writes(recovery));
    }

    void aFailureIsReported()
    {
        test::OpenAtlas file;
        const Recovery recovery(file.document, file.path, 0);
        test::nudge(file.document);
        QVERIFY(QSignalSpy(&recovery, &Recovery::failed).wait(20'000));
    }

    void theSideStoreKeepsValuesForEachAtlas()
    {
        const test::OpenAtlas file;
        const test::OpenAtlas other;
        const test::Folder data;
        SideStore store(data.path());
        store.setValue("zoom", 4);
        store.moveTo(file.path);
        store.flush();
        store.load(other.path);
        QVERIFY(store.value("zoom").isUndefined());
        store.load(file.path);
        QCOMPARE(store.value("zoom").toInt(), 4);
        data.write(filesIn(data).value(0), QByteArray("{damaged"));
        store.load(file.path);
        QVERIFY(store.value("zoom").isUndefined());
    }

    void theSideStoreNoticesASheetThatChangedAlone()
    {
        const test::OpenAtlas file;
        const test::Folder data;
        SideStore store(data.path());
        store.load(file.path);
        const auto superseded = [&] {
            return store.supersededSheet(test::open(file.path).asset.sheet);
        };
        store.rememberSheet(file.document.sheet());
        QVERIFY(superseded().isNull());
        file.folder.write("sheet.png", test::markedArt({9, 9}));
        QCOMPARE(superseded().size(), QSize(32, 8));
        file.folder.write("atlas.xml", file.original + "\n");
        QVERIFY(superseded().isNull());
    }
};

PEG_TEST(RecoveryTest)
#include "tst_recovery.moc"
