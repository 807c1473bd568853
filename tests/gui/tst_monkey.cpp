#include "core/formats/atlas/reader.h"
#include "core/formats/atlas/writer.h"
#include "tests/gui/artist.h"
#include "widgets/library/librarypanel.h"
#include "widgets/wardrobe/wardrobepanel.h"

#include <QApplication>
#include <QColorDialog>
#include <QDockWidget>
#include <QDrag>
#include <QFileDialog>
#include <QRandomGenerator>
#include <QScopedValueRollback>
#include <QThread>

namespace peg::test {

class MonkeyTest : public QObject
{
    Q_OBJECT

    /// Clicks, drags and types at random, also inside dialogs and menus.
    class Monkey
    {
    public:
        /// It opens and closes tabs of `others`, and never closes the first.
        Monkey(Artist &artist, quint32 seed, QStringList others)
            : m_artist(artist), m_random(seed), m_others(std::move(others))
        {
            tame();
            // A click must not close the tab whose history is checked.
            artist.tabStrip()->setEnabled(false);
        }

        void tame()
        {
            // These would replace the document, write files or end the run.
            static const QRegularExpression barred(
                "^(file|export|help|language|panel|project)\\.|^sheet\\.replace");
            m_ids.clear();
            for (QAction *action : m_artist.window.findChildren<QAction *>()) {
                const QString id = action->objectName();
                if (id.contains(barred))
                    action->setVisible(false);
                else if (id.contains(u'.') && !m_ids.contains(id))
                    m_ids.append(id);
            }
            for (QDockWidget *dock : m_artist.window.findChildren<QDockWidget *>())
                dock->setFeatures({});
        }

        void run(int count)
        {
            m_left = count;
            watchNestedLoops();
            while (m_left > 0 || m_held || topmost())
                step();
        }

    private:
        template <class T>
        T oneOf(const QList<T> &options)
        {
            return options[m_random.bounded(int(options.size()))];
        }

        static QWidget *topmost()
        {
            QWidget *popup = QApplication::activePopupWidget();
            return popup ? popup : QApplication::activeModalWidget();
        }

        /// An action that opens a dialog or starts a drag does not return, so the next comes from a
        /// timer.
        void watchNestedLoops()
        {
            QTimer::singleShot(2, &m_owner, [this] {
                watchNestedLoops();
                if (QThread::currentThread()->loopLevel() > m_level)
                    step();
            });
        }

        void step()
        {
            const QScopedValueRollback level(m_level, QThread::currentThread()->loopLevel());
            QWidget *over = topmost();
            const bool done = --m_left < 0;
            if (done && m_held)
                click(m_artist.window, {});
            else if (over && (done || qobject_cast<QFileDialog *>(over) ||
                              qobject_cast<QColorDialog *>(over) || m_random.bounded(8) == 0))
                over->close();
            else if (done)
                QDrag::cancel();
            else
                act(over ? *over : m_artist.window);
            QApplication::processEvents();
        }

        QPoint somewhereIn(const QWidget &window)
        {
            const QWidget *aim = &window;
            const Workspace &workspace = m_artist.window.workspace();
            if (aim == &m_artist.window && m_random.bounded(4) > 0)
                aim = oneOf<const QWidget *>({&workspace.sheet->view(), &workspace.playback->view(),
                                              &workspace.timeline->view(), workspace.centrePanel(),
                                              workspace.wardrobe});
            return aim->mapTo(&window, QPoint(m_random.bounded(aim->width() + 1),
                                              m_random.bounded(aim->height() + 1)));
        }

        /// Presses a button, or lets go of the one that is down.
        void click(QWidget &window, Qt::KeyboardModifiers modifiers)
        {
            if (const Qt::MouseButton held = std::exchange(m_held, Qt::NoButton)) {
                QTest::mouseRelease(window.windowHandle(), held, modifiers, within(window));
                return;
            }
            m_cursor = somewhereIn(window);
            m_held = m_random.bounded(12)
                         ? Qt::LeftButton
                         : oneOf<Qt::MouseButton>({Qt::RightButton, Qt::MiddleButton});
            QTest::mousePress(window.windowHandle(), m_held, modifiers, within(window));
        }

        QPoint within(const QWidget &window) const
        {
            return {std::clamp(m_cursor.x(), 1, std::max(1, window.width() - 1)),
                    std::clamp(m_cursor.y(), 1, std::max(1, window.height() - 1))};
        }

        void trigger(const QString &id) const { m_artist.window.editor().action(id)->trigger(); }

        void useTabs()
        {
            Tabs &tabs = m_artist.window.tabs();
            if (tabs.all().size() == 1 || m_random.bounded(6) == 0) {
                m_artist.window.files().open({oneOf(m_others)});
                tame();
            } else if (m_random.bounded(4) == 0) {
                Tab &last = *tabs.all().last();
                // Its question would be answered at random, and might save.
                last.editor.finishTyping();
                last.editor.document.cancelDrag();
                last.editor.document.history().setIndex(0);
                tabs.closeTab(last);
            } else {
                pasteIntoNextTab();
            }
        }

