#include "tests/support/cpython.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

/// No Python program can hang the window, crash it or reach outside.
class BadPythonTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void stopsWithALineAndKeepsEarlierFrames_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const auto rows = [](const char* cause, std::initializer_list<const char*> programs) {
            for (const char* code : programs)
                QTest::newRow(qPrintable(QString(code).simplified())) << code << cause;
        };
        rows("never finishes", {"while True: pass",
                                "for i in range(10**18): pass",
                                "while True:\n try:\n  while True: pass\n except: pass",
                                "try:\n while True: pass\nfinally:\n while True: pass",
                                "while True:\n try: 1 / 0\n except ZeroDivisionError: pass",
                                "def f():\n try: f()\n finally: f()\nf()",
                                "def f(n): return n and f(n - 1) + f(n - 1)\nf(99)",
                                "def g():\n while True: yield 1\nsum(g())",
                                "def g():\n while True: pass\n yield\nnext(g())",
                                "while True: next(i for i in [1])",
                                "class A:\n def __getitem__(self, i): return 0\n1 in A()",
                                "class A:\n def __lt__(self, other):\n  while True: pass\nsorted([A(), A()])",
                                "class E(Exception):\n def __str__(self):\n  while True: pass\nraise E",
                                "sum(range(10**18))",
                                "max(iter(int, 1))",
                                "0.5 in range(10**18)",
                                "[0 for i in range(10**18) if i < 0]",
                                "s = 'x' * 400000\nwhile True: s + s",
                                "s, t = '1' * 900000, '1' * 900001\nwhile s < t: pass",
                                "s = 'é' * 400000\nwhile True: s[-200000]",
                                "a = [0] * 100000\nwhile True: a.insert(0, a.pop(0))",
                                "n = 7**20000\nwhile True: n * n // n",
                                "pow(3, 7**20000, 7**20000 + 2)",
                                "a = b = ()\nfor i in range(99): a, b = (a, a), (b, b)\nhash(a)",
                                "a, b = [], []\nfor i in range(99): a, b = [a, a], [b, b]\na == b"});
        rows("memory|Memory|never finishes",
             {"s = 'x'\nwhile True: s += s", "a = [None]\nwhile True: a += a",
              "a = []\nwhile True: a.append([1, 2, 3])", "a = [1]\nfor i in a: a.append(i)",
              "d = {}\nwhile True: d[len(d)] = 0",
              "try:\n s = 'x'\n while True: s += s\nexcept: 'x' * 10**12", "'x' * 10**12", "[0] * 10**12",
              "(0,) * 10**12", "list(range(10**12))", "f'{1:999999999}'", "'%.999999999f' % 1",
              "'x'.center(10**12)", "a = []\nfor i in range(99): a = [a, a]\nstr(a)",
              "import numpy\nnumpy.zeros(10**12)"});
        rows(
            "too large|memory|Memory|never finishes",
            {"10**10**10", "1 << 10**12", "n = 3\nwhile True: n *= n", "import math\nmath.factorial(10**9)"});
        rows("keeps calling itself",
             {"def f(): return f()\nf()", "class A: pass\nA.__call__ = A()\nA()()",
              "f = lambda: [f() for i in [1]]\nf()", "def f():\n try: f()\n except KeyError: pass\nf()",
              "def g(): yield from g()\nnext(g())", "def f(i): return sorted([1], key=f)\nf(1)",
              "class A:\n def __init__(self): A()\nA()",
              "class A:\n def __repr__(self): return repr(self)\nprint(A())",
              "class A:\n def __getattr__(self, name): return self.other\nA().x",
              "class A:\n def __add__(self, other): return self + other\nA() + 1",
              "a, b = [], []\na.append(a)\nb.append(b)\na == b", "a, b = {}, {}\na[1], b[1] = a, b\na == b",
              "a = []\nfor i in range(50000): a = [a]\nprint(a)",
              "a = ()\nfor i in range(50000): a = (a,)\n{a}",
              "a = [1]\nfor i in range(20000): a = map(abs, a)\nnext(a)"});
        rows("isinstance", {"a = int\nfor i in range(50000): a = (a,)\nisinstance('', a)"});
        rows("32 MB", {"while True: print('x' * 5000)"});
        rows("does not have|No module",
             {"import subprocess", "import socket", "import ctypes", "import os\nos.remove('x')", "eval('1')",
              "exec('x = 1')", "__import__('os')", "input()"});
        rows("No such file", {"open('/etc/passwd')", "open('../secret')"});
        rows("NameError", {"_G", "_ENV", "string", "rawget", "setmetatable"});
    }
    void stopsWithALineAndKeepsEarlierFrames()
    {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        const auto run = runPython("x = 0\ndef update():\n global x\n x += 1\n if x >= 3:\n  " +
                                       QString(code).replace('\n', "\n  "),
                                   10);
        const Problem problem = run->error().value_or(Problem{});
        QVERIFY2(problem.message.contains(QRegularExpression(cause)), qPrintable(problem.message));
        QVERIFY2(problem.line >= 2 && problem.line <= 6 + code.count('\n'),
                 qPrintable(locatedIn({}, problem)));
        QCOMPARE(numbers(*run, 0, run->lastFrame(), "x"), (QList<double>{0, 1, 2}));
        QVERIFY(explain(*run, 3)->error);
        QCOMPARE(number(*run, 2, "x"), 2.0);
    }

    void refusesDeepNesting_data()
    {
        QTest::addColumn<QString>("source");
        for (const char* opening : {"(", "[", "{", "f(", "a[", "-", "not ", "lambda: ", "1 if 1 else ", "2**",
                                    "a.", "1+", "[0 for a in "})
            QTest::newRow(opening) << "x = " + QString(opening).repeated(20'000) + 'a';
        QString blocks;
        for (int depth = 0; depth < 1000; ++depth)
            blocks += QString(depth, ' ') + "if 1:\n";
        QTest::newRow("blocks") << blocks + QString(1000, ' ') + "pass";
        QTest::newRow("branches") << "if 0: pass" + QString("\nelif 0: pass").repeated(20'000);
    }
    void refusesDeepNesting()
    {
        QFETCH(QString, source);
        VERIFY_CONTAINS(problemOf([&] { runPython(source); }).message, "nested");
    }

    /// Lua has limits of its own, on locals, registers, upvalues and nesting.
    void runsWhatIsOnlyLarge_data()
    {
        QTest::addColumn<QString>("source");
        const auto each = [](const QString& pattern, int count) {
            QString text;
            for (int i = 0; i < count; ++i)
                text += pattern.arg(i);
            return text;
        };
        QTest::newRow("a list") << "print(sum([" + each("%1.5, ", 5000) + "]))";
        QTest::newRow("a tuple") << "x = 1\nprint(sum((" + each("x + %1, ", 1000) + ")))";
        QTest::newRow("a dict") << "print(len({" + each("%1: [], ", 1000) + "}))";
        QTest::newRow("a sum") << "x = 2\nprint(" + each("x * %1 + ", 60) + "1)";
        QTest::newRow("globals") << each("a%1 = 1\n", 3000) + "print(a7)";
        QTest::newRow("locals") << "def f():\n" + each(" a%1 = %1\n", 120) + " print(a7)\nf()";
        QTest::newRow("branches") << "x = 98\nif x < 0: pass\n" + each("elif x == %1: print(%1)\n", 100);
        QTest::newRow("recursion") << "def f(n): return n and 1 + f(n - 1)\nprint(f(900))";
    }
    void runsWhatIsOnlyLarge()
    {
        QFETCH(QString, source);
        QVERIFY(agreesWithCPython(source));
    }

    void containersMayHoldThemselves()
    {
        const QString source = "a, d = [1], {}\na.append(a)\nd[1] = (d, a)\nprint(a, d, a == a, a in a)";
        QVERIFY(agreesWithCPython(source));
        QCOMPARE(explain(*runPython(source), 0, Detail::ForShowing)->coverage, Explanation::Coverage::Whole);
    }
};

FRAMEWISE_TEST(BadPythonTest)
#include "badpythontest.moc"
