#include "core/lesson/readers.h"

#include <QObject>

namespace framewise {
namespace {

QString readId(Section& section, QStringList& taken)
{
    QString id = section.text("id", Section::Required);
    if (!id.isEmpty() && taken.contains(id))
        throw Failure(section.line("id"), QObject::tr("“%1” is used twice.").arg(id));
    taken << id;
    return id;
}

Goal readGoal(Section& section, QStringList& ids)
{
    Goal goal{readId(section, ids),
              section.prose("text", Section::Required),
              section.formula("frames", {}, Section::Required),
              section.formula("always"),
              section.formula("eventually"),
              section.formula("finally"),
              {},
              section.line()};
    section.tables("trials", [&goal](Section& trial) { goal.trials.push_back(readOverrides(trial)); });
    if (goal.trials.empty())
        goal.trials.emplace_back();
    return goal;
}

Place readPlace(Section& section)
{
    return {section.count("frame", 0), section.text("event"), section.count("occurrence", 1, 1),
            section.text("line"), section.count("statement", 0, 1)};
}

Question readQuestion(Section& section, const WalkthroughStep& step)
{
    const QStringList kinds{"choice", "number", "table", "sketch"};
    Question question;
    question.id = step.id;
    section.text("kind", Section::Required);
    question.kind = static_cast<Question::Kind>(kinds.indexOf(section.word("kind", kinds)));
    question.prompt = section.prose("prompt", Section::Required);
    question.reveal = section.prose("reveal");
    question.until = step.at;
    section.table("until", [&question](Section& place) { question.until = readPlace(place); });
    question.tolerance = section.number("tolerance", 0);
    switch (question.kind) {
    case Question::Kind::Choice:
        section.tables("choices", [&question](Section& choice) {
            question.choices.push_back(
                {choice.prose("text", Section::Required), choice.formula("correct"), choice.prose("why")});
        });
        break;
    case Question::Kind::Number:
        question.answer = section.formula("answer", {}, Section::Required);
        question.unit = section.prose("unit");
        break;
    case Question::Kind::Table: question.columns = section.formulas("columns"); break;
    case Question::Kind::Sketch:
        question.axis = section.word("axis", {"vertical", "horizontal"}) == u"vertical" ? Axis::Vertical
                                                                                        : Axis::Horizontal;
        question.range = section.number("range", 1, Section::Required);
        if (question.range <= 0)
            section.fail("range", QObject::tr("“%1” must be above 0."));
    }
    return question;
}

View readView(Section& section)
{
    View view{section.choices<Pane>("panes"),
              section.choice<GraphChoice>("graphs"),
              section.choices<Tool>("tools"),
              section.formulas("curves"),
              {}};
    if (view.panes.isEmpty())
        view.panes = allPanes();
    if (const QList<double> area = section.numbers("area"); section.has("area")) {
        if (area.size() != 2 || !(0 <= area[0] && area[0] <= area[1] && area[1] <= limits::frames))
            section.fail("area", QObject::tr("“%1” must be two frames, such as [0, 24]."));
        view.area = {static_cast<int>(area[0]), static_cast<int>(area[1])};
    }
    return view;
}

WalkthroughStep readStep(Section& section, QStringList& ids, const QStringList& goals)
{
    WalkthroughStep step;
    step.line = section.line();
    step.id = readId(section, ids);
    step.caption = section.prose("caption", Section::Required);
    step.teacher = section.prose("teacher");
    step.run = readRun(section);
    step.at = readPlace(section);
    if (const int from = section.count("from", -1); from >= 0)
        step.from = from;
    step.view = readView(section);
    step.goal = section.word("goal", QStringList{QString()} + goals);
    section.table("pin", [&step](Section& pin) { step.pinned = readRun(pin); });
    section.table("question", [&step](Section& question) { step.question = readQuestion(question, step); });
    return step;
}

void readPlan(Section& section, Plan& plan)
{
    plan.aims = section.proseList("aims");
    plan.before = section.proseList("before");
    plan.notes = section.prose("notes");
    section.tables("timings", [&plan](Section& timing) {
        plan.timings.push_back(
            {timing.count("minutes", 1, 1, Section::Required), timing.prose("activity", Section::Required)});
    });
}

} // namespace

void readTeaching(Section& file, Lesson& lesson)
{
    lesson.symptom = file.prose("symptom");
    lesson.hints = file.proseList("hints");
    QStringList goalIds;
    file.tables("goals", [&](Section& section) { lesson.goals.push_back(readGoal(section, goalIds)); });
    for (const Goal& goal : lesson.goals) {
        if (goal.always.isEmpty() && goal.eventually.isEmpty() && goal.finally.isEmpty())
            throw Failure(goal.line,
                          QObject::tr("A goal needs a condition: “always”, “eventually” or “finally”."));
    }
    QStringList stepIds;
    file.tables("steps",
                [&](Section& section) { lesson.steps.push_back(readStep(section, stepIds, goalIds)); });
    file.table("plan", [&](Section& section) { readPlan(section, lesson.plan); });
}

} // namespace framewise
