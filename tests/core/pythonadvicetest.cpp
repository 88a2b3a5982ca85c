#include "tests/support/cpython.h"
#include "tests/support/lessons.h"

#include <QJsonObject>

using namespace framewise;
using namespace framewise::test;

namespace {

using Mistakes = QList<std::pair<const char*, const char*>>;

/// Each program must fail with CPython's type of error, on CPython's line, and get its advice.
void checkAdvice(const Mistakes& mistakes)
{
    QStringList sources;
    for (const auto& [source, advice] : mistakes)
        sources << source;
    const QJsonArray answers = askCPython("run", sources);
    QStringList faults;
    for (qsizetype i = 0; i < sources.size(); ++i) {
        const Problem problem =
            problemOf([&] { throw Failure(runPython(sources[i], 5)->error().value_or(Problem{})); });
        const QString difference = differenceFrom(answers[i], sources[i]);
        if (!problem.message.contains(mistakes[i].second) || !difference.isEmpty())
            faults << sources[i] << "  gives " + problem.message << difference;
    }
    QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.join('\n')));
}

} // namespace

class PythonAdviceTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void namesTheCauseOfASyntaxError()
    {
        checkAdvice({{"x = 1\nif x:\nx = 2\ny = 3", "the “if” on line 2 must be indented"},
                     {"def f():\nif 1:\n  pass", "the “def” on line 1"},
                     {"if 1:\n  for i in []:", "the “for” on line 2"},
                     {"while 1:\nbreak", "the “while” on line 1"},
                     {"x = 1\n  y = 2", "indented more"},
                     {"if 1:\n    x = 1\n  y = 2", "does not line up"},
                     {"if 1:\n        x = 1\n\ty = 2", "Use only spaces"},
                     {"def update()\n  pass", "end with a colon"},
                     {"if 1:\n  pass\nelse\n  pass", "end with a colon"},
                     {"if x = 1:\n  pass", "write =="},
                     {"while (x = 1):\n  pass", "write =="},
                     {"if f(x=1)\n  pass", "end with a colon"},
                     {"x + 1 = y", "left of ="},
                     {"print 'hello'", "Python 2's print"},
                     {"print x", "Python 2's print"},
                     {"local x = 1", "Leave out “local”"},
                     {"function update()\nend", "Write def"},
                     {"if x > 1 then\n  x = 1", "colon in place of “then”"},
                     {"while x do\n  x = 1", "colon in place of “do”"},
                     {"if (x > 1) { x = 1 }", "colon in place of “{”"},
                     {"for i = 1, 10 do", "for i in range"},
                     {"if 1:\n  pass\nelseif 2:\n  pass", "Write elif"},
                     {"if 1:\n  pass\nelse if 2:\n  pass", "Write elif"},
                     {"if 1:\n  pass\nelse x > 2:\n  pass", "has no condition"},
                     {"if 1:\n  pass\nx = 1\nelse:\n  pass", "belongs to no “if”"},
                     {"If x > 1:\n  pass", "Write if"},
                     {"x = a ~= b", "Write !="},
                     {"x = a .. b", "Write +"},
                     {"x = a && b", "Write and"},
                     {"x = !a", "Write not"},
                     {"x++", "Write += 1"},
                     {"-- move the ball", "starts with #"},
                     {"// move", "starts with #"},
                     {"if x > 0,5:\n  pass", "Write 0.5"},
                     {"y = 2x", "2*x"},
                     {"2nd = 1", "start with a digit"},
                     {"a = -5 m/s", "has no unit"},
                     {"lambda = 5", "Python's own words"},
                     {"print(“hi”)", "curly quote"},
                     {"x = 1 ≠ 2", "Write !="},
                     {"print('hi)", "no closing quote"},
                     {"x = max(1, 2\ny = 3", "“(” is never closed"},
                     {"x = max(1, 2))", "closes nothing"},
                     {"print('x is' x)", "between “'x is'” and “x”"},
                     {"x = 1 +\ny = 2", "stops after “+”"},
                     {"def f():\n  pass\nreturn 1", "Indent it"}});
    }

    void namesTheCauseOfAnException()
    {
        checkAdvice(
            {{"gravity = 1\nx = gravty", "Did you mean “gravity”?"},
             {"def f(speed):\n  return sped\nf(1)", "Did you mean “speed”?"},
             {"Print(1)", "Did you mean “print”?"},
             {"x = y\ny = 1", "Line 2 sets it"},
             {"def f():\n  y = 1\nf()\nx = y", "only inside its function"},
             {"x = true", "Write True"},
             {"x = nil", "Write None"},
             {"if 1:\n  pass\nend", "Leave out “end”"},
             {"-- note", "starts with #"},
             {"x = math.sqrt(2)", "“import math”"},
             {"x = np.zeros(2)", "“import numpy as np”"},
             {"import math\nx = sqrt(2)", "math.sqrt"},
             {"x = 0\ndef f():\n  x += 1\nf()", "“global x”"},
             {"def f():\n  x = 0\n  def g():\n    x = x + 1\n  g()\nf()", "“nonlocal x”"},
             {"def f():\n  if 0:\n    y = 1\n  return y\nf()", "no value yet"},
             {"class B:\n  def __init__(self):\n    self.x = 1\n  def f(self):\n    return x\nB().f()",
              "self.x"},
             {"class B:\n  def f():\n    pass\nB().f()", "Make “self” the first"},
             {"class B:\n  def __init__(self):\n    self.speed = 1\nB().sped", "Did you mean “speed”?"},
             {"import math\nmath.sqr(2)", "Did you mean “sqrt”?"},
             {"[].apend(2)", "Did you mean “append”?"},
             {"[].length", "len(…)"},
             {"x = [].sort()\nx.append(1)", "no “return”"},
             {"x = print() + 1", "no “return”"},
             {"v = 1.5\ne = v^2", "Write **"},
             {"g = 9,81\nv = g * 0.1", "Line 1: Python reads 9,81 as two numbers"},
             {"x = 'x is ' + 1", "str(…)"},
             {"x = 1.5 + ' m'", "str(…)"},
             {"x = [1] - 1", "- does not work between “list” and “int”"},
             {"x = [1] * 0.5", "Multiply each item"},
             {"def f():\n  pass\nx = f * 2", "add brackets"},
             {"x = 1\nx = 2(x + 1)", "write a star"},
             {"for i in 5:\n  pass", "range(…)"},
             {"range(10 / 2)", "whole number"},
             {"[1, 2][2 / 2]", "whole number"},
             {"def f(a, b):\n  pass\nf(1)", "no value for 'b'"},
             {"def f(a):\n  pass\nf(1, 2)", "takes 1, but gets 2"},
             {"[1, 2][2]", "The first is at 0"},
             {"{'a': 1}['b']", "no key 'b'"},
             {"x = 0\ny = 1\nz = y / x", "divides by zero"},
             {"def f():\n  f()\nf()", "keeps calling itself"},
             {"import math\nmath.sqrt(-1)", "square root"},
             {"raise KeyError('my words')", "KeyError: 'my words'"}});
    }

    void warnsOfWhatRunsButWasNotMeant_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* code, const char* warning) {
            QTest::newRow(code) << code << warning;
        };
        row("e = x^2", "2: In Python, ^ is not a power");
        row("e = 6*10^x", "2: In Python, ^ is not a power");
        row("e = x ^ 1", "");
        row("e = (x & 7) ^ 2", "");
        row("def update():\n  x = 0", "3: This function sets “x”");
        row("def update():\n  global x\n  x = 0", "");
        row("def update():\n  x = 0\n  print(x)", "");
        row("class Ball:\n  x = 0", "");
        row("g = 9,81\ne = 2 * g", "2: Python reads 9,81 as two numbers");
        row("size = 800,600\nw, h = size", "");
        row("x == 2", "2: This line only compares");
        row("def jump():\n  pass\njump", "4: This line does not call “jump”");
    }
    void warnsOfWhatRunsButWasNotMeant()
    {
        QFETCH(QString, code);
        QFETCH(QString, warning);
        const auto run = runPython("x = 1\n" + code, 0);
        QCOMPARE(run->warnings().size(), warning.isEmpty() ? 0U : 1U);
        for (const Problem& one : run->warnings())
            VERIFY_CONTAINS(locatedIn({}, one), warning);
    }
};

FRAMEWISE_TEST(PythonAdviceTest)
#include "pythonadvicetest.moc"
