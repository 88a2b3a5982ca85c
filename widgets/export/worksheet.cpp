#include "core/lesson/anchors.h"
#include "core/script/compiler.h"
#include "core/script/startvalues.h"
#include "core/stage/stagepicture.h"
#include "widgets/export/exercises.h"

#include <QRegularExpression>

namespace framewise {
namespace {

/// Each question has only the code and the panes that its step shows, and nothing that answers another.
class Worksheet
{
    Q_DECLARE_TR_FUNCTIONS(Printer)
    using Voice = Paper::Voice;

public:
    Worksheet(Paper& paper, const LessonPointer& lesson, const PrintOptions& options)
        : m_paper(paper), m_lesson(*lesson), m_exercises(paper, lesson, options),
          m_own(m_lesson.steps.empty() ? options.work.versions.recipe : recipeOf(m_lesson))
    {
    }

    void print()
    {
        m_paper.write(m_lesson.title, Voice::Title);
        m_paper.write(tr("Name: %1   Date: %2").arg(QString(44, u'_'), QString(16, u'_')));
        m_paper.write(m_lesson.symptom.isEmpty() ? QString() : tr("“%1”").arg(m_lesson.symptom));
        const QString direction = !m_own.script.contains(QRegularExpression(QStringLiteral(R"(\by\b)")))
                                      ? QString()
                                  : m_lesson.stage.yUp ? tr("Here y grows upward.")
                                                       : tr("Here y grows downward.");
        if (compiles(m_own.script.toStdString()) &&
            Project(m_own.script, m_own.modules, m_own.folder).framework().library.isEmpty())
            m_paper.write(
                tr("The top lines run once: that is frame 0. Then update() runs once in every frame.") +
                    u' ' + direction,
                Voice::Aside);
        m_hasWholeCode = m_lesson.steps.empty() ||
                         std::ranges::any_of(m_exercises.questions(),
                                             [](const Exercise& one) { return showsUnnamedCode(one.step); });
        if (m_hasWholeCode)
            printWholeCode();
        int number = 0;
        for (const Exercise& exercise : m_exercises.questions())
            printQuestion(exercise, ++number);
        for (const Goal& goal : m_exercises.goals())
            printGoal(goal);
    }

private:
    static bool showsUnnamedCode(const WalkthroughStep& step)
    {
        return step.view.panes.contains(Pane::Code) && step.view.lines.isEmpty();
    }

    void printWholeCode()
    {
        m_paper.write(tr("The code"), Voice::Heading);
        m_paper.writeCode(m_own.script, true);
        for (auto module = m_own.modules.begin(); module != m_own.modules.end(); ++module) {
            m_paper.write(module.key(), Voice::Heading);
            m_paper.writeCode(*module, true);
        }
    }

    /// Returns the wanted lines of the script, each after its number.
    static QString excerpt(const QString& script, const QSet<int>& wanted)
    {
        QStringList lines;
        int number = 0;
        for (const QString& line : script.split(u'\n')) {
            if (wanted.contains(++number) && !line.trimmed().isEmpty())
                lines << QString::number(number).rightJustified(3) + "  " + line;
        }
        return lines.join(u'\n');
    }

    /// The panes of a question's step, less what would show how another question ends.
    View pictureOf(const Exercise& exercise) const
    {
        View view = exercise.step.view;
        view.tools.clear();
        view.span.reset();
        view.hiddenItems << QStringLiteral("grip");
        view.panes.removeIf([](Pane pane) { return pane != Pane::Graphs && pane != Pane::Stage; });
        const Cursor cursor = exercise.scene.cursor;
        for (const Exercise& other : m_exercises.questions()) {
            if (&other == &exercise || other.scene.recipe != exercise.scene.recipe ||
                cursor <= other.posed.from)
                continue;
            view.hiddenItems << QStringList{"trail", "arrow", "force", "bar", "mirror"};
            view.panes.removeAll(Pane::Graphs);
            if (cursor.frame <= other.posed.until.frame)
                view.panes.clear();
        }
        return view;
    }

    /// What someone with no computer needs beside the code: the values that it reads, and the inputs to come.
    void printGiven(const PosedQuestion& posed, const Session& session, const QString& code)
    {
        constexpr qsizetype mostValues = 24;
        const Moment& moment = session.moment();
        QStringList values;
        const auto add = [&](const std::string& name, const Value& value) {
            const QString text = QString::fromStdString(name);
            if (code.contains(
                    QRegularExpression("\\b" + QRegularExpression::escape(text.section(u'.', -1)) + "\\b")))
                values << text + "\u00A0=\u00A0" + displayText(value);
        };
        if (const auto& crowd = m_lesson.crowd; crowd && !moment.state.entries(crowd->list).empty())
            moment.state.forEachScalar(childText(pathText(crowd->list), Integer{1}),
                                       moment.state.entries(crowd->list).front().value, add);
        for (const State::Entry& entry : moment.state.tables.front()) {
            if (isScalar(entry.value))
                add(childText({}, entry.key), entry.value);
        }
        const Execution* execution = moment.execution();
        const QString where = execution ? phrase(tr("In frame %1, just after “%2”:"), posed.from.frame,
                                                 execution->sourceOnOneLine())
                                        : tr("At the end of frame %1:").arg(posed.from.frame);
        if (!values.isEmpty())
            m_paper.write(where + u' ' + values.mid(0, mostValues).join(QStringLiteral(",  ")), Voice::Aside);
        for (const Hold& hold : session.recipe().inputs.holds) {
            const QString text =
                hold.first == hold.last
                    ? phrase(tr("“%1” is held down in frame %2."), hold.key, hold.first)
                    : phrase(tr("“%1” is held down in frames %2 to %3."), hold.key, hold.first, hold.last);
            if (hold.last >= posed.from.frame && hold.first <= posed.until.frame)
                m_paper.write(text, Voice::Aside);
        }
        for (const InputStatement& input : session.recipe().inputs.statements) {
            if (input.frame >= posed.from.frame && input.frame <= posed.until.frame)
                m_paper.write(phrase(tr("Frame %1 starts with “%2”."), input.frame, input.code),
                              Voice::Aside);
        }
    }

