#include "core/imaging/drawing.h"
#include "tests/gui/artist.h"
#include "tests/support/outfits.h"
#include "widgets/stage/stagepanel.h"
#include "widgets/wardrobe/wardrobepanel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QListWidget>
#include <QTreeWidget>

namespace peg::test {

class WardrobeTest : public QObject
{
    Q_OBJECT

    static QString layersOf(const Atlas &atlas)
    {
        QStringList layers;
        for (const Skin &skin : atlas.skins)
            layers.append(skin.name + u':' + skin.layer + (skin.z < 0 ? "-" : ""));
        return layers.join(u' ');
    }

    static void verifyWorn(const Artist &artist, const Outfits &outfits, const QStringList &outfit)
    {
        artist.window.editor().transport.goToStep(0);
        const QImage expected = outfits.laidOver(outfit, 0, 1);
        for (const QPoint at : {QPoint(15, 40), {30, 34}, {30, 50}, {30, 13}, {50, 36}}) {
            if (qAlpha(expected.pixel(at)))
                QCOMPARE(artist.seenAt(at.x(), at.y()), expected.pixel(at));
        }
    }

    static QString sliced(const Folder &folder, const Outfits &outfits)
    {
        QString path = folder.path("art/hero.xml");
        runCli({"slice", outfits.sheet("body"), "--grid", "64x64", "--clips", "rows", "-o", path});
        return path;
    }

private slots:
    void droppedSheetsBecomeAWardrobe()
    {
        const Folder folder;
        const Outfits outfits(folder);
        Artist artist(folder);
        artist.open(sliced(folder, outfits));
        QVERIFY(!artist.workspace.wardrobe->isVisible());
        QStringList sheets;
        for (const QString &skin : Outfits::skins())
            sheets.append(outfits.sheet(skin));
        artist.answerNextDialog("Add as Skins");
        artist.answerNextDialog("Add");
        artist.drop(sheets);
        QCOMPARE(layersOf(artist.atlas()), "orc: cape-behind:cape-behind- leather:leather "
                                           "mail:leather hair:hair dagger:dagger");
        verifyWorn(artist, outfits, {"cape-behind", "orc", "mail", "hair", "dagger"});

        QVERIFY(artist.workspace.wardrobe->isVisible());
        QTest::qWait(400);
        QTRY_VERIFY(artist.window.editor().problems.problems().isEmpty());
        Artist::press("Home, Space, Down, Down, Space");
        verifyWorn(artist, outfits, {"cape-behind", "body", "leather", "hair", "dagger"});
        artist.inNextDialog([](QDialog &) {
            Artist::fill("Name", "hide");
            Artist::click("Apply");
        });
        Artist::press("F2");
        QTRY_VERIFY(artist.atlas().skinNamed("hide"));
        Artist::press("End, Shift+Up, Delete");
        QCOMPARE(artist.atlas().skins.size(), 4);
        Artist::press("Ctrl+Z");

        artist.inNextDialog([](QDialog &dialog) {
            Artist::fill("Maximum size", "128");
            Artist::click("Use more pages when that is full");
            Artist::click("Trim transparent borders");
            QTRY_COMPARE(dialog.findChild<QLabel *>("outcome")->text().left(5), "Pages");
            Artist::click("Pack");
        });
        Artist::press("Ctrl+P");
        artist.answerNextDialog("Save as a New Image");
        Artist::press("Ctrl+S");
        QVERIFY(!artist.document.isModified());
        QVERIFY(looksSame(outfits.rendered(artist.document.path(), "body-row-2", {"orc", "hide"}),
                          outfits.laidOver({"orc", "leather"}, 1, 4)));

        Artist::press("Alt+PgDown");
        QCOMPARE(artist.document.page(), 1);
        const Region onIt = *std::ranges::find(artist.atlas().regions, 1, &Region::page);
        Artist::click(&artist.sheet,
                      artist.onSheet(onIt.area.center().x(), onIt.area.center().y()));
        QCOMPARE(artist.document.selection().regions, QList{onIt.id});

        QImage hair = loadImage(outfits.sheet("hair"));
        hair.setPixel(30, 13, qRgb(9, 9, 9));
        folder.write("art/hair.png", hair);
        artist.document.pickClips({artist.atlas().clips.at(0).id});
        artist.window.editor().transport.goToStep(0);
        QTRY_COMPARE_WITH_TIMEOUT(artist.seenAt(30, 13), qRgb(9, 9, 9), 20'000);

        Artist::press("F5");
        QVERIFY(artist.workspace.stage->stage().setup().actors[0].outfit.contains("hair"));
        QVERIFY(artist.workspace.stage->stage().setup().actors[1].outfit.isEmpty());
    }

    void aLayerIsBoxedAndTheGameGetsEverySkin()
    {
        const Folder folder;
        const Outfits outfits(folder);
        Artist artist(folder);
        artist.open(sliced(folder, outfits));
        artist.answerNextDialog("Add as Skins");
        artist.answerNextDialog("Add");
        artist.drop({outfits.sheet("hair"), outfits.sheet("dagger")});
        const Region region = artist.atlas().regions.at(0);
        artist.document.pickRegions({region.id});
        artist.inNextDialog([](QDialog &) {
            Artist::choose("Fit to", "The skin “dagger”");
            Artist::click("Add");
        });
        artist.useMenu("shape.fromArt");
        QCOMPARE(artist.atlas().regions.at(0).shapes.value(0).bounds(),
                 QRectF(opaqueBounds(artist.document.current().sheetOf(region, "dagger"), region)));

        artist.inNextDialog([&](QDialog &) {
            Artist::fill("Destination", folder.path("game.json"));
            QTRY_VERIFY(Artist::control("Export")->isEnabled());
            Artist::click("Export");
        });
        artist.useMenu("export.atlas");
        QCOMPARE(artist.document.outfit().size(), 2);
        QCOMPARE(
            QJsonDocument::fromJson(readFile(folder.path("game.json")))["skins"].toArray().size(),
            2);
    }

    void aRecolourIsMadeAgainWhenTheArtChanges()
    {
        const Folder folder;
        const QString path = writeSquaresAtlas(folder);
        Artist artist(folder);
        artist.open(path);
        artist.inNextDialog([](QDialog &dialog) {
            auto *colours = dialog.findChild<QListWidget *>();
            for (int row = 0; row < colours->count(); ++row) {
                if (QColor(colours->item(row)->toolTip()) == QColor(squareColor(0)))
                    Artist::click(colours->viewport(),
                                  colours->visualItemRect(colours->item(row)).center());
            }
            Artist::fill("Replace with", "#123456");
            Artist::fill("Name", "night");
            Artist::click("Apply");
        });
        artist.useMenu("skin.recolour");
        artist.window.editor().transport.goToStep(0);
        QCOMPARE(artist.seenAt(8, 8), 0xff123456);
        Artist::press("Ctrl+S");
        QVERIFY(readFile(path).contains("=#123456"));

        QImage repainted = artist.document.sheet().original();
        repainted.setPixel(1, 1, squareColor(0));
        writeFiles({{artist.document.sheet().path(), encodePng(repainted)}},
                   Permission::anything());
        QTRY_COMPARE_WITH_TIMEOUT(artist.seenAt(1, 1), 0xff123456, 20'000);
        Artist::press("Ctrl+S");
        QCOMPARE(open(path).asset.sheetAt({"night"}).pixels().pixel(1, 1), 0xff123456);

        artist.useMenu("skin.delete");
        QVERIFY(!artist.workspace.wardrobe->isVisible());
        Artist::press("Ctrl+S");
        QVERIFY(!readFile(path).contains("formatVersion"));
    }

    void anotherToolsPagesCanBeKept()
    {
        const Folder folder;
        const Outfits outfits(folder);
        outfits.build(128);
        runCli({"convert", outfits.atlasPath(), "-o", folder.path("gdx/hero.atlas")});
        Artist artist(folder);
        artist.open(folder.path("gdx/hero.atlas"));
        QCOMPARE(artist.atlas().pageCount(), 1);
        Artist::click("Keep the Pages");
        QVERIFY(artist.atlas().pageCount() > 1);
        artist.saveAs(folder.path("gdx/hero.xml"));
        QVERIFY(looksSame(outfits.rendered(folder.path("gdx/hero.xml"), "hero-row-3", {}),
                          outfits.laidOver({"body"}, 2, 4)));
    }
};

PEG_TEST(WardrobeTest)

} // namespace peg::test

#include "tst_wardrobe.moc"
