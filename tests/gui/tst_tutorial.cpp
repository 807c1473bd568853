#include "tests/gui/artist.h"
#include "widgets/stage/stagepanel.h"

#include <QApplication>
#include <QDir>
#include <QStandardPaths>

namespace peg::test {

class TutorialTest : public QObject
{
    Q_OBJECT

    /// Takes a picture for the manual, if SPRITEPEG_SCREENSHOTS names a folder.
    static void photograph(QWidget &window, const QString &name)
    {
        const QString folder = qEnvironmentVariable("SPRITEPEG_SCREENSHOTS");
        if (folder.isEmpty())
            return;
        QTest::qWait(600); // For the checks and the hint to catch up.
        QVERIFY(window.grab().save(QDir(folder).filePath(name + ".png")));
    }

    /// Likewise a moving picture.
    class Film
    {
    public:
        explicit Film(Artist &artist) : m_artist(artist) {}

        void hold(int milliseconds)
        {
            if (m_folder.isEmpty())
                return;
            Artist::settle();
            const QString name = QString::number(m_arguments.size()) + ".png";
            m_arguments << "-d" << QString::number(milliseconds)
                        << m_pictures.write(name, m_artist.window.grab().toImage());
        }
        void play(int shots)
        {
            for (; shots > 0; --shots) {
                m_artist.clock.advance(50);
                hold(50);
            }
        }
        void save(const QString &name) const
        {
            // Unlike our own encoder, it stores only what changes.
            if (!m_folder.isEmpty())
                runTool(m_folder, "img2webp", m_arguments + QStringList{"-o", name + ".webp"});
        }

    private:
        Artist &m_artist;
        const QString m_folder = qEnvironmentVariable("SPRITEPEG_SCREENSHOTS");
        Folder m_pictures;
        QStringList m_arguments{"-min_size"};
    };

    /// Clicks cells of the example's sheet, which has seven to a row.
    static void pick(Artist &artist, int first, int count)
    {
        for (int cell = first; cell < first + count; ++cell) {
            Artist::click(&artist.sheet, artist.onSheet(cell % 7 * 48 + 24, cell / 7 * 48 + 24),
                          cell == first ? Qt::NoModifier : Qt::ShiftModifier);
        }
    }

    static void makeClip(const QString &name)
    {
        Artist::press("Ctrl+Shift+K, F2");
        Artist::type(name);
        Artist::press("Return");
    }

private slots:
    void theTutorialWorksAsWritten()
    {
        const Folder folder;
        Artist artist(folder);
        Film film(artist);
        for (const QString strip :
             {"hero/idle", "hero/walk", "hero/attack", "hero/backhand", "slime/idle"}) {
            const QString name = "tutorial-art/" + strip + ".png";
            folder.write(name, readFile(sourcePath("docs/" + name)));
        }
        artist.inNextDialog([](QDialog &dialog) {
            photograph(dialog, "tutorial-add");
            Artist::click("Add");
        });
        artist.drop({folder.path("tutorial-art")});

        const auto goTo = [&](const QString &clip) {
            Artist::press("Ctrl+K");
            Artist::type(clip);
            Artist::press("Return");
            QCOMPARE(artist.document.clip()->name, clip);
            film.hold(500);
        };
        const auto drawBox = [&](const QRectF &box) {
            Artist::press("B");
            const QPointF from = artist.inPlayback(box.left(), box.top()),
                          to = artist.inPlayback(box.right(), box.bottom());
            Artist::mouse(QTest::MousePress, &artist.playback, from);
            for (int step = 1; step <= 5; ++step) {
                Artist::mouse(QTest::MouseMove, &artist.playback, from + (to - from) * step / 5);
                film.hold(80);
            }
            Artist::mouse(QTest::MouseRelease, &artist.playback, to);
            film.hold(500);
        };
        const auto clickFrame = [&](int frame, Qt::KeyboardModifiers modifiers = {}) {
            Artist::click(artist.timeline.viewport(), artist.card(frame).center(), modifiers);
        };
        Artist::press("Space, X");
        for (const auto &[clip, body] : {std::pair("hero/idle", QRectF(-8, -33, 16, 33)),
                                         {"slime/idle", QRectF(-11, -16, 22, 16)}}) {
            goTo(clip);
            Artist::press("Shift+C, Shift+F");
            drawBox(body);
            for (const Frame &frame : artist.document.clip()->frames)
                QCOMPARE(frame.shapes.size(), 1);
        }
        for (const auto &[clip, damage] :
             {std::pair("hero/backhand", "20"), {"hero/attack", "12"}}) {
            goTo(clip);
            if (QByteArray(clip) == "hero/backhand")
                Artist::click("Loop");
            Artist::fill("Then", "hero/idle");
            clickFrame(2);
            Artist::press("3");
            drawBox({10, -34, 17, 32});
            Artist::click("New property");
            Artist::type("damage");
            Artist::press("Return");
            Artist::type(damage);
            Artist::press("Return");
            film.hold(500);
        }
        photograph(artist.window, "tutorial-box");
        clickFrame(3);
        clickFrame(5, Qt::ShiftModifier);
        artist.inNextDialog([](QDialog &) {
            Artist::choose("Into", "hero/backhand");
            Artist::click("Only once a hit has landed");
            Artist::click("Add");
        });
        Artist::press("Shift+X");
        film.hold(900);

        Artist::press("F5");
        const Stage &stage = artist.workspace.stage->stage();
        const auto gap = [&] {
            return stage.actors().at(1).position().x() - stage.actors().at(0).position().x();
        };
        QTest::keyPress(artist.window.windowHandle(), Qt::Key_Right);
        while (stage.tick() < 600 && gap() > 32 * stage.setup().scale)
            film.play(1);
        QTest::keyRelease(artist.window.windowHandle(), Qt::Key_Right);
        Artist::press("J");
        film.play(5);
        Artist::press("K");
        film.play(20);
        QVERIFY(std::ranges::any_of(
            stage.log(), [](const LogEntry &entry) { return entry.name == u"hero/backhand"; }));
        film.save("demo");

        artist.chooseFileNext(folder.path("hero.xml"));
        Artist::press("Ctrl+S");
        for (const auto &[command, format] :
             {std::pair("export.atlas", "Play JSON (Spritepeg's runtimes)"),
              {"export.runtime", "Runtime: LÖVE (Lua)"}}) {
            artist.inNextDialog([format = QString(format)](QDialog &) {
                Artist::choose("Format", format);
                QTRY_VERIFY(Artist::control("Export")->isEnabled());
                Artist::click("Export");
            });
            artist.useMenu(command);
        }
        if (QStandardPaths::findExecutable("love").isEmpty())
            QSKIP("LÖVE is not installed");
        folder.write("game.lua", manualBlocks("love", "lua").first());
        const QStringList printed =
            runTool(folder.path(), sourcePath("tests/engines/adapters/run"), {"love", "game"})
                .split(u'\n');
        QCOMPARE(printed.filter("hit"), QStringList({"hit for 12", "hit for 20"}));
    }

