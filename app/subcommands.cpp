#include "app/subcommands.h"

#include "app/labsubcommands.h"
#include "app/requestedrun.h"
#include "core/analysis/csv.h"
#include "core/analysis/goals.h"
#include "core/analysis/sweep.h"
#include "core/analysis/validation.h"
#include "core/explanation/report.h"
#include "core/lesson/course.h"
#include "core/lesson/writer.h"
#include "core/marking/handout.h"
#include "core/marking/marktables.h"
#include "core/script/text.h"
#include "core/session/model.h"
#include "widgets/export/animation.h"
#include "widgets/export/pictures.h"
#include "widgets/export/printing.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cmath>
#include <iostream>

namespace framewise {
namespace {

void listLessons(const Options& options)
{
    for (const QString& id : loadCourse().ids())
        write(std::cout, id.leftJustified(19) + u' ' + requestedLesson(id, options)->title + u'\n');
}

void printFrames(const QString& name, const Options& options)
{
    RequestedRun requested(name, options);
    Run& run = *requested.run;
    requested.advance(options.frames.value_or(0));
    write(std::cout,
          csvOf(run, requestedColumns(run, requested.variables), 0, run.lastFrame(), options.time));
    requested.failIfStopped();
}

/// False if the script failed in one of the runs.
bool printSweep(const QString& name, const Options& options)
{
    const RequestedRun requested(name, options);
    const Lesson& lesson = *requested.lesson;
    const SweepPlan plan = requestedSweep(options, *lesson.language);
    // A misspelt variable is a wrong call, as it is for `--vars`.
    const SweepMeasure measurement = SweepMeasure::parse(plan.measure);
    requested.run->advanceTo(0);
    if (const Formula measured = lesson.bound(Formula(measurement.of));
        measured.path() && measurement.kind != SweepMeasure::Kind::TimeOf)
        requestedColumns(*requested.run, {measured});
    std::optional<Sweep> sweep;
    try {
        sweep.emplace(lesson, Sweep::Request{plan, requested.recipe, lesson.subject(),
                                             workOf(lesson).additions.corrections});
    } catch (const Failure& failure) {
        throw UsageError(failure.problem().message);
    }
    sweep->proceed();
    const auto cell = [](const Value& value) { return spreadsheetCell(value, u','); };
    write(std::cout, cell(options.sweep.variable.toStdString()) + u',' +
                         cell(options.sweep.measure.toStdString()) + u'\n');
    for (const SweepRow& row : sweep->rows()) {
        const bool isBlank = std::isnan(row.measured);
        write(std::cout, cell(row.value) + u',' + (isBlank ? QString() : cell(row.measured)) + u'\n');
        Problem reason = row.hasFailed ? requested.located(row.blank) : row.blank;
        reason.message.prepend(options.sweep.variable + " = " + cell(row.value) + ": ");
        if (isBlank)
            report(name, reason);
    }
    return std::ranges::none_of(sweep->rows(), &SweepRow::hasFailed);
}

void explainFrame(const QString& name, const Options& options)
{
    RequestedRun requested(name, options);
    Run& run = *requested.run;
    const int frame = options.frame.value_or(0);
    requested.advance(frame, frame);
    if (run.hasEnded() && frame > run.lastFrame())
        throw Failure(endedIn(run.lastFrame()));
    if (frame <= run.reach()) {
        const ExplanationPointer explanation = explain(run, frame, Detail::ForShowing);
        const bool isPartial = explanation->coverage != Explanation::Coverage::Whole && !run.error();
        if (isPartial && explanation->executions.empty() && explanation->unprobedLines.empty())
            throw Failure(0, describeCoverage(*explanation));
        write(std::cout, options.json ? QString::fromUtf8(explanationJson(*explanation, run.calculator()))
                                      : explanationText(*explanation, run.calculator()));
        if (isPartial)
            report(name, {0, describeCoverage(*explanation)});
    }
    requested.failIfStopped();
}

bool checkLesson(const QString& name, const Options& options)
{
    RequestedRun requested(name, options);
    const Lesson& lesson = *requested.lesson;
    Validation validation(requested.lesson);
    validation.includeTwin();
    validation.proceed();
    for (const Problem& problem : validation.problems)
        report(name, requested.inProgram(problem));
    if (!validation.problems.empty())
        return false;
    requested.advance(lesson.frames, limits::frames + 1);
    requested.failIfStopped();

    // Options say which run to judge. Without them, every attempt in the file counts.
    const bool isAsSaved = !options.variant && requested.recipe == openingRecipe(lesson);
    const Versions versions = isAsSaved ? workOf(lesson).versions : Versions{.recipe = requested.recipe};
    if (options.goals && (lesson.goals.empty() || lesson.isHomework))
        report(name, {0, lesson.goals.empty() ? QObject::tr("This file has no goals to judge.")
                                              : QObject::tr("These are the goals in the student's own file. "
                                                            "“framewise mark” uses the teacher's.")});
    bool allMet = true;
    for (const Goal& goal : options.goals ? lesson.goals : std::vector<Goal>()) {
        const GoalResult result = judge(lesson, versions, goal);
        const QString message =
            QObject::tr("Goal “%1”: %2")
                .arg(goal.text, (describeResult(result) +
                                 (result.met && !result.putBack.isEmpty() ? ". " : " ") + result.putBack)
                                    .trimmed());
        if (result.met)
            write(std::cout, name + ": " + message + u'\n');
        else
            report(name, {goal.line, message});
        allMet = allMet && result.met;
    }
    if (allMet)
        write(std::cout, name + ": " + QObject::tr("OK") + u'\n');
    return allMet;
}

QByteArray printed(const RequestedRun& requested, const Options& options)
{
    using Kind = PrintOptions::Kind;
    const Lesson& lesson = *requested.lesson;
    if (options.worksheet && !lesson.steps.empty() && lesson.saved && lesson.saved->run.script)
        report(lesson.origin,
               {lesson.saved->run.line, QObject::tr("The worksheet has the lesson's own script, not the "
                                                    "saved code. The window can export either.")});
    const QStringList ids = printableIds(lesson);
    QStringList leftOut = options.questions.isEmpty() ? QStringList() : ids;
    for (const QString& id : options.questions) {
        if (!ids.contains(id))
            throw UsageError(phrase(QObject::tr("There is no question “%1”. The lesson has: %2"), id,
                                    ids.join(QStringLiteral(", "))));
        leftOut.removeAll(id);
    }
    const auto paper = options.paper.isEmpty()  ? usualPaper()
                       : options.paper == u"a4" ? QPageSize::A4
                                                : QPageSize::Letter;
    const Kind kind = options.handIn      ? Kind::HandIn
                      : options.answers   ? Kind::AnswerKey
                      : options.worksheet ? Kind::Worksheet
                                          : Kind::Plan;
    return printLesson(requested.lesson, {kind, paper, false, workOf(lesson, requested.recipe), leftOut});
}

QByteArray exported(RequestedRun& requested, const Options& options, const QString& suffix)
{
    const Lesson& lesson = *requested.lesson;
    requested.advance(options.frames.value_or(0));
    requested.failIfStopped();
    const int frames = requested.run->lastFrame();
    if (suffix == u"csv")
        return csvOf(*requested.run, requestedColumns(*requested.run, requested.variables), 0, frames,
                     options.time)
            .toUtf8();
    if (frames == 0 || suffix == u"gif")
        requested.reportShortPreview();
    StillModel model;
    const Work saved = workOf(lesson);
    model.restore({requested.lesson,
                   {.versions = {{requested.recipe.variant, {}}, requested.recipe},
                    .frame = frames,
                    .additions = saved.additions,
                    .data = saved.data}});
    for (const Formula& variable : requested.variables)
        model.view.showCurve(variable, true);
    model.scheduler.finish();
    if (options.only == Pane::Graphs && !model.view.hasSomethingToPlot())
        throw UsageError(QObject::tr("Say what to plot with --vars."));
    if (suffix != u"gif")
        return pictureFile(suffix, model.session, model.view, options.only);
    if (const int stride = model.session.stride(); frames / stride > Animation::mostFrames)
        throw UsageError(
            QObject::tr("An animation can have at most %1 frames.").arg(Animation::mostFrames * stride));
    Animation animation(model.snapshot(), {0, frames}, options.only);
    animation.proceed();
    return animation.finish();
}

/// The lesson itself is the master, so neither its saved work nor an option may change the copy's code.
void exportStudentCopy(const QString& name, const Options& options)
{
    if (QFileInfo(options.destination).suffix().toLower() != u"toml")
        throw UsageError(
            QObject::tr("The name must end as one of these does: %1").arg(QStringLiteral(".toml")));
    if (QFileInfo::exists(name) && QFileInfo(name) == QFileInfo(options.destination))
        throw UsageError(QObject::tr("That is the lesson itself, and it would be lost. Give another name."));
    const LessonPointer lesson = lessonNamed(name, options);
    HandOut handOut(lesson, {});
    handOut.proceed();
    for (const Problem& problem : handOut.problems())
        report(name, problem);
    if (!handOut.isFit())
        throw Failure(0, QObject::tr("No student copy was written."));
    if (lesson->saved && lesson->saved->run.script)
        report(name, {lesson->saved->run.line,
                      QObject::tr("The copy has the lesson's own script, not the saved code.")});
    if (withoutComments(lesson->script.text, *lesson->language) != lesson->script.text)
        report(name, {0, QObject::tr("The comments in the code are left out of the copy.")});
    writeFile(options.destination, handOut.text().toUtf8());
}

void exportLesson(const QString& name, const Options& options)
{
    if (options.studentCopy)
        return exportStudentCopy(name, options);
    const QString suffix = QFileInfo(options.destination).suffix().toLower();
    const bool isPaper = options.worksheet || options.handIn || options.plan;
    const QStringList allowed = isPaper        ? QStringList{"pdf"}
                                : options.only ? QStringList{"png", "svg", "pdf", "gif"}
                                               : QStringList{"png", "svg", "pdf", "gif", "csv"};
    if (!allowed.contains(suffix))
        throw UsageError(QObject::tr("The name must end as one of these does: %1")
                             .arg(u'.' + allowed.join(QStringLiteral(", ."))));
    RequestedRun requested(name, options);
    writeFile(options.destination,
              isPaper ? printed(requested, options) : exported(requested, options, suffix));
}

/// False if a file could not be read.
bool markWork(const QString& name, const Options& options)
{
    if (QFileInfo(options.destination).suffix().toLower() != u"csv")
        throw UsageError(
            QObject::tr("The name must end as one of these does: %1").arg(QStringLiteral(".csv")));
    ClassMarks marks(lessonNamed(name, options), options.lessons.mid(1), {name, options.destination});
    marks.proceed();
    for (const Marks& student : marks.all) {
        const bool isUnreadable = student.standing == Marks::Standing::Unreadable;
        if (const QString remark = student.remarks(); !remark.isEmpty())
            report(student.handIn.file, isUnreadable ? student.handIn.problem : Problem{0, remark});
    }
    if (std::ranges::all_of(
            marks.all, [](const Marks& student) { return student.standing == Marks::Standing::Teachers; }))
        throw UsageError(QObject::tr("There is no saved work in this folder."));
    writeFile(options.destination, verdictTable(marks));
    return std::ranges::count(marks.all, Marks::Standing::Unreadable, &Marks::standing) == 0;
}

bool runOnLesson(const QString& name, const Options& options)
{
    try {
        if (options.subcommand == Options::Subcommand::Check)
            return checkLesson(name, options);
        if (options.subcommand == Options::Subcommand::Mark)
            return markWork(name, options);
        if (options.subcommand == Options::Subcommand::Sweep)
            return printSweep(name, options);
        if (options.subcommand == Options::Subcommand::Fit)
            return printFit(name, options);
        if (options.subcommand == Options::Subcommand::Run)
            printFrames(name, options);
        else if (options.subcommand == Options::Subcommand::Data)
            printMeasurements(name, options);
        else if (options.subcommand == Options::Subcommand::Explain)
            explainFrame(name, options);
        else if (options.subcommand == Options::Subcommand::Track)
            printTrack(name, options);
        else
            exportLesson(name, options);
        return true;
    } catch (const UsageError&) {
        throw;
    } catch (const Failure& failure) {
        report(name, failure.problem());
        return false;
    }
}

} // namespace

ExitStatus runSubcommand(const Options& options)
{
    if (options.subcommand == Options::Subcommand::Help)
        write(std::cout, helpText());
    else if (options.subcommand == Options::Subcommand::Version)
        write(std::cout, "framewise " + QCoreApplication::applicationVersion() + u'\n');
    else if (options.subcommand == Options::Subcommand::List)
        listLessons(options);
    bool allWell = true;
    for (const QString& name :
         options.subcommand == Options::Subcommand::Mark ? options.lessons.first(1) : options.lessons)
        allWell = runOnLesson(name, options) && allWell;
    if (!std::cout) {
        report(QStringLiteral("framewise"), {0, QObject::tr("The output could not be written.")});
        return BadLesson;
    }
    return allWell ? Success : BadLesson;
}

} // namespace framewise
