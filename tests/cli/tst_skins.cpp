#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/imaging/outfit.h"
#include "tests/support/outfits.h"
#include "tests/support/samples.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace peg::test {

/// Pages, skins and layers, through the command line.
class SkinsTest : public QObject
{
    Q_OBJECT

    static void verifyEveryOutfit(const Outfits &outfits, const QString &atlas)
    {
        const Asset asset = open(atlas).asset;
        QVERIFY(asset.atlas.pageCount() > 1);
        int turn = 0;
        for (const QStringList &outfit : Outfits::all()) {
            const Asset worn = dressed(asset, outfit);
            for (int row = 0; row < asset.atlas.clips.size(); ++row) {
                const Animation &clip = asset.atlas.clips.at(row);
                const QImage expected = outfits.laidOver(outfit, row, int(clip.frames.size()));
                for (int i = 0; i < clip.frames.size(); ++i) {
                    const Region &region = *asset.atlas.regionOf(clip.frames[i]);
                    QVERIFY2(looksSame(drawCanvas(worn.sheetOf(region), region),
                                       expected.copy(i * Outfits::cell, 0, 64, 64)),
                             qPrintable(outfit.join(u' ') + ": " + region.name));
                }
                if (row == turn % asset.atlas.clips.size())
                    QVERIFY(looksSame(outfits.rendered(atlas, clip.name, outfit), expected));
            }
            ++turn;
        }
    }

    static void edit(const QString &path, const QByteArray &before, const QByteArray &after)
    {
        QByteArray text = readFile(path);
        QVERIFY2(text.contains(before), before);
        writeFiles({{path, text.replace(text.indexOf(before), before.size(), after)}},
                   Permission::anything());
    }

private slots:
    void everyOutfitIsItsSheetsLaidOverEachOther()
    {
        const Folder folder;
        const Outfits outfits(folder);
        QCOMPARE(outfits.build(128).err, "");
        verifyEveryOutfit(outfits, outfits.atlasPath());
        QCOMPARE(runCli({"build", folder.path(), "--check"}).exitCode, 0);
        QCOMPARE(runCli({"check", "--strict", outfits.atlasPath()}).exitCode, 0);

        const QJsonObject info =
            QJsonDocument::fromJson(runCli({"info", "--json", outfits.atlasPath()}).out.toUtf8())
                .object();
        QCOMPARE(info["skins"].toArray().size(), 6);
        QVERIFY(info["pages"].toArray().size() > 1);
        QVERIFY(info["regions"].toArray().last().toObject().contains("page"));

        const QString turned = folder.path("turned/hero.xml");
        QCOMPARE(runCli({"pack", outfits.atlasPath(), "-o", turned, "--trim", "--rotate", "--pages",
                         "--max-size", "100"})
                     .exitCode,
                 0);
        verifyEveryOutfit(outfits, turned);
        QCOMPARE(runCli({"diff", outfits.atlasPath(), turned}).exitCode, 0);
    }

    void corpusCharacterWearsEveryOutfit()
    {
        SKIP_WITHOUT_CORPUS();
        const Folder folder;
        const Outfits outfits(folder, corpusPath("characters/lpc"));
        QCOMPARE(outfits.build(512).exitCode, 0);
        verifyEveryOutfit(outfits, outfits.atlasPath());
    }

    void aRepaintedSkinIsBuiltAgainAndMovesNothing()
    {
        const Folder folder;
        const Outfits outfits(folder);
        outfits.build(128);
        const QByteArray before = readFile(outfits.atlasPath());
        QImage mail = loadImage(outfits.sheet("mail"));
        mail.setPixel(30, 34, qRgb(1, 2, 3));
        folder.write("art/mail.png", mail);
        QCOMPARE(runCli({"build", folder.path(), "--check"}).exitCode, 3);
        QCOMPARE(runCli({"build", folder.path()}).exitCode, 0);
        QCOMPARE(readFile(outfits.atlasPath()), before);
        QCOMPARE(outfits.rendered(outfits.atlasPath(), "hero-row-1", {"mail"}).pixel(30, 34),
                 qRgb(1, 2, 3));
    }

    void artInAnotherLayoutIsMatchedByName()
    {
        const Folder folder;
        const Outfits outfits(folder);
        outfits.build(128);
        const QImage hair = loadImage(outfits.sheet("hair"));
        folder.write("art/wig/hero-row-1.png", hair.copy(0, 0, 256, 64));
        for (int i = 0; i < 4; ++i)
            folder.write(QString("art/wig/hero-row-2/%1.png").arg(i),
                         hair.copy(i * 64, 64, 64, 64));
        edit(folder.path("spritepeg.json"), "art/hair.png", "art/wig");
        const CliResult built = runCli({"build", folder.path()});
        QCOMPARE(built.exitCode, 0);
        QVERIFY2(built.err.contains("is clear there") && built.err.contains("hero-9"),
                 qPrintable(built.err));
        for (int row = 0; row < 3; ++row) {
            QVERIFY(looksSame(
                outfits.rendered(outfits.atlasPath(), QString("hero-row-%1").arg(row + 1),
                                 {"hair"}),
                outfits.laidOver(row < 2 ? QStringList{"body", "hair"} : QStringList{"body"}, row,
                                 4)));
        }
    }

