#pragma once

#include <QTest>

#include <memory>

namespace peg::test {

/// Adds a test class to the program, under its file's name without `tst_`.
bool registerTest(const char *file, std::unique_ptr<QObject> (*make)());
/// Runs the class named by the first argument, or else every class. Qt Test gets the rest,
/// but for `--corpus` and `--no-corpus`, which pick the functions named `corpus...` or the others.
/// An unexpected Qt warning is a failure, and a run that skipped anything does not return 0.
int runTests(QStringList arguments);
/// Lets the current test function cause any number of warnings that start with `text`; before
/// runTests(), every function. QTest::ignoreMessage() is for one that must come, once.
void allowWarnings(const QByteArray &text);

} // namespace peg::test

#define PEG_TEST(Class)                                                                            \
    static const bool registered##Class = peg::test::registerTest(                                 \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
