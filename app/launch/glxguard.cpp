#include "app/launch/glxguard.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace peg {

namespace {

// A message handler is a plain function, so it can reach nothing else.
[[maybe_unused]] char **launchArguments = nullptr;
QtMessageHandler formerHandler = nullptr;

void restartOnGlxFailure(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    formerHandler(type, context, text);
#ifdef Q_OS_LINUX
    if (type == QtFatalMsg && text.contains(u"GLX") && qgetenv("QT_XCB_GL_INTEGRATION") != "none") {
        qputenv("QT_XCB_GL_INTEGRATION", "none");
        // By its real name, from which the process and its lock files take theirs.
        execv(QFile::encodeName(QFile::symLinkTarget("/proc/self/exe")).constData(),
              launchArguments);
    }
#endif
}

} // namespace

GlxGuard::GlxGuard(char **argv)
{
    launchArguments = argv;
    formerHandler = qInstallMessageHandler(restartOnGlxFailure);
}

GlxGuard::~GlxGuard()
{
    qInstallMessageHandler(formerHandler);
}

} // namespace peg
