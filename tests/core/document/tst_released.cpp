#include "core/document/recovery.h"
#include "core/document/sidestore.h"
#include "core/edits/clips.h"
#include "core/formats/atlas/writer.h"
#include "core/playback/pose.h"
#include "tests/support/documents.h"

#include <QCryptographicHash>
#include <QDir>

using namespace peg;

/// What released versions wrote stays readable.
class ReleasedTest : public QObject
{
    Q_OBJECT

    static QString v1(const QString &name) { return test::sourcePath("tests/fixtures/v1/" + name); }
    static void copyFolder(const QString &from, const test::Folder &data, const QString &to)
    {
        for (const QFileInfo &file : QDir(from).entryInfoList(QDir::Files))
            data.write(to + u'/' + file.fileName(), readFile(file.filePath()));
    }

private slots:
    void atlas()
    {
        auto [atlas, sheet, others] = test::open(v1("atlas.xml")).asset;
        QVERIFY(atlas.facing == Facing::Left && propertyOf(atlas, "author") == u"us");
        QCOMPARE(sheet.pixels().pixel(0, 0), 0U);

        const Region &region = atlas.regions.at(1);
        QCOMPARE(region.area, QRect(4, 1, 4, 3));
        QCOMPARE(region.rotation, 90);
        QCOMPARE(region.sourceSize, QSize(8, 9));
        QCOMPARE(region.trim, QPoint(2, 5));
        QCOMPARE(region.origin, QPointF(3.5, 9));
        QCOMPARE(region.shapes[0].bounds(), QRectF(1, 2, 3, 4.5));
        QCOMPARE(region.shapes[1].bounds(), QRectF(2, 1, 4, 4));

        const Animation &clip = atlas.clips.at(0);
        QVERIFY(clip.character() == u"hero" && clip.delay == 50 && !clip.loop);
        QVERIFY(clip.direction == Direction::PingPongReverse);
        QVERIFY(clip.loopStart == 1 && clip.tickRate == 60);
        const Frame &frame = clip.frames[1];
        QVERIFY(frame.region == region.id && frame.delay == 133 && frame.flipX && frame.flipY);
        QCOMPARE(frame.without, QStringList({"body", "hurt"}));
        QCOMPARE(frame.offset, QPointF(1, -2));
        QCOMPARE(frame.move, QPointF(4, 0.5));
        QCOMPARE(frame.shapes[0].position, QPointF(7, 6));
        QCOMPARE(propertyOf(frame.shapes[0], "damage"), QString("12"));
        QCOMPARE(frame.events[0].name, "whoosh");

        atlas.source.reset();
        QCOMPARE(writeAtlas(atlas), readFile(v1("atlas.xml")));
    }

    void atlasOfVersion2()
    {
        const QString path = test::sourcePath("tests/fixtures/v2/atlas.xml");
        Atlas atlas = test::open(path).asset.atlas;
        QVERIFY(atlas.pageCount() == 2 && atlas.regions.at(0).page == 1);
        QCOMPARE(atlas.skinNamed("red")->recolour.value(0xff102030), 0xffff0000);
        QVERIFY(atlas.skins[1].layer == u"back" && atlas.skins[1].z == -1);
        const Animation &jab = atlas.clips.at(0);
        QVERIFY(atlas.facingOf(jab) == Facing::Left && atlas.characterOf(jab)->buffer == 150);
        QVERIFY(jab.action == u"hero/jab" && jab.heading == Heading::Up &&
                jab.next == u"hero/idle");
        QVERIFY(jab.frames[0].cancels[0].isLike({.name = "hero/jab", .onHit = true}));
        const Shapes shapes = poseOf(atlas, jab, jab.frames[0]).shapes;
        QCOMPARE(shapes[0].bounds(), QRectF(-2, -4, 4, 4));
        QCOMPARE(shapes[1].radius, 2);
        QCOMPARE(shapes[2].angle, -15);
        QCOMPARE(shapes[3].points, QPolygonF({{-1, -3}, {2, -4}, {2, -1.5}}));

        QCOMPARE(writeAtlas(atlas), readFile(path));
        atlas.source.reset();
        QCOMPARE(writeAtlas(atlas), readFile(path));
    }

    void recoveryFile()
    {
        const test::Folder data;
        const QString name = "recovery/0123456789abcdef0123456789abcdef";
        copyFolder(v1(name), data, name);
        const QList<Abandoned> found = Abandoned::findIn(data.path());
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].path(), "/game/Content/hero.xml");
        Progress progress;
        const Asset asset = found[0].recover(SideStore({}), progress).work;
        QCOMPARE(writeAtlas(asset.atlas), readFile(v1("atlas.xml")));
        QVERIFY(test::looksSame(asset.sheet.pixels(),
                                test::open(v1("atlas.xml")).asset.sheet.pixels()));
    }

    void sideStore()
    {
        const test::Folder data;
        const QString path = QFileInfo(v1("atlas.xml")).canonicalFilePath();
        const QByteArray name = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Md5);
        copyFolder(v1("sidestore"), data, "atlases/" + QString::fromLatin1(name.toHex()));
        SideStore store(data.path());
        store.load(path);
        const Imported file = test::open(path);
        QCOMPARE(store.lastFit(file.asset, file.version).value().sheet.size(), QSize(6, 4));
    }
};

PEG_TEST(ReleasedTest)
#include "tst_released.moc"
