#include "core/imaging/drawing.h"
#include "tests/support/samples.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace peg;

/// What is peculiar to Starling, libGDX, cocos2d and TexturePacker, on the way in and out.
class PackersTest : public QObject
{
    Q_OBJECT

    test::Samples m_samples;
    Sheet m_sheet = Sheet::load(m_samples.path("sheet.png"));

    Imported opened(const QByteArray &text) const
    {
        return test::open(m_samples.write("made.txt", text));
    }
    Asset sparrow(QByteArray entries) const
    {
        return opened("<TextureAtlas imagePath='sheet.png'>" + entries.replace('\'', '"') +
                      "</TextureAtlas>")
            .asset;
    }
    Atlas sparrowNamed(const QByteArrayList &names) const
    {
        QByteArray entries;
        for (const QByteArray &name : names)
            entries += "<SubTexture name='" + name + "' x='0' y='0' width='1' height='1'/>\n";
        return sparrow(entries).atlas;
    }
    static QImage firstCanvas(const Asset &asset)
    {
        return drawCanvas(asset.sheet, asset.atlas.regions.at(0));
    }
    Exported exported(const QString &format, const Asset &asset) const
    {
        return test::exportTo(format, asset, m_samples.path("out.txt"));
    }

    /// What Starling's getTextures() returns for the prefix in the notes, as each one's x.
    QList<int> texturesFor(const QString &clip, const Diagnostics &notes) const
    {
        const QString prefix =
            QRegularExpression("[:,] " + QRegularExpression::escape(clip) + " → “(.*?)”")
                .match(test::textOf(notes))
                .captured(1);
        const Atlas atlas = test::open(m_samples.path("out.txt")).asset.atlas;
        QMap<QString, int> sorted;
        for (const Region &region : atlas.regions) {
            if (region.name.startsWith(prefix))
                sorted.insert(region.name.toLower(), region.area.x());
        }
        return sorted.values();
    }

private slots:
    void aPolygonSpriteHasNothingOfItsNeighbours()
    {
        const auto withCorners = [&](const QByteArray &triangles) {
            return R"({"meta": {"image": "sheet.png"}, "frames": {"a": {
                "frame": {"x": 2, "y": 2, "w": 8, "h": 8},
                "verticesUV": [[2, 2], [10, 2], [2, 10], [10, 10]], "triangles": )" +
                   triangles + "}}}";
        };
        const QImage whole = m_sheet.pixels().copy(2, 2, 8, 8);
        const QImage half = firstCanvas(opened(withCorners("[[0, 1, 2]]")).asset);
        QVERIFY(qAlpha(whole.pixel(6, 6)) > 0 && qAlpha(half.pixel(6, 6)) == 0);
        QCOMPARE(half.copy(0, 0, 4, 3), whole.copy(0, 0, 4, 3));
        const Asset square = opened(withCorners("[[0, 1, 2], [1, 2, 3]]")).asset;
        QCOMPARE(square.sheet.path(), m_sheet.path());
        QVERIFY(test::errorFrom([&] { opened(withCorners("[[0, 1, 4]]")); }).contains(":3:"));
    }

    void animateAddsFourDigits()
    {
        const Atlas atlas =
            sparrowNamed({"attack10000", "attack10001", "attack20000", "Symbol 100000", "run00000",
                          "run00001", "attack00000", "item_10001", "item_20001"});
        QCOMPARE(test::frameNames(atlas, "attack1"), "attack10000 attack10001");
        QCOMPARE(test::frameNames(atlas, "attack2"), "attack20000");
        QCOMPARE(test::frameNames(atlas, "Symbol 10"), "Symbol 100000");
        QCOMPARE(test::frameNames(atlas, "run"), "run00000 run00001");
        QCOMPARE(test::frameNames(atlas, "item"), "item_10001 item_20001");
    }

    void animateLeavesNamesUnescaped()
    {
        const Atlas atlas = sparrowNamed({"<0000", "R&B0000", "\"0000", "&amp;0001"});
        for (const char *name : {"<0000", "R&B0000", "\"0000", "&0001"})
            QVERIFY2(atlas.regionNamed(name), name);
    }

    void sparrowsFirstVersionHasShortNames()
    {
        QCOMPARE(sparrow("<SubTexture name='a' x='1' y='2' w='8' h='6'/>").atlas.regions.at(0).area,
                 QRect(1, 2, 8, 6));
    }

    void flipsMirrorTheCanvas()
    {
        for (const QByteArray &place : QByteArrayList{
                 "x='80' width='10' height='6'", "x='100' width='6' height='10' rotated='true'"}) {
            const QByteArray entry = "<SubTexture name='a' y='50' frameX='-4' frameY='-3' "
                                     "frameWidth='32' frameHeight='24' " +
                                     place;
            const QImage plain = test::Samples::run().first();
            QVERIFY(test::looksSame(firstCanvas(sparrow(entry + " flipX='true'/>")),
                                    plain.mirrored(true, false)));
            QVERIFY(test::looksSame(firstCanvas(sparrow(entry + " flipY='true'/>")),
                                    plain.mirrored(false, true)));
        }
    }

    void spineTurnsArtUpsideDown()
    {
        const Asset asset = opened("sheet.png\narm\nbounds:80,50,10,6\nrotate:180\n").asset;
        QVERIFY(
            test::looksSame(firstCanvas(asset), test::markedArt({10, 6}, 1).mirrored(true, true)));
    }

    void aPremultipliedPlistIsStraightened()
    {
        QImage page({8, 8}, QImage::Format_ARGB32);
        page.fill(qRgba(128, 0, 0, 128));
        m_samples.write("soft.png", page);
        const Asset asset = opened("<plist><dict><key>frames</key><dict><key>a</key><dict>"
                                   "<key>frame</key><string>{{0,0},{8,8}}</string></dict></dict>"
                                   "<key>metadata</key><dict><key>premultiplyAlpha</key><true/>"
                                   "<key>textureFileName</key><string>soft.png</string>"
                                   "</dict></dict></plist>")
                                .asset;
        QCOMPARE(firstCanvas(asset).pixel(0, 0), qRgba(255, 0, 0, 128));
    }

    void aResizedPageIsNoted()
    {
        for (const char *text :
             {"sheet.png\nsize:64,32\na\nbounds:0,0,8,8\n",
              "<TextureAtlas imagePath='sheet.png' width='64' height='32'><SubTexture name='a'/>"
              "</TextureAtlas>",
              "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}},"
              "'meta': {'image': 'sheet.png', 'size': {'w': 64, 'h': 32}}}",
              "<plist><dict><key>frames</key><dict><key>a</key><dict><key>frame</key>"
              "<string>{{0,0},{8,8}}</string></dict></dict><key>metadata</key><dict>"
              "<key>size</key><string>{64,32}</string><key>textureFileName</key>"
              "<string>sheet.png</string></dict></dict></plist>"}) {
            const QString notes = test::textOf(opened(QByteArray(text).replace('\'', '"')).notes);
            QVERIFY2(notes.contains("is 128x64, but the file says 64x32"), text);
        }
    }

    void jsonKeepsItsScale()
    {
        const Asset asset = test::open(m_samples.path("hash.json")).asset;
        for (const char *format : {"json-hash", "json-array", "aseprite-json"}) {
            const Exported json = exported(format, asset);
            QVERIFY(json.files.last().bytes.contains("\"scale\": \"0.5\""));
            QVERIFY(!test::textOf(json.notes).contains("custom properties"));
        }
        QVERIFY(test::textOf(exported("starling", asset).notes).contains("custom properties"));
    }

    void libgdxKeepsItsSettings()
    {
        Asset asset = opened("sheet.png\nfilter:MipMapLinearLinear,Linear\nrepeat:x\n"
                             "box\nbounds:0,0,8,8\nsplit:1,2,3,4\npad:-1,-1,2,2\n")
                          .asset;
        const Exported again = exported("libgdx", asset);
        const QString text = QString(again.files.last().bytes).simplified();
        QVERIFY(text.contains("filter: MipMapLinearLinear, Linear repeat: x box"));
        QVERIFY(text.contains("size: 8, 8 split: 1, 2, 3, 4 pad: -1, -1, 2, 2 orig:"));
        QCOMPARE(test::textOf(again.notes), "");

        asset.atlas.regions.editAt(0).properties = {{"split", "yes\nplease"}};
        const Exported other = exported("libgdx", asset);
        QVERIFY(!other.files.last().bytes.contains("split"));
        QVERIFY(test::textOf(other.notes).contains("custom properties"));
    }

    void libgdxMayMisreadOtherLetters()
    {
        const Asset asset = test::open(m_samples.path("old.atlas")).asset;
        QVERIFY(test::textOf(exported("libgdx", asset).notes).contains("or later: épée 剣."));
    }

    void eachStarlingClipHasAPrefixOfItsOwn()
    {
        const QStringList stems{"walk", "walk-back", "walk_0", "walk_00", "walker", "_walk", "w"};
        for (quint32 seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            Asset asset{{}, m_sheet};
            QMap<QString, QList<int>> expected;
            for (const QString &stem : stems) {
                Animation clip;
                clip.name = stem;
                const QString separator = random.bounded(2) ? "-" : "_";
                for (int i = random.bounded(4); i > 0; --i) {
                    Region region;
                    region.name = stem + separator + QString::number(seed % 3 ? 5 - i : i);
                    region.area = QRect(asset.atlas.regions.size(), 0, 1, 1);
                    clip.frames.append(frameOf(asset.atlas.add(region)));
                    expected[stem].append(region.area.x());
                }
                asset.atlas.add(clip);
            }
            const Diagnostics notes = exported("starling", asset).notes;
            for (const auto &[clip, frames] : expected.asKeyValueRange())
                QCOMPARE(texturesFor(clip, notes), frames);
        }
    }

    void starlingHandsNoPivotToAStranger()
    {
        const Asset asset{test::atlasFrom("<Region name='hero1' width='8' height='8' originY='8'/>"
                                          "<Region name='hero-icon' width='8' height='8'/>"
                                          "<Region name='other' width='8' height='8'/>"),
                          m_sheet};
        const Exported file = exported("starling", asset);
        QCOMPARE(file.files.last().bytes.count("pivotX"), 2);
        QVERIFY(test::textOf(file.notes).contains("top-left: hero-icon."));
        QVERIFY(
            !test::open(m_samples.path("out.txt")).asset.atlas.regionNamed("hero-icon")->origin);
    }
};

PEG_TEST(PackersTest)
#include "tst_packers.moc"
