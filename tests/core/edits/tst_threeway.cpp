#include "core/edits/clips.h"
#include "core/edits/frames.h"
#include "core/edits/regions.h"
#include "core/edits/threeway.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/packing/packing.h"
#include "tests/support/documents.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace peg;

class ThreeWayTest : public QObject
{
    Q_OBJECT

    /// Each element has a tag of its own, by which a test knows it without any matcher.
    static QByteArray typed()
    {
        static const QByteArray text = readFile(test::sourcePath("tests/fixtures/tagged.xml"));
        return text;
    }

    Progress m_progress;

    static Asset read(const QByteArray &text)
    {
        return {readAtlas(text), Sheet(test::markedArt({32, 8}))};
    }
    Merged merge(const QByteArray &ours, const QByteArray &theirs, const MergeOptions &options = {})
    {
        return mergeAssets(read(typed()), read(ours), read(theirs), options, m_progress);
    }
    /// The merge in which every conflict goes to their side.
    Merged mergeYielding(const QByteArray &ours, const QByteArray &theirs, Side lead)
    {
        MergeOptions options{.lead = lead};
        while (true) {
            Merged merged = merge(ours, theirs, options);
            const auto isYielded = [&](const Conflict &c) { return options.yielded.contains(c); };
            if (std::ranges::all_of(merged.conflicts, isYielded))
                return merged;
            options.yielded += merged.conflicts;
        }
    }

    /// Each edit writes a number that no other does, or removes elements.
    static void editAtRandom(Atlas &atlas, QRandomGenerator &random, int mark)
    {
        const auto below = [&](qsizetype count) { return random.bounded(int(count)); };
        const QString text = QString::number(mark);
        if (atlas.regions.isEmpty() || atlas.clips.isEmpty())
            return;
        Region &region = atlas.regions.editAt(below(atlas.regions.size()));
        Animation &clip = atlas.clips.editAt(below(atlas.clips.size()));
        Frame spare;
        Frame &frame = clip.frames.isEmpty() ? spare : clip.frames[below(clip.frames.size())];
        Frame added = frameOf(region.id);
        added.delay = mark;
        switch (below(16)) {
        case 0: region.name = "r" + text; break;
        case 1: region.origin = QPointF(mark, 0); break;
        case 2: region.shapes.append(Shape::box("hurt", QRectF(mark, 0, 1, 1))); break;
        case 3: removeRegions(atlas, {region.id}); break;
        case 4: addRegion(atlas, {below(24), 0, 4, 4}, "new" + text); break;
        case 5: clip.name = "c" + text; break;
        case 6: clip.delay = mark; break;
        case 7: removeClips(atlas, {clip.id}); break;
        case 8: atlas.add(Animation{.name = "c" + text, .frames = {frameOf(region.id)}}); break;
        case 9: insertFrames(atlas, clip.id, below(clip.frames.size() + 1), {added}); break;
        case 10: removeFrames(clip, {frame.id}); break;
        case 11: moveFrames(clip, {frame.id}, below(clip.frames.size() + 1)); break;
        case 12: frame.delay = mark; break;
        case 13: frame.events.append(Event{.name = "e" + text}); break;
        case 14: frame.shapes = {Shape::box("hit", QRectF(0, 0, mark, 1))}; break;
        default: peg::setProperty(below(2) ? static_cast<Element &>(atlas) : frame, "note", text);
        }
    }

    static QSet<QString> numbersIn(const QByteArray &text, const char *pattern)
    {
        QSet<QString> found;
        for (const auto &match : QRegularExpression(pattern).globalMatch(QString::fromUtf8(text)))
            found.insert(match.captured());
        return found;
    }

