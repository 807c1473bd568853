#pragma once

#include "app/editor/mainwindow.h"
#include "tests/support/helpers.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/timeline/timelinepanel.h"

#include <QDialog>
#include <QTabBar>

namespace peg::test {

/// Time that passes only when a test says so.
class FakeClock : public Clock
{
public:
    Flicks now() const override { return m_now; }
    void advance(double milliseconds)
    {
        m_now += fromMilliseconds(milliseconds);
        if (isWanted())
            emit ticked();
    }

protected:
    void setTicking(bool) override {}

private:
    Flicks m_now{};
};

/// Somebody at the real window, with a mouse and a keyboard. Events go in where the window system's
/// do. Whatever cannot be done fails the test.
class Artist
{
public:
    /// Settings and the data folder are in `home`, so a second artist there is a later launch.
    explicit Artist(const Folder &home);
    ~Artist();
    Q_DISABLE_COPY_MOVE(Artist)

    FakeClock clock;
    QSettings settings;
    MainWindow window;
    /// These five are the first tab's, and go with it. The functions follow the current tab.
    Document &document = window.editor().document;
    Workspace &workspace = window.workspace();
    SheetView &sheet = workspace.sheet->view();
    PlaybackView &playback = workspace.playback->view();
    TimelineView &timeline = workspace.timeline->view();

    Document &current() const { return window.editor().document; }
    const Atlas &atlas() const { return current().atlas(); }
    /// The tabs' labels, and none while their row is hidden.
    QStringList tabs() const;
    QTabBar *tabStrip() const { return window.findChild<QTabBar *>("tabs"); }
    /// The regions that the current clip shows.
    QStringList frames() const;
    /// What the message bars say.
    QString messages() const;

    /// Keys such as `Ctrl+S` or `Right, Right`, to whatever has the keyboard.
    static void press(const QString &keys);
    static void type(const QString &text);
    static void mouse(QTest::MouseAction action, QWidget *widget, QPointF at,
                      Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton);
    static void click(QWidget *widget, std::optional<QPointF> at = {},
                      Qt::KeyboardModifiers modifiers = {});
    /// With `release` false the button stays down.
    static void drag(QWidget *widget, QPointF from, QPointF to, bool release = true);
    /// A visible control of the active window, by its accessible name or a button's text.
    static QWidget *control(const QString &name);
    static void click(const QString &name) { click(control(name)); }
    /// Types over a field, and leaves it.
    static void fill(const QString &name, const QString &text);
    static void choose(const QString &name, const QString &item);
    /// Clicks through the menu bar to the action with this id.
    void useMenu(const QString &id);
    void drop(const QStringList &paths);

    /// Says what to do in the next dialog. One that nobody expected fails the test.
    void inNextDialog(const std::function<void(QDialog &)> &act) { m_dialogActs.append(act); }
    void answerNextDialog(const QString &button);
    void chooseFileNext(const QString &path);
    bool expectsDialog() const { return !m_dialogActs.isEmpty(); }
    /// For a test that deals with dialogs itself.
    void ignoreDialogs() { m_dialogWatch.stop(); }

    void open(const QString &path);
    void saveAs(const QString &path);
    /// Waits for `count` recovery copies, and gives `later` what a crash would leave of this
    /// launch.
    void crashInto(const Folder &later, int count = 1);
    /// The middle of a pixel of the sheet, a point of actor space, and a frame's card.
    QPointF onSheet(int x, int y) const;
    QPointF inPlayback(double x, double y) const;
    QRectF card(int frame) const;
    /// What the playback view shows at a pixel of actor space.
    QRgb seenAt(int x, int y) const;
    /// Lets layouts and queued calls finish, and gives the keyboard to the topmost window.
    static void settle();

private:
    void watchDialogs();

    QList<std::function<void(QDialog &)>> m_dialogActs;
    QTimer m_dialogWatch;
};

/// A row of 16 px cells, each with a 10 px square of its own colour at 3, 4.
QImage squaresSheet(int cells);
QRgb squareColor(int cell);
/// That sheet with its first two squares swapped.
QImage swappedSquares(int cells);
/// Writes that sheet with four cells, and an atlas of it with the regions a to d and the clip
/// `hero/walk`, which shows a, b and c for 100 ms each. Returns the atlas's path.
QString writeSquaresAtlas(const Folder &folder);

} // namespace peg::test
