#include "tests/support/suite.h"
#include "widgets/common/theme.h"

#include <QApplication>

int main(int argc, char **argv)
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application(argc, argv);
    peg::Theme::dark().apply();
    return peg::test::runTests(QApplication::arguments());
}
