#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/regions.h"
#include "core/edits/rename.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/documents.h"

using namespace peg;

class AtlasWriterTest : public QObject
{
    Q_OBJECT

    using Change = std::function<void(Atlas &)>;

    static QString edited(const QString &text, const Change &change)
    {
        Atlas atlas = readAtlas(text.toUtf8());
        change(atlas);
        return QString::fromUtf8(writeAtlas(atlas));
    }
    /// What `change` makes of the text between `start` and `end`.
    static QString within(const QString &start, const QString &text, const QString &end,
                          const Change &change)
    {
        const QString whole = edited(start + text + end, change);
        const bool framed = whole.startsWith(start) && whole.endsWith(end);
        return framed ? whole.sliced(start.size()).chopped(end.size()) : whole;
    }
    static QString regions(const QString &text, const Change &change)
    {
        return within("<TextureAtlas>\n <Regions>", text,
                      "\n </Regions>\n <Animations/>\n</TextureAtlas>", change);
    }
    static QString frames(const QString &text, const std::function<void(Animation &)> &change)
    {
        return within("<TextureAtlas>\n <Animations>\n  <Animation>", text,
                      "\n  </Animation>\n </Animations>\n</TextureAtlas>",
                      [&](Atlas &atlas) { change(atlas.clips.editAt(0)); });
    }
    static Frame frameNamed(const QString &region)
    {
        Frame frame;
        frame.region.name = region;
        return frame;
    }
    static void addBox(Atlas &atlas)
    {
        atlas.regions.editAt(0).shapes.append(Shape::box("hit", {1, 2, 3, 4.5}));
    }

private slots:
    void whatWasNotEditedIsSavedByteForByte()
    {
        const QByteArray plain = readFile(test::sourcePath("tests/fixtures/hand-typed.xml"));
        const auto with = [&](const char *from, const char *to) {
            return QByteArray(plain).replace(from, to);
        };
        const QList<QByteArray> forms{
            plain, "\xef\xbb\xbf" + with("\n", "\r\n"), with("\n", "\r"), with("\n", ""),
            with("\n", " \t\n\n"), with("\t", "  ").trimmed(),
            "<?xml version='1.0' encoding='UTF8' standalone='yes' ?>" + plain,
            "<?xml version=\"1.0\" encoding=\"windows-1252\"?>\n" + plain,
            "<!DOCTYPE TextureAtlas>\n" + plain,
            // Past the parser's buffer, with characters of every length across its edges.
            with("<Regions>",
                 "<Regions>" + QByteArray("<Region name='é走😀'/>\r\n").repeated(3000))};
        for (const QByteArray &bytes : forms) {
            const Atlas atlas = readAtlas(bytes);
            QCOMPARE(test::frameNames(atlas, atlas.clips.at(0)), "a b & c 走る😀 gone");
            QCOMPARE(writeAtlas(atlas), bytes);
        }
    }

    void aRenameChangesOnlyTheName()
    {
        const QString text =
            QString::fromUtf8(readFile(test::sourcePath("tests/fixtures/hand-typed.xml")));
        QCOMPARE(
            edited(text,
                   [](Atlas &a) { renameRegions(a, {test::regionId(a, "b & c")}, {"<%1>"}); }),
            QString(text).replace("b &amp; c", "&lt;%1&gt;").replace("b &#38; c", "&lt;%1&gt;"));
    }

    void anyNameStaysText()
    {
        const QString name = " \"it's\" <&amp;> ]]> %1\t\r\n😀 ";
        for (const char *region : {"<Region name='a'/>", "<Region name=\"a\"/>", "<Region/>"}) {
            Atlas atlas = test::atlasFrom(region);
            atlas.regions.editAt(0).name = atlas.texture = name;
            const Atlas read = readAtlas(writeAtlas(atlas));
            QCOMPARE(read.regions.at(0).name, name);
            QCOMPARE(read.texture, name);
        }
    }

    void anEditTouchesOneAttribute()
    {
        const auto move = [](Atlas &a) { a.regions.editAt(0).area.moveTo(9, 3); };
        QCOMPARE(regions("<Region x = '1'\n\twidth='08' own='1' rotation='0' trimX='?' />", move),
                 "<Region x = '9'\n\twidth='08' own='1' rotation='0' trimX='?' y='3' />");
        QCOMPARE(regions("<Region x='1.5'/>", move), "<Region x='9' y='3'/>");
        QCOMPARE(frames("<Frame flipX='True' delay='5.0'/>",
                        [](Animation &clip) { clip.frames[0].flipX = false; }),
                 "<Frame delay='5.0'/>");
    }

    void anOriginAtZeroIsStated()
    {
        QCOMPARE(regions("<Region/>", [](Atlas &a) { a.regions.editAt(0).origin = QPointF(); }),
                 R"(<Region originX="0" originY="0"/>)");
        QCOMPARE(
            regions("<Region originY='0'/>", [](Atlas &a) { a.regions.editAt(0).origin.reset(); }),
            "<Region/>");
    }

