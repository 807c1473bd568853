#include "core/imaging/drawing.h"
#include "tests/support/binaryfiles.h"
#include "tests/support/helpers.h"

#include <QDataStream>
#include <QDir>

using namespace peg;

class ImageFilesTest : public QObject
{
    Q_OBJECT

    /// Two pixels wide, with 32 bits a pixel and no masks.
    static QByteArray plainBmp(const QList<QRgb> &pixels, int height)
    {
        QByteArray bytes;
        QDataStream out(&bytes, QIODevice::WriteOnly);
        out.setByteOrder(QDataStream::LittleEndian);
        out << quint16(0x4d42) << int(54 + 4 * pixels.size()) << 0 << 54 << 40 << 2 << height
            << quint16(1) << quint16(32) << 0 << 0 << 0 << 0 << 0 << 0;
        for (const QRgb pixel : pixels)
            out << pixel;
        return bytes;
    }

    /// 2x2, red above blue.
    static QByteArray stillGif()
    {
        return QByteArray::fromHex("474946383961 0200 0200 80 00 00 ff0000 0000ff"
                                   "2c 0000 0000 0200 0200 00 02 03 049814 00 3b");
    }

private slots:
    void aPlainBmpKeepsItsAlpha()
    {
        const test::Folder folder;
        const QList<QRgb> pixels{0xff102030, 0x80405060, 0, 0xff708090};
        const QImage topDown = loadImage(folder.write("a.bmp", plainBmp(pixels, -2)));
        for (int i = 0; i < 4; ++i)
            QCOMPARE(topDown.pixel(i % 2, i / 2), pixels[i]);
        QCOMPARE(loadImage(folder.write("b.bmp", plainBmp(pixels, 2))), topDown.mirrored());
        QCOMPARE(loadImage(folder.write("c.bmp", plainBmp({0x102030, 0}, 1))).pixel(0, 0),
                 0xff102030);
    }

    void aGifIsASheet()
    {
        const test::Folder folder;
        const QString gif = folder.write("Content/i/hero.gif", stillGif());
        const QString path = folder.path("Content/i/hero.xml");
        QCOMPARE(test::runCli({"slice", gif, "--grid", "2x1", "-o", path}).exitCode, 0);
        const Imported saved = test::open(path);
        QVERIFY(saved.notes.isEmpty());
        QCOMPARE(saved.asset.sheet.path(), gif);
        QCOMPARE(saved.asset.sheet.pixels().pixel(1, 1), qRgb(0, 0, 255));

        // A PNG of the same name would be found first.
        QCOMPARE(test::runCli({"convert", path, "-o", folder.path("Content/i/hero.json")}).exitCode,
                 0);
        QCOMPARE(test::open(path).asset.sheet.path(), gif);
    }

    void aFoldersAnimationsAreClipsUnlessTheyArePreviews()
    {
        const test::Folder folder;
        const QRect dot(0, 0, 1, 1);
        folder.write("in/walk1.gif", test::gifFile({1, 1}, {{dot, "r"}}));
        folder.write("in/walk2.GIF", test::gifFile({1, 1}, {{dot, "g"}}));
        folder.write("in/walk3.png", test::markedArt({1, 1}));
        folder.write("in/walk3.gif", test::gifFile({1, 1}, {{dot, "b"}}));
        folder.write("in/preview.gif", test::gifFile({1, 1}, {{dot, "r"}, {dot, "g"}}));
        const Imported read = test::open(folder.path("in"));
        QVERIFY(read.notes.isEmpty());
        QCOMPARE(read.asset.atlas.regions.size(), 3);
        QCOMPARE(read.asset.atlas.clips.at(0).frames.size(), 3);

        folder.write("in/spark.png",
                     test::apngFile(test::pngFile({1, 1}, 8, 0, "a"), {{dot}, {dot, "b"}}));
        for (const char *name : {"in/walk.gif", "in/bat/fly.gif", "in/bat.gif"})
            folder.write(name, test::gifFile({1, 1}, {{dot, "r"}, {dot, "g"}, {dot, "b"}}));
        const auto clipsIn = [&](const QString &name) {
            QStringList clips;
            const Atlas atlas = test::open(folder.path(name)).asset.atlas;
            for (const Animation &clip : atlas.clips)
                clips.append(clip.name + u':' + QString::number(clip.frames.size()));
            return clips.join(u' ');
        };
        QCOMPARE(clipsIn("in"), "walk:3 bat/fly:3 spark:2");
        QCOMPARE(clipsIn("in/bat"), "fly:3");
    }

    void sixteenBitsKeepTheirTransparentColour()
    {
        const auto hex = QByteArray::fromHex;
        const test::Folder folder;
        const auto pixels = [&](int colorType, const char *row, const char *key) {
            const QImage image =
                loadImage(folder.write("a.png", test::pngFile({3, 1}, 16, colorType, hex(row),
                                                              test::pngChunkOf("tRNS", hex(key)))));
            return QList<QRgb>{image.pixel(0, 0), image.pixel(1, 0), image.pixel(2, 0)};
        };
        // The last pixel differs from the key only in a low byte.
        QCOMPARE(pixels(2, "c8c864643232 ffff0000ffff ffff0001ffff", "ffff0000ffff"),
                 (QList<QRgb>{qRgb(200, 100, 50), 0x00ff00ff, 0xffff00ff}));
        QCOMPARE(pixels(0, "c8c8 3232 3233", "3232"),
                 (QList<QRgb>{0xffc8c8c8, 0x00323232, 0xff323232}));
    }

