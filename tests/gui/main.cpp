#include "tests/support/suite.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/// System libraries that keep some memory for the life of the process.
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:libfontconfig.so\nleak:libdbus-1.so\n";
}
#endif

int main(int argc, char **argv)
{
#ifdef Q_OS_LINUX
    // Qt warns on a machine that has no such folder, and a warning fails a test.
    const QTemporaryDir runtime;
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR"))
        qputenv("XDG_RUNTIME_DIR", QFile::encodeName(runtime.path()));
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    if (QApplication::platformName() == u"offscreen")
        peg::test::allowWarnings("This plugin does not support");
    peg::Theme::dark().apply();
    const int failures = peg::test::runTests(QApplication::arguments());
#ifdef __SANITIZE_ADDRESS__
    // Not at exit: by then the OpenGL driver is unloaded, and what it still held looks lost.
    __lsan_do_leak_check();
#endif
    return failures;
}
