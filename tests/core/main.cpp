#include "tests/support/suite.h"

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return peg::test::runTests(QCoreApplication::arguments());
}