    void aSheetBecomesACharacter()
    {
        const Folder folder;
        Artist artist(folder);
        artist.open(folder.write("hero.png", readFile(sourcePath("resources/example/hero.png"))));
        artist.inNextDialog([](QDialog &) {
            Artist::choose("Origins", "Feet of the Art");
            Artist::click("Slice");
        });
        Artist::click("Slice…");
        QCOMPARE(artist.atlas().regions.size(), 42);

        pick(artist, 0, 4);
        makeClip("hero/idle");
        pick(artist, 5, 6);
        makeClip("hero/walk");
        pick(artist, 15, 6);
        makeClip("hero/attack");

        Artist::click("Loop");
        Artist::click(artist.timeline.viewport(), artist.card(1).center());
        Artist::press("D");
        Artist::type("200");
        Artist::press("Return");

        pick(artist, 0, 1);
        artist.answerNextDialog("Add");
        Artist::press("Ctrl+A, Shift+B");
        Artist::click(artist.timeline.viewport(), artist.card(2).center());
        Artist::press("X");
        Artist::choose("Kind of the next shape", "hit");
        Artist::press("Return, B");
        Artist::drag(&artist.playback, artist.inPlayback(4, -31), artist.inPlayback(23, -2));

        Artist::press("F5");
        QVERIFY(artist.workspace.stage->isVisible());
        artist.chooseFileNext(folder.path("hero.xml"));
        Artist::press("Ctrl+S");
        const Atlas saved = open(folder.path("hero.xml")).asset.atlas;
        QCOMPARE(saved.clips.size(), 3);
        const Animation &attack = *saved.clipNamed("hero/attack");
        QCOMPARE(attack.frames[1].delay, 200.0);
        QCOMPARE(attack.frames[2].shapes.value(0).name, "hit");
        QCOMPARE(saved.regions.at(41).shapes.value(0).name, "body");
    }

    void theExampleIsAsTheReadmeShowsIt()
    {
        const Folder folder;
        Artist artist(folder);
        artist.window.resize(1440, 900);
        artist.window.files().open({sourcePath("resources/example/hero.xml")});
        artist.useMenu("view.reset");
        artist.document.pickClips({artist.atlas().clipNamed("hero/attack")->id});
        Artist::press("Space");
        Artist::click(artist.timeline.viewport(), artist.card(2).center());
        Artist::click(&artist.playback, artist.inPlayback(20, -15));
        QCOMPARE(qobject_cast<QLineEdit *>(Artist::control("damage"))->text(), "12");
        photograph(artist.window, "editor");

        Artist::press("F5");
        const Stage &stage = artist.workspace.stage->stage();
        QTest::keyPress(artist.window.windowHandle(), Qt::Key_Right);
        for (int tick = 0; tick < 600 && stage.actors().at(1).position().x() -
                                                 stage.actors().at(0).position().x() >
                                             34 * stage.setup().scale;
             ++tick)
            artist.clock.advance(1000.0 / 60);
        QTest::keyRelease(artist.window.windowHandle(), Qt::Key_Right);
        Artist::press("J");
        for (int tick = 0; tick < 11; ++tick)
            artist.clock.advance(1000.0 / 60);
        QCOMPARE(stage.actors().at(1).player().clip().name, "slime/hurt");
    }
};

PEG_TEST(TutorialTest)

} // namespace peg::test

#include "tst_tutorial.moc"
