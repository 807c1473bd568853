#include "tests/support/samples.h"

using namespace peg;

class GodotTest : public QObject
{
    Q_OBJECT

    test::Samples m_samples;

    /// In `text`, ' stands for a double quote.
    QString write(const QString &name, QByteArray text) const
    {
        return m_samples.write(name, text.replace('\'', '"'));
    }
    Imported spriteFrames(const QByteArray &texture, const QByteArray &moreClips = {}) const
    {
        return test::open(write(
            "made.tres", "[gd_resource type='SpriteFrames' format=3]\n"
                         "[ext_resource type='Texture2D' path='sheet.png' id='1']\n"
                         "[sub_resource type='AtlasTexture' id='a']\natlas = ExtResource('1')\n" +
                             texture + "\n[resource]\nanimations = [" + moreClips +
                             "{'name': 'idle', 'speed': 5, 'frames': [SubResource('a')]}]"));
    }
    static QList<QRect> areasOf(const Atlas &atlas, const QString &clip)
    {
        QList<QRect> areas;
        for (const Frame &frame : atlas.clipNamed(clip)->frames)
            areas.append(atlas.regionOf(frame)->area);
        return areas;
    }

private slots:
    void regionsAreAsGodotSizesThem()
    {
        const auto regionOf = [&](const char *texture) {
            return spriteFrames(texture).asset.atlas.regions.at(0);
        };
        QCOMPARE(regionOf("region = Rect2(0, 0, 7.6, 8)").area, QRect(0, 0, 7, 8));
        QCOMPARE(regionOf("region = Rect2(0, 0, 8, 8)\nmargin = Rect2(0, 0, 0, -2)").canvasSize(),
                 QSize(8, 6));
    }

    void emptyAnimationsAreLeftOut()
    {
        const Imported fresh = spriteFrames("", "{'name': 'default', 'speed': 5, 'frames': []},");
        QCOMPARE(fresh.asset.atlas.clips.size(), 1);
        QCOMPARE(test::textOf(fresh.notes), "");
        const Imported named = spriteFrames("", "{'name': 'later', 'speed': 5, 'frames': []},");
        QVERIFY(test::textOf(named.notes).contains("left out: later."));
    }

    void aPlayersKeysAreClips()
    {
        const Imported file = test::open(m_samples.path("player.tscn"));
        const Atlas &atlas = file.asset.atlas;
        QCOMPARE(test::textOf(file.notes), "");
        QCOMPARE(atlas.clips.size(), 2);
        QCOMPARE(test::frameDelays(atlas, "run"), (QList<double>{100, 200, 200}));
        const QList<QRect> run = areasOf(atlas, "run");
        QCOMPARE(run[2], QRect(run[0].topLeft() + QPoint(64, 32), QSize(32, 32)));
        const Animation &clip = *atlas.clipNamed("run");
        QVERIFY(clip.loop && !clip.frames[1].flipX && clip.frames[2].flipX);
        QCOMPARE(atlas.regionOf(clip.frames[0])->origin, QPointF(16, 16));

        const QList<QRect> hit = areasOf(atlas, "hit");
        QVERIFY(!atlas.clipNamed("hit")->loop);
        QCOMPARE(hit.value(1), QRect(hit[0].topLeft() + QPoint(8, 4), QSize(4, 4)));
    }

