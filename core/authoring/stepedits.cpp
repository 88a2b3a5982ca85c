#include "core/authoring/stepedits.h"

#include "core/analysis/guess.h"
#include "core/authoring/scriptedits.h"
#include "core/lesson/tomltree.h"
#include "core/lesson/writer.h"
#include "core/picture/scales.h"
#include <QRegularExpression>

namespace framewise {
namespace {

/// How far a new question looks ahead.
constexpr int askedFrames = 30;
constexpr int tableFrames = 3;

template <typename Enum>
QStringList wordList(const QList<Enum>& values)
{
    QStringList words;
    for (const Enum value : values)
        words << wordFor(value);
    return words;
}

/// Returns an id that no step or goal has. Answers are saved under it, and it heads a column of marks.
QString freeStepId(const LessonText& file, const QString& stem)
{
    for (int number = 1;; ++number) {
        QString id = stem + u'-' + QString::number(number);
        if (file.find({"steps"}, "id", id) < 0 && file.find({"goals"}, "id", id) < 0)
            return id;
    }
}

/// The first body's motion along the axis that has one, as the screen has it.
struct Asked {
    Asked(const Lesson& lesson, const OnScreen& screen, StepKind kind)
    {
        const auto run = startRun(screen.recipe);
        run->advanceTo(0);
        // A LÖVE program names no body, so its most likely one is asked about.
        const std::vector<Body> guessed = run->project().draws()
                                              ? guessMotion(screen.recipe, lesson.frames, {}, {}).bodies
                                              : std::vector<Body>();
        const auto motionAlong = [&](Axis one) {
            return guessed.empty() ? lesson.motion(one, screen.recipe.variant) : guessed.front().along(one);
        };
        const auto exists = [&](Axis one) {
            const QString name = lesson.bound(motionAlong(one).position).names().value(0);
            return !name.isEmpty() && run->project().assigns(name);
        };
        const GraphChoice choice =
            screen.view.graphs == GraphChoice::Unsaid ? lesson.graphs : screen.view.graphs;
        axis = exists(Axis::Vertical) && (choice != GraphChoice::Horizontal || !exists(Axis::Horizontal))
                   ? Axis::Vertical
                   : Axis::Horizontal;
        const Motion motion = motionAlong(axis);
        // Only a sketch is tied to the axis. The others ask about the variable behind a formula.
        const auto asked = [&](const Formula& unbound) {
            const Formula formula = lesson.bound(unbound);
            for (const QString& name :
                 formula.path() || kind == StepKind::Sketch ? QStringList() : formula.names()) {
                if (run->project().functionsMayWrite({name.toStdString()}) && run->lastFrame() == 0 &&
                    toNumber(run->valueAt(0, Formula(name))))
                    return name;
            }
            return formula.text();
        };
        position = exists(axis) ? asked(motion.position) : QStringLiteral("frame");
        velocity = exists(axis) && !motion.velocity.isEmpty() ? asked(motion.velocity) : position;
        run->watch({Formula(position), Formula(velocity)});
        run->fillColumns(0);
        const int frame = screen.cursor.frame;
        run->advanceTo(std::max(lesson.frames, frame + askedFrames));
        const Column& velocities = run->columns().of(Formula(velocity));
        for (int at = frame; at <= frame + askedFrames && at < std::ssize(velocities); ++at)
            fastest = std::isfinite(velocities[at]) ? std::max(fastest, std::abs(velocities[at])) : fastest;
        fastest = fastest > 0 ? fastest : 1;
        leastChange = fastest;
        for (const Column* column : {&velocities, &run->columns().of(Formula(position))}) {
            for (int at = frame + 1; at <= frame + tableFrames && at < std::ssize(*column); ++at) {
                if (const double change = std::abs((*column)[at] - (*column)[at - 1]);
                    change > 1e-6 * fastest)
                    leastChange = std::min(leastChange, change);
            }
        }
        for (const double value : run->columns().of(Formula(position)))
            farthest = std::isfinite(value) ? std::max(farthest, value) : farthest;
    }

