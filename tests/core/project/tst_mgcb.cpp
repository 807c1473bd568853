#include "core/project/mgcb.h"
#include "tests/support/helpers.h"

#include <QStringEncoder>

using namespace peg;

class MgcbTest : public QObject
{
    Q_OBJECT

    static inline const QByteArray copied = "#begin art/hero.xml\n/copy:art/hero.xml\n";

    static QByteArray built(const QByteArray &color, const QByteArray &enabled)
    {
        return "#begin art/hero.png\n/importer:TextureImporter\n/processor:TextureProcessor\n"
               "/processorParam:ColorKeyColor=" +
               color + "\n/processorParam:ColorKeyEnabled=" + enabled + "\n/build:art/hero.png\n";
    }

    /// Also checks that an update leaves nothing missing.
    static std::optional<MgcbUpdate> updateOf(const QByteArray &project,
                                              std::optional<QRgb> key = {})
    {
        const test::Folder folder;
        const QString path = folder.write("game/Game.mgcb", project);
        folder.write("game/art/hero.png", test::markedArt({2, 2}));
        Asset asset;
        asset.atlas.texture = "art/hero";
        asset.atlas.colorKey = key;
        const QString atlas = folder.path("game/art/hero.xml");
        const std::optional<MgcbUpdate> update = missingMgcbEntries(atlas, asset);
        if (update) {
            writeFiles({{update->path, update->bytes}}, Permission::anything());
            if (update->path != path || missingMgcbEntries(atlas, asset))
                return MgcbUpdate{path, "The update did not help."};
        }
        return update;
    }

private slots:
    void noProjectLacksNothing()
    {
        const test::Folder folder;
        QVERIFY(!missingMgcbEntries(folder.path("Content/hero.xml"), {}));
    }

    void addsBothEntries()
    {
        const MgcbUpdate update = updateOf("/platform:DesktopGL\n").value();
        QCOMPARE(update.text,
                 "Game.mgcb does not build art/hero.png. Game.mgcb does not copy art/hero.xml.");
        QCOMPARE(update.bytes,
                 "/platform:DesktopGL\n\n" + built("255,0,255,255", "False") + "\n" + copied);
        QCOMPARE(updateOf(copied + "\n", qRgb(1, 2, 3))->bytes,
                 copied + "\n" + built("1,2,3,255", "True"));
    }

    void keepsTheRestOfTheFile()
    {
        const QByteArray head = "# caf\xe9\r\n/build:art/hero.png";
        const QByteArray tail = "\r\n\r\n#begin art/hero.xml\r\n/copy:art/hero.xml\r\n";
        QCOMPARE(updateOf(head)->bytes, head + tail);
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto encoded = [&](const QByteArray &text) -> QByteArray {
                return QStringEncoder(encoding,
                                      QStringConverter::Flag::WriteBom)(QString::fromLatin1(text));
            };
            QCOMPARE(updateOf(encoded(head))->bytes, encoded(head + tail));
        }
    }

    void recognisesEntriesAsPeopleWriteThem()
    {
        for (const char *entry : {"/build:art\\Hero.png", "--build=./art/hero.png",
                                  "/b:art/hero.png ", "/Build:../raw/sheet.png;art/hero.png"})
            QVERIFY2(!updateOf(copied + entry), entry);
        for (const char *entry : {"#/build:art/hero.png", "/build:hero.png", "/copy:art/hero.png",
                                  "/build:art/hero.png;other"})
            QCOMPARE(updateOf(copied + entry).value().text,
                     "Game.mgcb does not build art/hero.png.");
    }

    void aBuiltAtlasIsCopiedInstead()
    {
        const QByteArray options = "/importer:XmlImporter\n/processor:PassThroughProcessor\n";
        const QByteArray sheet = "\n" + built("255,0,255,255", "False");
        const MgcbUpdate update =
            updateOf("#begin art/hero.xml\n" + options + "/build:art/hero.xml\n").value();
        QCOMPARE(update.text, "Game.mgcb does not build art/hero.png. Game.mgcb builds "
                              "art/hero.xml, but should only copy it.");
        QCOMPARE(update.bytes, copied + sheet);
        QCOMPARE(updateOf(copied + options + "/build:art/hero.xml\n" + sheet)->bytes,
                 copied + sheet);
        // The next entry needs the options.
        QCOMPARE(updateOf(options + "/build:art/hero.xml\n/build:b.xml\n" + sheet)->bytes,
                 options + "/copy:art/hero.xml\n/build:b.xml\n" + sheet);
    }

    void mendsTheColourKey()
    {
        QVERIFY(!updateOf(copied + "/build:art/hero.png", qRgb(255, 0, 255)));
        const MgcbUpdate update =
            updateOf(built("255,0,255,255", "False") + copied, qRgb(0, 9, 0)).value();
        QCOMPARE(update.text, "Game.mgcb builds the sheet without the atlas's colour key.");
        QCOMPARE(update.bytes, built("0,9,0,255", "True") + copied);
    }

    void otherPicturesKeepTheirKey()
    {
        const QByteArray first = copied + "/processorParam:ColorKeyColor=1,1,1,255\n/build:a.png\n";
        QCOMPARE(updateOf(first + "/build:art/hero.png\n/build:b.png\n", qRgb(0, 9, 0))->bytes,
                 first + "/processorParam:ColorKeyColor=0,9,0,255\n/build:art/hero.png\n"
                         "/processorParam:ColorKeyColor=1,1,1,255\n/build:b.png\n");
    }
};

PEG_TEST(MgcbTest)
#include "tst_mgcb.moc"
