#include "tests/support/cpython.h"
#include "tests/support/lessons.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

/// Each program in `tests/data/python` prints what CPython prints, and ends as it does there.
class CPythonTest : public framewise::test::TestCase
{
    Q_OBJECT

    /// In these patterns, V stands for a vector and N for a number. A few get the wrong one.
    static QString expression(QRandomGenerator& random, bool isVector, int depth)
    {
        static const std::array<std::array<QStringList, 2>, 2> patterns{
            {{{{"0", "-3", "0.0", "0.1", "i", "huge", "odd", "ball.m", "True", "counter.next", "1e200"},
               {"(N + N)", "(N - N)", "(N * N)", "(N / N)", "(N)**2", "(N)**-1", "(-N)", "mag(V)", "mag2(V)",
                "V.mag", "V.mag2", "V.x", "V.z", "dot(V, V)", "V.dot(V)"}}},
             {{{"a", "zero", "ball.pos", "places[i]", "places[i - 2]", "places[i + 1]", "places[0]"},
               {"(V + V)", "(V - V)", "(V * N)", "(N * V)", "(V / N)", "(-V)", "norm(V)", "hat(V)", "V.hat",
                "V.norm()", "cross(V, V)", "V.cross(V)", "vector(N, N, N)"}}}}};
        const QStringList& choices = patterns.at(isVector).at(depth > 0 && random.bounded(5) > 0);
        QString text;
        for (const QChar letter : choices[random.bounded(choices.size())]) {
            if (letter == u'V' || letter == u'N')
                text += expression(random, letter == u'V' || random.bounded(60) == 0, depth - 1);
            else
                text += letter;
        }
        return text;
    }

private slots:
    void agrees_data()
    {
        QTest::addColumn<QString>("source");
        for (const QString& name : QDir(SOURCE_DIR "/tests/data/python").entryList({"*.py"}))
            QTest::newRow(qPrintable(name)) << sourceFile("tests/data/python/" + name);
    }
    void agrees()
    {
        QFETCH(QString, source);
        QVERIFY(agreesWithCPython(source));
    }

    void vectorsAgreeWithAClass()
    {
        QRandomGenerator random(3);
        for (int program = 0; program < 4; ++program) {
            QString source = sourceFile("tests/support/vectorpreamble.py");
            for (int line = 0; line < 150; ++line)
                source += "show(lambda: " + expression(random, line % 2 == 0, 3) + ")\n";
            QVERIFY(agreesWithCPython(source + "print(counter.reads)\n"));
        }
    }
};

FRAMEWISE_TEST(CPythonTest)
#include "cpythontest.moc"
