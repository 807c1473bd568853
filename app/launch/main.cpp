#include "app/editor/mainwindow.h"
#include "app/editor/preferences.h"
#include "app/launch/glxguard.h"
#include "core/base/tr.h"
#include "widgets/common/task.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QStandardPaths>
#include <QTimer>

namespace {

/// Opens what macOS hands over from the Finder or the Dock.
class FileOpener : public QObject
{
public:
    explicit FileOpener(peg::MainWindow &window) : m_window(window)
    {
        // Files that are opened together come as an event each.
        m_wait.setInterval(200);
        m_wait.callOnTimeout(this, &FileOpener::openAll);
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_paths.append(static_cast<QFileOpenEvent *>(event)->file());
        m_wait.start();
        return true;
    }

private:
    void openAll()
    {
        // Something is at work on the tab that this would hide.
        if (peg::isWindowHeld())
            return;
        m_wait.stop();
        m_window.files().open(std::exchange(m_paths, {}));
    }

    peg::MainWindow &m_window;
    QStringList m_paths;
    QTimer m_wait;
};

} // namespace

int main(int argc, char **argv)
{
    using namespace peg;
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts); // A floating dock keeps its GL view.
    std::optional<GlxGuard> guard(argv); // The shared context is the first to need the driver.
    const QApplication application(argc, argv);
    guard.reset();
    QApplication::setApplicationName("Spritepeg");
    QApplication::setApplicationDisplayName("Spritepeg");
    QApplication::setApplicationVersion(SPRITEPEG_VERSION);
    QApplication::setDesktopFileName("spritepeg");
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "Spritepeg", "Spritepeg");
    applyPreferences(settings);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("A sprite animation editor, free under the MIT licence."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"example", Tr::tr("Open the Example")});
    parser.addPositionalArgument("FILE", Tr::tr("Sheets, atlases, or frames to open."),
                                 "[FILE...]");
    parser.process(application);

    Clock clock;
    MainWindow window(
        {settings, clock, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)});
    const FileOpener opener(window);
    window.show();
    window.files().resume(parser.positionalArguments());
    if (parser.isSet("example"))
        window.files().openExample();
    return QApplication::exec();
}
