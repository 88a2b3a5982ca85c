#pragma once

#include "core/run/run.h"

#include <QJsonArray>

/// CPython is the judge of Framewise's Python. The programs may import those in `tests/data/python/modules`.
namespace framewise::test {

/// Runs a Python program up to this frame, or to its end. It throws a Failure for a syntax error.
std::unique_ptr<Run> runPython(const QString& source, int frames = limits::frames);

/// Has a function of `tests/support/cpython.py` answer for each source, all in one process.
QJsonArray askCPython(const QString& function, const QStringList& sources);

/// How a program's run differs from CPython's answer to "run": in what it prints, or in the type or the line
/// of the exception that ends it. It is empty if they agree.
QString differenceFrom(const QJsonValue& answer, const QString& source);

/// Runs the program both here and in CPython, and prints any difference.
bool agreesWithCPython(const QString& source);

} // namespace framewise::test
