#include "core/checks/problem.h"
#include "core/edits/clips.h"
#include "core/edits/rename.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "tests/support/documents.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace peg;

/// Atlases from public projects, and the quirks beside them.
class RealAtlasesTest : public QObject
{
    Q_OBJECT

    static QStringList atlases()
    {
        QStringList paths;
        QDirIterator files(test::corpusPath("monogame"), {"*.xml"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext())
            paths.append(files.next());
        return paths;
    }
    static QString quirk(const QString &name)
    {
        return test::corpusPath("../quirks/Content/defs/" + name);
    }
    static QList<int> problemLines(const Imported &file)
    {
        Progress progress;
        QList<int> lines;
        for (const Problem &problem : findProblems(file.asset, file.notes, progress)) {
            if (problem.severity != Severity::Hint && !lines.contains(problem.line))
                lines.append(problem.line);
        }
        return lines;
    }
    static void verifySavedUnchanged(const QString &path)
    {
        const QByteArray original = readFile(path);
        const QByteArray saved = writeAtlas(test::open(path).asset.atlas);
        QVERIFY(saved.contains("<Animations"));
        static const QRegularExpression added(R"(\r?\n[ \t]*<Animations ?/>)");
        QCOMPARE(original.contains("<Animations")
                     ? saved
                     : QString::fromLatin1(saved).remove(added).toLatin1(),
                 original);
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_CORPUS();
        QVERIFY(!atlases().isEmpty());
    }

    void eachSavesUnchanged()
    {
        const QStringList quirks{quirk("hand-typed.xml"), quirk("mistakes.xml"),
                                 quirk("no-animations.xml")};
        for (const QString &path : atlases() + quirks)
            verifySavedUnchanged(path);
    }

    void eachFrameShowsArt()
    {
        for (const QString &path : atlases()) {
            const auto [atlas, sheet, others] = test::open(path).asset;
            QCOMPARE(sheet.isNull(), path.contains(u"missing-image"));
            for (const Animation &clip : sheet.isNull() ? Table<Animation>() : atlas.clips) {
                for (const Frame &frame : clip.frames) {
                    const Region *region = atlas.regionOf(frame);
                    QVERIFY2(region && !opaqueBounds(sheet, *region).isEmpty(), qPrintable(path));
                }
            }
        }
    }

    void aRenameChangesOnlyItsName()
    {
        for (const QString &path : atlases()) {
            const Atlas atlas = test::open(path).asset.atlas;
            for (const Region &region : atlas.regions) {
                Atlas renamed = atlas;
                renameRegions(renamed, {region.id}, {"@renamed@"});
                QByteArray saved = writeAtlas(renamed);
                QVERIFY(saved.contains("@renamed@"));
                QCOMPARE(saved.replace("@renamed@", region.name.toUtf8()), writeAtlas(atlas));
            }
        }
    }

    void quirksGiveTheirStatedResults()
    {
        const Imported typed = test::open(quirk("hand-typed.xml"));
        const Atlas &atlas = typed.asset.atlas;
        QCOMPARE(atlas.regions.size(), 3);
        QCOMPARE(propertyOf(atlas.regions.at(2), "team"), QString("red"));
        const Animation &clip = atlas.clips.at(0);
        QCOMPARE(test::frameNames(atlas, clip), "a b & c");
        QCOMPARE(clip.delayOf(clip.frames[1]), 62.5);
        QVERIFY(propertyOf(clip, "isLooping") && propertyOf(clip.frames[1], "duration"));
        QCOMPARE(problemLines(typed), QList<int>{12});

        const Imported bare = test::open(quirk("no-animations.xml"));
        QVERIFY(!bare.asset.sheet.isNull());
        QVERIFY(bare.notes.value(0).text.contains(u"letter case"));

        QCOMPARE(problemLines(test::open(quirk("mistakes.xml"))),
                 QList<int>({6, 7, 8, 9, 10, 12, 15, 17, 18, 19}));
    }
};

PEG_TEST(RealAtlasesTest)
#include "tst_realatlases.moc"
