#include "app/commands.h"

#include <QCoreApplication>

int main(int argc, char* argv[])
{
    using namespace framewise;
    const QCoreApplication application(argc, argv);
    try {
        return runCommand(parseOptions(QCoreApplication::arguments()));
    } catch (const UsageError& error) {
        report(QStringLiteral("framewise"), error.problem());
        return WrongCall;
    }
}
