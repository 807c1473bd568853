#pragma once

#include <QStringList>

namespace peg::bench {

/// The names of the groups of figures, in order.
QStringList groupNames();

/// Measures some groups on the workloads in the current folder, and prints each figure beside its
/// baseline and its target. Returns how many targets were missed.
int printReport(const QStringList &groups, int rounds);

} // namespace peg::bench
