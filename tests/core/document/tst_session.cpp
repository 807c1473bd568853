#include "core/document/recovery.h"
#include "core/edits/clips.h"
#include "core/edits/regions.h"
#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "core/imaging/drawing.h"
#include "core/packing/packing.h"
#include "tests/support/documents.h"
#include "tests/support/teller.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace peg;

namespace {

/// A game whose sheet has six sprites in a row, and an editor that may have its atlas open.
class Game : public test::Folder
{
public:
    static constexpr int sprites = 6;

    Game()
    {
        Atlas atlas;
        atlas.texture = "hero";
        Animation clip;
        clip.name = "walk";
        for (int i = 0; i < sprites; ++i) {
            Region region;
            region.name = QString::number(i);
            region.area = cell(i);
            clip.frames.append(frameOf(atlas.add(region)));
        }
        atlas.add(clip);
        write("hero.xml", writeAtlas(atlas));
        writeSheet();
        open();
    }

    static QRect cell(int place) { return {16 * place, 0, 16, 16}; }
    QImage sprite(int number) const
    {
        QImage canvas = blankImage({16, 16});
        copyPixels(canvas, {2, 3}, test::markedArt({7 + number, 11}, number));
        canvas.setPixel(4, 5, qRgb(255, retouches[number], 0));
        return canvas;
    }
    void writeSheet() const
    {
        QImage sheet = blankImage({16 * sprites, 16});
        for (int place = 0; place < sprites; ++place)
            copyPixels(sheet, cell(place).topLeft(), sprite(order[place]));
        write("hero.png", sheet);
    }
    void editFile(const std::function<void(Atlas &)> &change) const
    {
        Atlas atlas = readAtlas(readFile(file));
        change(atlas);
        write("hero.xml", writeAtlas(atlas));
    }
    void fitFile() const
    {
        editFile([&](Atlas &atlas) {
            for (int row = 0; row < atlas.regions.size(); ++row) {
                Region &region = atlas.regions.editAt(row);
                region.area = cell(int(order.indexOf(region.name.left(1).toInt())));
            }
        });
    }

