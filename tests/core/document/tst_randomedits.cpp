#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "tests/support/documents.h"
#include "tests/support/randomedits.h"

#include <QRandomGenerator>

using namespace peg;

class RandomEditsTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random;

    int below(int count) { return m_random.bounded(count); }

    /// Everything that an atlas means, whatever its ids, its text and the order of its properties.
    static QByteArray meaning(Atlas atlas)
    {
        atlas.source.reset();
        QByteArrayList lines = writeAtlas(atlas).replace(">\n", " \n").split('\n');
        for (QByteArray &line : lines) {
            QByteArrayList words = line.split(' ');
            std::ranges::sort(words);
            line = words.join(' ');
        }
        for (const Animation &clip : atlas.clips) {
            for (const Frame &frame : clip.frames)
                lines.append(QByteArray::number(atlas.regions.rowOf(frame.region)));
        }
        return lines.join('\n');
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
            for (int step = 0; step < 80; ++step) {
                if (below(8) == 0)
                    document.history().setIndex(document.history().index() + below(5) - 3);
                document.edit("Edit", [&](Snapshot &s) { editor.edit(s); }, below(4) == 0);
                const QByteArray bytes = writeAtlas(document.atlas());
                const Atlas read = readAtlas(bytes);
                QVERIFY2(meaning(read) == meaning(document.atlas()),
                         QByteArray::number(seed) + bytes);
                QCOMPARE(writeAtlas(read), bytes);
                if (below(15) == 0) {
                    test::save(document, path);
                    QCOMPARE(writeAtlas(document.atlas()), bytes);
                }
            }
            QVERIFY(writeAtlas(document.atlas()) != original);
            document.history().setIndex(0);
            test::save(document, path);
            QCOMPARE(readFile(path), original);
        }
    }
};

PEG_TEST(RandomEditsTest)
#include "tst_randomedits.moc"
