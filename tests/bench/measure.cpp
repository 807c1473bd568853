#include "tests/bench/measure.h"

#include "core/base/files.h"

#include <QDir>
#include <QElapsedTimer>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace peg::bench {

namespace {

double printedNumber()
{
    return readFile("stdout.txt").split('\n').first().toDouble();
}

// QProcess reaps its child itself, and so cannot tell how much memory it took.
Figure runOnce(const Run &run)
{
    QByteArrayList words;
    for (const QString &word : QStringList{run.program} + run.arguments)
        words.append(word.toLocal8Bit());
    std::vector<char *> argv;
    for (QByteArray &word : words)
        argv.push_back(word.data());
    argv.push_back(nullptr);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, "stdout.txt", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&files, 2, "stderr.txt", O_WRONLY | O_CREAT | O_TRUNC, 0600);

    int status = -1;
    rusage usage{};
    const double seconds = secondsFor([&] {
        if (pid_t child = 0;
            posix_spawn(&child, argv[0], &files, nullptr, argv.data(), environ) == 0)
            wait4(child, &status, 0, &usage);
    });
    posix_spawn_file_actions_destroy(&files);
    constexpr int foundDifferences = 3;
    if (!WIFEXITED(status) || (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != foundDifferences))
        throw Error(QString::fromLocal8Bit(words.join(' ') + " failed:\n" +
                                           readFile("stderr.txt").right(500)));
    return {run.timesItself ? printedNumber() : seconds, double(usage.ru_maxrss) / 1024};
}

} // namespace

double numberFrom(const Run &run)
{
    runOnce(run);
    return printedNumber();
}

QList<Figure> measure(const QList<Run> &runs, int rounds)
{
    constexpr double most = std::numeric_limits<double>::max();
    QList<Figure> best(runs.size(), {most, most});
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype i = 0; i < runs.size(); ++i) {
            // An output that is already there would spare some of the work.
            QDir("out").removeRecursively();
            if (runs[i].prepare)
                runs[i].prepare();
            const Figure figure = runOnce(runs[i]);
            best[i] = {std::min(best[i].seconds, figure.seconds),
                       std::min(best[i].mebibytes, figure.mebibytes)};
        }
    }
    return best;
}

double secondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

} // namespace peg::bench
