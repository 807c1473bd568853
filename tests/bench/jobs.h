#pragma once

#include <QMap>
#include <QStringList>

#include <functional>

/// Work that the benchmark runs in a process of its own, as `spritepeg-bench --job NAME ARGUMENTS`,
/// so that each has its own peak of memory. A job's result is printed.
namespace peg::bench {

using Jobs = QMap<QString, std::function<double(const QStringList &arguments)>>;

Jobs fileJobs();
/// These need a QApplication.
Jobs windowJobs();

} // namespace peg::bench
