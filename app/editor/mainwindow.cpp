#include "app/editor/mainwindow.h"

#include "app/editor/commands.h"
#include "app/editor/preferences.h"
#include "app/editor/statusbar.h"
#include "app/editor/welcomeview.h"
#include "core/base/tr.h"
#include "widgets/playback/playbackpanel.h"
#include "widgets/sheet/sheetpanel.h"
#include "widgets/stage/stagepanel.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QToolBar>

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
    : m_editor(*this, environment),
      m_workspace(
          new Workspace(m_editor, makeNewClipCommand(m_editor), makeNewRegionCommand(m_editor)))
{
    setWindowIcon(QIcon(":/icons/spritepeg.png"));
    setAcceptDrops(true);
    makeCentre();
    addEditCommands(m_editor, *m_workspace);
    addClipCommands(m_editor, *m_workspace);
    addSheetCommands(m_editor, *m_workspace);
    addViewCommands(m_editor, *m_workspace);
    addExportCommands(m_editor);
    addPreferenceActions(m_editor);
    makeAction(this, {"help.about", Tr::tr("About Spritepeg")}, [this] {
        showAbout();
    })->setMenuRole(QAction::AboutRole);
    buildMenus(m_editor, *m_workspace, m_files.recentMenu());
    loadShortcuts(m_editor);
    fillStatusBar(m_editor, *m_workspace);
    keepViewState();

    connect(&m_editor.document, &Document::changed, this, [this](const Changes &changes) {
        if (changes.content())
            showTitle();
    });
    connect(&m_editor.document, &Document::fileChanged, this, &MainWindow::showTitle);
    showTitle();
    if (restoreGeometry(m_editor.settings.value("window").toByteArray()))
        return;
    const QSize roomy(1440, 900);
    const QSize room = screen()->availableSize() - QSize(16, 48); // Less the window's frame.
    resize(roomy.boundedTo(room));
    if (size() != roomy)
        setWindowState(Qt::WindowMaximized);
}

MainWindow::~MainWindow()
{
    // The panels hold references to the editor, which goes before the children do.
    m_editor.document.disconnect();
    m_editor.document.history().disconnect();
    delete centralWidget();
}

void MainWindow::makeCentre()
{
    auto *pages = new QStackedWidget;
    auto *centre = new QWidget;
    auto *column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_editor.messages);
    column->addWidget(pages, 1);
    setCentralWidget(centre);
    auto *welcome =
        new WelcomeView(m_editor, [this](const QString &path) { m_importer.open({path}); });
    pages->addWidget(welcome);
    pages->addWidget(m_workspace);
    welcome->setFocus();
    connect(&m_editor.document, &Document::changed, pages,
            [this, pages, welcome](const Changes &changes) {
                if (!changes.opened)
                    return;
                // First, so that the panels are laid out at the size that they will keep.
                findChild<QToolBar *>()->setVisible(m_editor.document.isOpen());
                layout()->activate();
                pages->setCurrentIndex(m_editor.document.isOpen() ? 1 : 0);
                if (m_editor.document.isOpen())
                    m_workspace->reveal(m_workspace->sheet);
                else
                    welcome->setFocus();
            });
}

void MainWindow::keepViewState()
{
    BackgroundMenu *background = &m_workspace->playback->backgroundMenu();
    connect(&m_files, &Files::stateWanted, this, [this] {
        const QColor &color = m_workspace->playback->view().look.background;
        m_editor.store.setValue("background", color.isValid() ? color.name() : QString());
        m_editor.store.setValue("stage", m_workspace->stage->saveState());
    });
    connect(&m_files, &Files::stateLoaded, this, [this, background] {
        background->setColor(QColor(m_editor.store.value("background").toString()));
        m_workspace->stage->restoreState(m_editor.store.value("stage").toObject());
        // A file that the game could not load says so at once, but is not nagged about.
        connect(
            &m_editor.problems, &ProblemFinder::found, this,
            [this] {
                const Problems &problems = m_editor.problems.problems();
                if (!m_editor.document.path().isEmpty() && !m_editor.document.sheet().isNull() &&
                    std::ranges::count(problems, Severity::Error, &Problem::severity))
                    m_workspace->showProblems(true);
            },
            Qt::SingleShotConnection);
    });
}

void MainWindow::showTitle()
{
    // Qt takes [*] for the place of its mark, and a doubled one for text.
    setWindowTitle(m_editor.document.isOpen() ? m_editor.name().replace("[*]", "[*][*]") + "[*]"
                                              : "Spritepeg");
    setWindowModified(m_editor.document.isModified());
    setWindowFilePath(m_editor.document.path());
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
    event->setAccepted(m_files.mayClose());
    if (!event->isAccepted())
        return;
    m_files.storeState();
    m_editor.settings.setValue("window", saveGeometry());
    m_workspace->saveLayout();
    m_editor.document.close();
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
            this, [this, paths] { m_importer.takeDropped(paths); }, Qt::QueuedConnection);
}

} // namespace peg
