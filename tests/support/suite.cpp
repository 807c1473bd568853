#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace peg::test {

namespace {

auto &registry()
{
    static std::map<QString, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char *file, std::unique_ptr<QObject> (*make)())
{
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName().mid(4), make).second;
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical() << "There is no test class named" << wanted;
        return 2;
    }
    int failures = 0;
    for (const auto &[name, make] : registry()) {
        if (wanted.isEmpty() || wanted == name)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures ? 1 : 0;
}

} // namespace peg::test