    void aTurnedJpegIsUprightOnlyAsALoosePicture()
    {
        const test::Folder folder;
        const QString plain = folder.write("plain.jpg", test::markedArt({8, 4}));
        const QImage stored = loadImage(plain);
        const QByteArray turnRight = QByteArray::fromHex(
            "ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000");
        const QString path = folder.write("in/a.jpg", readFile(plain).insert(2, turnRight));
        const Asset loose = test::open(folder.path("in")).asset;
        QVERIFY(test::looksSame(drawCanvas(loose.sheet, loose.atlas.regions.at(0)),
                                stored.transformed(QTransform().rotate(90))));
        const Imported sheet = test::open(path);
        QCOMPARE(sheet.asset.sheet.pixels(), stored);
        QVERIFY(sheet.notes.value(0).text.contains("turned"));
        QVERIFY(test::open(plain).notes.isEmpty());
    }

    void onlyOurOwnMessagesReachTheTerminal_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<bool>("opens");
        const test::Folder folder;
        const QByteArray png = test::pngFile({2, 1}, 8, 0, "ab");
        const QByteArray jpeg = readFile(folder.write("a.jpg", test::markedArt({8, 4})));
        const QByteArray profile =
            QByteArray("a\0\0", 3) + qCompress(QByteArray(200, 'x')).sliced(4);
        QTest::newRow("profile.png")
            << test::pngFile({2, 1}, 8, 0, "ab", test::pngChunkOf("iCCP", profile)) << true;
        QTest::newRow("stray.jpg")
            << QByteArray(jpeg).insert(jpeg.indexOf("\xff\xdb"), "abc") << true;
        QTest::newRow("cut.png") << png.chopped(20) << false;
        QTest::newRow("header.png") << png.first(20) << false;
        QTest::newRow("checksum.png") << QByteArray(png).replace(44, 2, "xx") << false;
        QTest::newRow("depth.png") << test::pngFile({2, 1}, 7, 0, "ab") << false;
        QTest::newRow("palette.png") << test::pngFile({2, 1}, 8, 3, "ab") << false;
        QTest::newRow("process.jpg") << QByteArray(jpeg).replace("\xff\xc0", "\xff\xc7") << false;
        QTest::newRow("text.tga") << QByteArray(50, 'x') << false;
    }
    void onlyOurOwnMessagesReachTheTerminal()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const bool, opens);
        const test::Folder folder;
        const QString path = folder.write(QTest::currentDataTag(), bytes);
        const test::CliResult result = test::runCli({"info", path});
        QCOMPARE(result.exitCode, opens ? 0 : 1);
        QVERIFY2(result.err.count(u'\n') == (opens ? 0 : 1), qPrintable(result.err));
        QCOMPARE(result.err.contains(QTest::currentDataTag()), !opens);
    }

    void halfAnImageIsAnError_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("bytes");
        const test::Folder folder;
        for (const char *suffix : {"png", "bmp", "jpg", "webp"}) {
            const QString path = folder.write(QString("a.") + suffix, test::markedArt({7, 9}));
            QTest::newRow(suffix) << suffix << readFile(path);
        }
        QTest::newRow("32-bit bmp") << "bmp" << plainBmp({1, 2, 3, 4}, 2);
        QTest::newRow("gif") << "gif" << stillGif();
        QTest::newRow("tga") << "tga"
                             << QByteArray::fromHex(
                                    "000002 0000000000 0000 0000 0200 0100 18 00 102030 405060");
    }
    void halfAnImageIsAnError()
    {
        QFETCH(const QString, suffix);
        QFETCH(const QByteArray, bytes);
        const test::Folder folder;
        const QImage whole = loadImage(folder.write("whole." + suffix, bytes));
        for (qsizetype size = bytes.size() - 1; size >= 0; size -= 1 + (bytes.size() - size) / 4) {
            const QString path = folder.write("cut." + suffix, bytes.first(size));
            QImage image;
            const QString error = test::errorFrom([&] { image = loadImage(path); });
            // A file may lack what follows its pixels.
            QVERIFY2(error.contains("cut." + suffix) || image == whole,
                     qPrintable(QString::number(size)));
        }
    }

    void linkedFoldersOfFramesAreFollowed()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link() makes a shortcut here");
#endif
        const test::Folder folder;
        folder.write("art/idle/a.png", test::markedArt({4, 4}));
        folder.write("elsewhere/run/b.png", test::markedArt({4, 4}, 1));
        folder.write("stray.png", test::markedArt({4, 4}, 2));
        QVERIFY(QFile::link(folder.path("elsewhere/run"), folder.path("art/run")));
        QVERIFY(QFile::link(folder.path("art"), folder.path("elsewhere/run/back")));
        QVERIFY(QFile::link("..", folder.path("art/up")));
        QStringList names;
        const Atlas atlas = test::open(folder.path("art")).asset.atlas;
        for (const Region &region : atlas.regions)
            names.append(region.name);
        QCOMPARE(names, QStringList({"idle/a", "run/b"}));
    }
};

PEG_TEST(ImageFilesTest)
#include "tst_imagefiles.moc"
