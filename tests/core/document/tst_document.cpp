#include "core/document/clipboard.h"
#include "core/document/problemfinder.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/documents.h"

#include <QSignalSpy>

using namespace peg;
using test::nudge;

class DocumentTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<test::OpenAtlas> m_file;

    Document &document() { return m_file->document; }
    QUndoStack &history() { return document().history(); }
    int x() { return document().atlas().regions.at(0).area.x(); }
    void dragBy(int by)
    {
        document().drag([=](Snapshot &s) { s.atlas.regions.editAt(0).area.translate(by, 0); });
    }
    void repaint(int seed)
    {
        document().edit("Pack",
                        [=](Snapshot &s) { s.sheet = Sheet(test::markedArt({256, 256}, seed)); });
    }

private slots:
    void init() { m_file = std::make_unique<test::OpenAtlas>(1'000'000); }

    void workOnWholeSheetsGoesToTheRunner()
    {
        repaint(1);
        const QRgb colour = document().sheet().pixels().pixel(9, 9) | 0xff000000;
        QStringList titles;
        bool cancels = false;
        document().setRunner([&](const QString &title, const auto &work) {
            titles.append(title);
            Progress progress;
            if (cancels)
                progress.cancel();
            try {
                work(progress);
            } catch (const Cancelled &) {
                return false;
            }
            return true;
        });
        const auto shown = [&] { return document().shownPage().pixels().pixel(9, 9); };
        document().edit("Move",
                        [](Snapshot &s) { s.atlas.regions.editAt(0).area.translate(1, 0); });
        QCOMPARE(titles, QStringList());

        // Such an edit may be a reload, which must not stop halfway.
        cancels = true;
        QVERIFY(document().edit("Skin", [&](Snapshot &s) {
            s.atlas.skins.append(
                {.name = "red", .layer = "coat", .recolour = {{colour, 0xffff0001}}});
        }));
        document().wear({"red"});
        QCOMPARE(titles, (QStringList{"Skin", "Wardrobe"}));
        QCOMPARE(document().outfit(), Outfit());
        QCOMPARE(shown(), colour);

        cancels = false;
        document().wear({"red"});
        QCOMPARE(shown(), 0xffff0001);
        history().undo();
        QCOMPARE(shown(), colour);
    }

    void undoRestoresContentAndSelection()
    {
        document().pickRegions({test::regionId(document().atlas(), "b")});
        const Snapshot before = document().current();
        QCOMPARE(before.selection.frames, test::frameIds(*before.clip(), {1}));
        QVERIFY(document().edit("Delete", deleteSelection));
        QVERIFY(document().isModified() && document().selection().regions.isEmpty());
        history().undo();
        QVERIFY(!document().isModified());
        QVERIFY(document().atlas() == before.atlas && document().selection() == before.selection);
    }

    void oneSignalSaysWhatChanged()
    {
        QList<Changes> seen;
        const QObject listener;
        connect(&document(), &Document::changed, &listener,
                [&](const Changes &c) { seen.append(c); });
        nudge(document());
        history().undo();
        QCOMPARE(seen.size(), 2);
        for (const Changes &changes : seen) {
            QCOMPARE(changes.regions, {test::regionId(document().atlas(), "a")});
            QVERIFY(changes.clips.isEmpty() && !changes.regionRows && !changes.root);
        }
    }

    void aFailedOrEmptyEditLeavesNoStep()
    {
        const QSignalSpy refused(&document(), &Document::refused);
        QVERIFY(!nudge(document(), 0));
        QVERIFY(!document().edit("Fail", [](Snapshot &s) {
            s.atlas.texture = "half done";
            throw Error("No.");
        }));
        QCOMPARE(refused.value(0).value(0).toString(), "No.");
        QVERIFY(history().count() == 0 && !document().isModified());
    }

    void nudgesMergeButNotAcrossASave()
    {
        nudge(document(), 1, true);
        nudge(document(), -1, true);
        QCOMPARE(history().count(), 0);
        nudge(document(), 1, true);
        nudge(document(), 1, true);
        test::save(document(), m_file->path);
        nudge(document(), 1, true);
        QCOMPARE(history().count(), 2);
        history().undo();
        QVERIFY(x() == 2 && !document().isModified());
    }

    void aDragIsOneStep()
    {
        document().beginDrag();
        dragBy(3);
        dragBy(5);
        QCOMPARE(x(), 5);
        QCOMPARE(writeAtlas(document().settled().atlas), m_file->original);
        document().endDrag("Move");
        QCOMPARE(history().count(), 1);
        history().undo();
        QCOMPARE(x(), 0);
    }

    void aDragThatIsInterruptedLeavesNothing()
    {
        const QList<std::function<void()>> interruptions{
            [&] { document().cancelDrag(); }, [&] { document().pickClips({}); },
            [&] { dragBy(0), document().endDrag("Move"); },
            [&] { test::save(document(), m_file->path); }};
        for (const auto &interrupt : interruptions) {
            document().beginDrag();
            dragBy(3);
            interrupt();
            dragBy(4);
            document().endDrag("Move");
            QVERIFY(x() == 0 && history().count() == 0 && !document().isModified());
        }
    }

    void undoReachesPastASave()
    {
        document().pickRegions({test::regionId(document().atlas(), "a")});
        document().edit("Delete", deleteSelection);
        test::save(document(), m_file->path);
        QVERIFY(!readFile(m_file->path).contains("first"));
        QCOMPARE(document().atlas().lineOf(document().atlas().regions.at(0)), 4);
        history().undo();
        QVERIFY(document().isModified());
        history().redo();
        QVERIFY(!document().isModified());
        history().undo();
        test::save(document(), m_file->path);
        QCOMPARE(readFile(m_file->path), m_file->original);
    }

    void aFailedSaveKeepsTheDocument()
    {
        nudge(document());
        QVERIFY(test::errorFrom([&] {
                    test::save(document(), m_file->path + "/a.xml");
                }).contains(u"Cannot write"));
        QVERIFY(x() == 1 && document().isModified());
        QCOMPARE(document().path(), m_file->path);
    }

    void textThatMadeNoSenseDoesNotComeBack()
    {
        for (const Direction direction : {Direction::Reverse, Direction::Forward})
            document().edit("Turn",
                            [=](Snapshot &s) { s.atlas.clips.editAt(1).direction = direction; });
        QCOMPARE(writeAtlas(document().atlas()), m_file->original.replace(" direction='left'", ""));
    }

    void theOldestStepsAreForgottenPastTheMemoryCap()
    {
        for (int seed = 0; seed < 10; ++seed)
            repaint(seed);
        while (history().canUndo())
            history().undo();
        // Three sheets of 256 KiB fit.
        QVERIFY(test::looksSame(document().sheet().pixels(), test::markedArt({256, 256}, 6)));
        history().setIndex(history().count());
        QVERIFY(test::looksSame(document().sheet().pixels(), test::markedArt({256, 256}, 9)));
    }

    void aSheetThatWasOverwrittenIsSavedAgainAfterUndo()
    {
        repaint(1);
        const QString sheet = m_file->folder.path("sheet.png");
        document().markSaved(
            saveAsset(document().settled(), m_file->path, Permission::anything(), {sheet}),
            m_file->path);
        history().undo();
        test::save(document(), m_file->path);
        QCOMPARE(test::open(m_file->path).asset.sheet.size(), QSize(32, 8));
    }

    void anImageHasNoPathToSaveOver()
    {
        const QString image = m_file->folder.path("sheet.png");
        document().open(test::open(image), image);
        QCOMPARE(document().path(), "");
        QCOMPARE(document().origin(), image);
    }

    void theSelectionIsCarriedOverByName()
    {
        document().pickRegions({test::regionId(document().atlas(), "c")});
        const Atlas other = test::atlasFrom("<Region name='c'/>", "<Animation name='walk'/>");
        const Selection carried = document().selection().carriedOver(document().atlas(), other);
        QCOMPARE(carried.regions, {other.regions.at(0).id});
        QCOMPARE(carried.clip, other.clips.at(0).id);
    }

    void problemsFollowEdits()
    {
        const ProblemFinder finder(document());
        const auto blamesRegion = [&] {
            return std::ranges::any_of(finder.problems(), [](const Problem &problem) {
                return problem.line == 4 && problem.severity != Severity::Hint;
            });
        };
        nudge(document(), 100);
        QTRY_VERIFY(blamesRegion());
        history().undo();
        QTRY_VERIFY(!blamesRegion());
    }
};

PEG_TEST(DocumentTest)
#include "tst_document.moc"
