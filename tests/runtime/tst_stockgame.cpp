#include "core/imaging/drawing.h"
#include "core/playback/stockplay.h"
#include "core/playback/timing.h"
#include "tests/runtime/csharp.h"

using namespace peg;

/// What we write, in a game that keeps the stock loader.
class StockGameTest : public QObject
{
    Q_OBJECT

    static constexpr int updates = 150;

    struct Played {
        QImage sheet;
        QHash<QString, QList<QRect>> clips;
    };

    test::CSharpFolder m_folder;

    Played play(const QString &path) const
    {
        QStringList lines =
            m_folder.run({path, QString::number(updates)}).split(u'\n', Qt::SkipEmptyParts);
        Played played{QImage(m_folder.path("Content/" + lines.takeFirst() + ".png"))};
        for (const QString &line : std::as_const(lines)) {
            QStringList fields = line.split(u'\t');
            QList<QRect> &shown = played.clips[fields.takeFirst()];
            for (const QString &field : std::as_const(fields)) {
                const QStringList sides = field.split(u' ');
                shown.append(
                    {sides[0].toInt(), sides[1].toInt(), sides[2].toInt(), sides[3].toInt()});
            }
        }
        return played;
    }

    QString write(const Asset &asset, const QString &format, const QString &name) const
    {
        Progress progress;
        const QString path = m_folder.path("Content/art/" + name);
        writeFiles(findFormat(format)->write(asset, path, progress).files, Permission::anything());
        return path;
    }

    /// The first update that shows another picture than the editor, or one out of line with the
    /// clip's earlier pictures; -1 if there is none.
    static int firstWrongUpdate(const Asset &asset, const Animation &clip, const Played &played)
    {
        const Timing timing(clip);
        const bool repeatsWhole = clip.loop && clip.effectiveLoopStart() == 0;
        const QRect view(-40, -40, 80, 80);
        std::optional<QPoint> anchor;
        QSet<std::pair<int, QString>> checked;
        for (int update = 0; update < updates; ++update) {
            const Flicks time = timeOfTick(update, defaultRate);
            if (!repeatsWhole && time >= timing.length())
                break;
            const int index = timing.at(time).frame;
            const QRect area = played.clips[clip.name].at(update);
            if (checked.contains({index, QDebug::toString(area)}))
                continue;
            checked.insert({index, QDebug::toString(area)});
            const Frame &frame = clip.frames[index];
            const QImage wanted =
                drawFrame(asset.sheet, place(*asset.atlas.regionOf(frame), frame), view);
            const QImage shown = played.sheet.copy(area).convertToFormat(QImage::Format_ARGB32);
            const QRect wantedArt = opaqueBounds(wanted, wanted.rect());
            const QRect shownArt = opaqueBounds(shown, shown.rect());
            if (wantedArt.isNull() && shownArt.isNull())
                continue;
            anchor = anchor.value_or(wantedArt.topLeft() - shownArt.topLeft());
            if (wantedArt != shownArt.translated(*anchor) ||
                !test::looksSame(wanted.copy(wantedArt), shown.copy(shownArt)))
                return update;
        }
        return -1;
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_MONO();
        m_folder.add("StockGame.cs");
        QCOMPARE(test::errorFrom([&] { m_folder.compile(); }), "");
    }

    void theGameIsAsStrictAsTheStockLoader()
    {
        const auto file = [&](const QByteArray &clips) {
            return m_folder.write("strict.xml",
                                  "<TextureAtlas><Texture>a</Texture><Regions><Region name='a'/>"
                                  "<Region name='b' x='1'/></Regions>" +
                                      clips + "</TextureAtlas>");
        };
        QVERIFY(test::errorFrom([&] { play(file("")); }).contains("NullReference"));
        // In German, 20.5 is 205.
        const QList<QRect> shown =
            play(file("<Animations><Animation name='c' delay='20.5'><Frame region='a'/>"
                      "<Frame region='b'/></Animation></Animations>"))
                .clips["c"];
        QCOMPARE(shown.indexOf(QRect(1, 0, 0, 0)), 13);
    }

    void savedAtlasesPlayAsTheStockPreview()
    {
        Asset asset = test::randomAsset(6, {.clips = 100, .version = 1, .whole = true});
        for (int row = 0; row < 20; ++row)
            asset.atlas.clips.editAt(row).delay = row;
        const Played played = play(write(asset, atlasFormat, "saved.xml"));
        QVERIFY(test::looksSame(played.sheet, asset.sheet.pixels()));
        for (const Animation &clip : asset.atlas.clips) {
            const StockClip stock = asStock(asset.atlas, clip);
            const Timing timing(stock.clip);
            QList<QRect> expected;
            for (int update = 0; update < updates; ++update) {
                const Frame &frame =
                    stock.clip.frames[timing.at(timeOfTick(update, defaultRate)).frame];
                expected.append(stock.atlas.regionOf(frame)->area);
            }
            QCOMPARE(played.clips[clip.name], expected);
        }
    }

    void anAtlasWithoutClipsLoads()
    {
        const QString path =
            m_folder.write("Content/bare.xml", "<TextureAtlas><Texture>a</Texture></TextureAtlas>");
        QCOMPARE(test::runCli({"convert", path, "-o", path}).exitCode, 0);
        QCOMPARE(test::errorFrom([&] { play(path); }), "");
    }

    void exportsShowTheRightPicture()
    {
        for (const quint32 seed : {7, 8}) {
            const Asset asset =
                test::randomAsset(seed, {.clips = 100, .version = 1, .whole = true});
            const Played played = play(write(asset, "stock", QString("stock%1.xml").arg(seed)));
            for (const Animation &clip : asset.atlas.clips) {
                const int wrong = firstWrongUpdate(asset, clip, played);
                QVERIFY2(wrong < 0, qPrintable(clip.name + " at update " + QString::number(wrong)));
            }
        }
    }

    void exportsOfAnyTimingPlayAsWritten()
    {
        const QString path =
            write(test::randomAsset(9, {.clips = 100, .version = 1}), "stock", "any.xml");
        const Played played = play(path);
        const Asset written = test::open(path).asset;
        QCOMPARE(played.clips.size(), 100);
        for (const Animation &clip : written.atlas.clips) {
            QCOMPARE(whyNotStock(written.atlas, clip), QStringList());
            const Timing timing(clip);
            const Frame &last = clip.frames[timing.at(timeOfTick(updates - 1, defaultRate)).frame];
            QCOMPARE(played.clips[clip.name].last(), written.atlas.regionOf(last)->area);
        }
    }
};

PEG_TEST(StockGameTest)
#include "tst_stockgame.moc"
