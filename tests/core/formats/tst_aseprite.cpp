#include "core/imaging/drawing.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/samples.h"
#include "tests/support/sprites.h"

#include <QPainter>

using namespace peg;

class AsepriteTest : public QObject
{
    Q_OBJECT

    using File = test::AsepriteFile;
    using Layer = File::Layer;
    static constexpr QRgb red = 0xffff0000;
    static constexpr QRgb blue = 0xff0000ff;
    test::Samples m_samples;

    Asset read(const File &file) const
    {
        return test::open(m_samples.write("hero.ase", file.bytes())).asset;
    }
    QImage picture(const File &file, int frame = 0) const
    {
        const Asset asset = read(file);
        return drawCanvas(asset.sheet, asset.atlas.regions.at(frame));
    }
    QRgb color(const File &file) const { return picture(file).pixel(0, 0); }
    static QImage dot(QRgb color)
    {
        QImage image(1, 1, QImage::Format_ARGB32);
        image.fill(color);
        return image;
    }
    static File blended(int mode, const QImage &backdrop, const QImage &source)
    {
        return File(backdrop.size())
            .layer({})
            .layer({.mode = mode})
            .cel({0}, backdrop)
            .cel({1}, source);
    }

private slots:
    void celsAreClippedAndLinked()
    {
        const QImage art = test::markedArt({5, 3});
        File file({8, 6});
        file.layer({}).cel({0, {-2, 4}}, art).frame(40).linkedCel({0, {3, 1}}, 0).frame();
        QVERIFY(test::looksSame(picture(file, 0), test::onCanvas(art, {8, 6}, {-2, 4})));
        QVERIFY(test::looksSame(picture(file, 1), test::onCanvas(art, {8, 6}, {3, 1})));
        QVERIFY(test::looksSame(picture(file, 2), blankImage({8, 6})));
        QCOMPARE(test::frameDelays(read(file).atlas, "hero"), (QList<double>{100, 40, 100}));
    }

    void everyColourDepth()
    {
        QCOMPARE(color(File({1, 1}).layer({}).rawCel({}, {1, 1}, "\1\2\3\4")), 0x04010203U);
        QCOMPARE(color(File({1, 1}, 16).layer({}).rawCel({}, {1, 1}, "\x20\x80")), 0x80202020U);
        const auto indexed = [&](int flags, char index) {
            return color(File({1, 1}, 8)
                             .palette({red, 0x800000ff})
                             .layer({flags})
                             .rawCel({}, {1, 1}, {1, index}));
        };
        QCOMPARE(indexed(1, 1), 0x800000ffU);
        QCOMPARE(indexed(1, 0), 0U);
        QCOMPARE(indexed(1 | 8, 0), red); // A background has no transparent index.
        const auto old = [&](int type) {
            return color(File({1, 1}, 8)
                             .chunk(type, QByteArray::fromHex("0100 02 01 3f0010"))
                             .layer({})
                             .rawCel({}, {1, 1}, "\2"));
        };
        QCOMPARE(old(0x0004), 0xff3f0010U);
        QCOMPARE(old(0x0011), 0xffff0041U);
    }

    void hiddenLayersAndOrder()
    {
        const auto top = [&](const Layer &group, const Layer &layer, int z = 0) {
            return color(File({1, 1})
                             .layer({})
                             .layer(group)
                             .layer(layer)
                             .cel({0}, dot(red))
                             .cel({.layer = 2, .z = z}, dot(blue)));
        };
        const Layer shown{1, Layer::Group};
        const Layer hidden{0, Layer::Group};
        QCOMPARE(top(shown, {.level = 1}), blue);
        QCOMPARE(top(hidden, {.level = 1}), red);
        QCOMPARE(top(hidden, {}), blue);
        QCOMPARE(top(shown, {.flags = 0}), red);
        QCOMPARE(top(shown, {.flags = 1 | 64}), red);
        QCOMPARE(top(shown, {}, -1), blue);
        QCOMPARE(top(shown, {}, -2), red);
    }

