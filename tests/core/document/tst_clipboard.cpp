#include "core/document/clipboard.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "tests/support/documents.h"

#include <QDirIterator>

using namespace peg;

class ClipboardTest : public QObject
{
    Q_OBJECT

    /// An atlas with these elements and this sheet, open in a document.
    struct Typed {
        Typed(const QImage &sheet, const QByteArray &regions, const QByteArray &clips = {},
              const QByteArray &root = {})
        {
            if (!sheet.isNull())
                folder.write("sheet.png", sheet);
            path = folder.write("atlas.xml", "<TextureAtlas " + root +
                                                 "><Texture>sheet</Texture><Regions>" + regions +
                                                 "</Regions><Animations>" + clips +
                                                 "</Animations></TextureAtlas>");
            document.open(test::open(path), path);
        }

        test::Folder folder;
        QString path;
        Document document;
    };
    static constexpr auto regionA = "<Region name='a' x='0' y='0' width='8' height='8'/>";

    static QImage canvasOf(const Asset &asset, const QString &region)
    {
        return drawCanvas(asset.sheet, *asset.atlas.regionNamed(region));
    }
    static QByteArray copyFrom(const Document &document)
    {
        Progress progress;
        return copySelection(document.current(), document.origin(), progress);
    }
    static QByteArray copyFrames(Document &document, const QList<int> &indexes)
    {
        document.pickFrames(test::frameIds(*document.clip(), indexes));
        return copyFrom(document);
    }
    static bool pasteInto(Document &document, const QByteArray &copied)
    {
        Progress progress;
        return document.edit("Paste",
                             [&](Snapshot &s) { paste(s, copied, document.origin(), progress); });
    }
    static QString shown(const Document &document)
    {
        return test::frameNames(document.atlas(), *document.clip());
    }

private slots:
    void framesArePastedAfterTheSelectionWithAllTheyHold()
    {
        test::OpenAtlas file;
        Document &document = file.document;
        QVERIFY(pasteInto(document, copyFrames(document, {1, 0})));
        QCOMPARE(shown(document), "a b a b c a");
        QCOMPARE(document.selection().frames, test::frameIds(*document.clip(), {2, 3}));
        const qsizetype from = file.original.indexOf("      <Frame region='a'/>");
        const qsizetype to = file.original.indexOf("      <Frame region='c'/>");
        QCOMPARE(writeAtlas(document.atlas()), file.original.left(to) + file.original.mid(from));
    }

    void artComesInEachSkinThatBothAtlasesHave()
    {
        const auto skinned = [](int seed, const QStringList &skins) {
            Snapshot made{{test::atlasFrom(regionA), Sheet(test::markedArt({8, 8}, seed))}};
            for (const QString &name : skins) {
                made.atlas.skins.append({.name = name, .textures = {name}});
                made.setSheet({name}, Sheet(test::markedArt({8, 8}, ++seed)));
            }
            made.selection.pickRegions(made.atlas, {made.atlas.regions.at(0).id});
            return made;
        };
        const Snapshot from = skinned(10, {"blue", "red"});
        Snapshot to = skinned(20, {"red", "green"});
        Progress progress;
        paste(to, copySelection(from, "from", progress), "to", progress);
        QCOMPARE(to.atlas.planes(), (QStringList{{}, "red", "green"}));
        const Region &pasted = to.atlas.regions.at(1);
        QCOMPARE(drawCanvas(to.sheetAt({"red"}), pasted), from.sheetAt({"red"}).pixels());
        QCOMPARE(drawCanvas(to.sheetAt({"green"}), pasted), from.sheet.pixels());
    }

    void framesKeepTheirLengthAndRegionInAnotherDocument()
    {
        test::OpenAtlas from;
        test::OpenAtlas to;
        from.document.pickClips({from.document.atlas().clips.at(1).id});
        QVERIFY(pasteInto(to.document, copyFrames(from.document, {0})));
        const Frame &pasted = to.document.clip()->frames.last();
        QCOMPARE(pasted.delay, 200.0);
        QCOMPARE(pasted.region, test::regionId(to.document.atlas(), "b"));
        QCOMPARE(to.document.atlas().regions.size(), 3);
        QVERIFY(to.document.sheet() == to.document.saved().sheet);
    }

