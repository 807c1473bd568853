#pragma once

#include "core/checks/problem.h"

namespace peg {

/// One line of a report: an error, a warning, or all the hints of one kind.
struct ProblemGroup {
    Problems members;

    /// The only member, or else a problem that speaks for them all, and whose fix is all of theirs.
    Problem summary() const;
};

/// In the order of their first members.
QList<ProblemGroup> groupProblems(const Problems &problems);

} // namespace peg
