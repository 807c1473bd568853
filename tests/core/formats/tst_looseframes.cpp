#include "core/formats/frames/looseframes.h"
#include "core/imaging/drawing.h"
#include "tests/support/helpers.h"
#include "tests/support/sprites.h"

#include <QDirIterator>

using namespace peg;

class LooseFramesTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    static QStringList writeImages(const test::Folder &folder, const QStringList &names)
    {
        QStringList paths;
        for (const QString &name : names)
            paths.append(folder.write(name, test::markedArt({4, 5}, int(paths.size()))));
        return paths;
    }

    /// `clip: region region; clip: region`.
    QString clipsOf(const QStringList &paths)
    {
        const Atlas atlas = importFrames(paths, m_progress).asset.atlas;
        QStringList clips;
        for (const Animation &clip : atlas.clips) {
            clips.append(clip.name + u':');
            for (const Frame &frame : clip.frames)
                clips.last() += u' ' + atlas.regionName(frame);
        }
        return clips.join("; ");
    }

    static QStringList filesIn(const QString &folder)
    {
        QStringList files;
        for (QDirIterator all(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             all.hasNext();)
            files.append(QDir(folder).relativeFilePath(all.next()));
        files.sort();
        return files;
    }

private slots:
    void orderIsNumericHoweverTheFilesCome()
    {
        const test::Folder folder;
        const QStringList paths =
            writeImages(folder, {"run_3.png", "run_11.png", "run_0.png", "Logo.png", "run_2.bmp"});
        QCOMPARE(clipsOf(paths + paths), "run: run_0 run_2 run_3 run_11");
        QCOMPARE(clipsOf({folder.path()}), clipsOf(paths));

        const Imported imported = test::open(folder.path());
        const Atlas &atlas = imported.asset.atlas;
        QCOMPARE(imported.inputs.size(), 5);
        QCOMPARE(atlas.clips.at(0).delay, 100);
        QCOMPARE(drawCanvas(imported.asset.sheet, *atlas.regionNamed("run_11")),
                 test::markedArt({4, 5}, 1));
    }

    void foldersNameBareNumbers()
    {
        const test::Folder folder;
        writeImages(folder, {"art/Enemy/Run/1.png", "art/Enemy/Run/12.png", "art/Enemy/Die/1.png"});
        const QString both = "Enemy/Die: Enemy/Die/1; Enemy/Run: Enemy/Run/1 Enemy/Run/12";
        QCOMPARE(clipsOf({folder.path("art")}), both);
        QCOMPARE(clipsOf({folder.path("art/Enemy/")}), both);
        QCOMPARE(clipsOf({folder.path("art/Enemy/Run/.")}), "Run: Run/1 Run/12");
    }

    void namesakesKeepTheirFolders()
    {
        const test::Folder folder;
        writeImages(folder, {"hero/walk0.png", "ogre/walk1.png", "bat/fly0.png"});
        QCOMPARE(clipsOf({folder.path("hero"), folder.path("bat")}), "fly: fly0; walk: walk0");
        QCOMPARE(clipsOf({folder.path("ogre"), folder.path("hero")}),
                 "hero/walk: hero/walk0; ogre/walk: ogre/walk1");
    }

    void onlyPicturesCount()
    {
        const test::Folder folder;
        for (const char *junk : {"Thumbs.db", "._a1.png", "__MACOSX/._a1.png", "notes.txt"})
            folder.write(junk, QByteArray("junk"));
        QVERIFY(test::errorFrom([&] { test::open(folder.path()); }).contains("no images"));
        const QStringList paths = writeImages(folder, {"a1.png", "a2.PNG"});
        QCOMPARE(clipsOf({folder.path()}), "a: a1 a2");

        QVERIFY(isLooseArt(paths) && isLooseArt({folder.path()}));
        QVERIFY(!isLooseArt({}) && !isLooseArt({paths[0]}));
        QVERIFY(!isLooseArt({paths[0], folder.path("notes.txt")}));

        folder.write("a3.png", QByteArray("cut short"));
        QVERIFY(test::errorFrom([&] { test::open(folder.path()); }).contains("a3.png"));
    }

    void indexedTransparencyIsTrimmed()
    {
        QImage indexed(8, 8, QImage::Format_Indexed8);
        indexed.setColorTable({0x00ff00ff, 0x80102030});
        indexed.fill(0);
        indexed.setPixel(5, 2, 1);
        const test::Folder folder;
        const Asset asset =
            importFrames({folder.write("a.png", indexed)}, m_progress, {.trim = true}).asset;
        QCOMPARE(asset.atlas.regions.at(0).trim, QPoint(5, 2));
        QCOMPARE(asset.sheet.size(), QSize(1, 1));
        QCOMPARE(asset.sheet.pixels().pixel(0, 0), 0x80102030);
    }

    void eachStripIsAClip()
    {
        const test::Folder folder;
        QRandomGenerator random(3);
        QList<QImage> strips;
        for (const int count : {4, 1, 6}) {
            QImage &strip = strips.emplace_back(blankImage({32 * count, 32}));
            for (int i = 0; i < count; ++i)
                copyPixels(strip, {32 * i + 6 + i % 2, 8},
                           test::blob(random, {19, 24}, 0xffc08040));
        }
        const Asset asset =
            importStrips({folder.write("Run.png", strips[2]), folder.write("Idle.png", strips[0]),
                          folder.write("Jump.png", strips[1])},
                         m_progress)
                .asset;
        for (int row = 0; const char *name : {"Idle", "Jump", "Run"}) {
            const Animation &clip = asset.atlas.clips.at(row);
            const QImage &strip = strips[row++];
            QCOMPARE(clip.name, name);
            QCOMPARE(clip.frames.size(), strip.width() / 32);
            for (int i = 0; i < clip.frames.size(); ++i) {
                QCOMPARE(drawCanvas(asset.sheet, *asset.atlas.regionOf(clip.frames[i])),
                         strip.copy(32 * i, 0, 32, 32));
            }
        }
    }

    void exportedFramesAreUprightAndUntrimmed()
    {
        const QImage art = test::markedArt({18, 32});
        const Asset asset{
            test::atlasFrom("<Region name='a.png' width='32' height='18' rotation='90' "
                            "trimX='7' sourceWidth='32' sourceHeight='32'/>"),
            Sheet(art.transformed(QTransform().rotate(90)))};
        const test::Folder folder;
        writeFiles(writeFrames(asset, folder.path(), m_progress).files, {});
        QVERIFY(test::looksSame(loadImage(folder.path("a.png")),
                                test::onCanvas(art, {32, 32}, {7, 0})));
    }

    void anyNameMakesAFileOfItsOwnInTheFolder()
    {
        Asset asset{{}, Sheet(test::markedArt({4, 4}))};
        for (const char *name : {"../up", "/a/b", "a:b?", "NUL", "x", "X", "x", "x.png/y", ""})
            asset.atlas.add(Region{.name = name, .area = {0, 0, 2, 2}});
        asset.atlas.add(Region{.name = QString(300, u'é')});
        const test::Folder folder;
        const Exported exported = writeFrames(asset, folder.path("out"), m_progress);
        writeFiles(exported.files, {});
        QCOMPARE(exported.notes.size(), 1);
        QCOMPARE(
            filesIn(folder.path()).join(u' ').remove("out/"),
            "X-2.png _NUL.png __/up.png a/b.png a_b_.png region.png x-3.png x.png x_png/y.png " +
                QString(100, u'é') + ".png");
    }

    void anExportReplacesOnlyItsOwnPictures()
    {
        const test::Folder folder;
        writeImages(folder, {"art/a1.png", "art/a2.png"});
        Asset asset = test::open(folder.path("art")).asset;
        QVERIFY(writeFrames(asset, folder.path("art"), m_progress).files.isEmpty());
        writeFiles(writeFrames(asset, folder.path("out"), m_progress).files, {});
        folder.write("out/notes.txt", QByteArray("text"));
        QCOMPARE(clipsOf({folder.path("out")}), "a: a1 a2");

        asset.sheet = Sheet(asset.sheet.pixels().rgbSwapped());
        QCOMPARE(writeFrames(asset, folder.path("out"), m_progress).files.size(), 2);
        QVERIFY(test::errorFrom([&] {
                    writeFiles(writeFrames(asset, folder.path("art"), m_progress).files, {});
                }).contains("a1.png"));
    }

    void corpusFramesAndStrips()
    {
        SKIP_WITHOUT_CORPUS();
        QString coin = "coin-frame:";
        for (int number = 1; number <= 11; ++number)
            coin += QString(" coin-frame-%1").arg(number);
        QCOMPARE(clipsOf({test::corpusPath("loose-frames/coin-1-to-11")}), coin);

        const QString path = test::corpusPath("raw/platformer-run/Run.png");
        const QImage strip = loadImage(path);
        const Atlas atlas = importStrips({path}, m_progress).asset.atlas;
        QCOMPARE(atlas.clipNamed("Run")->frames.size(), strip.width() / strip.height());
    }
};

PEG_TEST(LooseFramesTest)
#include "tst_looseframes.moc"
