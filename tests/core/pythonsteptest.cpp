#include "core/explanation/report.h"
#include "core/lesson/recipe.h"
#include "tests/support/cpython.h"
#include "tests/support/lessons.h"

using namespace framewise;
using namespace framewise::test;

namespace {

QList<int> linesOf(const Explanation& explanation)
{
    QList<int> lines;
    for (const Execution& execution : explanation.executions)
        lines << execution.line();
    return lines;
}

QString textOfFrame(const QString& source, int frame)
{
    Calculator calculator;
    const auto run = runPython(source, frame);
    return explanationText(*explain(*run, frame, Detail::ForShowing), calculator);
}

} // namespace

/// A Python frame is followed statement by statement, wherever its loop is.
class PythonStepTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void framesHaveTheirStatements_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QList<QList<int>>>("frames");
        using Frames = QList<QList<int>>;
        QTest::newRow("while") << "t = 0\nwhile t < 2:\n    t += 1\nprint(t)"
                               << Frames{{1}, {2, 3}, {2, 3}, {2, 4}};
        QTest::newRow("continue and break")
            << "for t in range(9):\n    if t == 0:\n        continue\n    break\nprint(t)"
            << Frames{{}, {1, 2, 3}, {1, 2, 4}, {5}};
        QTest::newRow("not in") << "t = 1\nwhile t not in [2]:\n    t += 1\nprint(t)"
                                << Frames{{1}, {2, 3}, {2, 4}};
        QTest::newRow("in a function")
            << "def run(t):\n    while t < 1:\n        t += 1\n    return t\nend = run(0)"
            << Frames{{1, 1, 5}, {2, 3}, {2, 4, 5}};
        QTest::newRow("in a try")
            << "t = 1\ntry:\n    while True:\n        t -= 1 // t\nexcept ArithmeticError:\n    t = 5"
            << Frames{{1}, {3, 4}, {3, 5, 6}};
    }
    void framesHaveTheirStatements()
    {
        QFETCH(QString, source);
        QFETCH(QList<QList<int>>, frames);
        const auto run = runPython(source);
        QCOMPARE(run->lastFrame(), frames.size() - 1);
        for (int frame = run->lastFrame(); frame >= 0; --frame) {
            const ExplanationPointer explanation = explain(*run, frame);
            QCOMPARE(explanation->coverage, Explanation::Coverage::Whole);
            QCOMPARE(linesOf(*explanation), frames[frame]);
        }
    }

    void workingsAreInPython()
    {
        const QString text =
            textOfFrame("from math import sqrt\nxs, n, t = [9, 16], -7, 0\nwhile t < 1:\n    n //= 2\n    y "
                        "= sqrt(xs[-1]) ** 2\n    xs.append(10**20)\n    t += 1",
                        1);
        for (const char* wanted : {"(-7) // 2", "n: -7 → -4", "math.sqrt(16) ** 2", "xs[2]"})
            QVERIFY2(text.contains(QString::fromUtf8(wanted)), qPrintable(wanted + ('\n' + text)));
    }

    /// Plain code makes no vectors in the middle of a sum, and probed code does.
    void vectorsAreTheSameWithAndWithoutProbes()
    {
        const auto run = runPython(R"(from vpython import *
class Keeper:
    def __radd__(self, other):
        self.kept = other
        return other
keeper, ball, a, t = Keeper(), sphere(), vector(1, 2, 4), 0
while t < 3:
    ball.v = a * 2 - (a / 2 + a * t) * 3
    c = cross(a, vector(1, t, 0)).norm() * a.mag2 + hat(a) * a.dot(-a) - a.hat * mag(a + a)
    b = a * 5 + keeper + a
    ball.pos += -a + ball.v * 2
    t += 1
)");
        QVERIFY(!run->error());
        for (int frame = 1; frame <= 3; ++frame) {
            const ExplanationPointer explanation = explain(*run, frame, Detail::ForShowing);
            QCOMPARE(explanation->coverage, Explanation::Coverage::Whole);
            const Path b{std::string("b")};
            QCOMPARE(identityIn(explanation->stateAfter(explanation->size()).at(b)),
                     identityIn(run->stateAt(frame).at(b)));
            QCOMPARE(number(*run, frame, "ball.v.z"), 2 - 12 * (frame - 1));
            QCOMPARE(number(*run, frame, "keeper.kept.x + 10 * b.x + 100 * a.x"), 165);
            VERIFY_CONTAINS(explanationText(*explanation, run->calculator()), "<1, 2, 4> * 2");
        }
        QCOMPARE(number(*run, 3, "ball.pos.x"), -18);
    }

    void aListThatGrowsLongIsStillFollowed()
    {
        const auto run =
            runPython("xs, t = [], 0\nwhile t < 300:\n    xs.append(t / 2)\n    t += 1\nxs[0] = 'first'");
        for (int frame = 250; frame <= run->lastFrame(); ++frame)
            QCOMPARE(explain(*run, frame)->coverage, Explanation::Coverage::Whole);
        QCOMPARE(explain(*run, 300)->end.at({std::string("xs"), Integer{300}}), Value(149.5));
    }
};

FRAMEWISE_TEST(PythonStepTest)
#include "pythonsteptest.moc"
