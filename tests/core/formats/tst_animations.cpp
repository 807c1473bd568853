#include "core/formats/animation/render.h"
#include "core/formats/exportjob.h"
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
        int plays = 0; ///< 0 for ever.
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
                film.plays = word(6);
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
        film.plays = reader.loopCount() + 1;
        return film;
    }

    /// Each frame of a GIF, in the letters of test::GifImage.
    QByteArray lettersOf(QSize size, const QList<test::GifImage> &images) const
    {
        const Asset asset =
            test::open(m_samples.write("in.gif", test::gifFile(size, images))).asset;
        QByteArrayList frames;
        QList<QImage> pictures;
        for (const Region &region : asset.atlas.regions)
            pictures.append(drawCanvas(asset.sheet, region));
        if (images.size() == 1)
            pictures = {asset.sheet.pixels()};
        for (const QImage &picture : std::as_const(pictures)) {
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
            test::open(m_samples.write("in.gif", test::gifFile({1, 1}, {{dot, "r", 10}}))).format,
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
        for (const QString name : {"blink.gif", "walk.webp", "walk.apng", "layers.aseprite"}) {
            const QByteArray whole = readFile(m_samples.path(name));
            // A PNG does without its last checksum.
            for (qsizetype size = 21; size < whole.size() - 4; size += 7) {
                // A GIF that ends after a whole image opens, with a warning.
                if (name == u"blink.gif" && whole.first(size).endsWith(QByteArray::fromHex("8100")))
                    continue;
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
            QCOMPARE(film.plays, clip.loop ? 0 : 1);
            const QRect view = clipBounds(m_hero.atlas, clip).toRect();
            for (int i = 0, time = 1; i < film.delays.size(); time += film.delays[i++]) {
                const QImage expected = test::pictureAt(m_hero, clip, time)
                                            .copy(view.translated(-test::actorView.topLeft()));
                QVERIFY(test::looksSame(film.pictures[i], expected.scaled(view.size() * 3)));
            }
        }
    }

    void aLoopCountIsWrittenAndRead_data() { rendersWhatThePreviewShows_data(); }
    void aLoopCountIsWrittenAndRead()
    {
        QFETCH(QString, suffix);
        const QString path = m_samples.path("out." + suffix);
        for (const int plays : {0, 1, 2, 300}) {
            render(m_hero, "hero/punch", path, {.plays = plays});
            QCOMPARE(watch(path).plays, plays);
            const Imported read = test::open(path);
            const Animation &clip = read.asset.atlas.clips.at(0);
            QCOMPARE(clip.loop, plays == 0 || plays == 300);
            QCOMPARE(clip.frames.size(), plays == 2 ? 6 : 3);
            QCOMPARE(read.asset.atlas.regions.size(), 3);
            QCOMPARE(read.notes.size(), plays == 300 ? 1 : 0);
        }
    }

    void aBackgroundAndACrop_data() { rendersWhatThePreviewShows_data(); }
    void aBackgroundAndACrop()
    {
        QFETCH(QString, suffix);
        QImage art = blankImage({8, 8});
        art.setPixel(2, 3, 0xffff0000);
        art.setPixel(4, 4, 0x80ffffff);
        const QString atlas = m_samples.write(
            "dots.xml", QByteArray("<TextureAtlas><Texture>dots</Texture><Regions>"
                                   "<Region name='a' x='0' y='0' width='8' height='8'/></Regions>"
                                   "<Animations><Animation name='c' delay='50'><Frame region='a'/>"
                                   "</Animation></Animations></TextureAtlas>"));
        m_samples.write("dots.png", art);
        const QString path = m_samples.path("out-dots." + suffix);
        const auto rendered = [&](const QStringList &flags) {
            QFile::remove(path);
            test::runCli(QStringList{"render", atlas, "--clip", "c", "-o", path} + flags);
            return watch(path).pictures.value(0).convertToFormat(QImage::Format_ARGB32);
        };
        const QImage tight = rendered({"--crop", "auto", "--background", "#0000ff"});
        QCOMPARE(tight.size(), QSize(3, 2));
        QCOMPARE(tight.pixel(0, 0), 0xffff0000);
        QCOMPARE(tight.pixel(1, 0), 0xff0000ff);
        QCOMPARE(tight.pixel(2, 1), 0xff8080ff);
        QVERIFY(test::looksSame(rendered({"--crop", "1,2,2,9", "--scale", "2"}),
                                art.copy(1, 2, 2, 9).scaled(4, 18)));
        QVERIFY(test::runCli({"render", atlas, "--clip", "c", "-o", path, "--crop", "8,0,2,2"})
                    .err.contains("leaves nothing"));
    }

    void anExportJobKeepsItsOptions()
    {
        ExportJob job;
        QVERIFY(ExportJob::fromJson({}).render == job.render);
        QVERIFY(ExportJob::fromJson(job.toJson()).render == job.render);
        job.render = {2, true, 0, 0xff102030, RenderOptions::ToArea, {-1, 2, 3, 4}};
        QVERIFY(ExportJob::fromJson(job.toJson()).render == job.render);
    }

    void aGifNeedsNoTrailer()
    {
        const QRect dot(0, 0, 1, 1);
        const QByteArray whole = test::gifFile({1, 1}, {{dot, "r"}, {dot, "g"}, {dot, "b"}});
        for (const QByteArray &end : {QByteArray(), QByteArray(3, '\0')}) {
            const Imported read = test::open(m_samples.write("in.gif", whole.chopped(1) + end));
            QCOMPARE(test::frameDelays(read.asset.atlas, "in"), QList<double>(3, 100));
            QVERIFY(test::textOf(read.notes).contains("cut short"));
        }
    }

    void anApngIsComposed()
    {
        const auto hex = QByteArray::fromHex;
        // Clear, red, green, and blue at half strength.
        const QByteArray palette = test::pngChunkOf("PLTE", hex("000000 ff0000 00ff00 0000ff")) +
                                   test::pngChunkOf("tRNS", hex("00 ff ff 80"));
        const QByteArray still = test::pngFile({3, 1}, 8, 3, hex("010100"), palette);
        const auto pixelsOf = [&](const QList<test::PngFrame> &frames, int index) {
            const Asset asset =
                test::open(m_samples.write("in.png", test::apngFile(still, frames))).asset;
            const QImage picture = drawCanvas(asset.sheet, asset.atlas.regions.at(index));
            return QList<QRgb>{picture.pixel(0, 0), picture.pixel(1, 0), picture.pixel(2, 0)};
        };
        using Pixels = QList<QRgb>;
        const QRgb red = 0xffff0000;
        const QRgb green = 0xff00ff00;
        const test::PngFrame first{{0, 0, 3, 1}};
        const auto after = [&](int disposal) {
            return pixelsOf({first,
                             {{1, 0, 2, 1}, hex("0202"), 1, 10, disposal},
                             {{0, 0, 3, 1}, hex("000000"), 1, 10, 0, 1}},
                            2);
        };
        QCOMPARE(after(0), (Pixels{red, green, green}));
        QCOMPARE(after(1), (Pixels{red, 0, 0}));
        QCOMPARE(after(2), (Pixels{red, red, 0}));
        QCOMPARE(pixelsOf({first, {{0, 0, 3, 1}, hex("000303"), 1, 10, 0, 1}}, 1),
                 (Pixels{red, 0xff7f0080, 0x800000ff}));
        QCOMPARE(pixelsOf({first, {{0, 0, 2, 1}, hex("0003")}}, 1), (Pixels{0, 0x800000ff, 0}));

        // The file's own picture is no frame here, yet it is what a game loads.
        QCOMPARE(
            pixelsOf({{{0, 0, 3, 1}, hex("020000"), 5, 0}, {{0, 0, 1, 1}, hex("01"), 0, 1}}, 0),
            (Pixels{green, 0, 0}));
        QCOMPARE(test::frameDelays(test::open(m_samples.path("in.png")).asset.atlas, "in"),
                 (QList<double>{50, 100}));
        QCOMPARE(loadImage(m_samples.path("in.png")).pixel(0, 0), red);
        QVERIFY(test::errorFrom([&] {
                    pixelsOf({first, {{2, 0, 2, 1}, hex("0202")}}, 0);
                }).contains("damaged"));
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
        for (const char *flag :
             {"--loops=-1", "--background=blue", "--crop=1,2,3", "--crop=0,0,0,1"})
            QCOMPARE(
                test::runCli(arguments + QStringList{m_samples.path("big.gif"), flag}).exitCode, 2);
        QVERIFY(!QFileInfo::exists(m_samples.path("big.gif")));
    }
};

PEG_TEST(AnimationsTest)
#include "tst_animations.moc"