    /// All that a side wrote is there, and all that it removed is gone.
    static bool hasEditsOf(const QByteArray &side, const QByteArray &merged)
    {
        const char *marks = R"([5-6]\d{3})";
        const char *tags = "tag=.1[01][0-9]";
        return numbersIn(merged, marks).contains(numbersIn(side, marks)) &&
               numbersIn(side, tags).contains(numbersIn(merged, tags));
    }

private slots:
    void noEditIsMissingUnlessReported()
    {
        int clean = 0;
        const int seeds = std::max(300, qEnvironmentVariableIntValue("SPRITEPEG_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            std::array<QByteArray, 2> sides;
            for (int mark = 5000; QByteArray & side : sides) {
                Atlas atlas = readAtlas(typed());
                for (int edits = random.bounded(1, 5); edits > 0; --edits)
                    editAtRandom(atlas, random, ++mark);
                side = writeAtlas(atlas);
            }
            const auto &[ours, theirs] = sides;
            const Side lead = Side(seed % 2);
            const Merged merged = merge(ours, theirs, {.lead = lead});
            const QByteArray text = writeAtlas(merged.asset.atlas);
            const QByteArray story = "seed " + QByteArray::number(seed);
            QVERIFY2(hasEditsOf(ours, text), story);
            QVERIFY2(hasEditsOf(theirs, writeAtlas(mergeYielding(ours, theirs, lead).asset.atlas)),
                     story);
            for (const Animation &clip : readAtlas(text).clips)
                QVERIFY2(
                    std::ranges::all_of(clip.frames, [](const Frame &f) { return bool(f.region); }),
                    story);
            if (!merged.conflicts.isEmpty())
                continue;
            ++clean;
            QVERIFY2(hasEditsOf(theirs, text), story);
            for (const QByteArray &line : typed().split('\n')) {
                if (ours.contains(line) && theirs.contains(line) && !line.contains("</"))
                    QVERIFY2(text.contains(line), line + story);
            }
        }
        QVERIFY(clean > seeds / 2 && clean < seeds);
    }

    void aSideThatChangedNothingLeavesTheOthersBytes()
    {
        const QByteArray edited = typed().replace("'62.5'", " '70' ").replace("The hero", "Ours");
        QCOMPARE(writeAtlas(merge(typed(), edited).asset.atlas), edited);
        QCOMPARE(writeAtlas(merge(edited, typed(), {.lead = Side::Ours}).asset.atlas), edited);
    }

    void onlyAValueThatBothChangedIsAConflict()
    {
        const Merged merged =
            merge(typed()
                      .replace("'jab' delay='50'", "'poke' delay='40'")
                      .replace("x='1' y='2'", "x='5' y='2'"),
                  typed().replace("delay='50'", "delay='60'").replace("width='3'", "width='9'"));
        QCOMPARE(merged.conflicts, QList<Conflict>({{"clip poke", "delay", "40", "60"}}));
        const Animation &clip = *merged.asset.atlas.clipNamed("poke");
        QCOMPARE(clip.delay, 40.0);
        QCOMPARE(clip.frames[1].shapes[0].bounds(), QRectF(5, 2, 9, 4));
    }

    void workAndTheLoopStayWithTheirFrames()
    {
        const QByteArray first = "<Frame region='a' tag='113'/>";
        const Merged merged = merge(typed().replace("tag='114'", "delay='90' tag='114'"),
                                    typed()
                                        .replace(first, "<Frame region='c'/>" + first)
                                        .replace("loopStart='1'", "loopStart='2'"));
        const Atlas &atlas = merged.asset.atlas;
        const Animation &clip = *atlas.clipNamed("jab");
        QVERIFY(merged.conflicts.isEmpty());
        QCOMPARE(test::frameNames(atlas, clip), "c a d");
        QVERIFY(clip.loopStart == 2 && clip.frames[2].delay == 90);
    }

    void twoThingsGivenOneNameBothStay()
    {
        const auto adding = [](const QByteArray &x) {
            return typed().replace("</Regions>", "<Region name='e' x='" + x +
                                                     "' width='4' height='4'/></Regions>");
        };
        QCOMPARE(merge(adding("1"), adding("1")).asset.atlas.regions.size(), 5);
        const Merged merged = merge(adding("1"), adding("9"));
        QCOMPARE(merged.conflicts.size(), 1);
        QCOMPARE(merged.asset.atlas.regionNamed("e")->area.x(), 1);
        QCOMPARE(merged.asset.atlas.regionNamed("e-2")->area.x(), 9);
    }

    void artCountsByItsLooks()
    {
        const Asset base = read(typed());
        QImage painted = base.sheet.original();
        painted.setPixel(9, 1, 0xffffffff);
        const Asset theirs{base.atlas, Sheet(painted)};
        const Asset ours = repack(base, {.padding = 3}, m_progress);
        const Merged merged = mergeAssets(base, ours, theirs, {}, m_progress);
        QVERIFY(merged.conflicts.isEmpty());
        for (const Region &region : merged.asset.atlas.regions) {
            QCOMPARE(drawCanvas(merged.asset.sheet, region),
                     drawCanvas(theirs.sheet, *theirs.atlas.regionNamed(region.name)));
        }
        QCOMPARE(merged.asset.atlas.regionNamed("d")->area, ours.atlas.regionNamed("d")->area);
    }
};

PEG_TEST(ThreeWayTest)
#include "tst_threeway.moc"
