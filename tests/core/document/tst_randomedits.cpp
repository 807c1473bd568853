#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/model/walk.h"
#include "tests/support/documents.h"
#include "tests/support/randomedits.h"

#include <QRandomGenerator>

using namespace peg;

class RandomEditsTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    int below(int count) { return m_random.bounded(count); }

    /// Leaves only what an atlas means: not its ids, its text or the order of its properties.
    /// The model's own operator== compares the rest, so the writer has no say in it.
    static Atlas meaning(const Atlas &atlas)
    {
        const auto strip = []<class Part>(Part &element) {
            // A shape that has changed its type still holds the measures of the old one.
            if constexpr (std::is_same_v<Part, Shape>) {
                element.size = element.type == Shape::Box ? element.size : QSizeF();
                element.radius = element.type == Shape::Circle ? element.radius : 0;
            }
            element.node = -1;
            element.loan.reset();
            std::ranges::sort(element.properties, {}, &Property::name);
            std::ranges::sort(element.unusable, {}, &Property::name);
        };
        Atlas bare{atlas.root()};
        bare.source.reset();
        strip(bare);
        for (Character &character : bare.characters) {
            strip(character);
            std::ranges::for_each(character.shapes, strip);
        }
        QHash<RegionId, RegionId> ids;
        for (Region region : atlas.regions) {
            walk(region, strip);
            ids.insert(region.id, bare.add(region));
        }
        for (Animation clip : atlas.clips) {
            walk(clip, strip);
            for (Frame &frame : clip.frames) {
                if (frame.region)
                    frame.region = ids.value(frame.region);
            }
            bare.add(clip);
        }
        return bare;
    }

private slots:
    void eachStateReadsBackAndUndoGivesTheOriginal()
    {
        const QByteArray typed = readFile(test::sourcePath("tests/fixtures/hand-typed.xml"));
        const QList<QByteArray> originals{typed,
                                          "\xef\xbb\xbf" + QByteArray(typed).replace("\n", "\r\n"),
                                          QByteArray(typed).replace("\n", ""),
                                          readFile(test::sourcePath("tests/fixtures/v1/atlas.xml")),
                                          "<TextureAtlas><Animations/></TextureAtlas>"};
        const int seeds = std::max(10, qEnvironmentVariableIntValue("SPRITEPEG_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            m_random.seed(seed);
            test::RandomEditor editor(seed);
            const QByteArray &original = originals[seed % originals.size()];
            const test::Folder folder;
            const QString path = folder.write("atlas.xml", original);
            Document document;
            document.open(test::open(path), path);
            bool changed = false;
            for (int step = 0; step < 80; ++step) {
                if (below(8) == 0)
                    document.history().setIndex(document.history().index() + below(5) - 3);
                document.edit("Edit", [&](Snapshot &s) { editor.edit(s); }, below(4) == 0);
                const QByteArray bytes = writeAtlas(document.atlas());
                changed = changed || bytes != original;
                const Atlas read = readAtlas(bytes);
                QVERIFY2(meaning(read) == meaning(document.atlas()),
                         QByteArray::number(seed) + bytes);
                QCOMPARE(writeAtlas(read), bytes);
                if (below(15) == 0) {
                    test::save(document, path);
                    QCOMPARE(writeAtlas(document.atlas()), bytes);
                }
            }
            QVERIFY(changed);
            document.history().setIndex(0);
            test::save(document, path);
            QCOMPARE(readFile(path), original);
        }
    }
};

PEG_TEST(RandomEditsTest)
#include "tst_randomedits.moc"
