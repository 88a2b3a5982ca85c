#include "widgets/marking/handoutpreview.h"

#include "core/analysis/allowance.h"
#include "core/analysis/scene.h"
#include "core/lesson/work.h"
#include "core/script/phrase.h"

namespace framewise {
namespace {

QString tagged(const char* tag, const QString& text)
{
    return text.isEmpty()
               ? text
               : phrase(QStringLiteral("<%1>%2</%1>"), QString::fromLatin1(tag), text.toHtmlEscaped());
}

QString listed(const QStringList& items)
{
    QString list;
    for (const QString& item : items)
        list += tagged("li", item);
    return list.isEmpty() ? list : "<ul style='margin-top: 0'>" + list + "</ul>";
}

QString titled(const QString& title, const QString& body)
{
    return body.isEmpty() ? body : tagged("h3", title) + body;
}

QString previewOfGoal(const Lesson& copy, const Goal& goal)
{
    const QString allowed = describeAllowance(goal, startOfChallenge(copy, goal));
    QStringList parts{allowed.isEmpty() ? QObject::tr("Any change to the code counts.")
                                        : QObject::tr("They may change: %1").arg(allowed)};
    for (const Check& check : goal.checks)
        parts << (check.failure.isEmpty()
                      ? QString()
                      : QObject::tr("If it is not met: %1").arg(withoutValues(check.failure)));
    QStringList formulas;
    for (const Measure& measure : goal.measures)
        formulas << measure.name + " = " + measure.value.text();
    for (const Check& check : goal.checks)
        formulas << check.always.text() << check.eventually.text() << check.finally.text();
    formulas.removeAll(QString());
    parts << QObject::tr("In the file, they can read what is checked: %1")
                 .arg(formulas.join(QStringLiteral("; ")));
    return "<p>" + tagged("b", QObject::tr("Challenge: %1").arg(goal.text)) + "</p>" + listed(parts);
}

QString previewOfStep(const Lesson& copy, const WalkthroughStep& step)
{
    const Scene scene = sceneOf(copy, step);
    const Question question = scene.question.value_or(PosedQuestion()).question;
    QStringList parts;
    for (const QString& line : scene.algebra)
        parts << QString(line).remove(u'|').remove(u'"');
    for (const Choice& choice : question.choices)
        parts << choice.text;
    const QString lead = QString::number(copy.indexOf(&step) + 1) + ". " +
                         (step.caption.isEmpty() ? QString() : scene.caption);
    QString text =
        "<p>" + lead.toHtmlEscaped() + u' ' + tagged("b", question.prompt) + "</p>" + listed(parts);
    if (const Goal* goal = copy.goal(step.goal))
        text = (step.caption.isEmpty() ? QString() : text) + previewOfGoal(copy, *goal);
    return text + tagged("pre", step.run.script.value_or(QString()));
}

QStringList previewOfNotes(const std::vector<Note>& notes)
{
    QStringList lines;
    for (const Note& note : notes)
        lines << note.anchor + "  —  " + withoutValues(note.texts.join(u' '));
    return lines;
}

} // namespace

QString previewOf(const Lesson& copy, const Lesson& master)
{
    QString steps;
    for (const WalkthroughStep& step : copy.steps)
        steps += previewOfStep(copy, step);
    for (const Goal& goal : copy.goals)
        steps += copy.challengeOf(goal) ? QString() : previewOfGoal(copy, goal);
    QStringList leftOut;
    for (const WalkthroughStep& step : master.steps)
        leftOut << (copy.step(step.id) ? QString() : stepTitle(master, step));
    QStringList notes = previewOfNotes(copy.notes) + previewOfNotes(copy.algebra);
    QStringList variants;
    for (const Variant& variant : copy.variants) {
        variants << (draftTitle(copy, {variant.name, {}}) + "  —  " + variant.summary);
        notes += previewOfNotes(variant.notes);
    }
    QString code = tagged("pre", copy.script.text);
    for (const auto& [file, module] : copy.modules.asKeyValueRange())
        code += tagged("h4", file) + tagged("pre", module);
    return tagged("h2", copy.title) + tagged("p", copy.symptom) +
           titled(QObject::tr("Left out, because they show a solution"), listed(leftOut)) +
           titled(QObject::tr("Steps"), steps) + titled(QObject::tr("Hints"), listed(copy.hints)) +
           titled(QObject::tr("Notes beside the code"), listed(notes)) +
           titled(QObject::tr("Variants"), listed(variants)) + titled(QObject::tr("The code"), code);
}

} // namespace framewise