    void open()
    {
        session.emplace(teller, data(), 0);
        session->open(test::open(file), file);
    }
    void edit(const std::function<void(Snapshot &)> &change)
    {
        session->document.edit("Edit", change);
    }
    void pack()
    {
        Progress progress;
        edit([&](Snapshot &s) { s = {repack(s, {.trim = true}, progress)}; });
    }
    /// Leaves the recovery files as a killed editor would.
    void crash()
    {
        edit([](Snapshot &s) { s.atlas.regions.editAt(0).shapes.append(Shape()); });
        QVERIFY(QSignalSpy(&*session, &Session::keptForRecovery).wait(20'000));
        QMap<QString, QByteArray> left;
        for (QDirIterator files(data() + "/recovery", {"*.json", "*.png"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = files.next();
            left.insert(QDir(path()).relativeFilePath(name), readFile(name));
        }
        session.reset();
        for (const auto &[name, bytes] : left.asKeyValueRange())
            write(name, bytes);
    }
    void restore()
    {
        const QList<Abandoned> found = Abandoned::findIn(data());
        QCOMPARE(found.size(), 1);
        session.emplace(teller, data(), 0);
        QVERIFY(session->restore(found[0]));
    }

    const Atlas &atlas() const { return session->document.atlas(); }
    /// Regions are named after their sprite.
    QStringList offTheirArt(const Asset &asset) const
    {
        QStringList names;
        for (const Region &region : asset.atlas.regions) {
            if (!test::looksSame(drawCanvas(asset.sheet, region),
                                 sprite(region.name.left(1).toInt())))
                names.append(region.name);
        }
        return names;
    }
    QStringList offTheirArt() const { return offTheirArt(session->document.current()); }
    QStringList inDoubt() const
    {
        QStringList names;
        if (!QTest::qWaitFor([&] { return session->problems.isUpToDate(); }, 20'000))
            return names;
        for (const Problem &problem : session->problems.problems()) {
            if (problem.code == u"wrong-art")
                names.append(atlas().regions.find(problem.region)->name);
        }
        return names;
    }

    const QString file = path("hero.xml");
    QList<int> order{0, 1, 2, 3, 4, 5};
    std::array<int, sprites> retouches{};
    test::Teller teller;
    std::optional<Session> session;

private:
    QString data() const { return path("data"); }
};

void setDelay(Atlas &atlas, int frame, double delay)
{
    atlas.clips.editAt(0).frames[frame].delay = delay;
}

} // namespace

class SessionTest : public QObject
{
    Q_OBJECT

    static const QList<int> &shuffled()
    {
        static const QList<int> order{2, 0, 1, 5, 3, 4};
        return order;
    }

private slots:
    void aChangeOnDiskIsMergedIntoUnsavedEdits()
    {
        Game game;
        game.edit([](Snapshot &s) { setDelay(s.atlas, 0, 11), setDelay(s.atlas, 2, 33); });
        game.editFile([](Atlas &atlas) { setDelay(atlas, 1, 22), setDelay(atlas, 2, 44); });
        game.teller.side = Side::Theirs;
        QVERIFY(game.session->save());
        QCOMPARE(game.teller.conflicts,
                 QList<Conflict>({{"clip walk, frame 3", "delay", "33", "44"}}));
        const QList<Frame> frames = test::open(game.file).asset.atlas.clips.at(0).frames;
        QVERIFY(frames[0].delay == 11 && frames[1].delay == 22 && frames[2].delay == 44);
    }

    void aReloadWithNoEditsIsTheFileAndKeepsIds()
    {
        Game game;
        const Atlas before = game.atlas();
        game.write("hero.xml", readFile(game.file).replace("walk", "run") + "<!-- theirs -->");
        game.session->catchUp();
        QVERIFY(!game.session->document.isModified());
        QCOMPARE(writeAtlas(game.atlas()), readFile(game.file));
        QCOMPARE(game.atlas().clipNamed("run")->id, before.clips.at(0).id);
    }

    void anUndoneReloadIsNotSavedOverUnasked()
    {
        Game game;
        game.editFile([](Atlas &atlas) { setDelay(atlas, 1, 22); });
        game.session->catchUp();
        game.session->document.history().undo();
        game.edit([](Snapshot &s) { setDelay(s.atlas, 0, 11); });
        game.teller.answer = -1;
        QVERIFY(!game.session->save());
        QVERIFY(readFile(game.file).contains("\"22\""));
    }

    void anIdIsNotUsedAgainAfterUndo()
    {
        Game game;
        QSet<RegionId> ids;
        for (int time = 0; time < 2; ++time) {
            game.edit([&](Snapshot &s) { ids.insert(addRegion(s.atlas, Game::cell(0), "0")); });
            game.session->document.history().undo();
        }
        QCOMPARE(ids.size(), 2);
    }

    void aSheetRearrangedAfterACrashIsReviewed()
    {
        Game game;
        game.crash();
        game.order = shuffled();
        game.writeSheet();
        game.restore();
        QCOMPARE(game.teller.reviews, 1);
        QCOMPARE(game.offTheirArt(), QStringList());
    }

    void aMergeThatWasPutOffSurvivesSavingAndASecondCrash()
    {
        Game game;
        game.edit([](Snapshot &s) { setDelay(s.atlas, 0, 11), setDelay(s.atlas, 2, 33); });
        game.crash();
        game.editFile([](Atlas &atlas) { setDelay(atlas, 1, 22), setDelay(atlas, 2, 44); });
        const QByteArray theirs = readFile(game.file);
        game.teller.side.reset();
        game.restore();
        QVERIFY(game.teller.notices.contains("conflict"));
        QVERIFY(!game.session->save());
        game.crash();
        game.restore();
        QCOMPARE(readFile(game.file), theirs);
        game.teller.side = Side::Ours;
        QVERIFY(game.session->save());
        const QList<Frame> frames = test::open(game.file).asset.atlas.clips.at(0).frames;
        QVERIFY(frames[0].delay == 11 && frames[1].delay == 22 && frames[2].delay == 33);
    }

    void regionsEndOnTheirArtInAnyOrder_data()
    {
        // f: an atlas that fits the new sheet. e: an unrelated edit. r: a region added on the old
        // sheet. s: the new sheet. c: the session catches up. x and o: it closes and opens.
        // p: it packs.
        QTest::addColumn<int>("reviews");
        for (const char *steps : {"fcsc", "fsc", "xfso", "xfosc", "fcxso", "pfcsc", "pfsc"})
            QTest::newRow(steps) << 0;
        for (const char *steps : {"esc", "ecsc", "scec", "scfc", "xeso", "rsc", "psc", "pesc"})
            QTest::newRow(steps) << 1;
        QTest::newRow("scrc") << 2;
    }

    void regionsEndOnTheirArtInAnyOrder()
    {
        QFETCH(int, reviews);
        Game game;
        game.order = shuffled();
        for (const char step : QByteArray(QTest::currentDataTag())) {
            switch (step) {
            case 'f': game.fitFile(); break;
            case 'e': game.editFile([](Atlas &atlas) { setDelay(atlas, 1, 22); }); break;
            case 'r':
                game.editFile([](Atlas &atlas) { addRegion(atlas, Game::cell(3), "3"); });
                break;
            case 's': game.writeSheet(); break;
            case 'c': game.session->catchUp(); break;
            case 'x': game.session.reset(); break;
            case 'o': game.open(); break;
            default: game.pack();
            }
        }
        QCOMPARE(game.offTheirArt(), QStringList());
        QCOMPARE(game.teller.reviews, reviews);
        QCOMPARE(game.teller.conflicts.size(), 0);
    }

    void regionsLeftOffTheirArtAreAProblemUntilTheFileFits()
    {
        Game game;
        game.teller.acceptsReviews = false;
        game.order = {1, 0, 2, 3, 4, 5};
        game.writeSheet();
        game.session->catchUp();
        QCOMPARE(game.inDoubt(), QStringList({"0", "1"}));
        QVERIFY(game.session->save());
        game.open();
        QCOMPARE(game.inDoubt(), QStringList({"0", "1"}));
        game.fitFile();
        game.session->catchUp();
        QCOMPARE(game.inDoubt(), QStringList());
        QCOMPARE(game.offTheirArt(), QStringList());
    }

    void aRepaintIsTakenIntoAPackedSheet()
    {
        Game game;
        game.pack();
        for (const int shade : {100, 200}) {
            game.retouches[2] = shade;
            game.writeSheet();
            game.session->catchUp();
        }
        QVERIFY(game.session->save());
        const Asset saved = test::open(game.file).asset;
        QCOMPARE(game.offTheirArt(saved), QStringList());
        QVERIFY(saved.atlas.regions.at(0).isTrimmed() && game.teller.conflicts.isEmpty());
    }

    void nothingIsLostWhateverHappens()
    {
        const int seeds = std::max(12, qEnvironmentVariableIntValue("SPRITEPEG_SEEDS"));
        for (int seed = 0; seed < seeds; ++seed) {
            QRandomGenerator random(seed);
            Game game;
            game.teller.acceptsReviews = seed % 4 != 0;
            QByteArray story = QByteArray::number(seed) + ": ";
            // Each side sets properties of its own, which nothing overwrites, and both set delays.
            QStringList notes;
            std::array<QSet<QString>, Game::sprites> delays;
            const auto editing = [&](int mark, int frame) {
                notes.append("note" + QString::number(mark));
                delays[frame].insert(QString::number(mark));
                return [=, note = notes.last()](Atlas &atlas) {
                    peg::setProperty(atlas.clips.editAt(0).frames[frame], note, "1");
                    setDelay(atlas, frame, mark);
                };
            };
            for (int mark = 500; mark < 520; ++mark) {
                const int choice = random.bounded(10);
                const int sprite = random.bounded(Game::sprites);
                story += QByteArray::number(choice);
                switch (choice) {
                case 0:
                case 1:
                    game.edit([change = editing(mark, sprite)](Snapshot &s) { change(s.atlas); });
                    break;
                case 2: game.editFile(editing(mark, sprite)); break;
                case 3: QVERIFY2(game.session->save(), story); break;
                case 4: game.session->catchUp(); break;
                case 5:
                    game.retouches[sprite] = mark % 256;
                    game.writeSheet();
                    break;
                case 6:
                    std::ranges::shuffle(game.order, random);
                    game.writeSheet();
                    break;
                case 7: // A pull, whose atlas comes before its sheet.
                    QVERIFY2(game.session->save(), story);
                    std::ranges::shuffle(game.order, random);
                    game.fitFile();
                    game.session->catchUp();
                    game.writeSheet();
                    game.session->catchUp();
                    break;
                case 8:
                    game.edit([&](Snapshot &s) {
                        s.atlas.regions.editAt(sprite).origin = QPointF(mark, 0);
                    });
                    break;
                default:
                    if (!game.teller.acceptsReviews)
                        break;
                    game.crash();
                    game.editFile(editing(mark, sprite));
                    game.restore();
                }
            }
            QVERIFY2(game.session->save(), story);
            const QByteArray saved = readFile(game.file);
            for (const QString &note : std::as_const(notes))
                QVERIFY2(saved.contains(note.toUtf8()), story);
            for (const Conflict &conflict : std::as_const(game.teller.conflicts))
                QVERIFY2(conflict.what == u"delay" || !game.teller.acceptsReviews, story);
            // The last delay that anybody set is there, or was put to the user.
            for (int frame = 0; frame < Game::sprites; ++frame) {
                const QString last =
                    delays[frame].isEmpty() ? "100" : std::ranges::max(delays[frame]);
                const Animation &clip = game.atlas().clips.at(0);
                QVERIFY2(clip.delayOf(clip.frames[frame]) == last.toInt() ||
                             std::ranges::count(game.teller.conflicts, last, &Conflict::theirs),
                         story);
            }
            const QStringList doubts = game.inDoubt();
            QVERIFY2(!game.teller.acceptsReviews || doubts.isEmpty(), story);
            for (const QString &name : game.offTheirArt(test::open(game.file).asset))
                QVERIFY2(doubts.contains(name), story + ' ' + name.toUtf8());
        }
    }
};

PEG_TEST(SessionTest)
#include "tst_session.moc"
