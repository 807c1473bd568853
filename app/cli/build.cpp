#include "core/project/build.h"
#include "app/cli/commands.h"
#include "core/base/tr.h"

#include <mutex>

namespace peg::cli {

namespace {

void printStale(const Project &project, const StaleFile &file)
{
    constexpr qsizetype mostShown = 5;
    print("stale " + project.relative(file.path));
    for (const QString &reason : file.reasons.mid(0, mostShown))
        print("    " + reason);
    if (file.reasons.size() > mostShown)
        print("    " + Tr::tr("…and %1 more").arg(file.reasons.size() - mostShown));
}

ExitCode runBuild(Call &call)
{
    const QString given = call.files().value(0, ".");
    const QFileInfo start(given);
    const QString path =
        start.exists() ? Project::find(start.isDir() ? given : start.path()) : QString();
    if (path.isEmpty())
        throw Error(Tr::tr("There is no %1 in this folder or above it.").arg(Project::fileName),
                    given);
    const Project project(path);
    warn(project.notes());

    const bool checks = call.has("check");
    std::mutex printing;
    int stale = 0;
    int failed = 0;
    const auto tell = [&](const BuildResult &result) {
        const std::lock_guard lock(printing);
        warn(result.notes);
        for (const StaleFile &file : result.stale) {
            if (checks)
                printStale(project, file);
            else if (file.isBuilt)
                print("built " + project.relative(file.path));
        }
        if (result.failure)
            report(result.failure->toString());
        failed += result.failure.has_value();
        stale += !result.failure && !result.stale.isEmpty();
    };
    try {
        buildProject(project, checks ? BuildMode::Check : BuildMode::All, call.progress, tell);
    } catch (const Cancelled &) {
        throw Error(Tr::tr("Cancelled. What was built is listed above."));
    }
    print(QString("%1 atlases: %2 %3, %4 failed")
              .arg(project.recipes().size())
              .arg(stale)
              .arg(checks ? "stale" : "built")
              .arg(failed));
    return failed ? BadInput : checks && stale ? Differs : Done;
}

} // namespace

Command buildCommand()
{
    return {"build",
            "[DIR]",
            Tr::tr("Brings a project's atlases and exports up to date."),
            0,
            1,
            {QCommandLineOption("check", Tr::tr("Write nothing, and say what is stale."))},
            runBuild};
}

} // namespace peg::cli