    void aClipBringsItsArtAndShapes()
    {
        QImage art = test::markedArt({32, 16}, 1);
        art.setPixel(1, 1, 0xffff00ff);
        Typed from(art,
                   "<Region name='a' x='0' y='0' width='8' height='8' originX='3' originY='7'>"
                   "<Box name='body' x='1' y='1' width='2' height='2'/></Region>"
                   "<Region name='unused' x='8' y='0' width='8' height='8'/>"
                   "<Region name='a-2' x='16' y='0' width='6' height='9' rotation='90' trimX='1' "
                   "trimY='2' sourceWidth='12' sourceHeight='11'/>",
                   "<Animation name='run' delay='17' tickRate='60' loop='false'>"
                   "<Frame region='a' offsetX='2'/><Frame region='a-2' delay='50'/></Animation>",
                   "colorKey='#ff00ff' facing='left'");
        QImage ownArt = test::markedArt({8, 8}, 2);
        ownArt.setPixel(2, 2, 0xff00ff00);
        Typed to(ownArt, regionA, "<Animation name='run' delay='9'/>", "colorKey='#00ff00'");
        const Snapshot before = to.document.current();
        from.document.pickClips({from.document.clip()->id});
        const QByteArray copied = copyFrom(from.document);
        QVERIFY(pasteInto(to.document, copied));
        QCOMPARE(to.document.history().count(), 1);
        QCOMPARE(to.document.clip()->name, "run-2");
        QCOMPARE(shown(to.document), "a-3 a-2");

        const Sheet grown = to.document.sheet();
        QVERIFY(pasteInto(to.document, copied));
        QCOMPARE(shown(to.document), "a-3 a-2");
        QVERIFY(to.document.sheet() == grown);

        test::save(to.document, to.path);
        const Asset saved = test::open(to.path).asset;
        const Asset &source = from.document.current();
        QCOMPARE(saved.atlas.regions.size(), 3);
        QCOMPARE(qAlpha(canvasOf(saved, "a-3").pixel(1, 1)), 0);
        QVERIFY(test::looksSame(canvasOf(saved, "a-3"), canvasOf(source, "a")));
        QVERIFY(test::looksSame(canvasOf(saved, "a-2"), canvasOf(source, "a-2")));
        QVERIFY(test::looksSame(canvasOf(saved, "a"), canvasOf(before, "a")));
        QCOMPARE(saved.atlas.regionNamed("a-3")->origin, QPointF(3, 7));
        QCOMPARE(saved.atlas.regionNamed("a-3")->shapes.size(), 1);
        const Animation &clip = *saved.atlas.clipNamed("run-2");
        QCOMPARE(clip.tickRate, 60);
        QVERIFY(!clip.loop && clip.frames[0].flipX);
        QCOMPARE(clip.frames[0].offset, QPointF(-2, 0));
        QCOMPARE(clip.frames[1].delay, 50.0);
    }

    void framesMakeAClipInAnEmptyAtlasAndStayUntrimmed()
    {
        QImage art = blankImage({512, 512});
        copyPixels(art, {2, 3}, test::markedArt({4, 4}));
        Typed from(art, regionA,
                   "<Animation name='run' delay='70'><Frame region='a'/></Animation>");
        Typed to({}, {});
        const QByteArray copied = copyFrames(from.document, {0});
        QVERIFY(copied.size() < 1000);
        QVERIFY(pasteInto(to.document, copied));
        QCOMPARE(to.document.selection().frames.size(), 1);
        test::save(to.document, to.path);
        const Asset saved = test::open(to.path).asset;
        QCOMPARE(saved.atlas.clipNamed("run")->delay, 70);
        QVERIFY(!saved.atlas.regions.at(0).isTrimmed());
        QVERIFY(test::looksSame(canvasOf(saved, "a"), art.copy(0, 0, 8, 8)));
    }

