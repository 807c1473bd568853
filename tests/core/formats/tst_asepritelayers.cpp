#include "core/formats/aseprite/asepritefile.h"
#include "core/imaging/drawing.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/samples.h"
#include "tests/support/sprites.h"

using namespace peg;

class AsepriteLayersTest : public QObject
{
    Q_OBJECT

    using File = test::AsepriteFile;
    using Layer = File::Layer;
    static constexpr QSize canvas{16, 16};
    test::Folder m_folder;
    Progress m_progress;

    QString saved(const File &file) const { return m_folder.write("hero.ase", file.bytes()); }
    Imported read(const File &file, const AsepriteOptions &options = {})
    {
        return importAseprite(saved(file), options, m_progress);
    }
    static QImage art(int seed = 0)
    {
        return test::onCanvas(test::markedArt({6, 9}, seed), canvas, {2, 3});
    }
    static QImage canvasOf(const Asset &asset, const QString &region)
    {
        return drawCanvas(asset.sheet, *asset.atlas.regionNamed(region));
    }
    AsepriteLayer::Use useOver(const Layer &layer, const QImage &pixels) const
    {
        const File file = File(canvas).layer({}).layer(layer).cel({0}, art()).cel({1}, pixels);
        return asepriteLayers(saved(file)).last().use;
    }

private slots:
    void layersAreListedAndChosen()
    {
        File file(canvas);
        file.layer({.name = "a"}).layer({.flags = 1 | 64, .name = "photo"});
        file.layer({.flags = 0, .kind = Layer::Group, .name = "arms"});
        file.layer({.level = 1, .name = "a"}).layer({.level = 1, .name = "a"});
        file.cel({0}, art(0)).cel({3}, art(1)).cel({4}, art(2));
        QStringList listed;
        for (const AsepriteLayer &layer : asepriteLayers(saved(file)))
            listed.append(layer.name + u' ' + QLatin1Char("AMU"[layer.use]));
        QCOMPARE(listed, (QStringList{"a A", "arms/a U", "arms/a-2 U"}));

        const Imported chosen = read(file, {{{"a", AsepriteLayer::Unused},
                                             {"arms/a", AsepriteLayer::Art},
                                             {"old", AsepriteLayer::Art}}});
        QVERIFY(test::looksSame(canvasOf(chosen.asset, "hero-1"), art(1)));
        QVERIFY(test::textOf(chosen.notes).contains("no layer “old”"));
        QVERIFY(test::errorFrom([&] {
                    read(file, {{{"a", AsepriteLayer::Unused}}});
                }).contains("No layer"));
    }

    void onlyPlainMarkersAreMarkersByDefault()
    {
        const QImage box = test::withBoxes(canvas, {{1, 1, 5, 4}});
        for (const char *name : {"hitbox", "Hurt Box 2", "hit_boxes", "@muzzle"})
            QCOMPARE(useOver({.flags = 0, .name = name}, box), AsepriteLayer::Marker);
        for (const char *name : {"body", "hit", "Hurt"}) {
            QCOMPARE(useOver({.opacity = 100, .name = name}, box), AsepriteLayer::Marker);
            QCOMPARE(useOver({.name = name}, box), AsepriteLayer::Art);
            for (const QImage &paint : {art(), test::withBoxes(canvas, {{{}, canvas}}),
                                        test::withBoxes(canvas, {{3, 3, 2, 2}})})
                QCOMPARE(useOver({.opacity = 100, .name = name}, paint), AsepriteLayer::Art);
        }
        for (const char *name : {"shadow", "box", "hitboxer", "me@home"})
            QCOMPARE(useOver({.opacity = 100, .name = name}, box), AsepriteLayer::Art);
        QCOMPARE(
            asepriteLayers(saved(File(canvas).layer({.name = "hitbox"}).cel({0}, box))).last().use,
            AsepriteLayer::Art);
    }

    void markersBecomeShapesAndAreNotDrawn()
    {
        File file(canvas);
        file.layer({}).layer({.name = "@hit"}).layer({.name = "hand"}).layer({.name = "@origin"});
        file.cel({0}, art()).cel({1}, test::withBoxes(canvas, {{1, 2, 3, 4}, {9, 9, 2, 1}}));
        file.userData("damage=3, swish").cel({2, {7, 8}}, test::withBoxes({1, 1}, {{0, 0, 1, 1}}));
        file.cel({3}, test::withBoxes(canvas, {{5, 12, 1, 1}})).frame().cel({0}, art());
        const Asset asset = read(file, {{{"hand", AsepriteLayer::Marker}}}).asset;
        QVERIFY(test::looksSame(canvasOf(asset, "hero-1"), art()));

        Shapes expected{Shape::box("hit", {1, 2, 3, 4}), Shape::box("hit", {9, 9, 2, 1})};
        for (Shape &shape : expected)
            shape.properties = {{"damage", "3"}};
        expected.append({{}, Shape::Point, "hand", {7, 8}});
        QCOMPARE(asset.atlas.regions.at(0).shapes, expected);
        QCOMPARE(asset.atlas.regions.at(0).origin, QPointF(5, 12));
        QVERIFY(asset.atlas.regions.at(1).shapes.isEmpty());
        const Frame &frame = asset.atlas.clips.at(0).frames[0];
        QCOMPARE(frame.events, (QList<Event>{{{}, "swish"}}));
        QVERIFY(frame.properties.isEmpty());
    }

    void eachLayerOrGroupCanBeAClip()
    {
        File file(canvas);
        file.layer({.name = "idle"}).layer({.kind = Layer::Group, .name = "run"});
        file.layer({.level = 1})
            .layer({.level = 1, .name = "@hit"})
            .layer({.flags = 0, .name = "old"});
        file.cel({0}, art(0)).frame(40).cel({0}, art(1)).cel({2}, art(2));
        file.cel({3}, test::withBoxes(canvas, {{1, 2, 3, 4}})).frame().cel({2}, art(3));
        const Imported made = read(file, {.clipPerLayer = true});
        const Atlas &atlas = made.asset.atlas;
        QCOMPARE(test::frameNames(atlas, "idle"), "idle-1 idle-2");
        QCOMPARE(test::frameNames(atlas, "run"), "run-2 run-3");
        QCOMPARE(test::frameDelays(atlas, "run"), (QList<double>{40, 100}));
        QCOMPARE(atlas.regions.size(), 4);
        QVERIFY(test::looksSame(canvasOf(made.asset, "idle-2"), art(1)));
        QVERIFY(test::looksSame(canvasOf(made.asset, "run-2"), art(2)));
        QCOMPARE(atlas.regionNamed("run-2")->shapes.size(), 1);
        QVERIFY(atlas.regionNamed("idle-2")->shapes.isEmpty());
        QVERIFY(test::textOf(made.notes).contains("left out: old"));

        QStringList clips;
        const Atlas tagged =
            read(file.tags({{"a", 0, 0}, {"b", 1, 2}}), {.clipPerLayer = true}).asset.atlas;
        for (const Animation &clip : tagged.clips)
            clips.append(clip.name);
        QCOMPARE(clips, (QStringList{"idle/a", "idle/b", "run/b"}));
    }
};

PEG_TEST(AsepriteLayersTest)
#include "tst_asepritelayers.moc"
