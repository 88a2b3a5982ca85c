#include "core/lesson/reference.h"
#include "tests/support/cpython.h"
#include "tests/window/app.h"
#include "tests/window/paintedtext.h"
#include "widgets/code/codeview.h"
#include "widgets/code/typingaids.h"
#include "widgets/tools/outputtable.h"
#include "widgets/tools/variabletable.h"

using namespace framewise;
using namespace framewise::test;

namespace {

const char* const fallInPython = R"(rates = [2, 0.5]
ball = {"mass": 3.0}
y, vy = 100, 0
falling = True
target = None

def update():
    global y, vy, falling
    vy += rates[0] * rates[-1]
    y = y - vy
    if y < 50 and falling:
        falling = False
)";

const char* const twoLoops = R"(total = 0
for k in range(3):
    total += k
t, x, v, dt = 0, 0, 4, 0.25
xs = []
while t < 25:
    x += v * dt
    t += dt
    xs.append(x)
)";

/// A Python program in the window.
struct PythonWindow {
    PythonWindow(const char* code, int frame) : app(put(folder, "program.py", code), frame) {}

    /// Types a formula into the dialog that a command opens.
    void answer(Command command, const QString& formula)
    {
        whenAsked("QDialog", [formula](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), formula);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        app.workspace.commands[command]->trigger();
        waitForAnswers();
        app.settle();
    }

    /// The Variables table, with a row on each line.
    QString variables()
    {
        app.workspace.commands[Command::Variables]->trigger();
        app.settle();
        const QAbstractItemModel* table = app.find<VariableTable>()->model();
        QString rows;
        for (int row = 0; row < table->rowCount(); ++row)
            rows +=
                table->index(row, 0).data().toString() + ' ' + table->index(row, 2).data().toString() + '\n';
        return rows;
    }

    QString working() { return App::spoken(app.find("code.working")); }
    QString script() const { return app.session.recipe().script; }

    QTemporaryDir folder;
    App app;
};

} // namespace

/// The panes work on a Python program, and show only Python.
class PythonPanesTest : public TestCase
{
    Q_OBJECT
private slots:
    void printedTextIsShownWhole()
    {
        PythonWindow window("print('0.60 1.9999999999999998 ' * 3 + 'last')\ndef update(): pass", 0);
        QTRY_VERIFY(window.app.find<OutputTable>()->isVisible());
        const auto painted = [viewport = window.app.find<OutputTable>()->viewport()] {
            QString text;
            for (const PaintedText& part : textPaintedBy(*viewport))
                text += part.text;
            return text;
        };
        QTRY_VERIFY(painted().contains("last"));
        QCOMPARE(painted().count("1.9999999999999998"), 3);
        QCOMPARE(painted().count("0.60"), 3);
    }

    void namesVariablesAsPythonDoes()
    {
        PythonWindow fall(fallInPython, 2);
        const QString rows = fall.variables();
        for (const char* row : {"y 97\n", "rates[0] 2\n", "rates[1] 0.5\n", "ball[\"mass\"] 3\n",
                                "falling True\n", "target None\n"})
            VERIFY_CONTAINS(rows, row);
        PythonWindow loop(twoLoops, 80);
        VERIFY_CONTAINS(loop.variables(), "xs list of 80\nxs[79] 80\n");
    }

    void showsWorkingsAndFindsWhy()
    {
        PythonWindow fall(fallInPython, 2);
        fall.app.press("Down");
        QCOMPARE(fall.app.statement(), "vy += rates[0] * rates[-1]");
        VERIFY_CONTAINS(fall.working(), "2 * 0.5");
        // The ball has fallen n (n + 1) / 2 by frame n, which is first over 50 in frame 10.
        fall.app.press("Right", 12);
        fall.app.workspace.stepper.askWhy(Formula("falling"), fall.app.cursor());
        fall.app.settle();
        QCOMPARE(fall.app.cursor().frame, 10);
        QCOMPARE(fall.app.statement(), "falling = False");
        VERIFY_CONTAINS(fall.working(), "False");
    }

    void showsAVectorWholeAndSetsItsParts()
    {
        PythonWindow window("from vpython import *\ng, v, dt = vector(0, -8, 0), vec(3, 4, 0), 0.25\n"
                            "for n in range(9):\n    v = v + g * dt\n    rate(4)\n",
                            1);
        VERIFY_CONTAINS(window.variables(), "g <0, −8, 0>\n");
        window.app.workspace.stepper.askWhy(Formula("v.y"), window.app.cursor());
        window.app.settle();
        QCOMPARE(window.app.statement(), "v = v + g * dt");
        VERIFY_CONTAINS(window.working(), "<0, −8, 0> * 0.25");
        window.app.workspace.edits.setValues({{"g.y", -2}}, Edits::From::Start);
        window.app.settle();
        VERIFY_CONTAINS(window.script(), "vector(0, -2, 0)");
    }

    void runsToABreakpointAndUntilAFormula()
    {
        PythonWindow fall(fallInPython, 0);
        fall.answer(Command::RunUntil, "not falling and rates[-1] != 2");
        QCOMPARE(fall.app.cursor().frame, 10);
        PythonWindow loop(twoLoops, 5);
        loop.app.workspace.stepper.toggleBreakpoint({{}, 8});
        loop.app.workspace.commands[Command::BreakpointForward]->trigger();
        loop.app.settle();
        QCOMPARE(loop.app.statement(), "t += dt");
        QCOMPARE(loop.app.cursor().frame, 6);
    }

