#include "app/cli/commands.h"
#include "core/base/tr.h"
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

ExitCode runCheck(Call &call)
{
    QJsonArray listed;
    QHash<Severity, int> counts;
    for (const QString &path : call.files()) {
        for (const Problem &problem : problemsIn(call, path)) {
            ++counts[problem.severity];
            if (!call.has("json")) {
                print(Diagnostic{problem.severity, problem.text, path, problem.line}.toString());
                continue;
            }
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
