#include "app/cli/commands.h"
#include "core/base/tr.h"

#include <csignal>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

using namespace peg;
using namespace peg::cli;

namespace {

volatile std::sig_atomic_t interrupted = 0;

QString overview()
{
    QString text = Tr::tr("Usage: spritepeg-cli COMMAND [ARGUMENTS]") + "\n\n";
    for (const Command &command : commands())
        text += "  " + command.name.leftJustified(10) + command.summary + u'\n';
    return text + u'\n' + Tr::tr("spritepeg-cli COMMAND --help lists a command's options.");
}

QString helpFor(const Command &command)
{
    QString text = "spritepeg-cli " + command.name + u' ' + command.arguments + "\n\n" +
                   command.summary + u'\n';
    for (const QCommandLineOption &option : command.options) {
        const QString name = option.names().first();
        const QString flag = (name.size() == 1 ? "-" : "--") + name + u' ' + option.valueName();
        text += "\n  " + flag.leftJustified(22) + u' ' + option.description();
    }
    return text;
}

/// Runs the command on another thread, so that this one can show progress and pass on Ctrl+C.
ExitCode runWatched(const Command &command, const QCommandLineParser &parser)
{
    Progress progress;
    Call call(parser, progress);
    std::signal(SIGINT, [](int) {
        interrupted = 1;
        std::signal(SIGINT, SIG_DFL);
    });
    std::future<ExitCode> result = std::async(std::launch::async, [&] {
        try {
            return command.run(call);
        } catch (const std::bad_alloc &) {
            throw Error(Tr::tr("There is not enough memory for this file."), call.files().value(0));
        }
    });
    bool shown = false;
    while (result.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
        if (interrupted)
            progress.cancel();
        if (isatty(2) && progress.percent() >= 0) {
            std::fprintf(stderr, "%3d%%\r", progress.percent());
            shown = true;
        }
    }
    if (shown)
        std::fputs("    \r", stderr);
    return result.get();
}

ExitCode dispatch(QStringList arguments)
{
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
        const qsizetype files = parser.positionalArguments().size();
        if (files < command->leastFiles || files > command->mostFiles)
            throw UsageError(Tr::tr("Wrong number of files."));
        if (std::ranges::any_of(command->options,
                                [](auto &o) { return o.names().contains("o"); }) &&
            !parser.isSet("o"))
            throw UsageError(Tr::tr("%1 is required.").arg("-o"));
        return runWatched(*command, parser);
    } catch (const UsageError &error) {
        report(error.diagnostic.toString() + "\n\n" + helpFor(*command));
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
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A write past `ulimit -f` then fails like any other.
#endif
    const QCoreApplication application(argc, argv);
    return dispatch(QCoreApplication::arguments());
}
