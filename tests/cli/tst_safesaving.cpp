#include "tests/support/documents.h"

#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QThread>

#ifdef __linux__
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#endif

using namespace peg;

/// The real program replaces an atlas and its sheet, and is killed or cannot write.
class SafeSavingTest : public QObject
{
    Q_OBJECT

    struct Version {
        QString source;
        QByteArray atlas;
        QByteArray sheet;
    };

    test::Folder m_folder;
    const QString m_out = m_folder.path("out");
    const QString m_atlas = m_out + "/hero.xml";
    const QString m_sheet = m_out + "/hero.png";
    std::array<Version, 2> m_versions;

    void start(QProcess &process, const Version &version) const
    {
        process.start(test::cliPath(), {"convert", version.source, "-o", m_atlas});
    }
    void restore(const Version &version) const
    {
        QDir(m_out).removeRecursively();
        writeFiles({{m_sheet, version.sheet}, {m_atlas, version.atlas}}, Permission::anything());
    }
    bool holds(const Version &version) const
    {
        return readFile(m_atlas) == version.atlas && readFile(m_sheet) == version.sheet;
    }
    QStringList entries() const { return QDir(m_out).entryList(QDir::Files | QDir::Hidden); }

#ifdef __linux__
    /// How saving ends when a system call goes wrong; empty if that cannot be arranged.
    QString convertWith(const QString &fault) const
    {
        QProcess process;
        process.start("strace", {"-f", "-o/dev/null", "-einject=" + fault, test::cliPath(),
                                 "convert", m_versions[1].source, "-o", m_atlas});
        if (!process.waitForFinished(-1) || process.readAllStandardError().startsWith("strace:"))
            return {};
        return QString("exit %1").arg(process.exitCode());
    }

    void verifyFailsCleanly(const std::function<void()> &hinder, const QString &blamed) const
    {
        QProcess process;
        process.setChildProcessModifier(hinder);
        start(process, m_versions[1]);
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 1);
        const QString error = QString::fromUtf8(process.readAllStandardError());
        QVERIFY2(error.contains(blamed + ": error: Cannot write the file: "), qPrintable(error));
        QVERIFY(holds(m_versions[0]));
        QCOMPARE(entries(), QStringList({"hero.png", "hero.xml"}));
    }
#endif

