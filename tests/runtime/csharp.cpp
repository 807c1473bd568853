#include "tests/runtime/csharp.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace peg::test {

namespace {

QString runTool(const QString &folder, const QString &tool, const QStringList &arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(QStandardPaths::findExecutable(tool), arguments);
    const bool finished = process.waitForFinished(-1);
    const QString out = QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r');
    if (!finished || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(QString::fromUtf8(process.readAllStandardError()) + out.left(1000), tool);
    return out;
}

} // namespace

bool hasMono()
{
    return !QStandardPaths::findExecutable("mcs").isEmpty() &&
           !QStandardPaths::findExecutable("mono").isEmpty();
}

QByteArray manualCode(const QString &language)
{
    const QString page = QString::fromUtf8(readFile(sourcePath("docs/monogame.md")));
    const QRegularExpression block("```" + language + "\r?\n(.*?)```",
                                   QRegularExpression::DotMatchesEverythingOption);
    QString code;
    for (const QRegularExpressionMatch &match : block.globalMatch(page))
        code += match.captured(1);
    return code.toUtf8();
}

void CSharpFolder::addRuntime(const QStringList &options) const
{
    const CliResult result = runCli(QStringList{"runtime", "-o", path()} + options);
    if (result.exitCode != 0)
        throw Error(result.err);
    add("MonoGame.cs");
}

void CSharpFolder::add(const QString &name) const
{
    write(name, readFile(sourcePath("tests/runtime/" + name)));
}

void CSharpFolder::compile() const
{
    runTool(path(), "mcs",
            QStringList{"-warnaserror", "-warn:4", "-codepage:utf8", "-r:System.Xml.Linq.dll",
                        "-out:program.exe"} +
                QDir(path()).entryList({"*.cs"}));
}

QString CSharpFolder::run(const QStringList &arguments) const
{
    return runTool(path(), "mono", QStringList{"program.exe"} + arguments);
}

} // namespace peg::test