    void theSameArtWithAnotherOriginSharesItsPixels()
    {
        QImage wide = blankImage({20, 8});
        copyPixels(wide, {12, 0}, test::markedArt({8, 8}));
        Typed from(wide, "<Region name='a' x='12' y='0' width='8' height='8' originX='4'/>");
        Typed to(test::markedArt({8, 8}), regionA);
        from.document.pickRegions({test::regionId(from.document.atlas(), "a")});
        QVERIFY(pasteInto(to.document, copyFrom(from.document)));
        QCOMPARE(to.document.selection().regions, {test::regionId(to.document.atlas(), "a-2")});
        QCOMPARE(to.document.atlas().regions.at(1).area, QRect(0, 0, 8, 8));
        QVERIFY(to.document.sheet() == to.document.saved().sheet);
    }

    void withinOneAtlasNothingIsDoubled()
    {
        test::OpenAtlas file;
        Document &document = file.document;
        const QByteArray frame = copyFrames(document, {0});
        QVERIFY(test::nudge(document));
        QVERIFY(pasteInto(document, frame));
        QCOMPARE(shown(document), "a a b c a");

        document.pickRegions({test::regionId(document.atlas(), "a")});
        const QByteArray region = copyFrom(document);
        QVERIFY(!pasteInto(document, region));
        QVERIFY(document.edit("Cut", deleteSelection));
        QVERIFY(pasteInto(document, region));
        QVERIFY(!pasteInto(document, region));
        QVERIFY(writeAtlas(document.atlas())
                    .contains("name='a' x='1' y='0' width='8' height='8'/> <!-- first -->"));
        QVERIFY(document.sheet() == document.saved().sheet);
    }

