#include "tests/gui/artist.h"

#include "core/imaging/drawing.h"

#include <QApplication>
#include <QCheckBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QRegularExpression>
#include <QScrollArea>

namespace peg::test {

namespace {

void failWith(const QString &reason)
{
    QTest::qFail(qPrintable(reason), __FILE__, __LINE__);
}

QWidget *topWindow()
{
    if (QWidget *modal = QApplication::activeModalWidget())
        return modal;
    for (QWidget *widget : QApplication::topLevelWidgets()) {
        if (widget->isVisible() && dynamic_cast<MainWindow *>(widget))
            return widget;
    }
    return nullptr;
}

/// The actions that lead from a menu down to `wanted`.
QList<QAction *> routeTo(const QList<QAction *> &actions, QAction *wanted)
{
    for (QAction *action : actions) {
        const QMenu *menu = QMenu::menuInAction(action);
        const QList<QAction *> rest = menu ? routeTo(menu->actions(), wanted) : QList<QAction *>();
        if (action == wanted || !rest.isEmpty())
            return QList{action} + rest;
    }
    return {};
}

} // namespace

Artist::Artist(const Folder &home)
    : settings(home.path("settings.ini"), QSettings::IniFormat),
      window({settings, clock, home.path("data")})
{
    if (!settings.contains("window"))
        window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        failWith("The window did not appear");
    settle();
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { watchDialogs(); });
    m_dialogWatch.start(5);
}

Artist::~Artist()
{
    if (expectsDialog())
        failWith("An expected dialog never came");
}

void Artist::settle()
{
    QApplication::processEvents();
    QApplication::processEvents();
    // Without a window manager, nobody else moves the keyboard between windows.
    if (QWidget *top = topWindow();
        top && !QApplication::activePopupWidget() && QApplication::activeWindow() != top) {
        const QPointer<QWidget> wanted = top;
        top->activateWindow();
        std::ignore = QTest::qWaitFor([&] {
            return !wanted || topWindow() != wanted || QApplication::activeWindow() == wanted;
        });
    }
}

void Artist::watchDialogs()
{
    const QPointer dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
    if (!dialog || dialog->objectName() == u"task" || dialog->property("seen").toBool())
        return;
    dialog->setProperty("seen", true);
    if (!expectsDialog()) {
        failWith("An unexpected dialog: " + dialog->windowTitle());
        dialog->reject();
        return;
    }
    // From another timer, so that this one can see a dialog that the act opens.
    QTimer::singleShot(0, dialog, [dialog, act = m_dialogActs.takeFirst()] {
        std::ignore = QTest::qWaitForWindowExposed(dialog);
        settle();
        act(*dialog);
        if (dialog && !QTest::qWaitFor([&] { return !dialog || dialog->isHidden(); }, 20'000)) {
            failWith("A dialog stayed open: " + dialog->windowTitle());
            dialog->reject();
        }
    });
}

QStringList Artist::frames() const
{
    QStringList names;
    for (const Frame &frame : current().clip() ? current().clip()->frames : QList<Frame>())
        names.append(atlas().regionName(frame));
    return names;
}

QString Artist::messages() const
{
    QStringList texts;
    for (const QWidget *bar : window.findChildren<QWidget *>("messages")) {
        for (const QLabel *label : bar->findChildren<QLabel *>()) {
            if (label->isVisible())
                texts.append(label->text());
        }
    }
    return texts.join(u'\n');
}

QStringList Artist::tabs() const
{
    QStringList labels;
    for (int index = 0; tabStrip()->isVisible() && index < tabStrip()->count(); ++index)
        labels.append(tabStrip()->tabText(index));
    return labels;
}

void Artist::press(const QString &keys)
{
    for (const QString &name : keys.split(", ")) {
        settle();
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(topWindow()->windowHandle(), key.key(), key.keyboardModifiers());
    }
    settle();
}

void Artist::type(const QString &text)
{
    settle();
    for (const QChar letter : text) {
        QTest::sendKeyEvent(QTest::Click, topWindow()->windowHandle(),
                            Qt::Key(letter.toUpper().unicode()), QString(letter), Qt::NoModifier);
    }
    settle();
}

void Artist::mouse(QTest::MouseAction action, QWidget *widget, QPointF at,
                   Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    if (!widget)
        return;
    QTest::mouseEvent(action, widget->window()->windowHandle(),
                      action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                      widget->mapTo(widget->window(), QPoint(qFloor(at.x()), qFloor(at.y()))));
}

void Artist::click(QWidget *widget, std::optional<QPointF> at, Qt::KeyboardModifiers modifiers)
{
    if (!widget)
        return;
    settle();
    const QPointF middle(qobject_cast<QCheckBox *>(widget) ? 8 : widget->width() / 2.0,
                         widget->height() / 2.0);
    mouse(QTest::MouseClick, widget, at.value_or(middle), modifiers);
    settle();
}

void Artist::drag(QWidget *widget, QPointF from, QPointF to, bool release)
{
    settle();
    mouse(QTest::MousePress, widget, from);
    mouse(QTest::MouseMove, widget, (from + to) / 2);
    mouse(QTest::MouseMove, widget, to);
    if (release)
        mouse(QTest::MouseRelease, widget, to);
    settle();
}

QWidget *Artist::control(const QString &name)
{
    settle();
    for (QWidget *widget : topWindow()->findChildren<QWidget *>()) {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        if (!widget->isVisible() || (widget->accessibleName() != name &&
                                     (!button || button->text().remove(u'&').trimmed() != name)))
            continue;
        for (QWidget *parent = widget; parent; parent = parent->parentWidget()) {
            if (auto *scroller = qobject_cast<QScrollArea *>(parent))
                scroller->ensureWidgetVisible(widget);
        }
        return widget;
    }
    failWith("Nothing on screen is called " + name);
    return nullptr;
}

void Artist::fill(const QString &name, const QString &text)
{
    click(control(name), QPointF(8, 8));
    press("Ctrl+A, Backspace");
    type(text);
    press("Tab");
}

void Artist::choose(const QString &name, const QString &item)
{
    auto *combo = qobject_cast<QComboBox *>(control(name));
    if (!combo || combo->findText(item) < 0) {
        failWith("There is no choice called " + item);
        return;
    }
    combo->setFocus();
    const int steps = combo->findText(item) - combo->currentIndex();
    for (int i = 0; i < std::abs(steps); ++i)
        press(steps > 0 ? "Down" : "Up");
}

void Artist::useMenu(const QString &id)
{
    settle();
    QAction *wanted = window.editor().action(id);
    const QList<QAction *> route = routeTo(window.menuBar()->actions(), wanted);
    if (route.isEmpty() || !wanted->isEnabled()) {
        failWith("No menu offers " + id);
        return;
    }
    if (window.menuBar()->isNativeMenuBar()) {
        wanted->trigger();
        return;
    }
    QTest::mouseClick(window.menuBar(), Qt::LeftButton, {},
                      window.menuBar()->actionGeometry(route.first()).center());
    for (qsizetype i = 1; i < route.size(); ++i) {
        QMenu *menu = QMenu::menuInAction(route[i - 1]);
        menu->setActiveAction(route[i]);
        if (route[i] == wanted)
            QTest::keyClick(menu, Qt::Key_Return);
    }
    settle();
}

void Artist::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &enter);
    QApplication::sendEvent(window.windowHandle(), &release);
    settle();
}

