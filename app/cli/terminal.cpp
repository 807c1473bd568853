#include "app/cli/terminal.h"

#include "core/base/tr.h"

#include <QJsonDocument>

#include <cstdio>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace peg::cli {

namespace {

std::mutex terminalMutex;
int statusWidth = 0;

void eraseStatus()
{
    if (statusWidth > 0)
        std::fprintf(stderr, "\r%*s\r", std::exchange(statusWidth, 0), "");
}

void putLine(const QByteArray &line, FILE *stream)
{
    const std::scoped_lock lock(terminalMutex);
    eraseStatus();
    std::fwrite(line.constData(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

} // namespace

void print(const QString &line)
{
    putLine(line.toUtf8(), stdout);
}

void print(const QJsonObject &object)
{
    putLine(QJsonDocument(object).toJson().trimmed(), stdout);
}

void flushOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        throw Error(Tr::tr("Cannot write to standard output."));
}

void report(const QString &line)
{
    putLine(line.toUtf8(), stderr);
}

void warn(const Diagnostics &notes)
{
    for (Diagnostic note : notes) {
        // The command goes on, so nothing here is an error.
        note.severity = std::max(note.severity, Severity::Warning);
        report(note.toString());
    }
}

void showStatus(const QString &status)
{
    if (!isatty(2))
        return;
    const QByteArray bytes = status.toUtf8();
    const std::scoped_lock lock(terminalMutex);
    eraseStatus();
    std::fputs(bytes.constData(), stderr);
    // The terminal echoes Ctrl+C after it.
    statusWidth = bytes.isEmpty() ? 0 : int(bytes.size()) + 2;
}

} // namespace peg::cli
