#include "tests/support/suite.h"

#include <QFileInfo>
#include <QMetaMethod>
#include <QTemporaryDir>

#include <cstdio>
#include <map>

namespace peg::test {

namespace {

auto &registry()
{
    static std::map<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

struct AllowedWarning {
    QByteArray function;
    QByteArray text;
};
QList<AllowedWarning> allowedWarnings;

bool isUnexpectedWarning(const QByteArray &line)
{
    const auto allows = [&](const AllowedWarning &allowed) {
        return (allowed.function.isEmpty() || line.contains("::" + allowed.function + '(')) &&
               line.contains(") " + allowed.text);
    };
    const bool warns =
        line.startsWith("QWARN ") || line.startsWith("QCRITICAL") || line.startsWith("QSYSTEM");
    return warns && std::ranges::none_of(allowedWarnings, allows);
}

/// From best to worst.
enum class Outcome { Passed, Skipped, Failed };

/// The test functions whose names start with `corpus`, or else the others.
QStringList functionsOf(const QObject &test, bool corpus)
{
    static const QStringList fixtures{"initTestCase", "cleanupTestCase", "init", "cleanup"};
    const QMetaObject *meta = test.metaObject();
    QStringList names;
    for (int i = meta->methodOffset(); i < meta->methodCount(); ++i) {
        const QString name = QString::fromLatin1(meta->method(i).name());
        if (!fixtures.contains(name) && !name.endsWith(u"_data") &&
            name.startsWith(u"corpus") == corpus)
            names.append(name);
    }
    return names;
}

/// Qt Test's result counts neither skips nor warnings, so a copy of its log is read for them.
/// A warning that QTest::ignoreMessage() expects is not in it.
Outcome runClass(QObject &test, QStringList arguments)
{
    if (arguments.removeOne("--corpus"))
        arguments += functionsOf(test, true);
    if (arguments.removeOne("--no-corpus"))
        arguments += functionsOf(test, false);
    if (!arguments.contains("-o"))
        arguments << "-o" << "-,txt";
    const QTemporaryDir folder;
    QFile log(folder.filePath("log.txt"));
    arguments << "-o" << log.fileName() + ",txt";
    if (QTest::qExec(&test, arguments) != 0 || !log.open(QFile::ReadOnly))
        return Outcome::Failed;

    Outcome outcome = Outcome::Passed;
    while (!log.atEnd()) {
        const QByteArray line = log.readLine();
        if (line.startsWith("SKIP "))
            outcome = std::max(outcome, Outcome::Skipped);
        if (isUnexpectedWarning(line)) {
            std::printf("FAIL!  : An unexpected warning: %s", line.constData());
            outcome = Outcome::Failed;
        }
    }
    return outcome;
}

} // namespace

bool registerTest(const char *file, std::unique_ptr<QObject> (*make)())
{
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName().mid(4), make).second;
}

void allowWarnings(const QByteArray &text)
{
    allowedWarnings.append({QTest::currentTestFunction(), text});
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical() << "There is no test class named" << wanted;
        return 2;
    }
    Outcome worst = Outcome::Passed;
    for (const auto &[name, make] : registry()) {
        if (wanted.isEmpty() || wanted == name)
            worst = std::max(worst, runClass(*make(), arguments));
    }
    if (worst == Outcome::Skipped)
        return SPRITEPEG_SKIP_CODE;
    return worst == Outcome::Failed ? 1 : 0;
}

} // namespace peg::test
