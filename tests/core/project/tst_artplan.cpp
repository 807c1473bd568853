#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/numberedclips.h"
#include "core/edits/rename.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/project/artplan.h"
#include "tests/support/samples.h"
#include "tests/support/teller.h"

#include <QDir>
#include <QJsonArray>

using namespace peg;

/// What some files become, and what importing them again does to the work done on them.
class ArtPlanTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    static QImage pose(int number)
    {
        QImage canvas = blankImage({16, 16});
        copyPixels(canvas, {4, 3}, test::markedArt({8, 11}, number));
        return canvas;
    }
    static QImage strip(const QList<int> &poses)
    {
        QImage image = blankImage({16 * int(poses.size()), 16});
        for (int i = 0; i < poses.size(); ++i)
            copyPixels(image, {16 * i, 0}, pose(poses[i]));
        return image;
    }
    static QString clipsOf(const Atlas &atlas)
    {
        QStringList clips;
        for (const Animation &clip : atlas.clips)
            clips.append(clip.name + u':' + QString::number(clip.frames.size()));
        return clips.join(u' ');
    }
    static QList<QImage> picturesOf(const Asset &asset, const Animation &clip)
    {
        QList<QImage> pictures;
        for (const Frame &frame : clip.frames)
            pictures.append(drawCanvas(asset.sheet, *asset.atlas.regionOf(frame)));
        return pictures;
    }

    /// A session that closes and opens again as an editor would.
    struct Studio : test::Folder {
        Studio() { session.emplace(teller, path("data")).open({}); }
        void add(const QString &source)
        {
            Progress progress;
            const QStringList paths{path(source)};
            session->addArt({paths}, planArt(paths, atlas(), progress));
        }
        void saveAndReopen()
        {
            teller.atlasPath = path("game/hero.xml");
            QVERIFY(session->save());
            session.emplace(teller, path("data"))
                .open(test::open(teller.atlasPath), teller.atlasPath);
        }
        const Atlas &atlas() const { return session->document.atlas(); }
        Asset asset() const { return session->document.current(); }

        test::Teller teller;
        std::optional<Session> session;
    };

