#include "core/formats/animation/render.h"
#include "core/imaging/drawing.h"
#include "core/imaging/shapecolor.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/samples.h"

#include <QImageReader>

#include <zlib.h>

using namespace peg;

/// Animated images, in and out. What we write is read back with Qt's decoders, not ours.
class AnimationsTest : public QObject
{
    Q_OBJECT

    struct Film {
        QList<QImage> pictures;
        QList<int> delays;
        bool loops = false;
    };
    test::Samples m_samples;
    Asset m_hero = test::open(m_samples.path("hero.xml")).asset;

    static Exported render(const Asset &asset, const QString &clip, const QString &path,
                           const RenderOptions &options = {})
    {
        Progress progress;
        const Exported result =
            renderClip(asset, *asset.atlas.clipNamed(clip), path, options, progress);
        writeFiles(result.files, Permission::anything());
        return result;
    }
    static Asset assetOf(const QImage &sheet, const QByteArray &clips)
    {
        return {test::atlasFrom(QString("<Region name='a' width='%1' height='%2'/>")
                                    .arg(sheet.width())
                                    .arg(sheet.height())
                                    .toUtf8(),
                                clips),
                Sheet(sheet)};
    }

    /// Makes a PNG of each frame, since Qt reads only the first.
    static Film watchApng(const QByteArray &file)
    {
        const auto chunk = [](const QByteArray &body) {
            const quint32 crc =
                crc32_z(0, reinterpret_cast<const Bytef *>(body.data()), body.size());
            return test::littleEndian(qbswap(quint32(body.size() - 4))) + body +
                   test::littleEndian(qbswap(crc));
        };
        Film film;
        int sequence = 0;
        for (qsizetype at = 8; at < file.size();) {
            const QByteArray body = file.mid(at + 4, 4 + qFromBigEndian<qint32>(file.data() + at));
            const auto word = [&](int i) { return qFromBigEndian<quint16>(body.data() + 4 + i); };
            if (file.mid(at, body.size() + 8) != chunk(body) ||
                (body[0] == 'f' && word(2) != sequence++))
                return {};
            if (body.startsWith("acTL"))
                film.loops = word(6) == 0;
            if (body.startsWith("fcTL"))
                film.delays.append(1000 * word(20) / word(22));
            if (body.startsWith("IDAT") || body.startsWith("fdAT"))
                film.pictures.append(QImage::fromData(
                    file.first(33) + chunk("IDAT" + body.mid(body[0] == 'f' ? 8 : 4)) +
                    chunk("IEND")));
            at += body.size() + 8;
        }
        return film;
    }
    static Film watch(const QString &path)
    {
        if (path.endsWith(".apng"))
            return watchApng(readFile(path));
        Film film;
        QImageReader reader(path);
        for (int i = reader.imageCount(); i > 0; --i) {
            film.pictures.append(reader.read());
            film.delays.append(reader.nextImageDelay());
        }
        film.loops = reader.loopCount() < 0;
        return film;
    }

    /// Each frame of a GIF, in the letters of test::GifImage.
    QByteArray lettersOf(QSize size, const QList<test::GifImage> &images) const
    {
        const Asset asset =
            test::open(m_samples.write("in.gif", test::gifFile(size, images))).asset;
        QByteArrayList frames;
        for (const Region &region : asset.atlas.regions) {
            const QImage picture = drawCanvas(asset.sheet, region);
            QByteArray &letters = frames.emplaceBack();
            for (int i = 0; i < size.width() * size.height(); ++i) {
                const QRgb pixel = picture.pixel(i % size.width(), i / size.width());
                letters +=
                    ".rgb"[QList<QRgb>{0, 0xffff0000, 0xff00ff00, 0xff0000ff}.indexOf(pixel)];
            }
        }
        return frames.join(' ');
    }

private slots:
    void gifDisposal()
    {
        const auto after = [&](int disposal) {
            return lettersOf(
                {3, 1},
                {{{0, 0, 3, 1}, "rr."}, {{1, 0, 2, 1}, "gg", 10, disposal}, {{0, 0, 2, 1}, "b."}});
        };
        QCOMPARE(after(1), "rr. rgg bgg");
        QCOMPARE(after(2), "rr. rgg b..");
        QCOMPARE(after(3), "rr. rgg br.");
    }

    void gifInterlacingAndOverhang()
    {
        QCOMPARE(lettersOf({1, 5}, {{{0, 0, 1, 5}, "rgb.r", 10, 1, true}}), "r.brg");
        QCOMPARE(lettersOf({2, 2}, {{{1, 1, 2, 2}, "rgbb"}}), "...r");
    }

    void gifTiming()
    {
        const QRect dot(0, 0, 1, 1);
        const QByteArray file =
            test::gifFile({1, 1}, {{dot, "r", 0}, {dot, "g", 1}, {dot, "b", 2}}, false);
        const Atlas atlas = test::open(m_samples.write("in.gif", file)).asset.atlas;
        QCOMPARE(test::frameDelays(atlas, "in"), (QList<double>{100, 100, 20}));
        QVERIFY(!atlas.clipNamed("in")->loop);
        QVERIFY(test::open(m_samples.path("blink.gif")).asset.atlas.clips.at(0).loop);
        QCOMPARE(
            test::open(m_samples.write("in.gif", test::gifFile({1, 1}, {{dot, "r", 0}}))).format,
            imageFormat);
    }

    void webpOpensAsAClip()
    {
        const Asset asset = test::open(m_samples.path("walk.webp")).asset;
        QCOMPARE(test::frameDelays(asset.atlas, "walk"), (QList<double>{50, 150, 100}));
        const Film film = watch(m_samples.path("walk.webp"));
        for (int i = 0; i < 3; ++i)
            QVERIFY(test::looksSame(drawCanvas(asset.sheet, asset.atlas.regions.at(i)),
                                    film.pictures[i]));
        QCOMPARE(test::open(m_samples.write("still.webp", test::markedArt({3, 2}))).format,
                 imageFormat);
    }

