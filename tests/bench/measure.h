#pragma once

#include <QStringList>

#include <functional>

namespace peg::bench {

/// A process to measure.
struct Run {
    QString program;
    QStringList arguments;
    /// Whether it prints its own time in seconds, so that setting up does not count.
    bool timesItself = false;
    std::function<void()> prepare; ///< Called before each round, and not timed.
};

struct Figure {
    double seconds = 0;
    double mebibytes = 0; ///< The peak of resident memory.
};

/// Runs a process in the current folder to its end, and returns the number that it printed first.
/// Throws an Error if it fails.
double numberFrom(const Run &run);
/// Runs the processes in turn, `rounds` times over, and returns the best figures of each.
QList<Figure> measure(const QList<Run> &runs, int rounds);

double secondsFor(const std::function<void()> &work);

} // namespace peg::bench
