#include "app/editor/mainwindow.h"

#include "app/editor/commands.h"
#include "app/editor/preferences.h"
#include "app/editor/welcomeview.h"
#include "core/base/tr.h"
#include "core/imaging/sheet.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>

namespace peg {

namespace {

QStringList localFiles(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const Environment &environment)
    : m_tabs(new Tabs(*this, environment)), m_files(*m_tabs)
{
    const Host &host = m_tabs->host();
    setWindowIcon(QPixmap::fromImage(loadImage(":/icons/spritepeg.png")));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_tabs);
    addPreferenceActions(host);
    makeAction(this, {"file.quit", Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q}, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
    makeAction(this, {"help.shortcuts", Tr::tr("Keyboard Shortcuts…"), Qt::Key_F1}, [this] {
        editShortcuts(editor());
    })->setMenuRole(QAction::PreferencesRole);
    makeAction(this, {"help.about", Tr::tr("About Spritepeg")}, [this] {
        showAbout();
    })->setMenuRole(QAction::AboutRole);
    makeAction(this, {"view.search", Tr::tr("Find a Command or Clip…"), Qt::CTRL | Qt::Key_K},
               [this] { searchCommands(editor()); });
    loadShortcuts(host.settings, *this);
    m_tabs->start(new WelcomeView(host, [this](const QString &path) { m_files.open({path}); }));

    if (restoreGeometry(host.settings.value("window").toByteArray()))
        return;
    const QSize roomy(1440, 900);
    const QSize room = screen()->availableSize() - QSize(16, 48); // Less the window's frame.
    resize(roomy.boundedTo(room));
    if (size() != roomy)
        setWindowState(Qt::WindowMaximized);
}

MainWindow::~MainWindow()
{
    // While the window, whose bars they fill, is still whole.
    delete m_tabs;
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, Tr::tr("About Spritepeg"),
        QStringList{"Spritepeg " + QApplication::applicationVersion(),
                    Tr::tr("A sprite animation editor, free under the MIT licence."),
                    Tr::tr("It uses Qt (LGPL 3), Lucide icons (ISC), giflib, libwebp and zlib."),
                    Tr::tr("The Chinese and Japanese texts are model-translated.")}
            .join("\n\n"));
}

bool MainWindow::event(QEvent *event)
{
    // Space plays and pauses, but must still press a button that the keyboard has reached.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space &&
        qobject_cast<QAbstractButton *>(focusWidget())) {
        event->accept();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_tabs->quit());
    if (event->isAccepted())
        m_tabs->host().settings.setValue("window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    // Taking a move would tell the file manager to delete the files.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFiles(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = localFiles(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!paths.isEmpty());
    // The program that they came from waits until this returns.
    if (!paths.isEmpty())
        QMetaObject::invokeMethod(
            this, [this, paths] { m_files.takeDropped(paths); }, Qt::QueuedConnection);
}

} // namespace peg
