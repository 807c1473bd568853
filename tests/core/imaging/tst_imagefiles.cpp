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
        // Qt's decoders remark on the damage.
        test::allowWarnings("qt.gui.imageio");
        test::allowWarnings("QTgaHandler");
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