void Artist::answerNextDialog(const QString &button)
{
    inNextDialog([button](QDialog &) { click(button); });
}

void Artist::chooseFileNext(const QString &path)
{
    inNextDialog([path](QDialog &dialog) {
        auto *name = dialog.findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Artist::open(const QString &path)
{
    chooseFileNext(path);
    press("Ctrl+O");
}

void Artist::saveAs(const QString &path)
{
    chooseFileNext(path);
    press("Ctrl+Shift+S");
}

void Artist::crashInto(const Folder &later, int count)
{
    const QDir data(window.editor().dataFolder);
    const auto filesNamed = [&](const QString &pattern) {
        QStringList paths;
        for (QDirIterator files(data.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths.append(files.next());
        return paths;
    };
    if (!QTest::qWaitFor([&] { return filesNamed("work.json").size() == count; }, 20'000))
        failWith("The work was not copied for recovery");
    // The locks die with their owner.
    for (const QString &path : filesNamed("*")) {
        if (!path.endsWith(u".lock"))
            later.write("data/" + data.relativeFilePath(path), readFile(path));
    }
    settings.sync();
    later.write("settings.ini", readFile(settings.fileName()));
}

QPointF Artist::onSheet(int x, int y) const
{
    return window.workspace().sheet->view().camera().toView(QPointF(x + 0.5, y + 0.5));
}

QPointF Artist::inPlayback(double x, double y) const
{
    return window.workspace().playback->view().camera().toView(QPointF(x, y));
}

QRectF Artist::card(int frame) const
{
    return window.workspace().timeline->view().geometryOfClip().card(frame);
}

QRgb Artist::seenAt(int x, int y) const
{
    settle();
    PlaybackView &view = window.workspace().playback->view();
    return view.picture().pixel(
        (inPlayback(x + 0.5, y + 0.5) * view.devicePixelRatioF()).toPoint());
}

QRgb squareColor(int cell)
{
    return QColor::fromHsv(cell * 67 % 360, 220, 240).rgb();
}

QImage squaresSheet(int cells)
{
    QImage image = blankImage({16 * cells, 16});
    for (int x = 0; x < image.width(); ++x) {
        for (int y = 4; y < 14 && x % 16 >= 3 && x % 16 < 13; ++y)
            image.setPixel(x, y, squareColor(x / 16));
    }
    return image;
}

QImage swappedSquares(int cells)
{
    const QImage old = squaresSheet(cells);
    QImage image = old;
    copyPixels(image, {0, 0}, old.copy(16, 0, 16, 16));
    copyPixels(image, {16, 0}, old.copy(0, 0, 16, 16));
    return image;
}

QString writeSquaresAtlas(const Folder &folder)
{
    folder.write("hero.png", squaresSheet(4));
    return folder.write("hero.xml", QByteArray(R"(<TextureAtlas>
  <Texture>hero</Texture>
  <Regions>
    <Region name="a" x="0" y="0" width="16" height="16"/> <!-- first -->
    <Region name="b" x="16" y="0" width="16" height="16"/>
    <Region name="c" x="32" y="0" width="16" height="16"/>
    <Region name="d" x="48" y="0" width="16" height="16"/>
  </Regions>
  <Animations>
    <Animation name="hero/walk" delay="100">
      <Frame region="a"/>
      <Frame region="b"/>
      <Frame region="c"/>
    </Animation>
  </Animations>
</TextureAtlas>
)"));
}

} // namespace peg::test