private slots:
    void numbersAnywhereInANameCountFrames_data()
    {
        QTest::addColumn<QString>("groups");
        QTest::newRow("walk_02@2x walk_01@2x") << "walk:1,0";
        QTest::newRow("01_run 02_run 01_hop 02_hop") << "hop:2,3 run:0,1";
        QTest::newRow("f_00_delay-0.1s f_01_delay-0.25s") << "f:0,1";
        QTest::newRow("_0000_Layer-2 _0001_Layer-1") << "Layer:1,0";
        QTest::newRow("hit[1] hit[2]") << "hit:0,1";
        QTest::newRow("Walk1 walk3 Walk2") << "Walk:0,2,1";
        QTest::newRow("run_1_64x64 run_2_64x64") << "run_64x64:0,1";
        QTest::newRow("attack1_0 attack2_0") << "attack1:0 attack2:1";
        QTest::newRow("a1/logo a2/logo") << "";
    }

    void numbersAnywhereInANameCountFrames()
    {
        QFETCH(QString, groups);
        QStringList found;
        for (const NumberedGroup &group :
             groupNumbered(QString(QTest::currentDataTag()).split(u' '))) {
            QStringList members;
            for (const int member : group.members)
                members.append(QString::number(member));
            found.append(group.stem + u':' + members.join(u','));
        }
        QCOMPARE(found.join(u' '), groups);
    }

    void aNameMayStateItsDelay()
    {
        const test::Folder folder;
        folder.write("frame_00_delay-0.1s.png", pose(0));
        folder.write("frame_01_delay-0.25s.png", pose(1));
        QCOMPARE(test::frameDelays(test::open(folder.path()).asset.atlas, "frame"),
                 QList<double>({100, 250}));
    }

    void filesAndFoldersNameTheClips_data()
    {
        // A name that starts with ! is a strip of three, and any other is one frame.
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("clips");
        QTest::newRow("ogre") << "!ogre/ogre_idle_sheet !ogre/ogre_run_sheet"
                              << "ogre/idle:3 ogre/run:3";
        QTest::newRow("ogre/") << "!ogre/Attack1 !ogre/Attack2" << "ogre/Attack1:3 ogre/Attack2:3";
        QTest::newRow("ogre/.") << "!ogre/Up/idle !ogre/Left/Png/idle"
                                << "ogre/idle-Left:3 ogre/idle-Up:3";
        QTest::newRow("ogre/Left")
            << "!ogre/Left/OgreLeftHit !ogre/Left/OgreLeftRun" << "ogre/Hit:3 ogre/Run:3";
        QTest::newRow("art")
            << "art/bat/fly/1 art/bat/fly/2 art/rat/Run/rat_run_1 art/rat/Run/rat_run_2"
            << "bat/fly:2 rat/run:2";
        QTest::newRow("imp") << "!imp/idle !imp/run !imp/preview" << "imp/idle:3 imp/run:3";
        QTest::newRow("hop") << "hop/frame_1 hop/frame_2" << "hop:2";
        QTest::newRow("water_strip3.png") << "!water_strip3" << "water:3";
    }

    void filesAndFoldersNameTheClips()
    {
        QFETCH(QString, files);
        QFETCH(QString, clips);
        const test::Folder folder;
        for (int number = 0; QString file : files.split(u' ')) {
            const bool isStrip = file.startsWith(u'!');
            folder.write(file.remove(u'!') + ".png", isStrip ? strip({0, 1, 2}) : pose(number++));
        }
        const QString given = QDir::cleanPath(folder.path(QTest::currentDataTag()));
        QCOMPARE(clipsOf(assemble(planArt({given}, {}, m_progress), m_progress).asset.atlas),
                 clips);
    }

    void aNameThatIsTakenGetsAWordOrANumber()
    {
        Studio studio;
        for (const char *side : {"Left", "Right"}) {
            for (const char *action : {"Idle", "Run"})
                studio.write(QString("ogre/%1/Ogre%1%2.png").arg(side, action), strip({0, 1, 2}));
            studio.add(QString("ogre/") + side);
        }
        for (const char *file : {"a/Idle.png", "b/Idle.png"}) {
            studio.write(file, strip({3, 4, 5}));
            studio.add(file);
        }
        QCOMPARE(clipsOf(studio.atlas()),
                 "ogre/Idle:3 ogre/Run:3 ogre/RightIdle:3 ogre/RightRun:3 Idle:3 Idle2:3");
        QVERIFY(studio.atlas().regionNamed("Idle2-1"));
    }

    void anUnchangedFolderChangesNothing()
    {
        Studio studio;
        for (int i = 0; i < 6; ++i)
            studio.write(QString("frog/%1_%2.png").arg(i < 4 ? "hop" : "sit").arg(i), pose(i));
        studio.add("frog");
        studio.session->document.edit("Work", [](Snapshot &s) {
            s.atlas.colorKey = pose(0).pixel(5, 5);
            renameRegions(s.atlas, {s.atlas.regions.at(1).id}, {"crouch"});
            removeClips(s.atlas, {s.atlas.clips.at(1).id});
            Animation &clip = s.atlas.clips.editAt(0);
            clip.name = "leap";
            clip.tickRate = 30;
            clip.frames[1].shapes = {Shape::box("hit", {1, 1, 2, 2})};
            removeFrames(clip, {clip.frames[2].id});
        });
        studio.saveAndReopen();
        QVERIFY(studio.session->importAgain());
        QVERIFY(!studio.session->document.isModified() && studio.teller.notices.isEmpty());

        studio.write("frog/hop_1.png", pose(9));
        studio.write("frog/hop_7.png", pose(10));
        studio.write("frog/swim.png", strip({11, 12}));
        QVERIFY(studio.session->importAgain());
        QCOMPARE(clipsOf(studio.atlas()), "leap:4 frog/swim:2");
        const Animation &clip = studio.atlas().clips.at(0);
        QCOMPARE(picturesOf(studio.asset(), clip).mid(1), QList({pose(9), pose(3), pose(10)}));
        QVERIFY(clip.frames[1].shapes.size() == 1 && clip.tickRate == 30 &&
                studio.atlas().colorKey);
        QCOMPARE(studio.atlas().regionName(clip.frames[1]), "crouch");
    }

    void anUnchangedAsepriteFileChangesNothing()
    {
        const test::Samples samples;
        Studio studio;
        studio.write("hero.aseprite", readFile(samples.path("layers.aseprite")));
        studio.add("hero.aseprite");
        studio.session->document.edit("Work", [](Snapshot &s) {
            Animation &clip = s.atlas.clips.editAt(0);
            clip.frames[0].shapes = {Shape::box("hit", {1, 1, 2, 2})};
            clip.frames[0].events = {Event{.name = "step"}};
            insertFrames(s.atlas, clip.id, 1, {clip.frames[0]});
            clip.loop = !clip.loop;
            clip.direction = Direction::PingPongReverse;
            clip.loopStart = 1;
        });
        studio.saveAndReopen();
        QVERIFY(studio.session->importAgain());
        QVERIFY(!studio.session->document.isModified());
    }

    void everySourceIsImportedAgainAndUndoGoesBackWithIt()
    {
        Studio studio;
        for (const char *file : {"idle.png", "run.png"}) {
            studio.write(file, strip({0, 1, 2}));
            studio.add(file);
        }
        studio.saveAndReopen();
        const QByteArray text = writeAtlas(studio.atlas());
        studio.write("idle.png", strip({0, 5, 2}));
        studio.write("run.png", strip({0, 1, 6}));
        for (int time = 0; time < 2; ++time) {
            QVERIFY(studio.session->importAgain());
            QCOMPARE(picturesOf(studio.asset(), studio.atlas().clips.at(0))[1], pose(5));
            QCOMPARE(picturesOf(studio.asset(), studio.atlas().clips.at(1))[2], pose(6));
            QCOMPARE(writeAtlas(studio.atlas()), text);
            studio.session->document.history().undo();
            QVERIFY(!studio.session->document.isModified());
        }
        QVERIFY(QFile::remove(studio.path("run.png")));
        QVERIFY(!studio.session->importAgain());
        QVERIFY(studio.teller.notices["failure"].text.contains("run.png"));
    }

    void theSourceOfTheFirstReleaseIsStillKnown()
    {
        Studio studio;
        for (int i = 1; i < 3; ++i)
            studio.write(QString("hop/hop_%1.png").arg(i), pose(i));
        const QString path = studio.path("hero.xml");
        test::runCli({"pack", studio.path("hop"), "-o", path});
        SideStore store(studio.path("data"));
        store.load(path);
        store.setValue("importedFrom", QJsonArray{studio.path("hop")});
        store.flush();
        studio.write("hop/hop_3.png", pose(3));
        studio.session.emplace(studio.teller, studio.path("data")).open(test::open(path), path);
        QVERIFY(studio.session->importAgain());
        QCOMPARE(picturesOf(studio.asset(), studio.atlas().clips.at(0)),
                 QList({pose(1), pose(2), pose(3)}));
    }

    void corpusWarriorIsTheSameFromStripsAndFromAseprite()
    {
        SKIP_WITHOUT_CORPUS();
        const auto imported = [&](const QString &kind) {
            QStringList folders;
            for (const char *side : {"Down", "Left", "Right", "Up"})
                folders.append(
                    test::corpusPath(QString("characters/warrior/%1/%2").arg(side, kind)));
            return assemble(planArt(folders, {}, m_progress), m_progress).asset;
        };
        const Asset strips = imported("Png");
        const Asset files = imported("Ase");
        const QString whole = test::corpusPath("characters/warrior");
        QCOMPARE(strips.atlas.clips.size(), 40);
        QCOMPARE(clipsOf(strips.atlas), clipsOf(files.atlas));
        QCOMPARE(clipsOf(assemble(planArt({whole}, {}, m_progress), m_progress).asset.atlas),
                 clipsOf(files.atlas));
        for (int row = 0; row < 40; ++row) {
            const auto same = [](const QImage &a, const QImage &b) {
                return test::looksSame(a, b);
            };
            QVERIFY2(std::ranges::equal(picturesOf(strips, strips.atlas.clips.at(row)),
                                        picturesOf(files, files.atlas.clips.at(row)), same),
                     qPrintable(strips.atlas.clips.at(row).name));
        }
    }
};

PEG_TEST(ArtPlanTest)
#include "tst_artplan.moc"
