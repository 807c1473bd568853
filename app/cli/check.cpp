#include "app/cli/commands.h"
#include "core/base/tr.h"
#include "core/checks/problemgroups.h"
#include "core/formats/formats.h"
#include "core/project/contentchecks.h"

#include <QJsonArray>

namespace peg::cli {

namespace {

Problems problemsIn(Call &call, const QString &path)
{
    try {
        const Imported file = call.open(path, false);
        const QString atlasPath = file.format == atlasFormat ? path : QString();
        return findProblemsInGame(file.asset, atlasPath, file.notes, call.progress);
    } catch (const Error &error) {
        Diagnostic cause = error.diagnostic;
        const int line = cause.file == path ? cause.line : 0;
        return {{Severity::Error, "unreadable", cause.file == path ? cause.text : cause.toString(),
                 line}};
    }
}

void printProblems(const Problems &problems, const QString &path)
{
    for (const ProblemGroup &group : groupProblems(problems)) {
        const Problem &first = group.members.first();
        const qsizetype more = group.members.size() - 1;
        const QString text = more ? Tr::tr("%1 (And %2 more like it, which --json lists.)")
                                        .arg(first.text, QString::number(more))
                                  : first.text;
        print(Diagnostic{first.severity, text, path, first.line}.toString());
    }
}

ExitCode runCheck(Call &call)
{
    QJsonArray listed;
    QHash<Severity, int> counts;
    for (const QString &path : call.files()) {
        const Problems problems = problemsIn(call, path);
        if (!call.has("json"))
            printProblems(problems, path);
        for (const Problem &problem : problems) {
            ++counts[problem.severity];
            listed.append(QJsonObject{{"file", path},
                                      {"line", problem.line},
                                      {"severity", severityName(problem.severity)},
                                      {"code", problem.code},
                                      {"text", problem.text}});
        }
    }
    if (call.has("json")) {
        print(QJsonObject{{"problems", listed},
                          {"errors", counts[Severity::Error]},
                          {"warnings", counts[Severity::Warning]},
                          {"hints", counts[Severity::Hint]}});
    }
    const bool failed =
        counts[Severity::Error] || (call.has("strict") && counts[Severity::Warning]);
    return failed ? BadInput : Done;
}

} // namespace

Command checkCommand()
{
    return {"check",
            "FILE...",
            Tr::tr("Reports mistakes, each with its line."),
            1,
            anyNumber,
            {jsonOption(), QCommandLineOption("strict", Tr::tr("Fail on warnings too."))},
            runCheck};
}

} // namespace peg::cli