    void aTruncatedFileIsNamed()
    {
        for (const QString name : {"blink.gif", "walk.webp", "layers.aseprite"}) {
            const QByteArray whole = readFile(m_samples.path(name));
            for (qsizetype size = 21; size < whole.size(); size += 7) {
                const QString path = m_samples.write("cut-" + name, whole.first(size));
                QCOMPARE(test::errorFrom([&] { test::open(path); }),
                         path + ": error: The file ends too soon. It may have been cut short.");
            }
        }
    }

    void rendersWhatThePreviewShows_data()
    {
        QTest::addColumn<QString>("suffix");
        for (const char *suffix : {"gif", "apng", "webp"})
            QTest::newRow(suffix) << suffix;
    }
    void rendersWhatThePreviewShows()
    {
        QFETCH(QString, suffix);
        const QString path = m_samples.path("out." + suffix);
        const QHash<QString, QList<int>> delays{{"hero/punch", {40, 80, 40}},
                                                {"揺れ", {60, 120, 60, 120}}};
        for (const QString &name : delays.keys()) {
            QCOMPARE(test::textOf(render(m_hero, name, path, {.scale = 3}).notes), "");
            const Animation &clip = *m_hero.atlas.clipNamed(name);
            const Film film = watch(path);
            QCOMPARE(film.delays, delays[name]);
            QCOMPARE(film.loops, clip.loop);
            const QRect view = clipBounds(m_hero.atlas, clip).toRect();
            for (int i = 0, time = 1; i < film.delays.size(); time += film.delays[i++]) {
                const QImage expected = test::pictureAt(m_hero, clip, time)
                                            .copy(view.translated(-test::actorView.topLeft()));
                QVERIFY(test::looksSame(film.pictures[i], expected.scaled(view.size() * 3)));
            }
        }
    }

    void aStripHoldsEachStep()
    {
        const test::CliResult result = test::runCli({"render", m_samples.path("hero.xml"), "--clip",
                                                     "sway", "-o", m_samples.path("strip.png")});
        QCOMPARE(result.exitCode, 0);
        const QImage strip = loadImage(m_samples.path("strip.png"));
        QCOMPARE(strip.size(), QSize(4 * 32, 24));
        const QList<QImage> run = test::Samples::run();
        QVERIFY(test::looksSame(strip.copy(0, 0, 32, 24), run[0]));
        QVERIFY(test::looksSame(strip.copy(64 + 6, 13, 12, 5), run[2]));
        QVERIFY(test::looksSame(strip.copy(96, 0, 32, 24), run[1]));
    }

    void shapesAreOutlined()
    {
        render(m_hero, "sway", m_samples.path("shapes.png"), {.scale = 2, .shapes = true});
        const QImage second = loadImage(m_samples.path("shapes.png")).copy(64, 0, 64, 48);
        QCOMPARE(second.pixelColor(40, 22), shapeColor("body"));
        QCOMPARE(second.pixelColor(53, 39), shapeColor("body"));
        QCOMPARE(second.pixel(42, 24), test::Samples::run()[1].pixel(21, 12));
        QCOMPARE(opaqueBounds(second, second.rect()), QRect(40, 22, 14, 18));
    }

    void aGifIsExactUpTo255Colours()
    {
        const QString path = m_samples.path("colours.gif");
        const QByteArray clip = "<Animation name='c' delay='50'><Frame region='a'/></Animation>";
        QImage art = test::markedArt({16, 16});
        QVERIFY(test::textOf(render(assetOf(art, clip), "c", path).notes).contains("merged"));
        QVERIFY(test::looksSame(watch(path).pictures[0], art, 7));
        art.setPixel(3, 3, 0);
        QCOMPARE(test::textOf(render(assetOf(art, clip), "c", path).notes), "");
        QVERIFY(test::looksSame(watch(path).pictures[0], art));

        art.setPixel(3, 3, 0x40123456);
        QVERIFY(test::textOf(render(assetOf(art, clip), "c", path).notes).contains("soft edges"));
        for (const QString name : {"soft.apng", "soft.webp"}) {
            render(assetOf(art, clip), "c", m_samples.path(name));
            QVERIFY(test::looksSame(watch(m_samples.path(name)).pictures[0], art));
        }
    }

    void aFastGifKeepsItsLength()
    {
        const QString path = m_samples.path("fast.gif");
        for (int delay = 15; delay <= 19; ++delay) {
            const Asset asset =
                assetOf(test::markedArt({2, 2}),
                        "<Animation name='c' delay='" + QByteArray::number(delay) + "'>" +
                            QByteArray("<Frame region='a'/>").repeated(10) + "</Animation>");
            QVERIFY(test::textOf(render(asset, "c", path).notes).contains("exact timing"));
            const QList<int> delays = watch(path).delays;
            QVERIFY(std::ranges::min(delays) >= 20);
            QCOMPARE(std::reduce(delays.begin(), delays.end()), 10 * delay);
        }
    }

    void theCommandRefusesWrongUsage()
    {
        const QStringList arguments{"render", m_samples.path("hero.xml"), "--clip", "walk", "-o"};
        QCOMPARE(test::runCli(arguments + QStringList{m_samples.path("out.mp4")}).exitCode, 2);
        QCOMPARE(test::runCli(arguments + QStringList{m_samples.path("big.gif"), "--scale", "0"})
                     .exitCode,
                 2);
        QVERIFY(!QFileInfo::exists(m_samples.path("big.gif")));
    }
};

PEG_TEST(AnimationsTest)
#include "tst_animations.moc"
