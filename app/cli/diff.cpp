#include "core/checks/diff.h"
#include "app/cli/commands.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace peg::cli {

namespace {

/// Git gives this name, on every system, for the side of an added or deleted file that is not
/// there.
const QString absentFile = QStringLiteral("/dev/null");

Asset sideOfDiff(Call &call, const QString &path)
{
    if (path == absentFile)
        return {};
    const Imported file = call.open(path, false);
    if (file.asset.sheet.isNull())
        warn({warning(Tr::tr("The sheet cannot be read, so the art was not compared."), path)});
    else
        warn(file.notes);
    return file.asset;
}

QJsonObject differenceJson(const Difference &difference)
{
    const QStringList parts{"atlas", "region", "clip"};
    const QStringList changes{"changed", "added", "removed", "renamed"};
    const auto name = [&](const QString &text, Difference::Change absent) {
        return difference.part == Difference::WholeAtlas || difference.change == absent
                   ? QJsonValue()
                   : QJsonValue(text);
    };
    return {{"part", parts[difference.part]},
            {"change", changes[difference.change]},
            {"oldName", name(difference.oldName, Difference::Added)},
            {"newName", name(difference.newName, Difference::Removed)},
            {"text", difference.toString()}};
}

ExitCode runDiff(Call &call)
{
    const Asset before = sideOfDiff(call, call.files().first());
    const Asset after = sideOfDiff(call, call.files().last());
    const QList<Difference> differences = diffAssets(before, after, call.progress);
    QJsonArray listed;
    for (const Difference &difference : differences) {
        if (call.has("json"))
            listed.append(differenceJson(difference));
        else
            print(difference.toString());
    }
    if (call.has("json")) {
        print(QJsonObject{{"differences", listed},
                          {"artCompared", !before.sheet.isNull() && !after.sheet.isNull()}});
    }
    return differences.isEmpty() ? Done : Differs;
}

} // namespace

Command diffCommand()
{
    return {"diff",         "A B",  Tr::tr("Prints what changed, in terms of play."), 2, 2,
            {jsonOption()}, runDiff};
}

} // namespace peg::cli
