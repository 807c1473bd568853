#include "core/packing/packing.h"
#include "core/playback/timing.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace peg;

/// Plays our exports in real engines. Each is given job.json, a list of shots: a clip, a time and
/// a place. It plays every clip up to its time, and saves the whole scene as shots.png.
class EnginesTest : public QObject
{
    Q_OBJECT

    struct Shot {
        QString label;
        QRect cell;
        QImage expected;
    };
    static constexpr int columns = 12;
    test::Samples m_samples;

    Asset hero(bool onPages) const
    {
        Asset hero = test::open(m_samples.path("hero.xml")).asset;
        Animation odd = *hero.atlas.clipNamed("sway");
        odd.name = R"(say "hi" <a>:../b\c)";
        hero.atlas.add(odd);
        if (!onPages)
            return hero;
        int side = 0;
        for (const Region &region : hero.atlas.regions)
            side = std::max({side, region.area.width(), region.area.height()});
        Progress progress;
        return repack(hero, {.trim = true, .maxSize = side + 2, .pages = true}, progress);
    }

    /// Just after each change of frame and just before the next, for two laps.
    static QList<int> timesFor(const Animation &clip)
    {
        const Timing timing(clip);
        QList<int> times;
        for (const Flicks lap : {Flicks(), timing.length()}) {
            for (int i = 0; i < timing.stepCount(); ++i) {
                times << qRound(toMilliseconds(lap + timing.step(i).start)) + 3
                      << qRound(toMilliseconds(lap + timing.step(i).end)) - 3;
            }
        }
        return times;
    }

    static QList<Shot> writeJob(const test::Folder &folder, const QString &format,
                                const Asset &asset)
    {
        const QString data = "hero." + findFormat(format)->suffixes.first();
        const Diagnostics notes = test::exportTo(format, asset, folder.path(data)).notes;
        QList<Shot> shots;
        QJsonArray jobs;
        for (const Animation &clip : asset.atlas.clips) {
            const test::NotedSettings settings = test::notedSettings(notes, clip.name);
            for (const int time : timesFor(clip)) {
                const QSize size = test::actorView.size();
                const int index = int(shots.size());
                const QPoint corner(index % columns * size.width(),
                                    index / columns * size.height());
                const QPointF at = corner - test::actorView.topLeft() - settings.origin;
                jobs.append(QJsonObject{{"clip", clip.name},
                                        {"time", time},
                                        {"x", at.x()},
                                        {"y", at.y()},
                                        {"rate", settings.rate},
                                        {"loop", clip.loop}});
                shots.append({QString("%1 at %2 ms").arg(clip.name).arg(time),
                              {corner, size},
                              test::pictureAt(asset, clip, time)});
            }
        }
        const QJsonObject job{{"format", format},
                              {"data", data},
                              {"pages", asset.atlas.pageCount()},
                              {"shots", jobs},
                              {"width", columns * test::actorView.width()},
                              {"height", shots.last().cell.bottom() + 1}};
        folder.write("job.json", QJsonDocument(job).toJson());
        return shots;
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("SPRITEPEG_ENGINES"))
            QSKIP("Run ./dev test-engines");
    }

    void plays_data()
    {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("onPages");
        const auto add = [](const char *engine, const char *format) {
            QTest::addRow("%s %s", engine, format) << engine << format << false;
            // A JSON hash has PixiJS's kind of pages, and a JSON array Phaser's.
            if (!QByteArray(engine).startsWith("phaser") || qstrcmp(format, "json-hash") != 0)
                QTest::addRow("%s %s, pages", engine, format) << engine << format << true;
        };
        for (const char *engine : {"phaser3", "phaser4"}) {
            for (const char *format : {"json-hash", "json-array", "aseprite-json", "starling"})
                add(engine, format);
        }
        add("phaser3-canvas", "json-hash");
        add("pixi", "json-hash");
        add("godot3", "godot3");
    }
    void plays()
    {
        QFETCH(QString, engine);
        QFETCH(QString, format);
        QFETCH(bool, onPages);
        const test::Folder folder;
        const Asset asset = hero(onPages);
        QCOMPARE(asset.atlas.pageCount() > 1, onPages);
        const QList<Shot> shots = writeJob(folder, format, asset);
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(test::sourcePath("tests/engines/play"), {engine, folder.path()});
        QVERIFY2(process.waitForFinished(-1) && process.exitCode() == 0, process.readAll());
        const QImage scene = loadImage(folder.path("shots.png"));
        for (const Shot &shot : shots)
            QVERIFY2(test::looksSame(scene.copy(shot.cell), shot.expected), qPrintable(shot.label));
    }
};

PEG_TEST(EnginesTest)
#include "tst_engines.moc"
