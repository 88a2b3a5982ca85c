#include "core/run/formula.h"
#include "core/script/typing.h"
#include "tests/support/cpython.h"
#include "tests/support/lessons.h"

#include <QJsonObject>
#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

const char* const variablesInPython =
    "import math\nfrom types import SimpleNamespace\n"
    "x, y, n, zero, big, on, off, word, nothing, end = 2.5, -7.25, 3, 0, 4000000000, True, False, 'up', "
    "None, 9\n"
    "xs, empty, ball, d = [4, 1.5, 8], [], SimpleNamespace(x=6, repeat=2), {'a': 5}\n";
const char* const variablesInLua =
    "x, y, n, zero, big, on, off, word, _G['end'] = 2.5, -7.25, 3, 0, 4000000000, true, false, 'up', 9\n"
    "xs, empty, ball, d = {4, 1.5, 8}, {}, {x = 6, ['repeat'] = 2}, {a = 5}\n";

/// Each formula must have CPython's value as it is typed, and again as it is then shown.
void compareWithCPython(QStringList formulas)
{
    const Language& python = Language::python();
    const QStringList typed = formulas;
    for (const QString& formula : typed)
        formulas << python.fromLua(python.toLua(formula));
    QStringList sources;
    for (const QString& formula : formulas)
        sources << QString(variablesInPython) + "print(float(" + formula + "))";
    const QJsonArray answers = askCPython("run", sources);
    const auto run = runScript(variablesInLua, 0);
    for (qsizetype i = 0; i < formulas.size(); ++i) {
        const QString lua = python.toLua(formulas[i]);
        const QString printed = answers[i % typed.size()]["printed"].toString().trimmed();
        const double ours = toPlotted(run->valueAt(0, Formula(lua)));
        const QString story =
            QStringList{typed[i % typed.size()], formulas[i], lua, printed, QString::number(ours)}.join(
                "  |  ");
        QVERIFY2(!printed.isEmpty() &&
                     std::abs(ours - printed.toDouble()) <= 1e-12 * std::abs(printed.toDouble()),
                 qPrintable(story));
        QVERIFY2(answers[i]["printed"].toString().toDouble() == printed.toDouble(), qPrintable(story));
    }
}

QString randomFormula(QRandomGenerator& random, int depth)
{
    static const QStringList leaves{"x",   "y",     "n",      "zero",   "2",
                                    "0.5", "xs[0]", "xs[-1]", "ball.x", "len(xs)"};
    static const QStringList shapes{"@ + @",     "@ - @",           "@ * @",        "-(@)",    "(@)",
                                    "(@) ** 2",  "(@) // 2",        "(@) % 3",      "(@) / 4", "abs(@)",
                                    "min(@, @)", "(@ < @)",         "(@ <= @ < @)", "(not @)", "int(@ and @)",
                                    "(@ or @)",  "(@ if @ else @)", "round(@)"};
    if (depth == 0)
        return leaves[random.bounded(leaves.size())];
    QString text = shapes[random.bounded(shapes.size())];
    while (text.contains(u'@'))
        text.replace(text.indexOf(u'@'), 1, randomFormula(random, random.bounded(depth)));
    return text;
}

} // namespace

/// Formulas and code as a Python user types and sees them.
class PythonFormulaTest : public TestCase
{
    Q_OBJECT
    const Language& m_python = Language::python();

private slots:
    void aTypedFormulaHasCPythonsValue()
    {
        compareWithCPython({"xs[0]",
                            "xs[-1]",
                            "xs[-3]",
                            "xs[n - 1]",
                            "xs[zero]",
                            "xs[len(xs) - 2]",
                            "d['a'] * 2",
                            "end + ball.repeat",
                            "-x**2",
                            "2**-n",
                            "2**n**2",
                            "y // 2",
                            "1 // 0.1",
                            "y % 2",
                            "n - -n",
                            "--n",
                            "big * big * big",
                            "6 * 10**24",
                            "1_000 + 0x10 + 0o7 + 0b11",
                            "not zero",
                            "not empty",
                            "not n == 4",
                            "zero or 7",
                            "zero or empty or x",
                            "n and x",
                            "0 < x < n",
                            "0 < n < x",
                            "off if on else 5",
                            "1 if zero else 2 if n else 3",
                            "(x > 0) * 5",
                            "nothing is None",
                            "word is not None",
                            "word in ('up', 'down')",
                            "n not in [1, 3]",
                            "word + 's' == 'ups'",
                            "'%.1f' % y == '-7.2'",
                            "round(x)",
                            "round(y, 1)",
                            "int(y)",
                            "max(xs)",
                            "min(x, y)",
                            "sum(xs) / len(xs)",
                            "pow(n, 2)",
                            "math.atan2(y, x)",
                            "math.hypot(x, y)",
                            "math.log(8, 2)",
                            "math.degrees(math.pi)",
                            "math.floor(y)",
                            "math.e"});
    }

