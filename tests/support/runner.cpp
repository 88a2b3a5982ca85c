#include "tests/support/runner.h"

#include <QRegularExpression>
#include <QTest>

#include <map>

namespace framewise::test {
namespace {

std::map<QString, Factory>& factories()
{
    static std::map<QString, Factory> all;
    return all;
}

} // namespace

void TestCase::init()
{
    // All but those that say that the tests have no desktop and no sound server.
    QTest::failOnWarning(
        QRegularExpression("^(?!This plugin does not support|PulseAudioService: pa_context_connect)"));
}

bool enlist(const char* className, Factory factory)
{
    factories()[QString::fromLatin1(className).toLower()] = std::move(factory);
    return true;
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1).toLower() : QString();
    if (!wanted.isEmpty() && !factories().contains(wanted)) {
        qCritical() << "There is no test class called" << wanted;
        return 1;
    }
    int failures = 0;
    for (const auto& [name, factory] : factories()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

} // namespace framewise::test