    void framesKeepTheirLengthAcrossTickRates_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("target");
        QTest::addColumn<int>("tickRate");
        QTest::addColumn<double>("delay");
        const auto row = [](const char *name, const QByteArray &source, const QByteArray &target,
                            int tickRate, double delay) {
            QTest::newRow(name) << source << target << tickRate << delay;
        };
        row("as played", "delay='90' tickRate='10'", "delay='70'", 0, 100);
        row("rate taken", "delay='17' tickRate='60'", "delay='100'", 60, 17);
        row("nearest millisecond", "delay='17' tickRate='60'", "delay='70'", 0, 17);
        row("finer ticks", "delay='40' tickRate='30'", "delay='50' tickRate='120'", 120, 33);
        row("nearest tick", "delay='30'", "delay='50' tickRate='60'", 60, 33);
    }

    void framesKeepTheirLengthAcrossTickRates()
    {
        QFETCH(QByteArray, source);
        QFETCH(QByteArray, target);
        const auto clip = [](const QByteArray &timing) -> QByteArray {
            return "<Animation name='run' " + timing + "><Frame region='a'/></Animation>";
        };
        Typed from(test::markedArt({8, 8}), regionA, clip(source));
        Typed to(test::markedArt({8, 8}), regionA, clip(target));
        QVERIFY(pasteInto(to.document, copyFrames(from.document, {0})));
        const Animation &pasted = *to.document.clip();
        QTEST(pasted.tickRate, "tickRate");
        QTEST(pasted.delayOf(pasted.frames.last()), "delay");
    }

    void aFrameKeepsItsUnknownChildAndItsComment()
    {
        const QByteArray frame =
            "<Frame region='a'><!-- why --><Sound file='step'/></Frame> <!-- loud -->";
        Typed from(test::markedArt({8, 8}), regionA,
                   "<Animation name='run' delay='70'>" + frame + "</Animation>");
        Document &document = from.document;
        const QByteArray copied = copyFrames(document, {0});
        QVERIFY(document.edit("Cut", deleteSelection));
        test::save(document, from.path);
        QVERIFY(!readFile(from.path).contains("Sound"));
        QVERIFY(pasteInto(document, copied));
        QCOMPARE(writeAtlas(document.atlas()).count(frame), 1);
        QVERIFY(document.edit("Duplicate", duplicateSelection));
        test::save(document, from.path);
        QCOMPARE(readFile(from.path).count(frame), 2);
        QVERIFY(document.edit("Duplicate", duplicateSelection));
        QCOMPARE(writeAtlas(document.atlas()).count(frame), 3);

        Typed other(test::markedArt({8, 8}), regionA, "<Animation name='hop' delay='70'/>");
        QVERIFY(pasteInto(other.document, copied));
        test::save(other.document, other.path);
        QCOMPARE(readFile(other.path).count(frame), 1);
    }

    void corpusRegionsLookTheSameInOneAtlas()
    {
        SKIP_WITHOUT_CORPUS();
        Snapshot all;
        Progress progress;
        int count = 0;
        for (QDirIterator files(test::corpusPath(), {"*.xml", "*.plist"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            Snapshot from;
            const QString path = files.next();
            if (!test::errorFrom([&] { from = {test::open(path).asset}; }).isEmpty() ||
                from.sheet.isNull())
                continue;
            for (int row = 0; row < std::min(from.atlas.regions.size(), 3); ++row, ++count) {
                const Region &region = from.atlas.regions.at(row);
                from.selection.pickRegions(from.atlas, {region.id});
                paste(all, copySelection(from, path, progress), "all", progress);
                const Region &pasted = *all.atlas.regions.find(all.selection.regions.first());
                QVERIFY2(
                    test::looksSame(drawCanvas(all.sheet, pasted), drawCanvas(from.sheet, region)),
                    qPrintable(path));
            }
        }
        QVERIFY(count > 0);
    }

    void artThatIsMissingIsNotMadeUp()
    {
        Typed from({}, regionA, "<Animation name='run' delay='70'><Frame region='a'/></Animation>");
        Typed to(test::markedArt({8, 8}), {});
        const QByteArray copied = copyFrames(from.document, {0});
        QVERIFY(!pasteInto(to.document, copied));
        QVERIFY(pasteInto(from.document, copied));
        QCOMPARE(shown(from.document), "a a");
    }

    void aShapeIsPastedOnceOnEachSelectedFrame()
    {
        test::OpenAtlas file;
        Document &document = file.document;
        const QList<FrameId> frames = test::frameIds(*document.clip(), {0, 1});
        document.select(
            [&](Selection &s) { s.shape = ShapeRef{.clip = s.clip, .frame = frames[1]}; });
        const QByteArray copied = copyFrom(document);
        document.pickFrames(frames);
        QVERIFY(pasteInto(document, copied));
        QCOMPARE(writeAtlas(document.atlas()).count("damage='5'"), 2);
        QVERIFY(!pasteInto(document, copied));
    }

    void otherTextIsRefused()
    {
        test::OpenAtlas file;
        QVERIFY(!pasteInto(file.document, "hello"));
        QVERIFY(!pasteInto(file.document, copyFrames(file.document, {0}).chopped(1)));
        QVERIFY(!file.document.isModified());
    }

    void deletingGoesOnToTheNextFrameAndStopsAtTheClip()
    {
        test::OpenAtlas file;
        Document &document = file.document;
        document.pickFrames(test::frameIds(*document.clip(), {1}));
        for (const char *left : {"a c a", "a a", "a", ""}) {
            QVERIFY(document.edit("Delete", deleteSelection));
            QCOMPARE(shown(document), left);
        }
        QVERIFY(!document.edit("Delete", deleteSelection));
    }

    void duplicatingFollowsTheFocus()
    {
        test::OpenAtlas file;
        Document &document = file.document;
        QVERIFY(document.edit("Duplicate", duplicateSelection));
        QCOMPARE(document.clip()->name, "walk-2");
        document.pickRegions({test::regionId(document.atlas(), "c")});
        QVERIFY(document.edit("Duplicate", duplicateSelection));
        QCOMPARE(document.selection().regions, {test::regionId(document.atlas(), "c-2")});
        QCOMPARE(shown(document), "a b c a");
    }
};

PEG_TEST(ClipboardTest)
#include "tst_clipboard.moc"
