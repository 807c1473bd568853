#pragma once

#include <QTest>

#include <memory>

namespace peg::test {

/// Adds a test class to the program, under its file's name without `tst_`.
bool registerTest(const char *file, std::unique_ptr<QObject> (*make)());
/// Runs the class named by the first argument, or else every class. Qt Test gets the rest.
int runTests(QStringList arguments);

} // namespace peg::test

#define PEG_TEST(Class)                                                                            \
    static const bool registered##Class = peg::test::registerTest(                                 \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