    void newElementsLookLikeTheirNeighbours()
    {
        const auto add = [](Atlas &a) { addRegion(a, {1, 2, 3, 4}, "r"); };
        QCOMPARE(regions("\r\n\t\t<Region name = 'a'/> <!-- a -->", add),
                 "\r\n\t\t<Region name = 'a'/> <!-- a -->"
                 "\r\n\t\t<Region name = 'r-1' x = '1' y = '2' width = '3' height = '4'/>");
        QCOMPARE(regions("", add),
                 "\n  <Region name=\"r-1\" x=\"1\" y=\"2\" width=\"3\" height=\"4\" />");
        QCOMPARE(
            regions("\n   <Region name='a' />", addBox),
            "\n   <Region name='a'>\n     <Box name='hit' x='1' y='2' width='3' height='4.5' />"
            "\n   </Region>");
        QCOMPARE(frames("\n\t<Frame region='a'/>",
                        [](Animation &clip) { clip.frames.prepend(frameNamed("b")); }),
                 "\n\t<Frame region='b'/>\n\t<Frame region='a'/>");
        QCOMPARE(frames("\n <Frame region='a'/> <Frame region='c'/>",
                        [](Animation &clip) { clip.frames.insert(1, frameNamed("b")); }),
                 "\n <Frame region='a'/> <Frame region='b'/> <Frame region='c'/>");
    }

    void aFileOnOneLineStaysOnIt()
    {
        QCOMPARE(
            edited("<TextureAtlas><Regions><Region name='a'/></Regions></TextureAtlas>", addBox),
            "<TextureAtlas><Regions><Region name='a'><Box name='hit' x='1' y='2' width='3' "
            "height='4.5'/></Region></Regions><Animations/></TextureAtlas>");
    }

    void removingTheLastShapeClosesTheTagAgain()
    {
        const auto clear = [](Atlas &a) { a.regions.editAt(0).shapes.clear(); };
        const QString bare = "\n  <Region name='a' />";
        QCOMPARE(regions(regions(bare, addBox), clear), bare);
        QCOMPARE(regions("<Region>\n<Box/>\n<!-- why -->\n</Region>", clear),
                 "<Region>\n<!-- why -->\n</Region>");
    }

    void commentsOnALineGoWithItsElement()
    {
        const QString text = "\n<!-- start -->\n<Frame region='a'/> <!-- a -->\n\n<!-- then -->\n"
                             "<!-- b --><Frame region='b'><Mine/></Frame>";
        QCOMPARE(frames(text, [](Animation &clip) { clip.frames.swapItemsAt(0, 1); }),
                 "\n<!-- start -->\n<!-- b --><Frame region='b'><Mine/></Frame>\n\n<!-- then -->\n"
                 "<Frame region='a'/> <!-- a -->");
        QCOMPARE(frames(text, [](Animation &clip) { clip.frames.clear(); }),
                 "\n<!-- start -->\n\n<!-- then -->");
    }

    void removingFromASharedLineLeavesNoGap()
    {
        const QString text = "\n <Frame region='a'/> <Frame region='b'/>\n <Frame/><Mine/>";
        QCOMPARE(frames(text, [](Animation &clip) { clip.frames.removeFirst(); }),
                 "\n <Frame region='b'/>\n <Frame/><Mine/>");
        QCOMPARE(frames(text, [](Animation &clip) { clip.frames.clear(); }), "\n <Mine/>");
    }

    void missingSectionsAreAddedInOrder()
    {
        const QString text =
            "<TextureAtlas>\r\n\t<Texture>a<!-- old --></Texture>%1\r\n</TextureAtlas>";
        QCOMPARE(edited(text.arg(""), [](Atlas &) {}), text.arg("\r\n\t<Animations />"));
        QCOMPARE(edited(text.arg(""),
                        [](Atlas &a) {
                            a.texture = "b";
                            addClip(a, {addRegion(a, {0, 0, 1, 1}, "r")});
                        }),
                 text.arg(QString(R"(
	<Regions>
		<Region name="r-1" x="0" y="0" width="1" height="1" />
	</Regions>
	<Animations>
		<Animation name="r" delay="100">
			<Frame region="r-1" />
		</Animation>
	</Animations>)")
                              .replace("\n", "\r\n"))
                     .replace(">a<", ">b<"));
    }

    void theDeclarationIsMendedOnceItMatters()
    {
        const QString text = "<?xml version='1.0' encoding='%1'?>"
                             "<TextureAtlas><Texture>%2</Texture><Animations/></TextureAtlas>";
        QCOMPARE(edited(text.arg("us-ascii", "a"), [](Atlas &a) { a.texture = "b"; }),
                 text.arg("us-ascii", "b"));
        QCOMPARE(edited(text.arg("us-ascii", "a"), [](Atlas &a) { a.texture = "é"; }),
                 text.arg("utf-8", "é"));
    }

    void aShapeThatChangesTypeStatesEachAttributeOnce()
    {
        QCOMPARE(regions("<Region><Box name='a' radius='big' own='1'/></Region>",
                         [](Atlas &a) { a.regions.editAt(0).shapes[0].type = Shape::Circle; }),
                 R"(<Region><Circle name="a" x="0" y="0" radius="0" own="1" /></Region>)");
    }
};

PEG_TEST(AtlasWriterTest)
#include "tst_atlaswriter.moc"
