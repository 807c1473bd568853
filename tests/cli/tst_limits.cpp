#include "tests/support/binaryfiles.h"
#include "tests/support/samples.h"

#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

using namespace peg;

/// A file that asks for too much ends the real program with a message that names it and the limit.
class LimitsTest : public QObject
{
    Q_OBJECT

    test::Samples m_samples;

    static void restrain([[maybe_unused]] QProcess &process)
    {
        // A sanitizer reserves terabytes, and an unoptimised build is many times slower.
#if defined(Q_OS_LINUX) && defined(NDEBUG) && !defined(__SANITIZE_ADDRESS__)
        process.setChildProcessModifier([] {
            const rlimit memory{2ULL << 30, 2ULL << 30};
            const rlimit seconds{10, 10};
            setrlimit(RLIMIT_AS, &memory);
            setrlimit(RLIMIT_CPU, &seconds);
        });
#endif
    }

    void expectRefusal(const QStringList &arguments, const QString &file,
                       const QString &limit) const
    {
        QProcess process;
        restrain(process);
        process.start(test::cliPath(), arguments);
        process.waitForFinished(-1);
        const QString error = process.readAllStandardError();
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 1);
        QVERIFY2(error.contains(file) && error.contains(limit), qPrintable(error.left(500)));
    }

    /// A row for a file whose `middle` is repeated. It is put together only when its turn comes.
    static void add(const char *name, const char *limit, const QByteArray &start,
                    const QByteArray &middle = {}, int times = 0, const QByteArray &end = {})
    {
        QTest::newRow(name) << limit << start << middle << times << end;
    }
    static void addColumns()
    {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QByteArray>("middle");
        QTest::addColumn<int>("times");
        QTest::addColumn<QByteArray>("end");
    }
    QString writeRow() const
    {
        QFETCH(QByteArray, start);
        QFETCH(QByteArray, middle);
        QFETCH(int, times);
        QFETCH(QByteArray, end);
        return m_samples.write(QTest::currentDataTag(), start + middle.repeated(times) + end);
    }

    static void addXmlRows()
    {
        const QByteArray starling = "<TextureAtlas imagePath='sheet.png'><SubTexture/>";
        add("deep-atlas.xml", "limit of 64", "<TextureAtlas>", "<a>", 100'000);
        add("deep-starling.xml", "limit of 64", starling, "<a>", 100'000);
        add("deep-characters.xml", "limit of 64", "<animations speed='1'>", "<a>", 100'000);
        add("deep.plist", "limit of 64", "<plist><dict><key>a</key>", "<array>", 100'000);
        QByteArray doctype = "<!DOCTYPE a [<!ENTITY e0 'laugh'>";
        for (int i = 1; i <= 12; ++i) {
            doctype += "<!ENTITY e" + QByteArray::number(i) + " '" +
                       ("&e" + QByteArray::number(i - 1) + ';').repeated(10) + "'>";
        }
        doctype += "]>";
        add("entities-atlas.xml", "limit", doctype + "<TextureAtlas><Texture>&e12;</Texture>");
        add("entities-root.xml", "limit", doctype + "<TextureAtlas imagePath='&e12;'>");
        add("entities-starling.xml", "limit", doctype + starling + "<SubTexture name='&e12;'/>");
        add("entities-characters.xml", "limit", doctype + "<animations speed='1'><a><b><c>&e12;");
        add("entities.plist", "limit", doctype + "<plist><dict><key>&e12;</key>");
        QByteArray attributes = "<a";
        for (int i = 0; i < 200'000; ++i)
            attributes += " a" + QByteArray::number(i) + "=''";
        add("attributes-atlas.xml", "limit", "<TextureAtlas>" + attributes + "/></TextureAtlas>");
        add("attributes-starling.xml", "limit", starling + attributes + "/></TextureAtlas>");
        add("many-starling.xml", "limit of 1,000,000", starling, "<SubTexture/>", 1'000'000);
    }

    static void addAsepriteRows()
    {
        using File = test::AsepriteFile;
        add("wide.ase", "268 million", File({65535, 65535}).bytes());
        add("frames.ase", "268 million", File({4096, 4096}).bytes().replace(6, 2, "\xff\xff"));
        add("cel.ase", "268 million",
            File({1, 1}).layer({}).rawCel({}, {65535, 65535}, "").bytes());
        add("chunks.ase", "limit of 1,000,000",
            File({1, 1}).bytes().replace(140, 4, "\xff\xff\xff\xff"));
        add("keys.ase", "limit of 1,000,000",
            File({1, 1}).chunk(0x2022, QByteArray(20, '\xff')).bytes());
        add("tiles.ase", "limit of 1,000,000",
            File({1, 1}).chunk(0x2023, QByteArray(40, '\xff')).bytes());
        add("deep.ase", "limit of 64", File({1, 1}).layer({.level = 65}).bytes());
        File repeats({1, 1});
        File links({1, 1});
        links.layer({}).rawCel({}, {16000, 16000}, "");
        for (int i = 0; i < 100; ++i) {
            repeats.frame();
            links.frame().linkedCel({}, 0);
        }
        add("repeats.ase", "limit of 1,000,000", repeats.tags({{"a", 0, 100, 0, 65535}}).bytes());
        add("links.ase", "268 million", links.bytes());
    }

private slots:
    void reading_data()
    {
        addColumns();
        addXmlRows();
        addAsepriteRows();
        const QByteArray godot = "[gd_resource type=\"SpriteFrames\"]\n";
        add("deep.json", "limit of 64", "{\"frames\":", "[", 100'000);
        add("deep.tres", "limit of 64", godot + "a=", "A(", 100'000);
        add("many.json", "limit of 1,000,000", "{\"frames\":[", "{},", 1'000'001);
        add("many.tres", "limit of 1,000,000", godot + "a=[", "0,", 1'000'001);
        const QByteArray clip = R"([resource] animations=[{"name":"a","speed":1,"frames":[)";
        add("cycle.tres", "limit of 64",
            godot + "[sub_resource type=\"AtlasTexture\" id=1] atlas=SubResource(1)" + clip +
                "SubResource(1)]}]");
        add("repeats.json", "limit of 1,000,000",
            readFile(m_samples.path("aseprite.json")).replace(R"("3")", R"("99999999")"));
        add("wide.gif", "268 million", test::gifFile({65535, 65535}, {{{0, 0, 1, 1}, "r"}}));
        add("frames.gif", "268 million", test::gifFile({4096, 4096}, {100, {{0, 0, 1, 1}, "r"}}));
        add("wide.webp", "65,535",
            readFile(m_samples.path("walk.webp")).replace(24, 3, "\xff\xff\xff"));
        add("frames.webp", "268 million",
            readFile(m_samples.path("walk.webp"))
                .replace(24, 6, QByteArray::fromHex("ff3f00 ff3f00")));
    }
    void reading()
    {
        QFETCH(QString, limit);
        const QString path = writeRow();
        expectRefusal({"info", path}, path, limit);
    }

    void aHugeImage()
    {
        // A bitmap's header has no checksum, so its size is easy to change.
        const QByteArray bitmap = readFile(m_samples.write("huge.bmp", test::markedArt({1, 1})));
        m_samples.write("huge.bmp",
                        QByteArray(bitmap).replace(18, 8, test::littleEndian(16385, 16384)));
        for (const QString name :
             {"starling.xml", "hash.json", "old.atlas", "format2.plist", "godot3.tres"}) {
            const QByteArray bytes =
                readFile(m_samples.path(name)).replace("sheet.png", "huge.bmp");
            expectRefusal({"info", m_samples.write("huge-" + name, bytes)}, "huge.bmp",
                          "268 million");
        }
    }

    void aHugeFile()
    {
        QFile file(m_samples.write("huge.json", QByteArray("{")));
        QVERIFY(file.resize(256'000'001));
        expectRefusal({"info", file.fileName()}, "huge.json", "256 MB");
        const QByteArray pack = readFile(m_samples.path("pack-0.json")).replace("pack-1", "huge");
        expectRefusal({"info", m_samples.write("pack.json", pack)}, "huge.json", "256 MB");
    }

    void baking_data()
    {
        addColumns();
        const auto start = [](const QByteArray &name) {
            return "<TextureAtlas><Texture>sheet</Texture><Regions><Region name='a' width='9' "
                   "height='9'/></Regions><Animations><Animation name='" +
                   name + "' delay='17'><Frame region='a'/>";
        };
        const QByteArray end = "</Animation></Animations></TextureAtlas>";
        const QByteArray hour = "<Frame region='a' delay='3600000'/>";
        add("holds.xml", "limit of 1,000,000", start("c"), hour, 100, end);
        add("names.xml", "256 MB", start(QByteArray(100'000, 'c')), hour, 1, end);
        add("offset.xml", "65,535", start("c"), "<Frame region='a' offsetX='9000000'/>", 1, end);
        QByteArray moves;
        for (int i = 1; i < 200; ++i)
            moves += QString("<Frame region='a' offsetX='%1' offsetY='%1'/>").arg(50 * i).toUtf8();
        add("canvases.xml", "268 million", start("c"), moves, 1, end);
    }
    void baking()
    {
        QFETCH(QString, limit);
        const QString path = writeRow();
        expectRefusal({"convert", path, "--to", "stock", "-o", m_samples.path("out.xml")}, path,
                      limit);
        QVERIFY(!QFileInfo::exists(m_samples.path("out.xml")));
    }

    void rendering()
    {
        const QString path = m_samples.path("hero.xml");
        for (const QString name : {"out.gif", "out.apng", "out.webp", "out.png"}) {
            for (const QString scale : {"400", "60000"})
                expectRefusal({"render", path, "--clip", "walk", "--scale", scale, "-o",
                               m_samples.path(name)},
                              path, "268 million");
        }
    }
};

PEG_TEST(LimitsTest)
#include "tst_limits.moc"