    void otherFormatsGetTheOutfitFlattened()
    {
        const Folder folder;
        const Outfits outfits(folder);
        outfits.build(128);
        for (const QString format : {"stock", "json-hash", "json-array", "libgdx", "starling"}) {
            const QString out = folder.path(format + "/hero." + findFormat(format)->suffixes[0]);
            QCOMPARE(runCli({"convert", outfits.atlasPath(), "-o", out, "--to", format, "--skin",
                             "orc", "--skin", "hair"})
                         .exitCode,
                     0);
            const Asset read = open(out).asset;
            QVERIFY(read.atlas.hasOneSheet());
            const Region &last =
                *read.atlas.regionOf(read.atlas.clipNamed("hero-row-3")->frames.last());
            QVERIFY2(looksSame(drawCanvas(read.sheet, last),
                               outfits.laidOver({"orc", "hair"}, 2, 4).copy(192, 0, 64, 64)),
                     qPrintable(format));
        }
        const QString kept = folder.path("kept/hero.xml");
        QCOMPARE(runCli({"convert", folder.path("libgdx/hero.atlas"), "-o", kept, "--keep-pages"})
                     .exitCode,
                 0);
        QCOMPARE(open(kept).asset.atlas.pageCount(),
                 open(outfits.atlasPath()).asset.atlas.pageCount());

        runCli({"convert", outfits.atlasPath(), "-o", folder.path("each/hero.xml"), "--to", "stock",
                "--each-skin"});
        QCOMPARE(QDir(folder.path("each")).entryList({"*.xml"}).size(), 7);
    }

    void artIsFollowedOntoAnotherPage()
    {
        const Folder folder;
        const Outfits outfits(folder);
        outfits.build(128);
        const Asset old = open(outfits.atlasPath()).asset;
        QStringList arguments{"follow", outfits.atlasPath(), "-o", folder.path("moved/hero.xml")};
        for (int page = old.atlas.pageCount() - 1; page >= 0; --page)
            arguments << folder.write(QString("moved/%1.png").arg(arguments.size()),
                                      old.sheetAt({{}, page}).pixels());
        QCOMPARE(runCli(arguments).exitCode, 0);
        QCOMPARE(open(folder.path("moved/hero.xml")).asset.atlas.regions.at(0).page,
                 old.atlas.pageCount() - 1 - old.atlas.regions.at(0).page);
        QVERIFY(looksSame(outfits.rendered(folder.path("moved/hero.xml"), "hero-row-1", {"hair"}),
                          outfits.laidOver({"body", "hair"}, 0, 4)));
    }

    void pagesThatDoNotFitAreErrorsThatNameBoth()
    {
        const Folder folder;
        folder.write("a.png", markedArt({8, 8}));
        folder.write("b.png", markedArt({8, 9}));
        const QString path = folder.write("a.xml", R"(<TextureAtlas formatVersion="2">
            <Texture>a</Texture><Skins>
            <Skin name="tall"><Texture>b</Texture></Skin>
            <Skin name="two"><Texture>a</Texture><Texture>a</Texture></Skin></Skins><Regions>
            <Region name="r" width="8" height="8" peg-page="3" /></Regions></TextureAtlas>)");
        const CliResult result = runCli({"check", path});
        QCOMPARE(result.exitCode, 1);
        for (const char *said : {"a.xml:3", "8x9", "8x8", "a.xml:4", "two", "a.xml:5"})
            QVERIFY2(result.out.contains(said), qPrintable(said + result.out));
        QVERIFY(
            runCli({"render", path, "--clip", "x", "--skin", "blue", "-o", folder.path("x.png")})
                .exitCode != 0);
    }

    void versionOneKeepsItsMeaning()
    {
        const QByteArray text = R"(<TextureAtlas><Texture>a</Texture><Skins>mine</Skins><Regions>
            <Region name="r" width="8" height="8" peg-page="3" /></Regions><Animations /></TextureAtlas>)";
        Atlas atlas = readAtlas(text);
        QVERIFY(atlas.hasOneSheet() && atlas.regions.at(0).page == 0);
        QCOMPARE(writeAtlas(atlas), text);
        atlas.setPageCount(2);
        QVERIFY(errorFrom([&] { writeAtlas(atlas); }).contains("Skins"));
    }

    void tooManyAreRefused()
    {
        const auto errorWith = [](const QByteArray &inside) {
            return errorFrom([&] {
                readAtlas("<TextureAtlas formatVersion='2'>" + inside + "</TextureAtlas>");
            });
        };
        QCOMPARE(errorWith(QByteArray("<Texture>a</Texture>").repeated(256)), "");
        QVERIFY(errorWith(QByteArray("<Texture>a</Texture>").repeated(257)).contains("256"));
        QVERIFY(errorWith("<Skins>" + QByteArray("<Skin/>").repeated(257) + "</Skins>")
                    .contains("256"));
    }

    void twoPeopleAddSkins()
    {
        const Folder folder;
        const auto write = [&](const QString &name, const QByteArray &skins) {
            return folder.write(name,
                                "<TextureAtlas formatVersion='2'><Texture>a</Texture><Skins>" +
                                    skins + "</Skins></TextureAtlas>");
        };
        const QByteArray red = "<Skin name='red'><Texture>r</Texture></Skin>";
        const QString base = write("base.xml", red);
        const QString ours = write("ours.xml", red + "<Skin name='b'><Texture>b</Texture></Skin>");
        const QString theirs =
            write("theirs.xml", "<Skin name='red' layer='x'><Texture>r</Texture></Skin>"
                                "<Skin name='g'><Texture>g</Texture></Skin>");
        QVERIFY(runCli({"diff", base, theirs}).out.contains("skin g: added"));
        QCOMPARE(runCli({"merge", base, ours, theirs, "-o", folder.path("out.xml")}).exitCode, 0);
        const Atlas merged = readAtlas(readFile(folder.path("out.xml")));
        QCOMPARE(merged.skins.size(), 3);
        QCOMPARE(merged.skinNamed("red")->layer, "x");
        QCOMPARE(merged.skinNamed("g")->textures, QStringList{"g"});
    }
};

PEG_TEST(SkinsTest)

} // namespace peg::test

#include "tst_skins.moc"
