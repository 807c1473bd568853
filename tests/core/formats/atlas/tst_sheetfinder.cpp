#include "core/formats/atlas/sheetfinder.h"
#include "tests/support/documents.h"

#include <QDir>

using namespace peg;

class SheetFinderTest : public QObject
{
    Q_OBJECT

    static Imported opened(const test::Folder &folder, const QString &name, const QString &texture)
    {
        return test::open(folder.write(name, "<TextureAtlas>\n<Texture>" + texture.toUtf8() +
                                                 "</Texture><Animations/></TextureAtlas>"));
    }

private slots:
    void finds_data()
    {
        QTest::addColumn<QString>("texture");
        QTest::addColumn<QString>("files"); // The first is the one to find.
        QTest::addColumn<QString>("note");
        const auto row = [](const char *name, const char *texture, const char *files,
                            const char *note = "") {
            QTest::newRow(name) << QString(texture) << QString(files) << QString(note);
        };
        row("root first", "i/a", "Content/i/a.bmp Content/defs/i/a.png i/a.png");
        row("suffix order", "a", "Content/a.png Content/a.bmp Content/a.jpg");
        row("nearer project", "a", "Content/defs/a.png Content/defs/x.mgcb Content/a.png");
        row("backslash", "i\\a", "Content/i/a.png");
        row("dot in name", "a.v2", "Content/a.v2.png");
        row("name ends like suffix", "g", "Content/g.png");
        row("capital suffix", "a", "Content/a.PNG Content/a.bmp");
        row("beside the file", "a", "Content/defs/a.png a.png", "may not find");
        row("above the root", "Content/a", "Content/a.png", "may not find");
        row("other case", "I/A", "Content/i/a.png", "letter case");
        row("two spellings of a folder", "i/a", "Content/I/a.png Content/i/b.png", "letter case");
        row("with suffix", "i\\a.png", "Content/i/a.png", "no extension");
        row("with space", "\n a ", "Content/a.png", "no space");
    }
    void finds()
    {
        QFETCH(const QString, texture);
        QFETCH(const QString, files);
        QFETCH(const QString, note);
        const test::Folder folder;
        for (const QString &name : files.split(u' ')) {
            if (name.endsWith(u".mgcb"))
                folder.write(name, QByteArray());
            else
                folder.write(name, test::markedArt({2, 2}));
        }
        const Imported file = opened(folder, "Content/defs/atlas.xml", texture);
        QCOMPARE(file.asset.sheet.path(), folder.path(files.section(u' ', 0, 0)));
        QCOMPARE(file.notes.size(), note.isEmpty() ? 0 : 1);
        QVERIFY(file.notes.value(0).text.contains(note));
    }

    void aMissingOrDamagedSheetIsReportedAndKeepsItsName()
    {
        const test::Folder folder;
        folder.write("damaged.png", QByteArray("\x89PNG"));
        for (const char *texture : {"missing", "damaged"}) {
            const Imported file = opened(folder, "atlas.xml", texture);
            QVERIFY(file.asset.sheet.isNull());
            QCOMPARE(file.notes.size(), 1);
            QCOMPARE(file.notes[0].severity, Severity::Error);
            QCOMPARE(saveAsset(file.asset, folder.path("other/b.xml"), Permission::anything())
                         .atlas.texture,
                     texture);
        }
    }

    void savingWithinTheContentCopiesNothing()
    {
        const test::Folder folder;
        folder.write("Content/i/a.png", test::markedArt({2, 2}));
        const SavePlan same = planSave(opened(folder, "Content/a.xml", "I/a").asset,
                                       folder.path("Content/new/folder/b.xml"));
        QCOMPARE(same.files.size(), 1);
        QCOMPARE(same.asset.atlas.texture, "i/a");
        const SavePlan renamed =
            planSave(opened(folder, "Content/i/a.xml", "a").asset, folder.path("Content/b.xml"));
        QCOMPARE(renamed.files.size(), 1);
        QCOMPARE(renamed.asset.atlas.texture, "i/a");
    }

    void aSheetBesideItsAtlasIsNamedFromTheRoot()
    {
        const test::Folder folder;
        const QString sheet = folder.write("Content/images/hero.png", test::markedArt({2, 2}));
        Asset packed{{}, Sheet(test::markedArt({3, 3}))};
        packed.atlas.texture = "knight";
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(saveAsset(test::open(sheet).asset, folder.path("Content/images/hero.xml"), {})
                         .atlas.texture,
                     "images/hero");
            QCOMPARE(saveAsset(packed, folder.path("Content/images/knight.xml"), {}).atlas.texture,
                     "images/knight");
        }
    }

    void aSheetAboveTheRootIsCopiedIntoIt()
    {
        const test::Folder folder;
        const QString sheet = folder.write("hero.png", test::markedArt({2, 2}));
        QCOMPARE(
            saveAsset(test::open(sheet).asset, folder.path("Content/hero.xml"), {}).sheet.path(),
            folder.path("Content/hero.png"));
    }

    void aWrongNameStaysUntilTheAtlasIsEdited()
    {
        const test::Folder folder;
        folder.write("Content/i/a.png", test::markedArt({2, 2}));
        const QString path = folder.path("Content/i/a.xml");
        for (const QString texture : {"a", "I/a", "i/a.png", "Content/i/a"}) {
            Asset asset = opened(folder, "Content/i/a.xml", texture).asset;
            QCOMPARE(planSave(asset, path).files.last().bytes, readFile(path));
            QCOMPARE(planSave(asset, folder.path("Content/i/b.xml")).asset.atlas.texture, "i/a");
            asset.atlas.colorKey = qRgb(1, 2, 3);
            // A game may have no root directory, and count from the folder above.
            QCOMPARE(planSave(asset, path).asset.atlas.texture,
                     texture.startsWith(u"Content") ? texture : "i/a");
        }
    }

    void savingElsewhereCopiesTheSheetOverNoOtherPicture()
    {
        for (const QString suffix : {"bmp", "PNG"}) {
            const test::Folder folder;
            const QString sheet = folder.write("from/a." + suffix, test::markedArt({2, 2}));
            const QString other = folder.write("to/Content/d/a." + suffix, test::markedArt({3, 3}));
            const Asset asset = opened(folder, "from/atlas.xml", "a").asset;
            const QString path = folder.path("to/Content/d/atlas.xml");
            for (int time = 0; time < 2; ++time)
                QCOMPARE(saveAsset(asset, path, {}).atlas.texture, "d/atlas");
            const Imported saved = test::open(path);
            QVERIFY(saved.notes.isEmpty());
            QCOMPARE(saved.asset.sheet.original(), loadImage(sheet));
            QCOMPARE(loadImage(other).size(), QSize(3, 3));
        }
    }

    void aSheetInMemoryIsSavedUnkeyedUnderTheAtlassName()
    {
        const test::Folder folder;
        const QImage art = test::markedArt({2, 2});
        Asset asset;
        asset.atlas.colorKey = art.pixel(0, 0);
        asset.sheet = Sheet(art).withKey(asset.atlas.colorKey);
        QCOMPARE(saveAsset(asset, folder.path("hero.v2.xml"), {}).sheet.path(),
                 folder.path("hero.v2.png"));
        const Sheet sheet = test::open(folder.path("hero.v2.xml")).asset.sheet;
        QVERIFY(test::looksSame(sheet.original(), art));
        QCOMPARE(sheet.pixels().pixel(0, 0), 0U);
    }
};

PEG_TEST(SheetFinderTest)
#include "core/formats/atlas/saveplan.h"
#include "tst_sheetfinder.moc"