private slots:
    void initTestCase()
    {
        // Only a sheet that Spritepeg made is ever replaced.
        saveAsset({Atlas(), Sheet(test::markedArt({1, 1}))}, m_atlas, {});
        for (int i = 0; i < 2; ++i) {
            const QByteArray name = "art" + QByteArray::number(i);
            m_folder.write("in/" + name + ".png", test::markedArt({30 + i, 30}, i));
            Version &version = m_versions[i];
            version.source =
                m_folder.write("in/" + name + ".xml",
                               "<TextureAtlas><Texture>" + name + "</Texture><Animations/><!--" +
                                   name.repeated(5000) + "--></TextureAtlas>");
            QCOMPARE(test::runCli({"convert", version.source, "-o", m_atlas}).exitCode, 0);
            version.atlas = readFile(m_atlas);
            version.sheet = readFile(m_sheet);
        }
        QVERIFY(m_versions[0].sheet != m_versions[1].sheet);
    }
    void init() { restore(m_versions[0]); }

    void aKillLeavesBothOldOrBothNew()
    {
        // Starting up takes far longer than writing, so most kills are timed from the journal.
        const auto startWriting = [&](QProcess &process, const Version &version) {
            start(process, version);
            while (entries().size() < 4 && !process.waitForFinished(0) &&
                   process.state() != QProcess::NotRunning)
                QThread::usleep(100);
        };
        QRandomGenerator random(8);
        QMap<QString, int> outcomes;
        int window = 2000;
        for (int round = 0; round < 200; ++round) {
            QProcess process;
            if (round % 10 == 0)
                start(process, m_versions[1]);
            else
                startWriting(process, m_versions[1]);
            QThread::usleep(random.bounded(window));
            process.kill();
            process.waitForFinished(-1);

            const QByteArray atlas = readFile(m_atlas);
            const QByteArray sheet = readFile(m_sheet);
            QVERIFY(atlas == m_versions[0].atlas || atlas == m_versions[1].atlas);
            QVERIFY(sheet == m_versions[0].sheet || sheet == m_versions[1].sheet);
            const QStringList left = entries();
            const Imported opened = test::open(m_atlas);
            QCOMPARE(entries(), left);
            const bool isNew = atlas == m_versions[1].atlas;
            QCOMPARE(opened.asset.sheet.size(), QSize(isNew ? 31 : 30, 30));
            QCOMPARE(opened.notes.isEmpty(), holds(m_versions[isNew]));
            ++outcomes[isNew ? "Saved" : opened.notes.isEmpty() ? "Not begun" : "Half done"];

            writeFiles({{m_atlas, atlas}}, {});
            QVERIFY(holds(m_versions[isNew]));
            QCOMPARE(entries().filter(QRegularExpression("peg-(next|previous|save|lock)$")),
                     QStringList());
            // Follows how long this disk takes, so that the kills straddle the point of no return.
            window = std::clamp(isNew ? window * 5 / 6 : window * 11 / 10, 100, 200'000);
            restore(m_versions[0]);
        }
        qInfo() << outcomes;
    }

#ifdef __linux__
    void aFullDiskChangesNothing()
    {
        for (const rlim_t bytes : {rlim_t(0), rlim_t(m_versions[1].atlas.size() - 1)}) {
            const rlimit limit{bytes, bytes};
            verifyFailsCleanly([&] { setrlimit(RLIMIT_FSIZE, &limit); }, m_atlas);
        }
    }

    void aFailedSyncOrRenameChangesNothing_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::newRow("sync") << "fdatasync:error=EIO";
        QTest::newRow("last sync") << "fdatasync:error=ENOSPC:when=5";
        QTest::newRow("first rename") << "/^rename:error=EACCES:when=1";
        QTest::newRow("second rename") << "/^rename:error=EACCES:when=2";
    }

    void aFailedSyncOrRenameChangesNothing()
    {
        QFETCH(QString, fault);
        if (convertWith(fault).isEmpty())
            QSKIP("strace cannot run here");
        QCOMPARE(convertWith(fault), "exit 1");
        QVERIFY(holds(m_versions[0]));
        QCOMPARE(entries(), QStringList({"hero.png", "hero.xml"}));
    }

    void aKillBetweenTheRenamesIsNeverPutOverLaterEdits()
    {
        if (convertWith("/^rename:signal=KILL:when=2").isEmpty())
            QSKIP("strace cannot run here");
        QCOMPARE(readFile(m_sheet), m_versions[1].sheet);
        const QByteArray edited = readFile(m_atlas) + "<!-- mine -->";
        QFile file(m_atlas);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(edited) && file.flush());
        const QStringList left = entries();
        for (const char *command : {"check", "info"})
            test::runCli({command, m_atlas});
        QCOMPARE(entries(), left);
        QCOMPARE(readFile(m_atlas), edited);
        QCOMPARE(test::open(m_atlas).asset.sheet.size(), QSize(30, 30));

        QCOMPARE(test::runCli({"convert", m_atlas, "-o", m_atlas}).exitCode, 0);
        QCOMPARE(readFile(m_atlas), edited);
        QCOMPARE(readFile(m_sheet), m_versions[0].sheet);
        QCOMPARE(entries(), QStringList({"hero.png", "hero.xml"}));
    }

    void aReadOnlyFolderOrFileChangesNothing()
    {
        for (const QString &path : {m_out, m_sheet, m_atlas}) {
            const QFile::Permissions permissions = QFile::permissions(path);
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
            // Without this capability even root must heed permissions.
            verifyFailsCleanly([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); },
                               path == m_sheet ? m_sheet : m_atlas);
            QVERIFY(QFile::setPermissions(path, permissions));
        }
    }
#endif
};

PEG_TEST(SafeSavingTest)
#include "tst_safesaving.moc"
