#include "tests/support/helpers.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace peg;

/// The commands that read an atlas and report on it.
class ReportsTest : public QObject
{
    Q_OBJECT

    test::Folder m_folder;
    QString m_good;

    QString atlasFile(const QString &name, const QByteArray &clips) const
    {
        return m_folder.write(name, "<TextureAtlas>\n<Texture>sheet</Texture>\n<Regions>\n"
                                    "<Region name='a' width='16' height='16' originX='8'/>\n"
                                    "<Region name='走る %1' x='16' width='16' height='16'/>\n"
                                    "</Regions>\n<Animations>\n" +
                                        clips + "\n</Animations>\n</TextureAtlas>");
    }
    static QJsonObject json(const test::CliResult &result)
    {
        return QJsonDocument::fromJson(result.out.toUtf8()).object();
    }

private slots:
    void initTestCase()
    {
        m_folder.write("sheet.png", test::markedArt({32, 16}));
        m_good = atlasFile("good.xml",
                           "<Animation name='punch' delay='50' loop='false'><Frame region='a'/>"
                           "<Frame region='走る %1' delay='100'>"
                           "<Box name='hit' x='10' width='10' height='4'/></Frame></Animation>"
                           "<Animation name='idle' delay='50'><Frame region='a'/></Animation>");
    }

    void info()
    {
        const test::CliResult text = test::runCli({"info", m_good});
        QCOMPARE(text.exitCode, 0);
        QVERIFY(text.out.startsWith("sheet: sheet 32x16\nregions: 2\n"));
        QVERIFY(text.out.contains("punch\t2 frames, 150 ms, once, forward"));
        const QJsonObject object = json(test::runCli({"info", m_good, "--json"}));
        QCOMPARE(object["regions"][1]["name"], "走る %1");
        QCOMPARE(object["clips"][0]["frames"][1]["delay"], 100);
        QCOMPARE(object["sheet"]["width"], 32);
    }

    void trace()
    {
        QStringList arguments{"trace", m_good, "--rate", "20", "--steps", "4", "--clip", "punch"};
        QCOMPARE(test::runCli(arguments).out,
                 "0\t0\ta\n1\t1\t走る %1\n2\t1\t走る %1\n3\t1\t走る %1\n");
        arguments[3] = "20.02";
        QVERIFY(test::runCli(arguments).out.startsWith("0\t0\ta\n1\t0\ta\n2\t1"));
        arguments.last() = "kick";
        const test::CliResult unknown = test::runCli(arguments);
        QCOMPARE(unknown.exitCode, 1);
        QVERIFY(unknown.err.contains("no clip named “kick”. The clips are: punch, idle."));
        arguments[3] = "0";
        QCOMPARE(test::runCli(arguments).exitCode, 2);
    }

    void spar()
    {
        QStringList arguments{"spar",      m_good, "--json",     "--clip", "punch",
                              "--against", "idle", "--distance", "27"};
        QCOMPARE(json(test::runCli(arguments)), (QJsonObject{{"tickRate", 60},
                                                             {"startup", 3},
                                                             {"active", 6},
                                                             {"recovery", 0},
                                                             {"reach", 20},
                                                             {"contact", 3},
                                                             {"hits", "6"},
                                                             {"damage", QJsonValue()},
                                                             {"advantage", QJsonValue()},
                                                             {"cancels", QJsonArray()}}));
        arguments.last() = "28";
        QVERIFY(json(test::runCli(arguments)).value("contact").isNull());
        arguments.last() = "far";
        QCOMPARE(test::runCli(arguments).exitCode, 2);
    }

    void checkFailsBySeverity()
    {
        const auto clip = [](const QByteArray &delay, const QByteArray &region) {
            return "<Animation name='c' delay='" + delay + "'><Frame region='" + region +
                   "'/></Animation>";
        };
        const QString hinted = atlasFile("hint.xml", clip("50", "a"));
        const QString warned = atlasFile("warning.xml", clip("62.5", "a"));
        const QString broken = atlasFile("error.xml", clip("50", "b"));
        QCOMPARE(test::runCli({"check", m_good}).out, "");
        QCOMPARE(test::runCli({"check", "--strict", hinted}).exitCode, 0);
        QCOMPARE(test::runCli({"check", warned}).exitCode, 0);
        QCOMPARE(test::runCli({"check", "--strict", warned}).exitCode, 1);
        const test::CliResult both = test::runCli({"check", broken, m_good});
        QCOMPARE(both.exitCode, 1);
        QVERIFY(both.out.contains(QDir::toNativeSeparators(broken) + ":8: error: A frame of “c”"));

        const QJsonObject object = json(test::runCli({"check", "--json", warned}));
        QCOMPARE(object["warnings"], 1);
        QCOMPARE(object["hints"], 1);
        QCOMPARE(object["problems"][1]["code"], "fractional-delay");
        QCOMPARE(object["problems"][1]["line"], 8);
    }

    void checkPrintsOneLineForHintsOfAKind()
    {
        const QString file = m_folder.write(
            "spares.xml",
            QByteArray("<TextureAtlas><Texture>sheet</Texture><Regions>"
                       "<Region name='a1' width='16' height='16'/><Region name='a2' width='16' "
                       "height='16'/><Region name='a3' width='16' height='16'/></Regions>"
                       "<Animations><Animation name='c' delay='50'><Frame region='a1'/></Animation>"
                       "</Animations></TextureAtlas>"));
        const QString text = test::runCli({"check", file}).out;
        QCOMPARE(text.count("hint:"), 1);
        QVERIFY(text.contains("“a2”") && text.contains("1 more"));
        const QJsonObject object = json(test::runCli({"check", "--json", file}));
        QCOMPARE(object["hints"], 2);
        QCOMPARE(object["problems"].toArray().size(), 2);
    }

    void checkGoesOnAfterAnUnreadableFile()
    {
        const test::CliResult result = test::runCli(
            {"check", "--json", atlasFile("open.xml", "<Animation>"), m_folder.path("none.xml")});
        QCOMPARE(result.exitCode, 1);
        const QJsonObject object = json(result);
        QCOMPARE(object["errors"], 2);
        QCOMPARE(object["problems"][0]["code"], "unreadable");
        QCOMPARE(object["problems"][0]["line"], 9);
    }

    void corpusOfficialAtlasesAreClean()
    {
        SKIP_WITHOUT_CORPUS();
        for (const char *name : {"official-ch09-first-animations", "official-final"}) {
            const QString path =
                QString("monogame/") + name + "/Content/images/atlas-definition.xml";
            QCOMPARE(test::runCli({"check", "--strict", test::corpusPath(path)}).exitCode, 0);
        }
    }
};

PEG_TEST(ReportsTest)
#include "tst_reports.moc"