    void aZIndexStaysAboveTheBackgroundAndInItsGroup()
    {
        QCOMPARE(color(File({1, 1})
                           .layer({1 | 8})
                           .layer({})
                           .cel({0}, dot(blue))
                           .cel({.layer = 1, .z = -5}, dot(red))),
                 red);
        const auto top = [&](int flags) {
            return color(File({1, 1}, 32, flags)
                             .layer({})
                             .layer({.kind = Layer::Group})
                             .layer({.level = 1})
                             .layer({.level = 1})
                             .layer({})
                             .cel({.z = 2}, dot(red))
                             .cel({4}, dot(blue)));
        };
        QCOMPARE(top(1), blue);
        QCOMPARE(top(3), red); // A blended group counts as one layer.
    }

    void theTopIndexWins()
    {
        const auto over = [&](char index) {
            return color(File({1, 1}, 8)
                             .palette({0, red, 0x00090909, 0x800000ff})
                             .layer({})
                             .layer({})
                             .rawCel({0}, {1, 1}, "\1")
                             .rawCel({1}, {1, 1}, {1, index}));
        };
        QCOMPARE(over(0), red);
        QCOMPARE(over(2), 0U);
        QCOMPARE(over(3), 0x800000ffU);
        QCOMPARE(over(4), red); // Past the palette.
    }

    void opacityFollowsTheHeadersFlags()
    {
        const auto alpha = [&](int flags) {
            return qAlpha(color(File({1, 1}, 32, flags)
                                    .layer({.kind = Layer::Group, .opacity = 128})
                                    .layer({.level = 1, .opacity = 128})
                                    .cel({.layer = 1, .opacity = 128}, dot(red))));
        };
        QCOMPARE(alpha(0), 128);
        QCOMPARE(alpha(1), 64);
        QCOMPARE(alpha(3), 32);
    }

    void blendModesAgreeWithQt()
    {
        const QImage backdrop = test::markedArt({34, 46}, 2);
        const QImage source = test::markedArt({46, 34}, 4).transformed(QTransform().rotate(90));
        int mode = 0;
        for (const QPainter::CompositionMode same :
             {QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Multiply,
              QPainter::CompositionMode_Screen, QPainter::CompositionMode_Overlay,
              QPainter::CompositionMode_Darken, QPainter::CompositionMode_Lighten,
              QPainter::CompositionMode_ColorDodge, QPainter::CompositionMode_ColorBurn,
              QPainter::CompositionMode_HardLight, QPainter::CompositionMode_SoftLight,
              QPainter::CompositionMode_Difference, QPainter::CompositionMode_Exclusion}) {
            QImage expected = backdrop;
            QPainter painter(&expected);
            painter.setCompositionMode(same);
            painter.drawImage(0, 0, source);
            painter.end();
            QVERIFY2(test::looksSame(picture(blended(mode, backdrop, source)), expected, 2),
                     QByteArray::number(mode));
            ++mode;
        }
    }

    void blendModesThatQtLacks()
    {
        // Worked out from the formulas: the backdrop's luminosity is 124.5, and the source's 100.4.
        const QList<QRgb> expected{qRgb(49, 149, 199), qRgb(185, 105, 65),  qRgb(64, 144, 184),
                                   qRgb(176, 76, 26),  qRgb(240, 220, 210), qRgb(160, 0, 0),
                                   qRgb(255, 213, 80)};
        int mode = 12;
        for (const QRgb each : expected) {
            const File file = blended(mode++, dot(qRgb(200, 100, 50)), dot(qRgb(40, 120, 160)));
            QVERIFY2(test::looksSame(picture(file), dot(each), 1),
                     QByteArray::number(color(file), 16));
        }
        QCOMPARE(color(blended(1, dot(0), dot(0x80102030))), 0x80102030U);
    }

