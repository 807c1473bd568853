#include "tests/runtime/csharp.h"

#include <QStandardPaths>

namespace peg::test {

bool hasMono()
{
    return !QStandardPaths::findExecutable("mcs").isEmpty() &&
           !QStandardPaths::findExecutable("mono").isEmpty();
}

QByteArray manualCode(const QString &language)
{
    return manualBlocks("monogame", language).join();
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
