#include "core/imaging/tga.h"
#include "tests/support/helpers.h"

using namespace peg;

class TgaTest : public QObject
{
    Q_OBJECT

    /// A picture of 2×2, after an id of one byte.
    static QByteArray tga(const char *kind, const char *depth, const char *data)
    {
        return QByteArray::fromHex(QByteArray("01") + kind + "00000000 02000200" + depth + "ee" +
                                   data);
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QList<QRgb>>("pixels");
        const QRgb red = 0xffff0000;
        const QRgb blue = 0xff0000ff;
        const QRgb faint = 0x80030201;
        QTest::newRow("24 bits, from the bottom")
            << tga("00 02 0000000000", "18 00", "0000ff ff0000 ff0000 ff0000")
            << QList<QRgb>{blue, blue, red, blue};
        QTest::newRow("32 bits, a run across rows")
            << tga("00 0a 0000000000", "20 28", "82 01020380 00 0000ffff")
            << QList<QRgb>{faint, faint, faint, red};
        QTest::newRow("16 bits, from the right")
            << tga("00 02 0000000000", "10 30", "007c 1f00 1f80 1f00")
            << QList<QRgb>{blue, red, blue, blue};
        QTest::newRow("indexed from 5")
            << tga("01 09 0500020020", "08 20", "0000ffff 01020380 03 06050509")
            << QList<QRgb>{faint, red, red, 0};
        QTest::newRow("grey") << tga("00 03 0000000000", "08 20", "00 10 20 ff")
                              << QList<QRgb>{0xff000000, 0xff101010, 0xff202020, 0xffffffff};
    }
    void reads()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QList<QRgb>, pixels);
        const test::Folder folder;
        const QImage image = test::open(folder.write("art.TGA", bytes)).asset.sheet.pixels();
        QCOMPARE(QList<QRgb>(
                     {image.pixel(0, 0), image.pixel(1, 0), image.pixel(0, 1), image.pixel(1, 1)}),
                 pixels);
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY(decodeTga(bytes.left(size)).isNull());
    }

    void refusesAHugeSizeBeforeAllocating()
    {
        QByteArray bytes = tga("00 0a 0000000000", "20 28", "ff 01020304");
        QVERIFY(decodeTga(bytes.replace(12, 4, QByteArray::fromHex("00400040"))).isNull());
        bytes.replace(12, 4, QByteArray::fromHex("ffffffff"));
        QVERIFY(test::errorFrom([&] { decodeTga(bytes); }).contains(u"limit"));
    }
};

PEG_TEST(TgaTest)
#include "tst_tga.moc"