    void tilesAreFlipped()
    {
        const QImage tile = test::markedArt({3, 3});
        const QImage row =
            picture(File({16, 3})
                        .tileset(tile)
                        .layer({.kind = Layer::Tilemap})
                        .tilemap({0, {1, 0}}, {5, 1}, {1, 0, 0x80000001, 0x40000001, 0xa0000001}));
        const QList<QImage> expected{tile, blankImage({3, 3}), tile.mirrored(true, false),
                                     tile.mirrored(false, true),
                                     tile.transformed(QTransform().rotate(90))};
        for (int i = 0; i < expected.size(); ++i)
            QVERIFY(test::looksSame(row.copy(1 + 3 * i, 0, 3, 3), expected[i]));
    }

    void tagsBecomeClips()
    {
        const Atlas atlas =
            read(File({1, 1}).frame(20).frame(30).frame().tags({{"endless", 0, 2, 2},
                                                                {"once", 0, 2, 2, 1},
                                                                {"twice", 0, 2, 3, 2},
                                                                {"後ろ", 2, 3, 1, 2}}))
                .atlas;
        QCOMPARE(atlas.clipNamed("endless")->direction, Direction::PingPong);
        QVERIFY(atlas.clipNamed("endless")->loop && !atlas.clipNamed("once")->loop);
        QCOMPARE(test::frameNames(atlas, "once"), "hero-1 hero-2 hero-3");
        QCOMPARE(test::frameDelays(atlas, "twice"), (QList<double>{30, 20, 100, 20, 30}));
        QCOMPARE(test::frameNames(atlas, "後ろ"), "hero-4 hero-3 hero-4 hero-3");
    }

    void innerTagsKeepTheirRepeats()
    {
        const auto played = [&](const QList<File::Tag> &tags) {
            const Atlas atlas = read(File({1, 1}).frame().frame().frame().frame().tags(tags)).atlas;
            return test::frameNames(atlas, "a").remove("hero-");
        };
        QCOMPARE(played({{"a", 0, 2}, {"b", 1, 1, 0, 3}}), "1 2 2 2 3");
        QCOMPARE(played({{"a", 0, 4}, {"b", 1, 3, 2}}), "1 2 3 4 3 2 5");
        QCOMPARE(played({{"a", 0, 4, 1}, {"b", 1, 2, 1}}), "5 4 2 3 1");
        QCOMPARE(played({{"a", 0, 2, 2}, {"b", 1, 1, 0, 2}}), "1 2 2 3 2 2");
        QCOMPARE(played({{"a", 0, 2, 2}, {"b", 0, 0, 0, 2}}), "1 1 2 3 2");
        QCOMPARE(played({{"a", 0, 2, 0, 1}, {"b", 0, 1, 0, 2}, {"c", 0, 0, 0, 2}}),
                 "1 1 2 1 1 2 3");
        QCOMPARE(played({{"a", 0, 2}, {"same", 0, 2, 1}, {"overlapping", 2, 3, 0, 2}}), "1 2 3");
    }

    void aTagCanSayOnceInItsName()
    {
        const Atlas atlas =
            read(File({1, 1}).frame().tags({{"open[oneshot]", 0, 1}, {"[OneShot] nod", 0, 1, 2}}))
                .atlas;
        QVERIFY(!atlas.clipNamed("open")->loop && !atlas.clipNamed("nod")->loop);
        QCOMPARE(test::frameNames(atlas, "nod"), "hero-1 hero-2 hero-1");
    }

