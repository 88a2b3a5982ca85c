#include "tests/support/runner.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    return framewise::test::runTests(QCoreApplication::arguments());
}
