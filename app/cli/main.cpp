#include "app/cli/commands.h"
#include "core/base/parallel.h"
#include "core/base/tr.h"

#include <QScopeGuard>

#include <csignal>
#include <future>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace peg;
using namespace peg::cli;

namespace {

/// Global for the signal handler, which may cancel it: its members are lock-free.
Progress commandProgress;

QString overview()
{
    QString text = Tr::tr("Usage: spritepeg-cli COMMAND [ARGUMENTS]") + "\n\n";
    for (const Command &command : commands())
        text += "  " + command.name.leftJustified(10) + command.summary + u'\n';
    return text + u'\n' + Tr::tr("spritepeg-cli COMMAND --help lists a command's options.");
}

QString usageOf(const Command &command)
{
    return "spritepeg-cli " + command.name + u' ' + command.arguments;
}

QString helpFor(const Command &command)
{
    QString text = usageOf(command) + "\n\n" + command.summary + u'\n';
    for (const QCommandLineOption &option : command.options) {
        const QString name = option.names().first();
        const QString flag = (name.size() == 1 ? "-" : "--") + name + u' ' + option.valueName();
        text += "\n  " + flag.leftJustified(22) + u' ' + option.description();
    }
    return text;
}

/// Checks what all commands share, so that a slip is reported before any long work.
void checkUsage(const Command &command, const Call &call)
{
    if (call.files().size() < command.leastFiles)
        throw UsageError(Tr::tr("A file name is missing."));
    if (call.files().size() > command.mostFiles)
        throw UsageError(
            Tr::tr("“%1” is one argument too many.").arg(call.files().at(command.mostFiles)));
    if (command.name == u"slice" && call.has("guess"))
        return; // It writes nothing.
    for (const QCommandLineOption &option : command.options) {
        if (option.names().contains("o"))
            call.text("o");
        if (option.names().contains("to"))
            call.outputFormat();
    }
}

/// Runs the command on another thread, so that this one can show progress.
ExitCode runWatched(const Command &command, Call &call)
{
    std::signal(SIGINT, [](int) {
        commandProgress.cancel();
        std::signal(SIGINT, SIG_DFL);
    });
    std::future<ExitCode> result = startThread([&] {
        try {
            return command.run(call);
        } catch (const std::bad_alloc &) {
            throw Error(Tr::tr("There is not enough memory for this file."), call.files().value(0));
        }
    });
    while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        const int percent = call.progress.percent();
        showStatus(call.progress.isCancelled() ? Tr::tr("Cancelling…")
                   : percent < 0               ? command.name + "…"
                                               : QString("%1… %2%").arg(command.name).arg(percent));
    }
    showStatus({});
    return result.get();
}

ExitCode dispatch(QStringList arguments)
{
    if (arguments.size() == 3 && arguments[1] == u"help")
        arguments = {arguments[0], arguments[2], "--help"};
    const QString name = arguments.value(1);
    if (name == u"--help" || name == u"-h" || name == u"help") {
        print(overview());
        return Done;
    }
    if (name == u"--version") {
        print("spritepeg-cli " SPRITEPEG_VERSION);
        return Done;
    }
    const QList<Command> all = commands();
    const auto command = std::ranges::find(all, name, &Command::name);
    if (command == all.end()) {
        if (!name.isEmpty())
            report(Error(Tr::tr("There is no command “%1”.").arg(name)).diagnostic.toString());
        report(overview());
        return WrongUsage;
    }
    try {
        QCommandLineParser parser;
        parser.addOptions(command->options);
        parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
        arguments.removeFirst();
        if (!parser.parse(arguments))
            throw UsageError(parser.errorText());
        if (parser.isSet("help")) {
            print(helpFor(*command));
            return Done;
        }
        Call call(parser, commandProgress);
        checkUsage(*command, call);
        const ExitCode code = runWatched(*command, call);
        flushOutput();
        return code;
    } catch (const UsageError &error) {
        report(error.diagnostic.toString());
        report(Tr::tr("Usage: %1 (--help lists the options)").arg(usageOf(*command)));
        return WrongUsage;
    } catch (const Error &error) {
        report(error.diagnostic.toString());
    } catch (const Cancelled &) {
        report(Tr::tr("Cancelled. Nothing was written."));
    }
    return BadInput;
}

} // namespace

int main(int argc, char **argv)
{
#ifdef Q_OS_WIN
    // Output is UTF-8, which a console has to be told. Its setting outlives the program.
    const auto restore = qScopeGuard([page = GetConsoleOutputCP()] { SetConsoleOutputCP(page); });
    SetConsoleOutputCP(CP_UTF8);
#endif
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(SPRITEPEG_VERSION);
    return dispatch(QCoreApplication::arguments());
}