    void aPlayersAnimationsMayLieInOtherFiles_data()
    {
        QTest::addColumn<QByteArray>("player");
        QTest::addColumn<QString>("clip");
        QTest::newRow("Godot 3") << QByteArray("anims/walk = ExtResource(2)") << "walk";
        QTest::newRow("library") << QByteArray("libraries/ = ExtResource(3)") << "walk";
        QTest::newRow("named") << QByteArray("libraries = {'elf': ExtResource(3)}") << "elf/walk";
    }
    void aPlayersAnimationsMayLieInOtherFiles()
    {
        QFETCH(QByteArray, player);
        QFETCH(QString, clip);
        write("walk.tres", "[gd_resource type='Animation']\n[resource]\nloop = true\n"
                           "tracks/0/type = 'value'\ntracks/0/path = NodePath('.:frame')\n"
                           "tracks/0/keys = {'times': PoolRealArray(0, 0.25), 'values': [1, 0]}");
        write("all.tres", "[gd_resource type='AnimationLibrary']\n"
                          "[ext_resource path='walk.tres' id=1]\n"
                          "[resource]\n_data = {'walk': ExtResource(1)}");
        const Atlas atlas =
            test::open(
                write("made.tscn",
                      "[gd_scene]\n[ext_resource path='sheet.png' id=1]\n"
                      "[ext_resource path='walk.tres' id=2]\n"
                      "[ext_resource path='all.tres' id=3]\n"
                      "[node name='Elf' type='Sprite']\ntexture = ExtResource(1)\n"
                      "hframes = 2\nregion_enabled = true\nregion_rect = Rect2(8, 4, 20, 6)\n"
                      "[node name='Player' type='AnimationPlayer' parent='.']\n" +
                          player))
                .asset.atlas;
        QCOMPARE(test::frameDelays(atlas, clip), (QList<double>{250, 750}));
        QCOMPARE(areasOf(atlas, clip), (QList<QRect>{{18, 4, 10, 6}, {8, 4, 10, 6}}));
    }

    void aContinuousTrackCountsThroughItsFrames_data()
    {
        QTest::addColumn<QByteArray>("format");
        QTest::addColumn<QByteArray>("fields");
        QTest::addColumn<QString>("played");
        const auto row = [](const char *format, const char *fields, const char *played) {
            QTest::addRow("%s %s", format, fields)
                << QByteArray(format) << QByteArray(fields) << played;
        };
        row("2", "", "0:200 1:200 2:200 3:600");
        row("2", "loop = true", "0:200 1:200 2:400 1:200 0:200");
        row("3", "loop_mode = 1", "0:100 1:200 2:200 3:200 2:200 1:200 0:100");
        row("3", "tracks/0/interp = 0", "0:600 3:600");
    }
    void aContinuousTrackCountsThroughItsFrames()
    {
        QFETCH(const QByteArray, format);
        QFETCH(const QByteArray, fields);
        const Imported file = test::open(
            write("made.tscn",
                  "[gd_scene format=" + format +
                      "]\n[ext_resource path='sheet.png' id=1]\n"
                      "[sub_resource type='Animation' id=2]\nlength = 1.2\n" +
                      fields +
                      "\ntracks/0/type = 'value'\ntracks/0/path = NodePath('.:frame')\n"
                      "tracks/0/keys = {'times': [0, 0.6], 'update': 0, 'values': [0, 3]}\n"
                      "[node name='Elf' type='Sprite']\ntexture = ExtResource(1)\nhframes = 4\n"
                      "[node name='Player' type='AnimationPlayer' parent='.']\nanims/a = "
                      "SubResource(2)"));
        QCOMPARE(test::textOf(file.notes), "");
        const QList<double> delays = test::frameDelays(file.asset.atlas, "a");
        QStringList frames;
        for (const QRect &area : areasOf(file.asset.atlas, "a"))
            frames.append(QString("%1:%2").arg(area.x() / area.width()).arg(delays[frames.size()]));
        QTEST(frames.join(u' '), "played");
    }

    void anExportKeepsTheUid()
    {
        const QString path = write("has.tres", "[gd_resource format=3 uid='uid://bq3x7']\n");
        const Exported exported = test::exportTo("godot4", spriteFrames("").asset, path);
        const QByteArray header = exported.files.last().bytes.split('\n').first();
        QVERIFY2(header.endsWith(" uid=\"uid://bq3x7\"]"), header);
    }

    void shortFramesSurviveALongHold()
    {
        Asset asset = spriteFrames("").asset;
        asset.atlas = test::atlasFrom("<Region name='a' width='4' height='4'/>",
                                      "<Animation name='c'><Frame region='a' delay='5000'/>"
                                      "<Frame region='a' delay='20'/><Frame region='a' delay='30'/>"
                                      "</Animation>");
        const QString path = m_samples.path("hold.tres");
        QVERIFY(test::exportTo("godot4", asset, path).files.last().bytes.contains(": 250.0,"));
        QCOMPARE(test::frameDelays(test::open(path).asset.atlas, "c"),
                 (QList<double>{5000, 20, 30}));
    }
};

PEG_TEST(GodotTest)
#include "tst_godot.moc"