    void userDataBecomesEventsAndProperties()
    {
        File file({1, 1});
        file.userData("speed=2").layer({}).layer({0});
        file.tags({{"a", 0, 2}, {"b", 0, 0}}).userData("damage=3, loop=no").userData("slow");
        file.cel({0}, dot(red)).userData("step, event:Dust puff; push=2,0");
        file.cel({1}, dot(red)).userData("hidden");
        file.frame().cel({0}, dot(red)).userData("too slow, redo").frame().linkedCel({0}, 0);
        const Atlas atlas = read(file).atlas;
        QCOMPARE(atlas.properties, (Properties{{"speed", "2"}}));
        const Animation &clip = *atlas.clipNamed("a");
        QCOMPARE(clip.properties, (Properties{{"damage", "3"}, {"data-loop", "no"}}));
        QCOMPARE(atlas.clipNamed("b")->properties, (Properties{{"data", "slow"}}));
        for (const int index : {0, 2}) {
            QCOMPARE(clip.frames[index].events, (QList<Event>{{{}, "step"}, {{}, "Dust puff"}}));
            QCOMPARE(clip.frames[index].properties, (Properties{{"push", "2,0"}}));
        }
        QVERIFY(clip.frames[1].events.isEmpty());
        QCOMPARE(clip.frames[1].properties, (Properties{{"data", "too slow, redo"}}));
    }

    void typedPropertiesBecomeText()
    {
        using test::littleEndian;
        const auto named = [](const QByteArray &name, quint16 type) {
            return littleEndian(quint16(name.size())) + name + littleEndian(type);
        };
        const QByteArray maps =
            littleEndian(4, 0, 2) + littleEndian(7, 1) + named("private", 1) + '\1' +
            littleEndian(0, 5) + named("is big", 1) + '\1' + named("aim", 0x0e) +
            littleEndian(-1, 2) + named("hit", 0x12) + littleEndian(1) + named("stun", 0x0c) +
            littleEndian(0.25) + named("list", 0x11) +
            littleEndian(2, quint16(4), qint16(-5), qint16(6)) + named("new", 0x99);
        const Imported file = test::open(
            m_samples.write("hero.ase", File({1, 1}).tags({{"a"}}).chunk(0x2020, maps).bytes()));
        QCOMPARE(file.asset.atlas.clipNamed("a")->properties, (Properties{{"is_big", "true"},
                                                                          {"aim", "-1,2"},
                                                                          {"hit.stun", "0.25"},
                                                                          {"list.1", "-5"},
                                                                          {"list.2", "6"}}));
        QVERIFY(test::textOf(file.notes).contains("could not be read"));
    }

    void widePixelsAreNoted()
    {
        const auto notes = [&](const char *shape) {
            const QByteArray bytes = File({1, 1}).bytes().replace(34, 2, shape);
            return test::textOf(test::open(m_samples.write("hero.ase", bytes)).notes);
        };
        QVERIFY(notes("\2\1").contains("2:1"));
        QVERIFY(notes("\1\1").isEmpty());
    }

    void slicesBecomeBoxesAndOrigins()
    {
        const Atlas atlas = read(File({9, 9}).frame().frame().frame().slice(
                                     "hit", {{1, {-1, 2, 3, 4}, {2, 1}}, {3, {}}}))
                                .atlas;
        for (int i = 0; i < 4; ++i)
            QCOMPARE(atlas.regions.at(i).shapes.size(), i == 1 || i == 2 ? 1 : 0);
        QCOMPARE(atlas.regions.at(2).shapes[0], Shape::box("hit", {-1, 2, 3, 4}));
        QCOMPARE(atlas.regions.at(2).origin, QPointF(1, 3));
    }

    void damageIsNamed()
    {
        const auto errorIn = [&](const File &file) { return test::errorFrom([&] { read(file); }); };
        QVERIFY(errorIn(File({1, 1}, 24)).contains("“color depth” cannot be “24”"));
        QVERIFY(errorIn(File({1, 1}).cel({}, dot(red))).contains("“cel layer” cannot be “0”"));
        QVERIFY(errorIn(File({1, 1}).layer({}).rawCel({}, {9000, 9000}, "x")).contains("unpacked"));
        QVERIFY(errorIn(File({1, 1}).layer({.kind = Layer::Tilemap}).tilemap({}, {1, 1}, {1}))
                    .contains("“tileset” is missing"));
    }
};

PEG_TEST(AsepriteTest)
#include "tst_aseprite.moc"
