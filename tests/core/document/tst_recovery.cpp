#include "core/document/recovery.h"
#include "core/document/sidestore.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/documents.h"

#include <QDirIterator>
#include <QJsonArray>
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
    static Asset workOf(const Abandoned &work)
    {
        Progress progress;
        return work.recover(SideStore({}), progress).work;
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
        QCOMPARE(writeAtlas(workOf(found[0]).atlas), writeAtlas(file.document.atlas()));
        QVERIFY(test::looksSame(workOf(found[0]).sheet.pixels(), test::markedArt({6, 6})));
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
        left.write(filesIn(left, "*.png").value(0), QByteArray("damaged"));
        const Asset asset = workOf(Abandoned::findIn(left.path()).value(0));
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

    void theSideStoreFollowsAGameThatWasMoved()
    {
        const test::Folder games;
        const test::Folder data;
        const QString real = realPath(games.path());
        games.write("old/art/run.png", QByteArray("art"));
        SideStore store(data.path());
        store.load(games.write("old/Content/hero.xml", QByteArray("atlas")));
        store.setValue("importedFrom", QJsonArray{real + "/old/art"});
        store.flush();

        store.load(games.write("copy/Content/hero.xml", QByteArray("atlas")));
        QVERIFY(store.value("importedFrom").isUndefined());
        QVERIFY(QDir(real).rename("old", "new"));
        store.load(games.write("other/hero.xml", QByteArray("another")));
        QVERIFY(store.value("importedFrom").isUndefined());
        store.load(games.path("new/Content/hero.xml"));
        QCOMPARE(store.value("importedFrom"), QJsonArray{real + "/new/art"});
    }
};

PEG_TEST(RecoveryTest)
#include "tst_recovery.moc"