    void aSliderRewritesAnItem()
    {
        PythonWindow fall(fallInPython, 2);
        fall.app.press("Ctrl+K");
        fall.answer(Command::MakeSlider, "rates[1]");
        QTRY_VERIFY(fall.app.find("control.rates[2]"));
        QCOMPARE(fall.app.find("control.rates[2]")->accessibleName(), "rates[1]");
        fall.app.workspace.edits.setValues({{"rates[2]", Integer{1}}, {"ball.mass", 4.5}, {"falling", false}},
                                           Edits::From::Start);
        fall.app.settle();
        VERIFY_CONTAINS(fall.script(),
                        "rates = [2, 1.0]\nball = {\"mass\": 4.5}\ny, vy = 100, 0\nfalling = False\n");
        QCOMPARE(fall.app.value("y"), 94);
        QCOMPARE(toPlotted(fall.app.session.evaluate(Formula("y"), Session::Which::Pinned)), 97);
        fall.app.workspace.edits.setValues({{"ball.mass", Integer{7}}, {"rates[1]", Integer{0}}},
                                           Edits::From::Here);
        fall.app.press("Right Right");
        QCOMPARE(fall.app.value("ball.mass + vy"), 7 + 4);
    }

    void aSliderReplacesAFormulaSoThatTheSetUpUsesItsValue()
    {
        PythonWindow window("m = 2\nk = m * 3**2\nx = y = 0\na = (k + x) / m\ndef update(): pass\n", 2);
        App& app = window.app;
        for (const double value : {4.5, 5.5}) {
            app.workspace.edits.setValues({{"k", value}, {"x", value}}, Edits::From::Start);
            app.settle();
            QCOMPARE(app.value("a"), value);
        }
        VERIFY_CONTAINS(window.script(), "k = 5.5\nx = y = 0; x = 5.5\n");
        VERIFY_CONTAINS(app.text("toast"), "formula for k");
        app.press("Ctrl+Z");
        QCOMPARE(app.value("a"), 9);
    }

    void aClickInTheMarginChoosesTheLoop()
    {
        PythonWindow loop(twoLoops, 2);
        QCOMPARE(loop.app.session.program().frameLoopLines(), QList<int>{6});
        auto* code = loop.app.find<CodeView>();
        const int across = code->marginWidth(0) + code->marginWidth(1) + code->marginWidth(2) / 2;
        QTest::mouseClick(code->viewport(), Qt::LeftButton, {}, {across, code->lineBox(2).center().y()});
        loop.app.settle();
        VERIFY_CONTAINS(loop.script(), "for k in range(3):  # frame\n");
        loop.app.press("Right Right");
        QCOMPARE(loop.app.value("k"), 1);
        loop.app.press("Ctrl+Z");
        QCOMPARE(loop.script(), twoLoops);
    }

    void theEditorIndentsCompletesAndComments()
    {
        PythonWindow fall(fallInPython, 0);
        fall.app.append("def sign(n):\nif n < 0:\nreturn -1\nelse:\nreturn 1");
        fall.app.settle();
        VERIFY_CONTAINS(fall.script(),
                        "\ndef sign(n):\n    if n < 0:\n        return -1\n    else:\n        return 1");
        fall.app.press("Ctrl+E Ctrl+End Ctrl+/");
        fall.app.settle();
        VERIFY_CONTAINS(fall.script(), "        # return 1");
        const Recipe& recipe = fall.app.session.recipe();
        QCOMPARE(completionsAt(recipe, "math.sq", "", false).names, QStringList{"math.sqrt"});
        QCOMPARE(completionsAt(recipe, "ipa", "", true).names, QStringList());
        QCOMPARE(callTipAt(recipe, "xs.append(", "").text, "list.append(item)");
    }

    void everyExampleAndStarterRuns()
    {
        QStringList programs;
        for (const Topic& topic : loadReference(&translateLessonText, Language::python()))
            programs << topic.example;
        for (const QString& name : QDir(SOURCE_DIR "/resources/starters").entryList({"*.py"}))
            programs << sourceFile("resources/starters/" + name);
        programs.removeAll({});
        QVERIFY(programs.size() > 10);
        for (const QString& program : programs) {
            const auto run = runPython(program, 600);
            QVERIFY2(!run->error() && run->warnings().empty(),
                     qPrintable(run->error().value_or(Problem{}).message + '\n' + program));
            QVERIFY2(explain(*run, std::min(run->lastFrame(), 60), Detail::ForShowing)->coverage ==
                         Explanation::Coverage::Whole,
                     qPrintable(program));
        }
    }

    void aNewScriptIsInTheSameLanguage()
    {
        PythonWindow fall(fallInPython, 0);
        fall.app.workspace.commands[Command::New]->trigger();
        fall.app.settle();
        VERIFY_CONTAINS(fall.script(), "def update():");
        fall.app.answerNotice("Loop and plot");
        fall.app.settle();
        VERIFY_CONTAINS(fall.script(), "plt.plot");
        QVERIFY(fall.app.session.language() == Language::python());
    }
};

FRAMEWISE_TEST(PythonPanesTest)
#include "pythonpanestest.moc"