        void pasteIntoNextTab()
        {
            const auto revealOneOf = [this](int index) {
                Workspace &workspace = m_artist.window.workspace();
                workspace.reveal(
                    QList<Panel *>{workspace.timeline, workspace.regions, workspace.clips}[index]);
            };
            const int panel = m_random.bounded(3);
            revealOneOf(panel);
            for (const char *id : {"edit.selectAll", "edit.copy", "tab.next"})
                trigger(id);
            revealOneOf(panel);
            trigger("edit.paste");
        }

        void act(QWidget &window)
        {
            static const QList<Qt::Key> keys{
                Qt::Key_Left,   Qt::Key_Right, Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Escape,
                Qt::Key_Return, Qt::Key_Tab,   Qt::Key_Delete, Qt::Key_Space, Qt::Key_1,
                Qt::Key_7,      Qt::Key_B,     Qt::Key_Minus};
            const auto modifiers =
                m_random.bounded(5)
                    ? Qt::NoModifier
                    : oneOf<Qt::KeyboardModifier>(
                          {Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
            if (!window.isActiveWindow() && !QApplication::activePopupWidget())
                window.activateWindow();
            const int roll = m_random.bounded(100);
            if (roll < 34) {
                click(window, modifiers);
            } else if (roll < 58) {
                m_cursor += QPoint(m_random.bounded(-90, 91), m_random.bounded(-40, 41));
                QTest::mouseMove(window.windowHandle(), within(window));
            } else if (roll < 74) {
                QTest::keyClick(window.windowHandle(), oneOf(keys), modifiers);
            } else if (roll < 80) {
                QTest::keyClick(window.windowHandle(), m_random.bounded(3) ? Qt::Key_Z : Qt::Key_Y,
                                Qt::ControlModifier);
            } else if (roll < 83) {
                QWheelEvent wheel(within(window), window.mapToGlobal(within(window)), {},
                                  {0, m_random.bounded(-3, 4) * 120}, {}, modifiers,
                                  Qt::NoScrollPhase, false);
                QApplication::sendEvent(window.windowHandle(), &wheel);
            } else if (roll < 93 && &window == &m_artist.window) {
                trigger(oneOf(m_ids));
            } else if (roll < 96 && &window == &m_artist.window && m_level == 0) {
                useTabs();
            } else {
                m_artist.clock.advance(m_random.bounded(120));
            }
        }

        Artist &m_artist;
        QRandomGenerator m_random;
        QStringList m_others;
        QStringList m_ids;
        QObject m_owner;
        int m_level = 0;
        QPoint m_cursor;
        Qt::MouseButton m_held = Qt::NoButton;
        int m_left = 0;
    };

private slots:
    /// SPRITEPEG_MONKEY_ROUNDS asks for a longer run.
    void undoingEverythingGivesTheOriginalBytes_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1;
             seed <= std::max(2, qEnvironmentVariableIntValue("SPRITEPEG_MONKEY_ROUNDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void undoingEverythingGivesTheOriginalBytes()
    {
        QFETCH(int, seed);
        // Software GL takes most of the time, so only some rounds use it.
        if (seed % 10 == 1)
            qunsetenv("SPRITEPEG_NO_OPENGL");
        else
            qputenv("SPRITEPEG_NO_OPENGL", "1");
        const Folder folder;
        Artist artist(folder);
        const Folder own;
        const QString name = seed % 2 ? "hero" : "scout";
        own.write(name + ".png", readFile(sourcePath("resources/example/" + name + ".png")));
        const QString path =
            own.write(name + ".xml", readFile(sourcePath("resources/example/" + name + ".xml")));
        artist.window.files().open({path});
        artist.ignoreDialogs();
        const Sheet sheet = artist.document.sheet();
        const Folder second;
        Monkey(artist, seed, {writeSquaresAtlas(folder), writeSquaresAtlas(second)}).run(1000);

        for (Tab *tab : artist.window.tabs().all().mid(1)) {
            Document &other = tab->editor.document;
            other.cancelDrag();
            other.history().setIndex(0);
            QCOMPARE(writeAtlas(other.atlas()), readFile(other.path()));
        }
        artist.window.tabs().setCurrent(*artist.window.tabs().all().first());
        QUndoStack &history = artist.document.history();
        artist.document.cancelDrag();
        QVERIFY(history.count() > 0);
        history.setIndex(history.count());
        QCOMPARE(readAtlas(writeAtlas(artist.atlas())).regions.size(),
                 artist.atlas().regions.size());
        history.setIndex(0);
        QCOMPARE(writeAtlas(artist.atlas()), readFile(path));
        QVERIFY(artist.document.sheet() == sheet);
    }

    void cleanupTestCase() { qunsetenv("SPRITEPEG_NO_OPENGL"); }
};

PEG_TEST(MonkeyTest)

} // namespace peg::test

#include "tst_monkey.moc"
