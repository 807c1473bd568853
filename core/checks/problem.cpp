#include "core/checks/problem.h"

namespace peg {

Problems findMistakes(const Asset &asset, Progress &)
{
    Problems problems;
    if (asset.atlas.source) {
        for (const Diagnostic &mistake : asset.atlas.source->mistakes)
            problems.append({mistake.severity, "markup", mistake.text, mistake.line});
    }
    return problems;
}

Problems findProblems(const Asset &asset, const Diagnostics &notes, Progress &progress)
{
    Problems problems = findMistakes(asset, progress);
    for (const Diagnostic &note : notes)
        problems.append({note.severity, "file", note.text, note.line});
    std::ranges::stable_sort(problems, {}, &Problem::line);
    return problems;
}

} // namespace peg