    Axis axis = Axis::Horizontal;
    QString position;
    QString velocity;
    /// The greatest speed in the frames that a question would be about.
    double fastest = 0;
    /// The smallest change of either value from one frame of a table to the next. A tolerance must be well
    /// below it.
    double leastChange = 0;
    double farthest = 1;
};

QVariantMap exampleQuestion(StepKind kind, const Asked& subject, int frame)
{
    const QVariantMap soon{{"frame", frame + askedFrames}};
    const auto choice = [&](const QString& text, const char* comparison) {
        return QVariantMap{{"text", text},
                           {"correct", phrase(QStringLiteral("%1 %2 at[%3].%1"), subject.velocity,
                                              QString(comparison), frame)}};
    };
    switch (kind) {
    case StepKind::Choice:
        return {{"kind", "choice"},
                {"prompt", QObject::tr("What will happen to %1?").arg(subject.velocity)},
                {"until", soon},
                {"choices", QVariantList{choice(QObject::tr("It gets bigger"), ">"),
                                         choice(QObject::tr("It stays the same"), "=="),
                                         choice(QObject::tr("It gets smaller"), "<")}}};
    case StepKind::Number:
        return {{"kind", "number"},
                {"prompt", QObject::tr("What will %1 be?").arg(subject.velocity)},
                {"until", soon},
                {"answer", subject.velocity},
                {"tolerance", numberValue(roundStep(subject.fastest / 100))}};
    case StepKind::Written:
        return {{"kind", "written"},
                {"prompt", QObject::tr("Explain why %1 changes as it does.").arg(subject.velocity)}};
    case StepKind::Table:

        return {
            {"kind", "table"},
            {"prompt", QObject::tr("Fill in the next frames.")},
            {"until", QVariantMap{{"frame", frame + tableFrames}}},
            {"tolerance", numberValue(roundStep(std::min(subject.fastest / 200, subject.leastChange / 10)))},
            {"columns", subject.position == subject.velocity
                            ? QStringList{subject.position}
                            : QStringList{subject.velocity, subject.position}}};
    default:
        return {{"kind", "sketch"},
                {"prompt", QObject::tr("Sketch %1.").arg(subject.velocity)},
                {"until", soon},
                {"axis", subject.axis == Axis::Vertical ? "vertical" : "horizontal"},
                {"range", numberValue(roundStep(1.5 * subject.fastest))}};
    }
}

} // namespace

void addStep(LessonText& file, const Lesson& lesson, int index, StepKind kind, const OnScreen& screen)
{
    const int last = file.count({"steps"});
    const Address step{"steps", last};
    if (kind == StepKind::Challenge) {
        const Asked subject(lesson, screen, kind);
        const QString id = freeStepId(file, QStringLiteral("challenge"));
        const QString beyond = numberValue(roundStep(1.2 * subject.farthest)).toString();
        file.append({"goals"},
                    QVariantMap{{"id", id},
                                {"text", phrase(QObject::tr("Get %1 past %2."), subject.position, beyond)},
                                {"frames", lesson.frames},
                                {"finally", subject.position + " > " + beyond}});
        // Marks and paper list the goals in the file's order.
        const auto later =
            std::find_if(lesson.steps.begin() + std::min<std::ptrdiff_t>(index, std::ssize(lesson.steps)),
                         lesson.steps.end(), [](const WalkthroughStep& one) { return !one.goal.isEmpty(); });
        if (later != lesson.steps.end())
            file.move({"goals"}, file.count({"goals"}) - 1, file.find({"goals"}, "id", later->goal));
        file.set(step, QVariantMap{{"id", id}, {"goal", id}});
    } else {
        const bool asks = kind != StepKind::Explanation;
        file.set(step, QVariantMap{{"id", freeStepId(file, asks ? "question" : "step")},
                                   {"caption", QObject::tr("Watch what happens.")}});
        setPlace(file, step, screen.cursor);
        if (asks)
            file.set(step / "question",
                     exampleQuestion(kind, Asked(lesson, screen, kind), screen.cursor.frame));
    }
    setStepRun(file, lesson, last, screen.recipe);
    setStepView(file, lesson, last, screen);
    file.move({"steps"}, last, index);
}

void removeStep(LessonText& file, const Lesson& lesson, int index)
{
    const QString goal = file.textAt({"steps", index, "goal"});
    file.remove({"steps", index});
    if (goal.isEmpty() || file.find({"steps"}, "goal", goal) >= 0)
        return;
    file.remove({"goals", file.find({"goals"}, "id", goal)});
    const QString solution = solutionName(lesson, goal);
    if (lesson.variant(solution) && file.find({"steps"}, "variant", solution) < 0)
        file.remove({"variants", file.find({"variants"}, "name", solution)});
}

void setStepRun(LessonText& file, const Lesson& lesson, int index, const Recipe& recipe)
{
    const QVariantMap keys = runKeysFor(file, lesson, recipe);
    for (const char* key :
         {"variant", "set", "seed", "python_seed", "inputs", "script", "python_script", "modules"})
        file.set({"steps", index, key}, keys.value(key));
}

void setStepView(LessonText& file, const Lesson& lesson, int index, const OnScreen& screen)
{
    const View& view = screen.view;
    const auto set = [&](const char* key, bool isNeeded, const QVariant& value) {
        file.set({"steps", index, key}, isNeeded ? value : QVariant());
    };
    QStringList curves;
    for (const Formula& curve : view.curves)
        curves << curve.text();
    const auto [first, last] = view.area.value_or(std::pair(0, 0));
    const auto [across, up] = view.phase.value_or(std::pair(Formula(), Formula()));
    QVariantMap pin = screen.pinned ? runKeysFor(file, lesson, *screen.pinned) : QVariantMap();
    pin["name"] = file.at({"steps", index, "pin", "name"});

    set("panes", true, wordList(view.panes));
    set("graphs", view.graphs != GraphChoice::Unsaid, wordFor(view.graphs));
    set("tools", !view.tools.isEmpty(), wordList(view.tools));
    set("curves", !curves.isEmpty(), curves);
    set("area", view.area && view.tools.contains(Tool::Area), QVariantList{first, last});
    set("between", view.area && !view.tools.contains(Tool::Area), QVariantList{first, last});
    set("rows", view.rows != lesson.rows, wordList(view.rows));
    set("overlay", view.overlay, true);
    set("phase", view.phase.has_value(), QVariantMap{{"across", across.text()}, {"up", up.text()}});
    set("slope_of", !view.slopeOf.isEmpty(), view.slopeOf.text());
    set("results", view.results && view.tools.contains(Tool::Results),
        keysOf(view.results.value_or(SweepPlan())));
    set("pin", screen.pinned.has_value(), pin);
}

void setPlace(LessonText& file, const Address& place, Cursor cursor)
{
    const int moved = cursor.frame - file.at(place / "frame").toInt();
    // Choices that compare with the frame of asking go on doing so.
    const Address choices = place / "question" / "choices";
    const auto atFrame = [](int frame) { return QStringLiteral("at[%1]").arg(frame); };
    for (int choice = 0; choice < file.count(choices); ++choice) {
        if (QString condition = file.textAt(choices / choice / "correct");
            condition.contains(atFrame(cursor.frame - moved)))
            file.set(choices / choice / "correct",
                     condition.replace(atFrame(cursor.frame - moved), atFrame(cursor.frame)));
    }
    file.set(place / "frame", cursor.frame);
    file.set(place / "statement", cursor.atEnd() ? QVariant() : cursor.statement);
    for (const char* key : {"event", "occurrence", "line"})
        file.remove(place / key);
    if (file.at(place / "from").toInt() > cursor.frame)
        file.remove(place / "from");
    const Address until = place / "question" / "until" / "frame";
    const bool keepsLength = file.textAt(place / "question" / "kind") == u"table";
    if (file.at(until).isValid() && (keepsLength || file.at(until).toInt() <= cursor.frame))
        file.set(until, std::max(file.at(until).toInt() + moved, cursor.frame));
}

void setChoiceText(LessonText& file, const Address& choices, int index, const QVariant& text)
{
    static const QRegularExpression example(QStringLiteral(R"(^(.+) (>|==|<) at\[\d+\]\.\1$)"));
    const QStringList exampleTexts{QObject::tr("It gets bigger"), QObject::tr("It stays the same"),
                                   QObject::tr("It gets smaller")};
    const bool wasExample = exampleTexts.contains(file.textAt(choices / index / "text"));
    for (int choice = 0; wasExample && choice < file.count(choices); ++choice) {
        if (file.textAt(choices / choice / "correct").contains(example))
            file.remove(choices / choice / "correct");
    }
    file.set(choices / index / "text", text);
}

QString trialsText(const LessonText& file, const Address& goal)
{
    QStringList trials;
    for (const QVariant& trial : file.at(goal / "trials").toList()) {
        if (const QVariantMap values = trial.toMap().value("set").toMap(); !values.isEmpty())
            trials << valueText(values, false).mid(2).chopped(2);
    }
    return trials.join(QStringLiteral("; "));
}

void setTrials(LessonText& file, const Address& goal, const QString& text)
{
    const QVariantList old = file.at(goal / "trials").toList();
    // Trials that change only the seed or the inputs stay, and so do those keys of the others.
    QVariantList trials;
    QList<QVariantMap> valued;
    for (const QVariant& trial : old.isEmpty() ? QVariantList{QVariantMap()} : old) {
        if (trial.toMap().contains("set"))
            valued << trial.toMap();
        else
            trials.append(trial);
    }
    for (const QString& part : text.simplified().split(u';', Qt::SkipEmptyParts)) {
        QVariantMap trial = valued.isEmpty() ? QVariantMap() : valued.takeFirst();
        try {
            trial["set"] = LessonText("set = {" + part + u'}').at({"set"});
        } catch (const Failure&) {
            throw Failure(0, QObject::tr("Write start values like this: m = 2, v = 0.5; m = 4"));
        }
        trials.append(trial);
    }
    file.set(goal / "trials",
             trials.isEmpty() || trials == QVariantList{QVariantMap()} ? QVariant() : trials);
}

} // namespace framewise
