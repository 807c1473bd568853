#include "core/document/clipboard.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/documents.h"

using namespace peg;

class ClipboardTest : public QObject
{
    Q_OBJECT

    static QByteArray copyFrames(Document &document, const QList<int> &indexes)
    {
        document.pickFrames(test::frameIds(*document.clip(), indexes));
        return copySelection(document.current());
    }
    static bool pasteInto(Document &document, const QByteArray &copied)
    {
        return document.edit("Paste", [&](Snapshot &s) { paste(s, copied); });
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

    void framesKeepTheirLengthAndRegionInAnotherDocument()
    {
        test::OpenAtlas from;
        test::OpenAtlas to;
        from.document.pickClips({from.document.atlas().clips.at(1).id});
        QVERIFY(pasteInto(to.document, copyFrames(from.document, {0})));
        const Frame &pasted = to.document.clip()->frames.last();
        QCOMPARE(pasted.delay, 200.0);
        QCOMPARE(pasted.region, test::regionId(to.document.atlas(), "b"));
    }

    void aShapeIsPastedOnceOnEachSelectedFrame()
    {
        test::OpenAtlas file;
        Document &document = file.document;
        const QList<FrameId> frames = test::frameIds(*document.clip(), {0, 1});
        document.select(
            [&](Selection &s) { s.shape = ShapeRef{.clip = s.clip, .frame = frames[1]}; });
        const QByteArray copied = copySelection(document.current());
        document.pickFrames(frames);
        QVERIFY(pasteInto(document, copied));
        QCOMPARE(writeAtlas(document.atlas()).count("damage='5'"), 2);
        QVERIFY(!pasteInto(document, copied));
    }

    void otherTextIsRefused()
    {
        test::OpenAtlas file;
        QVERIFY(!pasteInto(file.document, "hello"));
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
