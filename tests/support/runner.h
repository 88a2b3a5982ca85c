#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace framewise::test {

/// Every test class derives from this, so that a warning from Qt fails the test that caused it.
class TestCase : public QObject
{
    Q_OBJECT
private slots:
    void init();
};

using Factory = std::function<std::unique_ptr<QObject>()>;

/// Returns true, so that it can initialize a variable.
bool enlist(const char* className, Factory factory);

/// Runs the class that the first argument names in any case, or all. The rest goes to Qt Test.
int runTests(QStringList arguments);

} // namespace framewise::test

#define FRAMEWISE_TEST(Class)                                                                                \
    const bool enlisted##Class = framewise::test::enlist(#Class, [] { return std::make_unique<Class>(); });
