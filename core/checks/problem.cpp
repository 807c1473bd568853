#include "core/checks/problem.h"

#include "core/checks/checks.h"

namespace peg {

namespace {

Problem problemOfNote(const Asset &asset, const Diagnostic &note)
{
    Problem problem{note.severity, "file", note.text, note.line};
    const Atlas &atlas = asset.atlas;
    const bool blamesTexture =
        atlas.source && std::ranges::any_of(atlas.source->nodes, [&](const SourceNode &node) {
            return node.kind == SourceNode::Texture && node.line == note.line;
        });
    if (blamesTexture)
        problem.code = "sheet";
    return problem;
}

void sortByLine(Problems &problems)
{
    std::ranges::stable_sort(problems, {}, &Problem::line);
}

} // namespace

Problems findMistakes(const Asset &asset, Progress &progress)
{
    Problems problems;
    if (asset.atlas.source) {
        for (const Diagnostic &mistake : asset.atlas.source->mistakes)
            problems.append({mistake.severity, "markup", mistake.text, mistake.line});
    }
    checks::checkValues(asset.atlas, problems, progress);
    checks::checkSpelling(asset.atlas, problems, progress);
    checks::checkStructure(asset, problems, progress);
    checks::checkSheets(asset, problems);
    checks::checkMoves(asset.atlas, problems);
    sortByLine(problems);
    return problems;
}

Problems findProblems(const Asset &asset, const Diagnostics &notes, Progress &progress)
{
    Problems problems = findMistakes(asset, progress);
    for (const Diagnostic &note : notes)
        problems.append(problemOfNote(asset, note));
    checks::checkRegions(asset, problems, progress);
    checks::checkFrames(asset, problems, progress);
    sortByLine(problems);
    return problems;
}

} // namespace peg
