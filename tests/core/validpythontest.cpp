#include "core/script/lexer.h"
#include "tests/support/cpython.h"
#include "tests/support/lessons.h"
#include "tests/support/programs.h"

#include <QRandomGenerator>

using namespace framewise;
using namespace framewise::test;

namespace {

/// FRAMEWISE_PROGRAMS sets how many, and FRAMEWISE_FIRST_PROGRAM skips some.
QStringList randomPythonPrograms(int usualCount)
{
    const int wanted = qEnvironmentVariableIntValue("FRAMEWISE_PROGRAMS");
    const int first = qEnvironmentVariableIntValue("FRAMEWISE_FIRST_PROGRAM");
    QStringList programs;
    for (int seed = first; seed < first + (wanted > 0 ? wanted : usualCount); ++seed)
        programs << randomPythonProgram(seed);
    return programs;
}

/// Fails the test, and keeps the program where it can be tried again.
void blame(const QString& source, const QString& fault)
{
    const QString path = QDir::temp().filePath(QString("framewise-%1.py").arg(qHash(source) % 1'000'000));
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write(source.toUtf8()) > 0);
    QFAIL(qPrintable(path + '\n' + fault));
}

QString scalarsOf(const State& state)
{
    QString text;
    state.forEachScalar({}, TableRef{0}, [&text](const std::string& name, const Value& value) {
        text += asText(name + '=' + luaLiteral(value, true) + '\n');
    });
    return text;
}

/// The source with one token dropped, doubled or replaced, or with a line indented differently.
QString mutated(const QString& source, QRandomGenerator& random)
{
    static const QList<QByteArray> pieces =
        QByteArray("( ) [ ] { } , : = * ** . ; x 1 0_ 'a' f'{ if else for in not is as del lambda "
                   "return yield break global nonlocal := += \n \t \\")
            .split(' ');
    const std::string text = source.toStdString();
    const std::vector<Token> tokens = Language::python().tokenize(text);
    const Token& token = tokens[random.bounded(static_cast<int>(tokens.size()))];
    const std::string piece = ' ' + pieces[random.bounded(pieces.size())].toStdString() + ' ';
    const std::array<std::string, 4> changes{"", piece, piece + std::string(token.text),
                                             ' ' + std::string(token.text)};
    return asText(std::string(text).replace(token.offset, token.text.size(), changes[random.bounded(4)]));
}

} // namespace

/// Whatever CPython runs must run here, with the same results, and nothing else may.
class ValidPythonTest : public framewise::test::TestCase
{
    Q_OBJECT
private slots:
    void randomProgramsMatchCPython()
    {
        const QStringList programs = randomPythonPrograms(200);
        const QJsonArray answers = askCPython("run", programs);
        for (qsizetype i = 0; i < programs.size(); ++i) {
            if (const QString difference = differenceFrom(answers[i], programs[i]); !difference.isEmpty())
                blame(programs[i], difference);
        }
    }

    void randomProgramsAreExplainedAndReplayed()
    {
        for (const QString& program : randomPythonPrograms(60)) {
            const auto run = runPython(program, 0);
            QStringList states;
            for (int frame = 0; frame <= run->lastFrame(); run->advanceTo(++frame))
                states << scalarsOf(run->stateAt(frame));
            const auto again = runPython(program);
            QCOMPARE(again->lastFrame(), run->lastFrame());
            for (int frame = again->reach(); frame >= 0; --frame) {
                const ExplanationPointer explanation = explain(*again, frame);
                if (explanation->coverage != Explanation::Coverage::Whole ||
                    !explanation->unprobedLines.empty())
                    blame(program, QString("Frame %1 is not explained whole.").arg(frame));
                else if (frame <= run->lastFrame() && scalarsOf(again->stateAt(frame)) != states[frame])
                    blame(program, QString("Frame %1 differs when it is replayed.").arg(frame));
                else
                    continue;
                break;
            }
        }
    }

    void treesMatchCPythons()
    {
        QStringList programs = randomPythonPrograms(50);
        for (const QString& name : QDir(SOURCE_DIR "/tests/data/python").entryList({"*.py"}))
            programs << sourceFile("tests/data/python/" + name);
        QStringList rewritten;
        for (const QString& program : programs)
            rewritten << rewrittenFromTree(program);
        const QJsonArray theirs = askCPython("tree", programs);
        const QJsonArray ours = askCPython("tree", rewritten);
        for (qsizetype i = 0; i < programs.size(); ++i) {
            const QString wanted = theirs[i].toString();
            const QString found = ours[i].toString();
            const qsizetype at = std::ranges::mismatch(wanted, found).in1 - wanted.begin();
            if (wanted != found)
                blame(programs[i],
                      wanted.mid(at - 80, 160).simplified() + '\n' + found.mid(at - 80, 160).simplified());
        }
    }

    void mutatedProgramsAreValidJustIfCPythonSaysSo()
    {
        QRandomGenerator random(5);
        QStringList programs;
        for (const QString& program : randomPythonPrograms(100)) {
            for (int i = 0; i < 10; ++i)
                programs << mutated(program.section("g1 = g2 = count\n", 1), random);
        }
        const QJsonArray answers = askCPython("validity", programs);
        for (qsizetype i = 0; i < programs.size(); ++i) {
            const auto problem = syntaxProblem(programs[i].toStdString(), Language::python());
            if (problem.has_value() == answers[i].toString().isEmpty())
                blame(programs[i], "CPython says: " + answers[i].toString() +
                                       "\nWe say: " + locatedIn({}, problem.value_or(Problem{})));
        }
    }
};

FRAMEWISE_TEST(ValidPythonTest)
#include "validpythontest.moc"
