#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace peg;

/// Aseprite's sheets, whose tags and slices count a sprite's frames and not the listed ones.
class AsepriteJsonTest : public QObject
{
    Q_OBJECT

    test::Samples m_samples;

    /// Frame `i` of the list lies at x = `i`. A tag is `name from to`.
    Imported sheetOf(const QString &names, const QString &tags) const
    {
        QJsonArray frames;
        for (const QString &name : names.split(u',')) {
            const QJsonObject area{{"x", frames.size()}, {"y", 0}, {"w", 1}, {"h", 1}};
            frames.append(QJsonObject{{"filename", name}, {"frame", area}, {"duration", 100}});
        }
        QJsonArray listed;
        for (const QString &tag : tags.split(u',', Qt::SkipEmptyParts)) {
            const QStringList parts = tag.split(u' ');
            listed.append(QJsonObject{
                {"name", parts[0]}, {"from", parts[1].toInt()}, {"to", parts[2].toInt()}});
        }
        const QJsonArray layers{QJsonObject{{"name", "back"}}, QJsonObject{{"name", "front"}}};
        const QJsonObject meta{{"image", "sheet.png"}, {"frameTags", listed}, {"layers", layers}};
        const QJsonDocument json(QJsonObject{{"frames", frames}, {"meta", meta}});
        return test::open(m_samples.write("made.json", json.toJson()));
    }

    /// `walk=0_2`: each frame's place in the list, or `_` for a blank.
    static QString clipsOf(const Atlas &atlas)
    {
        QStringList clips;
        for (const Animation &clip : atlas.clips) {
            clips.append(clip.name + u'=');
            for (const Frame &frame : clip.frames) {
                const QRect area = atlas.regionOf(frame)->area;
                clips.last() += area.isEmpty() ? QString("_") : QString::number(area.x());
            }
        }
        return clips.join(u' ');
    }

private slots:
    void tagsFindTheirFrames_data()
    {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("tags");
        QTest::addColumn<QString>("clips");
        const auto add = [](const char *row, const char *names, const char *tags,
                            const char *clips) { QTest::newRow(row) << names << tags << clips; };
        add("empty frames left out", "a 0.ase,a 2.ase,a 3.ase,a 4.ase",
            "blink 0 1,walk 2 3,jump 4 4", "blink=0_ walk=12 jump=3");
        add("empty at both ends", "a 1.ase,a 2.ase", "puff 0 3", "puff=_01_");
        add("empty and untagged", "a 0.ase,a 2.ase,a 3.ase", "walk 2 3", "walk=12");
        add("empty, with no tags", "a 0.ase,a 2.ase", "", "made=0_1");
        add("empty, named by number", "0,2,3", "blink 0 1,walk 2 3", "blink=0_ walk=12");
        add("empty, counted from 1", "a_1,a_3,a_4", "blink 0 1,walk 2 3", "blink=0_ walk=12");
        add("one tag", "a #walk 0.ase,a #walk 1.ase", "idle 0 1,walk 2 3", "walk=01");
        add("one tag, named otherwise", "walk_0,walk_1", "idle 0 1,walk 2 3", "walk=01");
        add("split tags", "a #all 0.ase,a #all 1.ase,a #end.ase", "all 3 4,end 4 4",
            "all=01 end=2");
        add("split tags, not listed", "a #up 0.ase,a #up 1.ase,a #down 0.ase", "", "up=01 down=2");
        add("numbered within tags", "idle_0,idle_1,walk_0,walk_1", "idle 0 1,walk 2 3",
            "idle=01 walk=23");
        add("two sprites", "cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase", "nap 0 1,sit 0 0,beg 1 1",
            "nap=01 sit=0 beg=1 dog=23");
        add("two titled sprites", "cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase", "cat_a 0 0,dog_b 1 1",
            "cat_a=0 dog_b=3");
        add("two sprites, like tags", "cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase",
            "idle 0 1,idle 0 1", "cat/idle=01 dog/idle=23");
        add("two sprites, named otherwise", "cat_0,cat_1,dog_0,dog_1", "nap 0 1,beg 0 1",
            "nap=01 beg=23");
        add("tags that count the list", "cat 0.ase,cat 1.ase,dog 0.ase,dog 1.ase",
            "nap 0 1,beg 2 3", "nap=01 beg=23");
        add("split layers", "a (back) 0.ase,a (back) 1.ase,a (front) 0.ase,a (front) 1.ase",
            "walk 0 1", "back/walk=01 front/walk=23");
        add("split layers, named otherwise", "back-0,back-1,front-0,front-1", "walk 0 1",
            "back/walk=01 front/walk=23");
        add("a layer in one tag only", "a (back) 0.ase,a (back) 1.ase,a (front) 1.ase",
            "idle 0 0,hit 1 1", "back/idle=0 back/hit=1 front/hit=2");
        add("stills", "tile 1.ase,tile 5.ase", "", "made=01");
    }
    void tagsFindTheirFrames()
    {
        QFETCH(QString, names);
        QFETCH(QString, tags);
        QTEST(clipsOf(sheetOf(names, tags).asset.atlas), "clips");
    }

    void guessesAreNoted()
    {
        const auto notes = [&](const char *names, const char *tags) {
            return test::textOf(sheetOf(names, tags).notes);
        };
        QVERIFY(notes("a 0.ase,a 2.ase", "x 0 2").contains("left out empty frames"));
        QVERIFY(notes("a 0.ase,a 1.ase,b 0.ase,b 1.ase", "x 0 1").contains("several sprites"));
        QCOMPARE(notes("a #y 0.ase,a #y 1.ase", "x 0 1,y 2 3"), "");
    }

    void slicesCountTheSpritesFrames()
    {
        const Atlas atlas = test::open(m_samples.path("split.json")).asset.atlas;
        const QList<Frame> frames = atlas.clipNamed("body/jab")->frames;
        QCOMPARE(atlas.regionOf(frames[0])->shapes, Shapes{Shape::box("hit", {2, 2, 3, 3})});
        QCOMPARE(atlas.regionOf(frames[1])->shapes, Shapes{Shape::box("hit", {4, 4, 3, 3})});
    }

    void innerPaddingIsNotArt()
    {
        const Atlas atlas = test::open(m_samples.path("split.json")).asset.atlas;
        const Region &trimmed = *atlas.regionNamed("hero (shadow) #jab 0.aseprite");
        QCOMPARE(trimmed.area, QRect(2, 2, 8, 8));
        QCOMPARE(trimmed.trim, QPoint(4, 2));
        const Region &whole = *atlas.regionNamed("hero (body) #jab 0.aseprite");
        QCOMPARE(whole.area, QRect(14, 2, 16, 16));
        QVERIFY(!whole.isTrimmed());
    }

    void ourOwnExportIsReadInOrder()
    {
        Asset asset = sheetOf("a 0.ase,a 1.ase,a 2.ase", "x 0 2").asset;
        std::ranges::reverse(asset.atlas.clips.editAt(0).frames);
        test::exportTo("aseprite-json", asset, m_samples.path("own.json"));
        QCOMPARE(clipsOf(test::open(m_samples.path("own.json")).asset.atlas), "x=210");
    }
};

PEG_TEST(AsepriteJsonTest)
#include "tst_asepritejson.moc"