    void theProgramsOwnMathDoesNotGetInTheWay()
    {
        const auto run = runPython("import math\nx = -4");
        QCOMPARE(toPlotted(run->valueAt(0, Formula(m_python.toLua("math.sqrt(abs(x))")))), 2);
    }

    void generatedFormulasHaveCPythonsValues()
    {
        QRandomGenerator random(26);
        QStringList formulas;
        while (formulas.size() < 400)
            formulas << randomFormula(random, 4);
        compareWithCPython(formulas);
    }

    void isShownAsItWasTyped()
    {
        for (const char* typed : {"xs[0]", "xs[-1]", "balls[i].x", "at[15].x", "r[…][0]", "vy > 0 and y != 3",
                                  "not on_ground", "m * v**2 / 2", "a if x > 0 else b", "n % 2 == 0",
                                  "math.sqrt(x**2 + y**2)", "len(xs)", "θ * 2", "target is None", "True"})
            QCOMPARE(m_python.fromLua(m_python.toLua(typed)), typed);
        QCOMPARE(m_python.toLua(" xs[0] "), "xs[1]");
        QCOMPARE(m_python.toLua("np.sqrt(x) + sin(x)"), "math.sqrt(x) + math.sin(x)");
    }

    void saysWhyItCannotBeKept()
    {
        const QList<std::pair<QString, const char*>> mistakes{
            {"x = 1", "=="},
            {"x ^ 2", "**"},
            {"true", "True"},
            {"xs[1:3]", "“1:3”"},
            {"f(x)", "“f”"},
            {"math.tau2", "“math.tau2”"},
            {"x in xs", "“x in xs”"},
            {"[v for v in xs]", "cannot use"},
            {"'a' * 3", "cannot use"},
            {"import os", "one expression"},
            {"# x", "one expression"},
            {"(x", "("},
            {QString("(1 if ").repeated(30) + "x" + QString(" else x > 0)").repeated(30), "too long"}};
        for (const auto& mistake : mistakes)
            VERIFY_CONTAINS(problemOf([&] { m_python.toLua(mistake.first); }).message,
                            QString(mistake.second));
    }

    void indentsAsPythonNeeds()
    {
        const QList<std::pair<const char*, int>> cases{
            {"def f():\n", 4},
            {"if x:  # why\n", 4},
            {"x = 1  # note:\n", 0},
            {"def f():\n  if x:\n", 4},
            {"def f():\n    y = 1\n", 4},
            {"def f():\n    if x:\n        return 1\n", 4},
            {"x = f(1,\n", 4},
            {"x = f(1,\n    2)\n", 0},
            {"if x:\n    y = 1\n    else:", 0},
            {"if a:\n    if b:\n        y = 1\n        elif c:", 4},
            {"if a:\n    if b:\n        y = 1\nelse:", 0},
            {"try:\n    f()\n    except E:", 0}};
        for (const auto& [code, spaces] : cases)
            QVERIFY2(indentOfLastLine(code, m_python) == spaces, code);
    }

    void marksOneLoopAndMakesComments()
    {
        QCOMPARE(withFrameMark("for a in b:  # frame\n    while (x and\n        y):\n        pass", 2),
                 "for a in b:\n    while (x and\n        y):  # frame\n        pass");
        QCOMPARE(loopLinesIn("xs = [x\nfor x in y]\nwhile a:\n    pass"), QList<int>{3});
        QCOMPARE(withCommentsToggled("  if x:\n\n    y", m_python), "  # if x:\n\n  #   y");
        QCOMPARE(withCommentsToggled("  # if x:\n\n  #   y", m_python), "  if x:\n\n    y");
    }
};

FRAMEWISE_TEST(PythonFormulaTest)
#include "pythonformulatest.moc"
