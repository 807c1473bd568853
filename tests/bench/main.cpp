#include "core/base/diagnostic.h"
#include "tests/bench/jobs.h"
#include "tests/bench/report.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

using namespace peg::bench;

namespace {

int runJob(int argc, char **argv)
{
    const QString name = argv[2];
    const bool windowed = windowJobs().contains(name);
    QApplication::setAttribute(Qt::AA_ShareOpenGLContexts, name != u"launch-bare");
    const std::unique_ptr<QCoreApplication> application(
        windowed ? new QApplication(argc, argv) : new QCoreApplication(argc, argv));
    const auto job = (windowed ? windowJobs() : fileJobs()).value(name);
    std::puts(QByteArray::number(job(QCoreApplication::arguments().mid(3))).constData());
    return 0;
}

int runReport(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Measures Spritepeg against its speed targets.");
    parser.addHelpOption();
    parser.addOption({"rounds", "Take the best of N runs.", "N", "3"});
    parser.addOption({"keep", "Keep the inputs in DIR, and use them again.", "DIR"});
    parser.addPositionalArgument("GROUP", groupNames().join(", "), "[GROUP...]");
    parser.process(application);
    const QStringList groups = parser.positionalArguments();
    const int rounds = parser.value("rounds").toInt();
    if (rounds < 1 ||
        !std::ranges::all_of(groups, [](auto &g) { return groupNames().contains(g); }))
        parser.showHelp(2);

    const QTemporaryDir temporary;
    // A folder of its own, because each run clears some of it.
    const QString folder =
        (parser.isSet("keep") ? parser.value("keep") : temporary.path()) + "/spritepeg-workloads";
    if (!QDir().mkpath(folder) || !QDir::setCurrent(folder))
        throw peg::Error("Cannot use the folder.", folder);
    qputenv("TMPDIR", temporary.path().toLocal8Bit());
    return printReport(groups.isEmpty() ? groupNames() : groups, rounds) > 0;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        return argc > 2 && qstrcmp(argv[1], "--job") == 0 ? runJob(argc, argv)
                                                          : runReport(argc, argv);
    } catch (const std::exception &error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 2;
    }
}