    void printQuestion(const Exercise& exercise, int number)
    {
        constexpr int lineHeight = 20;
        const Question& question = exercise.posed.question;
        const QString& script = exercise.scene.recipe.script;
        const Session& session = m_exercises.open(exercise);
        const View view = pictureOf(exercise);
        const QString code = excerpt(script, linesOfPassages(exercise.step.view.lines, script));
        const bool hasGraphs = view.panes.contains(Pane::Graphs);
        const QSize picture =
            exercise.isSketch() ? QSize(400, exercise.step.id.isEmpty() ? 320 : 230)
            : hasGraphs         ? QSize(view.panes.size() > 1 ? 420 : 320, 180)
            : view.panes.isEmpty()
                ? QSize(0, 0)
                : QSize(250, std::clamp(qRound(250 / stageAspect(session, view.closeUp)), 110, 170));
        const auto rows = question.choices.size() + question.columns.size() + exercise.scene.algebra.size();
        m_paper.keepTogether(40 + std::max(picture.height(), 110 + 14 * static_cast<int>(code.count(u'\n')) +
                                                                 lineHeight * static_cast<int>(rows)));
        m_paper.write(tr("Question %1").arg(number), Voice::Heading);
        if (exercise.isSketch())
            m_exercises.drawSketch(m_paper.aside(picture), exercise, {}, false);
        else if (!picture.isEmpty())
            m_exercises.drawView(m_paper.aside(picture), view);
        m_paper.write((exercise.scene.caption + u' ' + question.prompt).trimmed());
        if (showsUnnamedCode(exercise.step))
            m_exercises.printDifferences(m_own.script, script, tr("For this question, the code is changed:"));
        else if (!code.isEmpty())
            m_paper.writeCode(code, false);
        printGiven(exercise.posed, session, showsUnnamedCode(exercise.step) ? script : code);
        m_paper.writeAlgebra(exercise.scene.algebra);
        for (int index = 0; index < std::ssize(question.choices); ++index)
            m_paper.write("☐  " + QString(QChar(u'A' + index)) + ") " + question.choices[index].text);
        if (question.kind == Question::Kind::Number) {
            m_paper.gap(6);
            m_paper.write(tr("Answer: %1 %2").arg(QString(16, u'_'), question.unit));
        }
        m_paper.endAside();
        if (question.kind == Question::Kind::Table)
            m_exercises.printTable(exercise.posed, {});
        if (question.kind == Question::Kind::Written)
            m_paper.rule(4);
    }

    void printGoal(const Goal& goal)
    {
        const WalkthroughStep* step = m_lesson.challengeOf(goal);
        const QString script = startOfChallenge(m_lesson, goal).script;
        const bool showsCode = !step || step->view.panes.contains(Pane::Code);
        QSet<int> lines = step ? linesOfPassages(step->view.lines, script) : QSet<int>();
        if (lines.isEmpty() && showsCode)
            lines = linesOfPassages(m_lesson.focus, script);
        const bool needsAll = lines.isEmpty() && showsCode;
        for (const Control& control :
             step && step->view.panes.contains(Pane::Controls) ? m_lesson.controls : std::vector<Control>()) {
            if (const auto start = findStartValue(Program(script), control.variable);
                start && !control.hidden)
                lines << start->line;
        }
        m_paper.keepTogether(190 + 14 * static_cast<int>(std::min<qsizetype>(lines.size(), 12)));
        m_paper.write(tr("Challenge"), Voice::Heading);
        m_paper.write(step && !step->caption.isEmpty() ? sceneOf(m_lesson, *step).caption : QString());
        m_paper.write(goal.text);
        if (m_hasWholeCode && step)
            m_exercises.printDifferences(m_own.script, script, tr("For this question, the code is changed:"));
        else if (!m_hasWholeCode && (needsAll || !lines.isEmpty()))
            m_paper.writeCode(needsAll ? script : excerpt(script, lines), needsAll);
        m_paper.write(tr("Write the lines that you would change, and say why."), Voice::Aside);
        m_paper.rule(3);
    }

    Paper& m_paper;
    const Lesson& m_lesson;
    Exercises m_exercises;
    /// What the code at the head of the sheet would be.
    Recipe m_own;
    bool m_hasWholeCode = false;
};

} // namespace

void printWorksheet(Paper& paper, const LessonPointer& lesson, const PrintOptions& options)
{
    Worksheet(paper, lesson, options).print();
}

} // namespace framewise
